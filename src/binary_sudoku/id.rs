//! The ids of Simon Tatham's Unruly, such as `6x6u:BBgaAgEaCdd`.
//!
//! Row by row, each letter skips some blanks and then places a given: `a` skips none and `y` 24.
//! Lower case places a 0, and upper case a 1. A `z` skips 25 and places nothing. The last letter
//! lands one cell past the end. Without the `u`, the puzzle allows duplicate lines.

use super::settings::square_side;
use super::{Board, Side, Symbol};
use crate::coordinates::{Point, Size};
use crate::digits::number;
use crate::files::FileError;
use crate::wording::quote;

/// How many blanks a `z` skips.
const MAX_SKIP: u8 = 25;

/// A puzzle that was read from an id.
///
/// ```
/// use gridquest::binary_sudoku::Id;
///
/// let id = Id::read("2x2u:Ad")?;
/// assert_eq!(id.puzzle.to_string(), "1.\n..");
/// assert!(Id::read("2x2:Ad")?.puzzle.allows_duplicates());
/// assert_eq!(Id::read("2u:Ad")?, id);
/// assert!(Id::is_meant("2x2:?") && !Id::is_meant("2x2.txt"));
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Id {
    /// The givens.
    pub puzzle: Board,
}

impl Id {
    /// Does the text start as an id does? It may still have a fault further on.
    #[doc(alias = "looks_like_id")]
    pub fn is_meant(text: &str) -> bool {
        let Some((head, _)) = text.trim().split_once([':', '#']) else { return false };
        head.starts_with(|first: char| first.is_ascii_digit())
            && (head.contains('x') || text.contains(':'))
            && head.chars().all(|mark| mark.is_ascii_alphanumeric())
    }

    /// Reads an id.
    ///
    /// # Errors
    ///
    /// The size is not one that a board can have, or the letters do not fill it exactly.
    pub fn read(text: &str) -> Result<Id, FileError> {
        let Some((head, letters)) = text.trim().split_once(':') else {
            let cause = "an id has a size, a colon and the givens, like 6x6u:BBgaAgEaCdd. \
                         Unruly shows it under Game, Specific";
            return Err(FileError::new(cause));
        };
        let (side, options) = read_head(head).map_err(|cause| FileError::new(cause).at(1, 1))?;
        let mut puzzle = read_letters(letters, side)
            .map_err(|(index, cause)| FileError::new(cause).at(1, head.len() + 2 + index))?;
        puzzle.allows_duplicates = !options.contains('u');
        Ok(Id { puzzle })
    }
}

/// Splits `6x6u` or `6u` into its side and its options.
fn read_head(head: &str) -> Result<(Side, &str), String> {
    let size = head.trim_end_matches(|mark: char| mark.is_ascii_lowercase() && mark != 'x');
    let (width, height) = size.split_once('x').unwrap_or((size, size));
    let (Ok(width), Ok(height)) = (number(width), number(height)) else {
        return Err(format!("{} is not a size like 6x6u", quote(head)));
    };
    Ok((square_side(Size::new(width, height))?, &head[size.len()..]))
}

/// An error comes with the index of the letter at fault.
fn read_letters(letters: &str, side: Side) -> Result<Board, (usize, String)> {
    let mut board = Board::empty(side);
    let (width, cells) = (side.get(), board.size().cells());
    let mut next = 0;
    for (index, letter) in letters.chars().enumerate() {
        if !letter.is_ascii_alphabetic() {
            return Err((index, format!("{letter:?} is not a letter from a to z")));
        }
        let skip = letter.to_ascii_lowercase() as u8 - b'a';
        next += usize::from(skip);
        if next > cells {
            return Err((index, format!("the id runs past the last of its {cells} cells")));
        }
        if skip < MAX_SKIP {
            if next < cells {
                let symbol = if letter.is_ascii_uppercase() { Symbol::One } else { Symbol::Zero };
                board[Point::new(next % width, next / width)] = Some(symbol);
            }
            next += 1;
        }
    }
    if next <= cells {
        return Err((
            letters.len(),
            format!("the id stops short: it must end just past its {cells} cells"),
        ));
    }
    Ok(board)
}

impl Board {
    /// A board that was printed under its puzzle's id keeps the rules of that id.
    pub(super) fn with_rules_of_id_in(mut self, text: &str) -> Board {
        let is_its_puzzle = |puzzle: &Board| {
            let is_kept = |cell| puzzle[cell].is_none() || puzzle[cell] == self[cell];
            puzzle.size() == self.size() && self.size().points().all(is_kept)
        };
        let mut puzzles = text.split_whitespace().flat_map(Id::read).map(|id| id.puzzle);
        self.allows_duplicates = puzzles.find(is_its_puzzle).is_some_and(|p| p.allows_duplicates);
        self
    }

    /// The board as an id, which Unruly can open too.
    ///
    /// ```
    /// # use gridquest::binary_sudoku::Board;
    /// assert_eq!("1.\n.0".parse::<Board>()?.id(), "2x2u:Aca");
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn id(&self) -> String {
        let options = if self.allows_duplicates { "" } else { "u" };
        let mut id = format!("{0}x{0}{options}:", self.side().get());
        let mut skip = 0;
        let past_the_end = Some(Symbol::Zero);
        for cell in self.size().points().map(|cell| self[cell]).chain([past_the_end]) {
            let Some(symbol) = cell else {
                skip += 1;
                if skip == MAX_SKIP {
                    id.push('z');
                    skip = 0;
                }
                continue;
            };
            id.push(char::from(skip + if symbol == Symbol::One { b'A' } else { b'a' }));
            skip = 0;
        }
        id
    }
}
