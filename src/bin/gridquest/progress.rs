//! Showing how far a long job has got, on standard error.

use std::fmt::Write;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};

use crate::terminal;

/// Where there is no terminal for a bar, progress is a line this often.
const NOTE_INTERVAL: Duration = Duration::from_secs(5);

/// A progress bar, which is wiped when it is dropped.
pub struct Progress {
    bar: ProgressBar,
    last_note: Mutex<Instant>,
}

impl Progress {
    /// The label follows the count, as in "3 of 20 matches".
    pub fn new(total: usize, label: &str) -> Progress {
        let style = ProgressStyle::with_template("{bar:20} {pos} of {len} {msg}, {time}");
        let style = style.expect("the template is valid").with_key("time", write_time);
        let bar = ProgressBar::new(total as u64).with_style(style).with_message(label.to_string());
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_secs(1));
        }
        Progress { bar, last_note: Mutex::new(Instant::now()) }
    }

    /// Counts one more as done.
    pub fn advance(&self) {
        self.bar.inc(1);
        self.note_if_due();
    }

    pub fn set_label(&self, label: String) {
        self.bar.set_message(label);
        self.note_if_due();
    }

    fn note_if_due(&self) {
        let mut last_note = self.last_note.lock().expect("a note does not panic");
        if last_note.elapsed() >= NOTE_INTERVAL && self.bar.is_hidden() {
            *last_note = Instant::now();
            let (done, total) = (self.bar.position(), self.bar.length().unwrap_or(0));
            terminal::note(format!("{done} of {total} {}", self.bar.message()));
        }
    }
}

/// The time that is left, or else the time so far, when there is nothing to estimate.
fn write_time(state: &ProgressState, out: &mut dyn Write) {
    let _ = match state.pos() > 0 && Some(state.pos()) < state.len() {
        true => write!(out, "{:#} to go", HumanDuration(state.eta())),
        false => write!(out, "{:#} so far", HumanDuration(state.elapsed())),
    };
}
