//! The board, its lines and the two symbols.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::Side;
use crate::coordinates::{Point, Size};
use crate::grid::Grid;

/// What a filled cell holds.
///
/// ```
/// use gridquest::binary_sudoku::Symbol;
///
/// assert_eq!(Symbol::One.other(), Symbol::Zero);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// `0`, or `O` in the console.
    Zero,
    /// `1`, or `X` in the console.
    One,
}

impl Symbol {
    pub(super) const BOTH: [Symbol; 2] = [Symbol::Zero, Symbol::One];

    /// The symbol that this one is not.
    pub fn other(self) -> Symbol {
        match self {
            Symbol::Zero => Symbol::One,
            Symbol::One => Symbol::Zero,
        }
    }

    /// Reads a symbol in any of its spellings.
    pub(super) fn read(mark: char) -> Option<Symbol> {
        match mark {
            '0' | 'o' | 'O' => Some(Symbol::Zero),
            '1' | 'x' | 'X' => Some(Symbol::One),
            _ => None,
        }
    }
}

/// A row or a column. The rules are the same for both.
///
/// ```
/// use gridquest::{binary_sudoku::Line, coordinates::Point};
///
/// assert_eq!(Line::Column(3).cell(0), Point::new(3, 0));
/// assert_eq!(Line::Row(3).to_string(), "row 3");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Line {
    /// The cells with this y.
    Row(usize),
    /// The cells with this x.
    Column(usize),
}

impl Line {
    /// The cell that lies this far along the line.
    pub fn cell(self, along: usize) -> Point {
        match self {
            Line::Row(y) => Point::new(along, y),
            Line::Column(x) => Point::new(x, along),
        }
    }

    /// The rows of a board, and then its columns.
    pub(super) fn all(side: usize) -> impl Iterator<Item = Line> {
        (0..side).map(Line::Row).chain((0..side).map(Line::Column))
    }

    pub(super) fn cells(self, side: usize) -> impl Iterator<Item = Point> {
        (0..side).map(move |along| self.cell(along))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Line::Row(y) => write!(f, "row {y}"),
            Line::Column(x) => write!(f, "column {x}"),
        }
    }
}

/// A square of cells, each a symbol or blank. It may be a puzzle, a game under way or a solution,
/// and it may break the rules. As with a [`Grid`], an index outside it panics.
///
/// ```
/// use gridquest::binary_sudoku::{Board, Line, Side, Symbol};
/// use gridquest::coordinates::Point;
///
/// let mut board = Board::empty(Side::new(2)?);
/// board[Point::new(1, 0)] = Some(Symbol::One);
/// assert_eq!(board.to_string(), ".1\n..");
/// assert_eq!(board.transposed().to_string(), "..\n1.");
/// assert_eq!(board.line(Line::Column(1)), [Some(Symbol::One), None]);
/// assert_eq!((board.size().cells(), board.blanks().count()), (4, 3));
/// # Ok::<(), gridquest::binary_sudoku::SideError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Board {
    cells: Grid<Option<Symbol>>,
    pub(super) allows_duplicates: bool,
}

impl Board {
    /// A board with nothing on it.
    pub fn empty(side: Side) -> Board {
        Board::from_fn(side, |_| None)
    }

    pub(super) fn from_fn(side: Side, cell: impl FnMut(Point) -> Option<Symbol>) -> Board {
        Board { cells: Grid::from_fn(Size::new(side.0, side.0), cell), allows_duplicates: false }
    }

    /// May two rows be the same, or two columns? Only on a board from an [`Id`](super::Id) with
    /// no `u`. Such a board is checked, solved and played without that rule.
    ///
    /// ```
    /// use gridquest::binary_sudoku::{Board, count};
    ///
    /// let (usual, unruly): (Board, Board) = ("4x4u:q".parse()?, "4x4:q".parse()?);
    /// assert_eq!((usual.allows_duplicates(), count(&usual)), (false, 72));
    /// assert_eq!((unruly.allows_duplicates(), count(&unruly)), (true, 90));
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn allows_duplicates(&self) -> bool {
        self.allows_duplicates
    }

    /// Its side.
    pub fn side(&self) -> Side {
        Side(self.size().width)
    }

    /// Its width and height, which are the same.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// What a row or a column holds.
    pub fn line(&self, line: Line) -> Vec<Option<Symbol>> {
        line.cells(self.side().0).map(|cell| self[cell]).collect()
    }

    /// The cells with nothing in them, row by row.
    pub fn blanks(&self) -> impl Iterator<Item = Point> {
        self.size().points().filter(|&cell| self[cell].is_none())
    }

    /// The board whose rows are this one's columns.
    pub fn transposed(&self) -> Board {
        let cells = Grid::from_fn(self.size(), |cell| self[Point::new(cell.y, cell.x)]);
        Board { cells, ..*self }
    }

    /// How many of a symbol a line holds.
    pub(super) fn count(&self, line: Line, symbol: Symbol) -> usize {
        line.cells(self.side().0).filter(|&cell| self[cell] == Some(symbol)).count()
    }
}

impl Index<Point> for Board {
    type Output = Option<Symbol>;

    fn index(&self, cell: Point) -> &Option<Symbol> {
        &self.cells[cell]
    }
}

impl IndexMut<Point> for Board {
    fn index_mut(&mut self, cell: Point) -> &mut Option<Symbol> {
        &mut self.cells[cell]
    }
}
