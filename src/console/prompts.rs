//! Prompts that are repeated until they get a usable answer. All understand `help` and `quit`.

use std::fmt::Display;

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

    /// Asks for two whole numbers, x and then y. No answer gives `None`.
    ///
    /// ```
    /// # use gridquest::console::transcript;
    /// transcript(7, "(3, 4)\nQuit\n", |console| {
    ///     assert_eq!(console.ask_pair("Where?"), Some((3, 4)));
    ///     assert_eq!(console.ask_pair("Where?"), None);
    /// });
    /// ```
    pub fn ask_pair(&mut self, prompt: &str) -> Option<(usize, usize)> {
        let [x, y] = self.ask_until(prompt, "Type x and then y, like 3 4.", numbers)?;
        Some((x, y))
    }

    /// Asks a yes-or-no question. An answer that starts with `y` is yes; all else is no.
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

    /// Waits for Enter.
    pub(crate) fn pause(&mut self, prompt: &str) {
        self.ask_until(prompt, "Press Enter to go on.", |_| Ok::<_, String>(()));
    }

    /// Asks until `read` accepts the line, which it gets in lower case.
    pub(crate) fn ask_until<T, E: Display>(
        &mut self,
        prompt: &str,
        help: &str,
        mut read: impl FnMut(&str) -> Result<T, E>,
    ) -> Option<T> {
        loop {
            match self.ask(prompt)?.to_lowercase().as_str() {
                "quit" => {
                    self.say("Goodbye.");
                    self.state = State::Closed;
                }
                "help" => self.say(format!("{help} Type quit to stop.")),
                line => match read(line) {
                    Ok(answer) => return Some(answer),
                    Err(reason) => self.say(format!("Sorry, {reason}. {help}")),
                },
            }
        }
    }
}
