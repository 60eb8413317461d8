//! Two boards, and whose turn it is.

use rand::Rng;

use super::{Board, Cell, Settings, SetupError, ShotError, Signal};

/// One of the two players.
///
/// ```
/// use gridquest::submarines::Side;
///
/// assert_eq!(Side::First.other(), Side::Second);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// The player who fires first.
    First,
    /// The player who answers.
    Second,
}

impl Side {
    /// This player's enemy.
    pub fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }
}

/// One game of 3-D Submarines.
///
/// ```
/// use gridquest::submarines::{Game, Settings, Side, Signal};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let mut game = Game::new(&Settings::default(), &mut Xoshiro256PlusPlus::seed_from_u64(7))?;
/// assert_eq!((game.turn(), game.winner()), (Side::First, None));
///
/// let secret = game.board(Side::Second).general();
/// assert_eq!(game.fire(secret)?, Signal::End);
/// assert_eq!(game.winner(), Some(Side::First));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    boards: [Board; 2],
    turn: Side,
}

impl Game {
    /// Hides a fleet for each player.
    ///
    /// # Errors
    ///
    /// Those of [`Board::random`].
    pub fn new(settings: &Settings, rng: &mut impl Rng) -> Result<Game, SetupError> {
        Ok(Game::between(Board::random(settings, rng)?, Board::random(settings, rng)?))
    }

    /// A game on boards that are already made. They need not be alike.
    ///
    /// ```
    /// # use gridquest::{coordinates::Size, submarines::{Board, Cell, Game, Layer, Side}};
    /// let board = Board::arranged(Size::new(4, 4), Cell::new(3, 0, Layer::Deep), &[])?;
    /// let mut game = Game::between(board.clone(), board);
    /// game.fire(Cell::new(0, 0, Layer::Air))?;
    /// assert_eq!(game.turn(), Side::Second);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "from_boards")]
    pub fn between(first: Board, second: Board) -> Game {
        Game { boards: [first, second], turn: Side::First }
    }

    /// Who fires next.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The board on which this player's own fleet is hidden.
    pub fn board(&self, side: Side) -> &Board {
        &self.boards[side as usize]
    }

    /// Who has won, or `None` while the game is on.
    pub fn winner(&self) -> Option<Side> {
        let has_won = |side: &Side| self.board(side.other()).chart().has_ended();
        [Side::First, Side::Second].into_iter().find(has_won)
    }

    /// Fires for the player whose turn it is. Whatever the signal, the turn then passes.
    ///
    /// # Errors
    ///
    /// The shot is refused. It is then still the same player's turn.
    pub fn fire(&mut self, cell: Cell) -> Result<Signal, ShotError> {
        if self.winner().is_some() {
            return Err(ShotError::GameOver);
        }
        let enemy = self.turn.other();
        let signal = self.boards[enemy as usize].fire(cell)?;
        self.turn = enemy;
        Ok(signal)
    }
}
