//! One step of reasoning, with its reason, and the level of a puzzle.

use super::solver::bits::{Bits, set_bits};
use super::solver::{bitboard::Bitboard, whole_line};
use super::{Board, Level, Line, Spelling, Symbol};
use crate::coordinates::Point;

impl Level {
    /// The lowest level whose deductions solve the puzzle, or `None` if no level's do.
    pub fn of(puzzle: &Board) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| {
            let mut bitboard = Bitboard::new(puzzle);
            bitboard.deduce(level).is_ok()
                && bitboard.is_full()
                && bitboard.deduce(Level::Hard).is_ok()
        })
    }
}

/// Why a cell cannot hold the other symbol. The easiest reasons come first.
///
/// ```
/// use gridquest::binary_sudoku::{Reason, deduce};
///
/// let step = deduce(&"1.1.\n....\n....\n....".parse()?).unwrap();
/// assert_eq!(step.reason, Reason::Gap);
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It is beside a pair of them.
    Pair,
    /// It is between two of them.
    #[doc(alias = "Between")]
    Gap,
    /// The line has all this many of them already.
    Half(usize),
    /// The line lacks just one of a symbol, and could not then be finished.
    LastOne(Symbol),
    /// The line would become a copy of this one.
    #[doc(alias = "Duplicate")]
    Twin(Line),
    /// The line could not then be finished with the symbols that it lacks.
    WholeLine {
        /// How many 1s it lacks.
        ones: usize,
        /// How many 0s it lacks.
        zeros: usize,
    },
}

/// A blank cell, what it must hold, and why.
///
/// ```
/// use gridquest::binary_sudoku::{Spelling, deduce};
///
/// let step = deduce(&"1..1\n....\n....\n....".parse()?).unwrap();
/// assert_eq!(step.words(Spelling::Digits), "(1, 0) is a 0: row 0 already has its two 1s");
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The cell.
    pub cell: Point,
    /// What it must hold.
    pub symbol: Symbol,
    /// The line to look at.
    pub line: Line,
    /// What to see there.
    pub reason: Reason,
}

impl Deduction {
    /// The step and its reason, in either spelling.
    #[doc(alias = "message")]
    pub fn words(self, spelling: Spelling) -> String {
        let Deduction { cell, symbol, line, reason } = self;
        let others = |number| spelling.several(number, symbol.other());
        let other = spelling.one(symbol.other());
        let why = match reason {
            Reason::Pair => format!("it is next to {} in {line}", others(2)),
            Reason::Gap => format!("it is between {} in {line}", others(2)),
            Reason::Half(half) => format!("{line} already has its {}", others(half)),
            Reason::LastOne(last) => format!(
                "{line} lacks just {}, and {other} here would force three alike",
                spelling.several(1, last)
            ),
            Reason::Twin(twin) => format!("{other} here would make {line} a copy of {twin}"),
            Reason::WholeLine { ones, zeros } => format!(
                "{line} lacks {} and {}, and with {other} here, every way to fit them has three \
                 alike",
                spelling.several(ones, Symbol::One),
                spelling.several(zeros, Symbol::Zero),
            ),
        };
        format!("{cell} is {}: {why}", spelling.one(symbol))
    }
}

/// The easiest step that follows from the board as it is. There is none if the board is full,
/// breaks a rule or needs a guess.
///
/// ```
/// use gridquest::binary_sudoku::{Board, deduce};
///
/// let mut board: Board = "11..\n..11\n1.1.\n....".parse()?;
/// while let Some(step) = deduce(&board) {
///     board[step.cell] = Some(step.symbol);
/// }
/// assert!(board.is_solved());
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
pub fn deduce(board: &Board) -> Option<Deduction> {
    board.check().ok()?;
    let bitboard = Bitboard::new(board);
    let lines: Vec<Line> = Line::all(bitboard.side()).collect();
    let mut steps = Vec::new();
    for (number, &line) in lines.iter().enumerate() {
        for (reason, marks) in inferences(&bitboard, number, &lines) {
            let blanks = set_bits((marks.filled() & bitboard.blanks(number)).into());
            steps.extend(blanks.filter_map(|along| {
                Some(Deduction { cell: line.cell(along), symbol: marks.get(along)?, line, reason })
            }));
        }
    }
    steps.into_iter().min_by_key(|step| difficulty(step.reason))
}

/// What each way of reasoning makes of one line.
fn inferences(bitboard: &Bitboard, number: usize, lines: &[Line]) -> Vec<(Reason, Bits)> {
    let (line, side) = (bitboard.line(number), bitboard.side());
    let whole = match Symbol::BOTH.map(|symbol| side / 2 - line.count(symbol)) {
        [1, _] => Reason::LastOne(Symbol::Zero),
        [_, 1] => Reason::LastOne(Symbol::One),
        [zeros, ones] => Reason::WholeLine { ones, zeros },
    };
    let mut inferences = vec![
        (Reason::Pair, line.beside_pairs(side)),
        (Reason::Gap, line.between_alike()),
        (Reason::Half(side / 2), line.after_half(side)),
        (whole, whole_line::forced(line, side)),
    ];
    let must_differ = |&other: &usize| !bitboard.allows_duplicates && bitboard.blanks(other) == 0;
    for full in bitboard.parallel(number).filter(must_differ) {
        inferences.push((Reason::Twin(lines[full]), line.differing_from(bitboard.line(full))));
    }
    inferences
}

/// How hard a reason is, next to the others.
fn difficulty(reason: Reason) -> usize {
    match reason {
        Reason::Pair => 0,
        Reason::Gap => 1,
        Reason::Half(_) => 2,
        Reason::LastOne(_) => 3,
        Reason::Twin(_) => 4,
        Reason::WholeLine { ones, zeros } => 4 + ones.min(zeros),
    }
}
