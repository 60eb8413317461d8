//! Writing results and notes. Unlike `println!`, these do not panic at a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};

use crate::Outcome;

/// The size of terminal that the workshop's reports are made for.
pub const COLUMNS: usize = 80;
pub const ROWS: usize = 24;

/// Writes a result to standard output.
pub fn show(text: impl Display) -> Outcome<()> {
    match writeln!(io::stdout(), "{}", text.to_string().trim_end()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the result: {error}").into())
        }
        _ => Ok(()),
    }
}

/// Writes a note to standard error.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Writes an error to standard error. It may quote anything, so no control character gets through.
pub fn error(error: impl Display) {
    let text = format!("error: {error}");
    note(text.lines().map(gridquest::files::printable).collect::<Vec<_>>().join("\n"));
}

/// Wipes the screen, if there is one.
pub fn clear() {
    let screen = console::Term::stdout();
    if screen.is_term() {
        let _ = screen.clear_screen();
    }
}

/// Text from elsewhere, made safe to show: no control characters, and not too much of it.
pub fn excerpt(text: &str) -> String {
    let lines = text.lines().take(100).map(|line| {
        let line = line.replace('\t', "  ").replace(char::is_control, "\u{fffd}");
        console::truncate_str(&line, 300, "…").into_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// A sentence broken into lines that fit the screen, with room for a small indent.
pub fn wrap(text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line += word,
            Some(line) if line.chars().count() + word.chars().count() < COLUMNS - 2 => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_string()),
        }
    }
    lines.join("\n")
}
