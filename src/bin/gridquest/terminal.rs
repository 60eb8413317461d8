//! Writing results and notes. Unlike `println!`, these do not panic at a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};

use crate::outcome::Outcome;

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

/// The same, where a spinner or a progress bar may be on the line.
pub fn interject(text: &str) {
    let screen = console::Term::stderr();
    if screen.is_term() {
        let _ = screen.clear_line();
    }
    note(text);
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
