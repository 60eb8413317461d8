//! What the game asks of a player.

use super::{Board, Cell, Chart};
use crate::console::Console;

/// Whoever chooses the shots for one side: a [`Person`](super::Person), the
/// [`Computer`](super::Computer) or a type of your own.
///
/// ```
/// use gridquest::console::{Console, transcript};
/// use gridquest::submarines::{Board, Cell, Chart, Computer, Game, Layer, Player, Settings};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// struct Sweeper;
///
/// impl Player for Sweeper {
///     fn name(&self) -> &str {
///         "The sweeper"
///     }
///
///     fn aim(&mut self, _: &mut Console, _own: &Board, chart: &Chart) -> Option<Cell> {
///         let column = |point| Layer::ALL.map(|layer| Cell { point, layer });
///         chart.size().points().flat_map(column).find(|&cell| chart.check(cell).is_ok())
///     }
/// }
///
/// let mut game = Game::new(&Settings::default(), &mut Xoshiro256PlusPlus::seed_from_u64(7))?;
/// transcript(7, "", |console| game.play(console, &mut Sweeper, &mut Computer::new(1)));
/// assert!(game.winner().is_some());
/// # Ok::<(), gridquest::submarines::SetupError>(())
/// ```
pub trait Player {
    /// What to call this player at the start of a sentence.
    fn name(&self) -> &str;

    /// Chooses a shot, or `None` to leave the game. A player sees their own board, but only the
    /// chart of the enemy's.
    fn aim(&mut self, console: &mut Console, own: &Board, chart: &Chart) -> Option<Cell>;
}
