//! Console input and output, a line at a time.
//!
//! A game is handed a [`Console`] and never touches the keyboard or the screen itself. So the
//! same function plays in a terminal, through [`run`], and in a test, through [`transcript`]:
//!
//! ```
//! use gridquest::console::{Console, transcript};
//!
//! fn play(console: &mut Console) {
//!     let side = console.ask_number("How long is a side?", 10);
//!     console.say(format!("Then the rows are 0 to {}.", side.saturating_sub(1)));
//! }
//!
//! let text = transcript(7, "15\n", play);
//! assert_eq!(text, "How long is a side? [10] 15\nThen the rows are 0 to 14.\n");
//! ```

mod input;
mod prompts;
mod screen;
mod start;
mod style;

use std::fmt::Display;
use std::io::{self, BufRead, Write};

pub(crate) use start::note;
pub use start::{pick_seed, run, run_seeded, transcript};
pub(crate) use style::Style;

/// The player's keyboard and screen, and the seed of the game.
///
/// Nothing here can fail. Once the player quits or the screen goes away, the console says nothing
/// more and every prompt comes back unanswered, so the game runs to its end by itself.
pub struct Console<'a> {
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
    seed: u64,
    /// A terminal shows what is typed. Anywhere else the console must show it.
    echo: bool,
    colour: bool,
    is_transcript: bool,
    state: State,
}

enum State {
    Open,
    /// There is nothing more to read, but the game may still print.
    InputEnded,
    /// The player has quit, or has stopped reading.
    Closed,
    Broken(io::Error),
}

impl<'a> Console<'a> {
    /// A console that is no terminal.
    fn plain(input: &'a mut dyn BufRead, output: &'a mut dyn Write, seed: u64) -> Console<'a> {
        let (echo, colour, is_transcript) = (true, false, false);
        Console { input, output, seed, echo, colour, is_transcript, state: State::Open }
    }

    /// The number that all of this game's randomness should come from.
    ///
    /// ```
    /// # use gridquest::console::transcript;
    /// assert_eq!(transcript(7, "", |console| console.say(console.seed())), "7\n");
    /// ```
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Is this a script that is being played, with nobody there to see a window?
    pub(crate) fn is_transcript(&self) -> bool {
        self.is_transcript
    }

    /// Shows the text, and ends the line.
    #[doc(alias("print", "println"))]
    pub fn say(&mut self, text: impl Display) {
        self.write(&format!("{text}\n"));
    }

    /// Shows a prompt and returns the typed line without its outer spaces, or `None` at the end
    /// of input. A line that is not text, or is longer than 64 KiB, is refused and asked for again.
    ///
    /// ```
    /// # use gridquest::console::transcript;
    /// transcript(7, "  Ahoy \r\n", |console| {
    ///     assert_eq!(console.ask("Who goes there?").as_deref(), Some("Ahoy"));
    ///     assert_eq!(console.ask("Anyone else?"), None);
    /// });
    /// ```
    #[doc(alias("input", "prompt", "read_line"))]
    pub fn ask(&mut self, prompt: &str) -> Option<String> {
        while matches!(self.state, State::Open) {
            self.write(&format!("{prompt} "));
            match self.read()? {
                Ok(line) => return Some(line),
                Err(refusal) => self.say(refusal),
            }
        }
        None
    }

    /// Reads a line, and leaves the cursor at the start of the next one.
    fn read(&mut self) -> Option<Result<String, &'static str>> {
        if !matches!(self.state, State::Open) {
            return None;
        }
        match input::read_line(self.input) {
            Ok(Some(line)) => {
                if self.echo {
                    self.say(input::echo(line.as_deref().unwrap_or_default()));
                }
                return Some(line);
            }
            Ok(None) => {
                self.state = State::InputEnded;
                self.say("");
            }
            Err(error) => self.state = State::Broken(error),
        }
        None
    }

    fn write(&mut self, text: &str) {
        if matches!(self.state, State::Closed | State::Broken(_)) {
            return;
        }
        let written = self.output.write_all(text.as_bytes());
        match written.and_then(|()| self.output.flush()) {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.state = State::Closed,
            Err(error) => self.state = State::Broken(error),
        }
    }
}
