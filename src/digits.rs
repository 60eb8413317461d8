//! Reading the whole numbers that a player types.

use std::error::Error;
use std::fmt;

use crate::wording::quote;

/// Is the text one or more of the digits 0 to 9, and nothing else?
///
/// ```
/// use gridquest::digits::all_digits;
///
/// assert!(all_digits("42") && all_digits("007"));
/// for text in ["forty", "", "-1", "+1", "4 2", "²"] {
///     assert!(!all_digits(text));
/// }
/// ```
#[doc(alias("isdigit", "is_digit", "is_numeric"))]
pub fn all_digits(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|symbol| symbol.is_ascii_digit())
}

/// Reads a line of exactly `N` numbers. Spaces, commas and brackets only keep them apart.
///
/// ```
/// use gridquest::digits::numbers;
///
/// for line in ["3 4", "3,4", " (3, 4) "] {
///     assert_eq!(numbers(line), Ok([3, 4]));
/// }
///
/// let error = numbers::<2>("-1 0").unwrap_err();
/// assert_eq!(error.to_string(), r#""-1" is negative, and counting starts at 0"#);
/// ```
///
/// # Errors
///
/// The error names the first word that is no number, or else says how many there were.
#[doc(alias = "parse")]
pub fn numbers<const N: usize>(line: &str) -> Result<[usize; N], NumberError> {
    let found: Vec<usize> = words(line).map(number).collect::<Result<_, _>>()?;
    found.as_slice().try_into().map_err(|_| NumberError::Count { expected: N, found: found.len() })
}

/// The pieces of a line, without what separates them.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|symbol: char| symbol.is_whitespace() || ",()[]".contains(symbol))
        .filter(|word| !word.is_empty())
}

/// Reads one word as a number.
pub(crate) fn number(word: &str) -> Result<usize, NumberError> {
    if all_digits(word) {
        word.parse().map_err(|_| NumberError::TooLarge(word.into()))
    } else if word.strip_prefix('-').is_some_and(all_digits) {
        Err(NumberError::Negative(word.into()))
    } else {
        Err(NumberError::NotDigits(word.into()))
    }
}

/// Why a line could not be read as numbers.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumberError {
    /// This word holds something other than digits.
    NotDigits(String),
    /// This word is a number with a minus sign.
    Negative(String),
    /// This word is a number too large for a `usize`.
    TooLarge(String),
    /// There were too few numbers, or too many.
    Count {
        /// How many were asked for.
        expected: usize,
        /// How many the line had.
        found: usize,
    },
}

impl fmt::Display for NumberError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotDigits(word) => write!(f, "{} is not made of the digits 0 to 9", quote(word)),
            Self::Negative(word) => {
                write!(f, "{} is negative, and counting starts at 0", quote(word))
            }
            Self::TooLarge(word) => write!(f, "{} is too large a number", quote(word)),
            Self::Count { expected: 1, found } => write!(f, "expected 1 number, but found {found}"),
            Self::Count { expected, found } => {
                write!(f, "expected {expected} numbers, but found {found}")
            }
        }
    }
}

impl Error for NumberError {}
