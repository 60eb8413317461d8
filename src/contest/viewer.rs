//! Watching a match that has been played.

use super::animation::Animation;
use super::danger::{self, Danger};
use super::{Game, messages};

/// Shows a match a turn at a time, forwards and backwards, in the [console](Viewer::watch) or
/// [in a window](Viewer::watch_in_window).
///
/// ```
/// use gridquest::contest::bots::{Greedy, Idle};
/// use gridquest::contest::{Arena, Viewer, play_match};
///
/// let game = play_match(&Arena::parse("1.n.2")?, [&mut Idle, &mut Greedy]);
/// let mut viewer = Viewer::new(game, ["idle", "greedy"]);
/// let text = gridquest::console::transcript(7, "", |console| viewer.watch(console));
/// assert!(text.contains("greedy won! It ended 1 to 0 in nuts, after 2 turns."));
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug)]
pub struct Viewer {
    pub(super) whole: Game,
    /// The match up to the turn that is being shown.
    pub(super) game: Game,
    pub(super) names: [String; 2],
    pub(super) animation: Animation,
    pub(super) playback: Playback,
}

/// How the window plays the match by itself.
#[derive(Debug, Default)]
pub(super) struct Playback {
    pub is_paused: bool,
    /// An index into the window's speeds.
    pub speed: usize,
    pub is_dragging: bool,
}

impl Viewer {
    /// A viewer at the start of the match, with a name for each side.
    pub fn new(game: Game, names: [&str; 2]) -> Viewer {
        Viewer {
            game: game.rewound(0),
            whole: game,
            names: messages::names(names),
            animation: Animation::default(),
            playback: Playback::default(),
        }
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.game.turns() == self.whole.turns()
    }

    /// Shows the match as it stood after this many turns, or else at its end.
    pub(super) fn go_to(&mut self, turns: usize) {
        let before = self.game.turns();
        self.game = self.whole.rewound(turns);
        if self.game.turns() == before + 1 {
            self.animation.start_turn();
        } else if self.game.turns() != before {
            self.animation.skip_moves();
        }
    }

    pub(super) fn danger(&self) -> Danger {
        if self.game.is_over() { Danger::new() } else { danger::find(&self.game.view(0), None) }
    }
}
