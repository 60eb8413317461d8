//! Single key presses, read without blocking.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use console::{Key, Term};

/// Only one key is read at a time, so that between two of them a game can have the keyboard.
#[derive(Default)]
pub struct Keyboard {
    pending: Option<Receiver<io::Result<Key>>>,
}

impl Keyboard {
    /// `None` if nobody is there to press a key.
    pub fn new() -> Option<Keyboard> {
        (io::stdin().is_terminal() && io::stdout().is_terminal()).then(Keyboard::default)
    }

    /// The key that was pressed, if one was. Ctrl+C, Ctrl+D and a lost terminal count as `q`.
    pub fn poll(&mut self) -> Option<char> {
        let pending = self.pending.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || sender.send(Term::stdout().read_key_raw()));
            receiver
        });
        let key = pending.try_recv().ok()?;
        self.pending = None;
        match key {
            Ok(Key::CtrlC | Key::Char('\x04')) | Err(_) => Some('q'),
            Ok(Key::Char(letter)) => Some(letter.to_ascii_lowercase()),
            Ok(Key::Enter) => Some('c'),
            Ok(_) => None,
        }
    }
}
