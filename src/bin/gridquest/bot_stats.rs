//! Measuring a bot: the flags for it, and the count with its progress bar.

use clap::Args;

use crate::arguments::within;
use crate::progress::Progress;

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
    progress: Progress,
    /// What this game calls its moves, such as "shots".
    noun: &'static str,
    games: usize,
    moves: u64,
    max: usize,
}

impl BotStats {
    pub fn new(games: usize, noun: &'static str) -> BotStats {
        BotStats { progress: Progress::new(games, "games"), noun, games, moves: 0, max: 0 }
    }

    pub fn count_move(&mut self) {
        self.moves += 1;
        self.progress.set_label(format!("games, {} {}", self.moves, self.noun));
    }

    pub fn count_game(&mut self, moves: usize) {
        self.max = self.max.max(moves);
        self.progress.advance();
    }

    /// Takes the bar away, and returns the mean and the largest number of moves in a game.
    pub fn finish(self) -> (f64, usize) {
        (self.moves as f64 / self.games as f64, self.max)
    }
}
