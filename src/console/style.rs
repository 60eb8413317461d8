//! Colour, for the terminals that want it.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use super::Console;

/// How a piece of text should stand out. The text must still make sense without it.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Style {
    Water,
    Faint,
    Mud,
    Clue,
    Miss,
    Good,
    Rival,
}

impl Console<'_> {
    /// The text in this style, or plain where there is no colour.
    pub(crate) fn paint(&self, style: Style, text: impl Display) -> String {
        if !self.colour {
            return text.to_string();
        }
        let code = match style {
            Style::Water => "34",
            Style::Faint => "36",
            Style::Mud => "33",
            Style::Clue => "1;30;103",
            Style::Miss => "1;31",
            Style::Good => "1;32",
            Style::Rival => "1;97;44",
        };
        format!("\x1b[{code}m{text}\x1b[0m")
    }
}

pub(super) fn terminal_wants_colour() -> bool {
    io::stdout().is_terminal() && !anstyle_query::no_color() && terminal_supports_ansi()
}

/// Does it obey escape codes? On Windows, this turns them on.
pub(super) fn terminal_supports_ansi() -> bool {
    anstyle_query::term_supports_color()
        && anstyle_query::windows::enable_ansi_colors() != Some(false)
}
