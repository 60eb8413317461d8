//! A match: where it stands, how it got there, and who has won.

use std::cmp::Ordering;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::rules::MAX_TURNS;
use super::{Arena, Bot, Event, Order, Squirrel, Stone, View};
use crate::coordinates::Point;

/// How a match ended for one squirrel.
///
/// ```
/// use gridquest::contest::{Arena, Outcome, bots::Greedy, play_match};
///
/// let game = play_match(&Arena::parse("1.n.2")?, [&mut Greedy, &mut Greedy]);
/// assert_eq!(game.outcome(0), Some(Outcome::Draw));
/// assert_eq!(Outcome::Win.points(), 2 * Outcome::Draw.points());
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Outcome {
    /// What it is worth in the standings.
    pub fn points(self) -> usize {
        match self {
            Outcome::Win => 2,
            Outcome::Draw => 1,
            Outcome::Loss => 0,
        }
    }
}

/// One match. It remembers its arena and every order, so it can be played again.
///
/// A method that takes a `side` panics if the arena has no squirrel of that side.
///
/// ```
/// use gridquest::contest::{Arena, Game, Order, Outcome, bots::Greedy};
///
/// let mut game = Game::new(&Arena::parse("1.n.2")?);
/// while !game.is_over() {
///     let order = game.ask(1, &mut Greedy);
///     game.play_turn([Order::Wait, order]);
/// }
/// assert_eq!((game.turns(), game.squirrels()[1].nuts), (2, 1));
/// assert_eq!(game.outcome(0), Some(Outcome::Loss));
/// assert_eq!(game.orders()[0][1].to_string(), "left");
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[doc(alias = "Match")]
pub struct Game {
    pub(super) arena: Arena,
    pub(super) squirrels: Vec<Squirrel>,
    pub(super) nuts: Vec<Point>,
    pub(super) packs: Vec<Point>,
    pub(super) ferrets: Vec<Point>,
    pub(super) stones: Vec<Stone>,
    /// For each stone, the side that threw it, or `None` for a ferret. No bot sees this.
    pub(super) throwers: Vec<Option<usize>>,
    pub(super) rng: Xoshiro256PlusPlus,
    pub(super) orders: Vec<[Order; 2]>,
    /// What happened in the last turn, in order.
    pub(super) events: Vec<Event>,
    pub(super) forfeits: [Option<String>; 2],
}

impl Game {
    /// A match before its first turn.
    pub fn new(arena: &Arena) -> Game {
        let squirrel = |&at| Squirrel { at, fuel: arena.fuel, nuts: 0 };
        Game {
            arena: arena.clone(),
            squirrels: arena.starts.iter().map(squirrel).collect(),
            nuts: arena.nuts.clone(),
            packs: arena.packs.clone(),
            ferrets: arena.ferrets.clone(),
            stones: Vec::new(),
            throwers: Vec::new(),
            rng: Xoshiro256PlusPlus::seed_from_u64(arena.seed),
            orders: Vec::new(),
            events: Vec::new(),
            forfeits: [None, None],
        }
    }

    /// What the squirrel of this side sees.
    pub fn view(&self, side: usize) -> View<'_> {
        View {
            turn: self.turns() + 1,
            map: &self.arena.map,
            you: self.squirrels[side],
            rival: self.squirrels.get(1 - side).copied(),
            nuts: &self.nuts,
            packs: &self.packs,
            ferrets: &self.ferrets,
            stones: &self.stones,
        }
    }

    /// Asks a bot for its order, unless its squirrel is out or is not there. A bot that fails, or
    /// orders a diagonal, forfeits the match. In all those cases the order is to wait.
    pub fn ask(&mut self, side: usize, bot: &mut dyn Bot) -> Order {
        if self.squirrels.get(side).is_none_or(|squirrel| squirrel.is_out()) {
            return Order::Wait;
        }
        self.forfeits[side] = match bot.try_order(&self.view(side)) {
            Ok(order) if order.is_diagonal() => Some(format!("{order} is a diagonal")),
            Ok(order) => return order,
            Err(reason) => Some(reason),
        };
        Order::Wait
    }

    /// Makes a side forfeit for a fault that showed after its last order, unless it has already.
    pub fn disqualify(&mut self, side: usize, reason: String) {
        self.forfeits[side].get_or_insert(reason);
    }

    /// Has the match ended?
    pub fn is_over(&self) -> bool {
        self.nuts.is_empty()
            || self.squirrels.iter().all(|squirrel| squirrel.is_out())
            || self.turns() == MAX_TURNS
            || self.forfeits.iter().any(Option::is_some)
    }

    /// How the match ended for this side, or `None` while it goes on. More nuts wins, and then
    /// more fuel. A squirrel alone wins by finding every nut.
    pub fn outcome(&self, side: usize) -> Option<Outcome> {
        let View { you, rival, .. } = self.view(side);
        let comparison = match rival {
            _ if self.forfeits[side].is_some() => Ordering::Less,
            Some(_) if self.forfeits[1 - side].is_some() => Ordering::Greater,
            Some(rival) => (you.nuts, you.fuel).cmp(&(rival.nuts, rival.fuel)),
            None if self.nuts.is_empty() => Ordering::Greater,
            None => Ordering::Less,
        };
        self.is_over().then_some(match comparison {
            Ordering::Greater => Outcome::Win,
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Loss,
        })
    }

    /// Why this side forfeited the match, if it did. That is a loss, even if both did.
    pub fn forfeit(&self, side: usize) -> Option<&str> {
        self.forfeits[side].as_deref()
    }

    /// The match as it stood after this many turns, with the events of the last of them.
    pub(super) fn rewound(&self, turns: usize) -> Game {
        if turns >= self.turns() {
            return self.clone();
        }
        let mut game = Game::new(&self.arena);
        for &orders in &self.orders[..turns] {
            game.play_turn(orders);
        }
        game
    }

    /// How the match started.
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// The one or two squirrels, by side.
    pub fn squirrels(&self) -> &[Squirrel] {
        &self.squirrels
    }

    /// How many turns have been played.
    pub fn turns(&self) -> usize {
        self.orders.len()
    }

    /// Both sides' orders, for each turn that has been played.
    pub fn orders(&self) -> &[[Order; 2]] {
        &self.orders
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::bots::{Champion, Random};
    use crate::contest::play_match;

    #[test]
    fn a_match_is_rewound_to_just_how_it_stood_after_each_turn() {
        for seed in 0..4 {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            let (arena, mut wanderer) = (Arena::draw(&mut rng), Random::new(&mut rng));
            let played = play_match(&arena, [&mut Champion::default(), &mut wanderer]);
            let mut game = Game::new(&arena);
            for &orders in played.orders() {
                assert_eq!(played.rewound(game.turns()), game);
                game.play_turn(orders);
            }
            assert_eq!(played.rewound(game.turns() + 1), game);
        }
    }
}
