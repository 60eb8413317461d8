//! The [`Bot`] trait.

use super::{Order, View};

/// Whatever gives a squirrel its orders. A function or a closure from a view to an order is one.
///
/// ```
/// use gridquest::contest::{Arena, Bot, Order, Outcome, View, play_match};
/// use gridquest::path::Direction;
///
/// struct Eastward;
///
/// impl Bot for Eastward {
///     fn order(&mut self, _view: &View) -> Order {
///         Order::Move(Direction::Right)
///     }
/// }
///
/// let game = play_match(&Arena::parse("1.n.2")?, [&mut Eastward, &mut |_: &View| Order::Wait]);
/// assert_eq!(game.outcome(0), Some(Outcome::Win));
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
pub trait Bot {
    /// Chooses the order for this turn.
    fn order(&mut self, view: &View) -> Order;

    /// What a match calls. Only a bot that can fail, such as another program, needs to write it.
    ///
    /// # Errors
    ///
    /// The bot forfeits the match, for this reason.
    fn try_order(&mut self, view: &View) -> Result<Order, String> {
        Ok(self.order(view))
    }
}

impl<F: FnMut(&View) -> Order> Bot for F {
    fn order(&mut self, view: &View) -> Order {
        self(view)
    }
}
