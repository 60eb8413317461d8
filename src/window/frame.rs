//! What the player has done since the last picture.

use super::{Rect, Spot};

/// All that a game is told before it draws.
///
/// ```
/// use gridquest::window::{Event, Frame, Key, Rect};
///
/// let frame = Frame::new(Rect::new(0.0, 0.0, 800.0, 600.0), [Event::Key(Key::Left)]);
/// assert_eq!((frame.events.len(), frame.seconds), (1, 0.0));
/// ```
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[doc(alias = "Input")]
pub struct Frame {
    /// The whole window, as large as it is now.
    pub area: Rect,
    /// What happened since the last frame, oldest first.
    pub events: Vec<Event>,
    /// The time since the last frame.
    pub seconds: f32,
}

impl Frame {
    /// A frame in which no time has passed.
    pub fn new(area: Rect, events: impl Into<Vec<Event>>) -> Frame {
        Frame { area, events: events.into(), seconds: 0.0 }
    }
}

/// One thing that the player did.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A mouse button went down here.
    Press(Button, Spot),
    /// The mouse moved here.
    Move(Spot),
    /// A mouse button came up here.
    Release(Button, Spot),
    /// A key went down, or is being held.
    Key(Key),
}

/// A button of the mouse. A finger on a touch screen is the left one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    /// The main button.
    Left,
    /// The other one.
    Right,
}

/// A key of the keyboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// The arrow that points left.
    Left,
    /// The arrow that points right.
    Right,
    /// The arrow that points up.
    Up,
    /// The arrow that points down.
    Down,
    /// Enter.
    Enter,
    /// Backspace or Delete.
    #[doc(alias("Backspace", "Delete"))]
    Erase,
    /// A digit, a sign, a space, or a letter in lower case.
    Char(char),
}

impl Key {
    /// The key that types this character, if games can use it.
    #[cfg(any(feature = "window", target_family = "wasm"))]
    pub(super) fn typed(symbol: char) -> Option<Key> {
        (symbol == ' ' || symbol.is_ascii_graphic()).then(|| Key::Char(symbol.to_ascii_lowercase()))
    }
}
