//! What a squirrel is told to do, and the words for it.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use crate::path::Direction;
use crate::wording::quote;

/// What a squirrel does with its turn. It moves and throws only in the four straight directions.
///
/// As text, it is what the protocol sends. Letter case and extra spaces do not matter.
///
/// ```
/// use gridquest::{contest::Order, path::Direction};
///
/// assert_eq!("Throw  left".parse(), Ok(Order::Throw(Direction::Left)));
/// assert_eq!(Order::Move(Direction::Up).to_string(), "up");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// Stay, for free.
    Wait,
    /// Go to the next cell, for as much fuel as that cell costs.
    Move(Direction),
    /// Stay, and throw a stone.
    Throw(Direction),
}

impl Order {
    pub(super) fn is_diagonal(self) -> bool {
        matches!(self, Order::Move(direction) | Order::Throw(direction) if direction.is_diagonal())
    }
}

fn name(direction: Direction) -> &'static str {
    match direction {
        Direction::Right => "right",
        Direction::Left => "left",
        Direction::Down => "down",
        Direction::Up => "up",
        Direction::DownRight => "down-right",
        Direction::UpLeft => "up-left",
        Direction::DownLeft => "down-left",
        Direction::UpRight => "up-right",
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Order::Wait => f.pad("wait"),
            Order::Move(direction) => f.pad(name(direction)),
            Order::Throw(direction) => f.pad(&format!("throw {}", name(direction))),
        }
    }
}

impl FromStr for Order {
    type Err = ParseOrderError;

    fn from_str(text: &str) -> Result<Order, ParseOrderError> {
        let lower_case = text.to_ascii_lowercase();
        let words: Vec<&str> = lower_case.split_whitespace().take(3).collect();
        let direction = |word| Direction::STRAIGHT.into_iter().find(|&d| name(d) == word);
        let order = match words[..] {
            ["wait"] => Some(Order::Wait),
            [word] => direction(word).map(Order::Move),
            ["throw", word] => direction(word).map(Order::Throw),
            _ => None,
        };
        order.ok_or_else(|| ParseOrderError { quoted: quote(text.trim()) })
    }
}

/// Text that is no [`Order`].
///
/// ```
/// let error = "jump".parse::<gridquest::contest::Order>().unwrap_err();
/// assert!(error.to_string().starts_with("\"jump\" is not an order"));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParseOrderError {
    quoted: String,
}

impl fmt::Display for ParseOrderError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let orders = "up, down, left, right, wait, or throw and a direction";
        write!(f, "{} is not an order ({orders})", self.quoted)
    }
}

impl Error for ParseOrderError {}
