//! One step of reasoning, with its reason, and the levels that such steps make.

use std::fmt;

use super::solver::bits::{Bits, places};
use super::solver::{sheet::Sheet, whole_line};
use super::{Board, Line, Side, Spelling, Symbol};
use crate::coordinates::Point;

/// How hard a puzzle is, by the [`Reason`]s that it needs.
///
/// ```
/// use gridquest::binary_sudoku::Level;
///
/// assert_eq!(Level::of(&"1.\n..".parse()?), Some(Level::Easy));
/// assert_eq!(Level::of(&"..\n..".parse()?), None);
/// assert_eq!(Level::Medium.to_string(), "medium");
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Pairs, gaps, and lines that have their half of one symbol.
    Easy,
    /// Also where the last of a symbol can go.
    Medium,
    /// Also where several of a symbol can go, and lines that would be twins.
    Hard,
}

impl Level {
    pub(super) const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    /// The lowest level whose deductions solve the puzzle, or `None` if no level's do.
    pub fn of(puzzle: &Board) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| {
            let mut sheet = Sheet::new(puzzle);
            sheet.deduce(level).is_ok() && sheet.is_full() && sheet.deduce(Level::Hard).is_ok()
        })
    }

    /// This level, or easy if no puzzle with so short a side has it.
    pub(super) fn at(self, side: Side) -> Level {
        match (side.get(), self) {
            (2, _) | (4, Level::Medium) => Level::Easy,
            _ => self,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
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
    Gap,
    /// The line has all this many of them already.
    Half(usize),
    /// The line lacks just one of a symbol, and could not then be finished.
    LastOne(Symbol),
    /// The line would become a copy of this one.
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
    let sheet = Sheet::new(board);
    let lines: Vec<Line> = Line::all(sheet.side()).collect();
    let mut steps = Vec::new();
    for (number, &line) in lines.iter().enumerate() {
        for (reason, marks) in findings(&sheet, number, &lines) {
            let blanks = places((marks.filled() & sheet.blanks(number)).into());
            steps.extend(blanks.filter_map(|along| {
                Some(Deduction { cell: line.cell(along), symbol: marks.get(along)?, line, reason })
            }));
        }
    }
    steps.into_iter().min_by_key(|step| effort(step.reason))
}

/// What each way of reasoning makes of one line.
fn findings(sheet: &Sheet, number: usize, lines: &[Line]) -> Vec<(Reason, Bits)> {
    let (line, side) = (sheet.line(number), sheet.side());
    let whole = match Symbol::BOTH.map(|symbol| side / 2 - line.tally(symbol)) {
        [1, _] => Reason::LastOne(Symbol::Zero),
        [_, 1] => Reason::LastOne(Symbol::One),
        [zeros, ones] => Reason::WholeLine { ones, zeros },
    };
    let mut findings = vec![
        (Reason::Pair, line.beside_pairs(side)),
        (Reason::Gap, line.in_gaps()),
        (Reason::Half(side / 2), line.after_half(side)),
        (whole, whole_line::agreed(line, side)),
    ];
    for full in sheet.parallel(number).filter(|&other| sheet.blanks(other) == 0) {
        findings.push((Reason::Twin(lines[full]), line.unlike(sheet.line(full))));
    }
    findings
}

/// How much thought a reason takes, next to the others.
fn effort(reason: Reason) -> usize {
    match reason {
        Reason::Pair => 0,
        Reason::Gap => 1,
        Reason::Half(_) => 2,
        Reason::LastOne(_) => 3,
        Reason::Twin(_) => 4,
        Reason::WholeLine { ones, zeros } => 4 + ones.min(zeros),
    }
}
