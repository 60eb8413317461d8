//! The screen as a whole: how wide it is, and clearing it.

use std::env;
use std::io::{self, IsTerminal};

use ::console::Term;

use super::Console;
use super::style::terminal_supports_ansi;

/// The width of a screen that cannot be measured, such as a file.
const DEFAULT_WIDTH: usize = 80;

/// The columns between two blocks.
const GUTTER: usize = 4;

impl Console<'_> {
    /// Sets blocks of lines side by side, or one under another if the screen is too narrow.
    ///
    /// ```
    /// # use gridquest::console::transcript;
    /// transcript(7, "", |console| {
    ///     assert_eq!(console.side_by_side(&["a\nbb", "c\nd"]), "a     c\nbb    d");
    ///
    ///     let wide = "~".repeat(50);
    ///     assert_eq!(console.side_by_side(&[&wide, &wide]), format!("{wide}\n\n{wide}"));
    /// });
    /// ```
    pub fn side_by_side(&self, blocks: &[impl AsRef<str>]) -> String {
        let blocks: Vec<&str> = blocks.iter().map(AsRef::as_ref).collect();
        let height = blocks.iter().map(|block| block.lines().count()).max().unwrap_or(0);
        let mut rows = vec![String::new(); height];
        for block in &blocks {
            let width = block.lines().map(columns).max().unwrap_or(0);
            let mut lines = block.lines();
            for row in &mut rows {
                let line = lines.next().unwrap_or("");
                row.push_str(line);
                row.push_str(&" ".repeat(width - columns(line) + GUTTER));
            }
        }
        let rows: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
        let screen = self.width().unwrap_or(DEFAULT_WIDTH);
        if rows.iter().all(|row| columns(row) <= screen) {
            rows.join("\n")
        } else {
            blocks.join("\n\n")
        }
    }

    /// Clears a terminal or a page's panel, with all that has scrolled off its top. Anywhere else,
    /// as in a file or a test, it does nothing.
    ///
    /// ```
    /// # use gridquest::console::transcript;
    /// let text = transcript(7, "", |console| {
    ///     console.say("A secret");
    ///     console.wipe();
    /// });
    /// assert_eq!(text, "A secret\n");
    /// ```
    #[doc(alias = "clear")]
    pub fn wipe(&mut self) {
        let is_panel = cfg!(target_family = "wasm") && !self.is_transcript;
        if !is_panel && !self.is_terminal() {
            return;
        }
        // Go to the top left, clear the screen, clear the scrollback. A terminal that knows no such
        // codes can only have its secrets pushed out of sight.
        let text = if is_panel {
            "\x1b[2J".to_string()
        } else if terminal_supports_ansi() {
            "\x1b[H\x1b[2J\x1b[3J".to_string()
        } else {
            "\n".repeat(200)
        };
        // Even after a player has quit, which silences `write`, the secret must go.
        let _ = self.output.write_all(text.as_bytes()).and_then(|()| self.output.flush());
    }

    fn is_terminal(&self) -> bool {
        !self.is_transcript && io::stdout().is_terminal()
    }

    /// The most columns that a board may take. A file or a pipe wraps no line, so it has no limit.
    pub(crate) fn room(&self) -> usize {
        self.width().unwrap_or(usize::MAX)
    }

    /// This is measured each time, since a window can be resized during a game. A pipe cannot be
    /// measured, but the variable `COLUMNS` may say how wide its reader is.
    fn width(&self) -> Option<usize> {
        if self.is_terminal() {
            return Term::stdout().size_checked().map(|(_, columns)| usize::from(columns));
        }
        let given = env::var("COLUMNS").ok().filter(|_| !self.is_transcript)?;
        given.parse().ok().filter(|&columns| columns > 0)
    }
}

/// How many columns a line takes. A colour code, from its escape to its `m`, takes none.
fn columns(line: &str) -> usize {
    let mut parts = line.split('\x1b');
    let plain = parts.next().unwrap_or("").chars().count();
    let after_code = |part: &str| part.split_once('m').map_or(0, |(_, text)| text.chars().count());
    plain + parts.map(after_code).sum::<usize>()
}
