//! Matches that a person plays by hand.

use std::collections::HashMap;
use std::{fmt, iter};

use super::animation::Animation;
use super::danger::{self, Danger};
use super::{Arena, Bot, Game, Order, View, messages};
use crate::coordinates::Point;
use crate::window::Key;

/// A person plays side 0, alone or against a bot, in the [console](Practice::play) or
/// [in a window](Practice::play_in_window).
///
/// ```
/// use gridquest::contest::{Arena, Practice, bots::Greedy};
///
/// let arena = Arena::parse("1.n..2")?;
/// let mut practice = Practice::new(arena).against("greedy", || Box::new(Greedy));
/// let text = gridquest::console::transcript(7, "r2\n", |console| practice.play(console));
/// assert!(text.contains("You won! It ended 1 to 0 in nuts"));
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
pub struct Practice {
    arena: Arena,
    later_arenas: Box<dyn Iterator<Item = Arena>>,
    rival: Option<Rival>,
    find_danger: Box<dyn Fn(&View) -> Danger>,
    pub(super) names: [String; 2],
    pub(super) game: Game,
    pub(super) animation: Animation,
    /// The key that will give the match up, if it is pressed once more.
    pub(super) key_to_confirm: Option<Key>,
}

struct Rival {
    new_bot: Box<dyn FnMut() -> Box<dyn Bot>>,
    /// The bot of this match, once the match has begun.
    bot: Option<Box<dyn Bot>>,
}

impl Practice {
    /// A match in this arena, with no rival.
    pub fn new(arena: Arena) -> Practice {
        Practice {
            game: Game::new(&arena.clone().alone()),
            arena,
            later_arenas: Box::new(iter::empty()),
            rival: None,
            find_danger: Box::new(|view| danger::find(view, Some(view.you.at))),
            names: messages::names(["You", ""]),
            animation: Animation::default(),
            key_to_confirm: None,
        }
    }

    /// Gives the arena's second squirrel to a bot. Each match gets a new one from `new_bot`.
    pub fn against(
        mut self,
        name: &str,
        new_bot: impl FnMut() -> Box<dyn Bot> + 'static,
    ) -> Practice {
        self.rival = Some(Rival { new_bot: Box::new(new_bot), bot: None });
        self.names = messages::names(["You", name]);
        self.restart();
        self
    }

    /// Sets the arenas that the player can go on to. When they run out, the last one stays.
    ///
    /// ```
    /// use gridquest::contest::{Arena, Practice};
    ///
    /// let mut practice = Practice::new(Arena::parse("1n")?).followed_by([Arena::parse("n~1")?]);
    /// let text = gridquest::console::transcript(7, "next\n", |console| practice.play(console));
    /// assert!(text.contains("$~@"));
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn followed_by(mut self, arenas: impl IntoIterator<Item = Arena> + 'static) -> Practice {
        self.later_arenas = Box::new(arenas.into_iter());
        self
    }

    /// Marks the cells that `danger` names, in place of those that the stones and ferrets are about
    /// to enter. It gives the fuel that the player would lose by ending this turn on each.
    ///
    /// ```
    /// use std::collections::HashMap;
    /// use gridquest::contest::{Arena, Practice};
    ///
    /// let practice = Practice::new(Arena::parse("1.n")?);
    /// let mut practice = practice.warning_of(|view| HashMap::from([(view.you.at, 5)]));
    /// let text = gridquest::console::transcript(7, "", |console| practice.play(console));
    /// assert!(text.contains("Careful! You would lose 5 by staying."));
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn warning_of(
        mut self,
        danger: impl Fn(&View) -> HashMap<Point, usize> + 'static,
    ) -> Practice {
        self.find_danger = Box::new(danger);
        self
    }

    /// The match as it stands.
    ///
    /// ```
    /// use gridquest::contest::{Arena, Practice};
    ///
    /// assert_eq!(Practice::new(Arena::parse("1n2")?).game().squirrels().len(), 1);
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn danger(&self) -> Danger {
        if self.game.is_over() { Danger::new() } else { (self.find_danger)(&self.game.view(0)) }
    }

    /// Is the player out, while the rival plays on?
    pub(super) fn is_sitting_out(&self) -> bool {
        self.game.squirrels()[0].is_out() && !self.game.is_over()
    }

    pub(super) fn play_turn(&mut self, order: Order) {
        if self.game.is_over() {
            return;
        }
        let mut reply = Order::Wait;
        if let Some(Rival { new_bot, bot }) = &mut self.rival {
            reply = self.game.ask(1, bot.get_or_insert_with(new_bot).as_mut());
        }
        self.game.play_turn([order, reply]);
        self.animation.start_turn();
    }

    pub(super) fn restart(&mut self) {
        self.game = match &mut self.rival {
            Some(rival) => {
                rival.bot = None;
                Game::new(&self.arena)
            }
            None => Game::new(&self.arena.clone().alone()),
        };
    }

    pub(super) fn next_arena(&mut self) {
        if let Some(arena) = self.later_arenas.next() {
            self.arena = arena;
        }
        self.restart();
    }
}

impl fmt::Debug for Practice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Practice").field("game", &self.game).finish_non_exhaustive()
    }
}
