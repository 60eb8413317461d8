//! Prompts that are repeated until they get a usable answer. All understand `help` and `quit`.

use std::fmt::Display;
use std::ops::{Bound, RangeBounds};

use super::{Console, State};
use crate::digits::numbers;

impl Console<'_> {
    /// Asks for a whole number. An empty line, or no answer at all, gives `default`.
    ///
    /// ```
    /// # use gridquest::console::transcript;
    /// transcript(7, "forty\n40\n\n", |console| {
    ///     assert_eq!(console.ask_number("Width?", 60), 40);
    ///     assert_eq!(console.ask_number("Height?", 15), 15);
    /// });
    /// ```
    pub fn ask_number(&mut self, prompt: &str, default: usize) -> usize {
        let help = format!("Type a whole number, or press Enter for {default}.");
        let read = |line: &str| match line {
            "" => Ok([default]),
            _ => numbers(line),
        };
        let answer = self.ask_until(&format!("{prompt} [{default}]"), &help, read);
        answer.map_or(default, |[number]| number)
    }

    /// Asks for a whole number in the range. An empty line, or no answer at all, gives `default`,
    /// or the number in the range that is nearest to it.
    ///
    /// ```
    /// # use gridquest::console::transcript;
    /// transcript(7, "60\n59\n\n", |console| {
    ///     assert_eq!(console.ask_number_in("Column?", 0..60, 8), 59);
    ///     assert_eq!(console.ask_number_in("Chests?", 1..=2, 3), 2);
    /// });
    /// ```
    pub fn ask_number_in(
        &mut self,
        prompt: &str,
        range: impl RangeBounds<usize>,
        default: usize,
    ) -> usize {
        let (first, last) = first_and_last(&range);
        let default = default.min(last).max(first);
        let help =
            format!("Type a whole number from {first} to {last}, or press Enter for {default}.");
        let read = |line: &str| match numbers(line) {
            _ if line.is_empty() => Ok(default),
            Ok([number]) if range.contains(&number) => Ok(number),
            Ok([number]) => Err(format!("{number} is out of range")),
            Err(error) => Err(error.to_string()),
        };
        self.ask_until(&format!("{prompt} [{default}]"), &help, read).unwrap_or(default)
    }

    /// Asks for two whole numbers, such as x and y. No answer gives `None`.
    ///
    /// ```
    /// # use gridquest::console::transcript;
    /// transcript(7, "(3, 4)\nQuit\n", |console| {
    ///     assert_eq!(console.ask_pair("Where?"), Some((3, 4)));
    ///     assert_eq!(console.ask_pair("Where?"), None);
    /// });
    /// ```
    pub fn ask_pair(&mut self, prompt: &str) -> Option<(usize, usize)> {
        let [first, second] = self.ask_until(prompt, "Type two numbers, like 1 2.", numbers)?;
        Some((first, second))
    }

    /// Asks until the answer is `y`, `yes`, `n` or `no`. No answer at all is no.
    ///
    /// ```
    /// # use gridquest::console::transcript;
    /// transcript(7, "tes\nYes\nn\n", |console| {
    ///     assert!(console.ask_yes_or_no("Again?"));
    ///     assert!(!console.ask_yes_or_no("Again?"));
    /// });
    /// ```
    pub fn ask_yes_or_no(&mut self, prompt: &str) -> bool {
        let read = |line: &str| match line {
            "y" | "yes" => Ok(true),
            "n" | "no" => Ok(false),
            _ => Err("that is neither yes nor no"),
        };
        self.ask_until(&format!("{prompt} (y/n)"), "Type y or n.", read) == Some(true)
    }

    /// Asks a yes-or-no question once. An answer that starts with `y` is yes; all else is no, a
    /// typo too. Most games want [`ask_yes_or_no`](Self::ask_yes_or_no).
    ///
    /// ```
    /// # use gridquest::console::transcript;
    /// transcript(7, "Yo ho\nnay\n", |console| {
    ///     assert!(console.confirm("Again?"));
    ///     assert!(!console.confirm("Again?"));
    /// });
    /// ```
    pub fn confirm(&mut self, prompt: &str) -> bool {
        let read = |line: &str| Ok::<_, String>(line.starts_with('y'));
        self.ask_until(&format!("{prompt} (y/n)"), "Type yes or no.", read) == Some(true)
    }

    /// Like [`ask`](Self::ask), but it shows `help` to a player who types that word, and gives
    /// `None` for `quit`.
    ///
    /// ```
    /// # use gridquest::console::transcript;
    /// transcript(7, "help\nMarie Celeste\nQuit\n", |console| {
    ///     assert_eq!(console.ask_text("Ship?", "Type a name.").as_deref(), Some("Marie Celeste"));
    ///     assert_eq!(console.ask_text("Ship?", "Type a name."), None);
    /// });
    /// ```
    pub fn ask_text(&mut self, prompt: &str, help: &str) -> Option<String> {
        loop {
            let line = self.ask(prompt)?;
            match line.to_lowercase().as_str() {
                "quit" => {
                    self.say("Goodbye.");
                    self.state = State::Closed;
                }
                "help" => self.say(format!("{help} Type quit to stop.")),
                _ => return Some(line),
            }
        }
    }

    /// Waits for Enter.
    pub(crate) fn pause(&mut self, prompt: &str) {
        self.ask_text(prompt, "Press Enter to go on.");
    }

    /// Asks until `read` accepts the line, which it gets in lower case.
    pub(crate) fn ask_until<T, E: Display>(
        &mut self,
        prompt: &str,
        help: &str,
        mut read: impl FnMut(&str) -> Result<T, E>,
    ) -> Option<T> {
        loop {
            match read(&self.ask_text(prompt, help)?.to_lowercase()) {
                Ok(answer) => return Some(answer),
                Err(reason) => self.say(format!("Sorry, {reason}. {help}")),
            }
        }
    }
}

fn first_and_last(range: &impl RangeBounds<usize>) -> (usize, usize) {
    let first = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&start) => start.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let last = match range.end_bound() {
        Bound::Included(&end) => end,
        Bound::Excluded(&end) => end.saturating_sub(1),
        Bound::Unbounded => usize::MAX,
    };
    (first, last)
}
