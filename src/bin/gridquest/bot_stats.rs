//! Measuring a bot: the flags for it, and the count with its progress bar.

use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::arguments::within;
use crate::{Outcome, terminal};

/// Where there is no terminal for a bar, progress is a line this often.
const NOTE_INTERVAL: Duration = Duration::from_secs(10);

/// The flags that go with a game's own `--bot`.
#[derive(Args)]
pub struct BotOptions {
    /// How many games the bot plays
    #[arg(long, value_name = "N", requires = "bot", default_value = "100")]
    #[arg(value_parser = within(1..=1_000_000))]
    pub games: usize,
    /// Print the bot's report as JSON
    #[arg(long, requires = "bot")]
    pub json: bool,
}

/// Counts games, and the moves made in them.
pub struct BotStats {
    bar: ProgressBar,
    last_note: Instant,
    /// What this game calls its moves, such as "shots".
    noun: &'static str,
    moves: u64,
    max: usize,
}

impl BotStats {
    pub fn new(games: usize, noun: &'static str) -> Outcome<BotStats> {
        let style = ProgressStyle::with_template("{bar:30} {msg}")?;
        let bar = ProgressBar::new(games as u64).with_style(style);
        Ok(BotStats { bar, last_note: Instant::now(), noun, moves: 0, max: 0 })
    }

    pub fn count_move(&mut self) {
        self.moves += 1;
        if !self.bar.is_hidden() {
            self.bar.set_message(self.progress());
        } else if self.last_note.elapsed() >= NOTE_INTERVAL {
            self.last_note = Instant::now();
            terminal::note(self.progress());
        }
    }

    fn progress(&self) -> String {
        let (done, games) = (self.bar.position(), self.bar.length().unwrap_or(0));
        let counts = format!("{done}/{games} games, {} {}", self.moves, self.noun);
        // Until a game has ended, there is nothing to estimate from.
        match done {
            0 => counts,
            _ => format!("{counts}, {:#} to go", HumanDuration(self.bar.eta())),
        }
    }

    pub fn count_game(&mut self, moves: usize) {
        self.max = self.max.max(moves);
        self.bar.inc(1);
    }

    /// Takes the bar away, and returns the mean and the largest number of moves in a game.
    pub fn finish(self) -> (f64, usize) {
        self.bar.finish_and_clear();
        (self.moves as f64 / self.bar.position() as f64, self.max)
    }
}
