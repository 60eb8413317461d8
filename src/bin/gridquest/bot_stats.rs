//! Measuring a bot: the flags for it, and the count with its progress bar.

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use crate::Outcome;
use crate::arguments::within;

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

/// Counts games, and the moves made in them. The bar shows only on a terminal.
pub struct BotStats {
    bar: ProgressBar,
    moves: u64,
    max: usize,
}

impl BotStats {
    /// `moves` is what this game calls its moves, such as "shots".
    pub fn new(games: usize, moves: &str) -> Outcome<BotStats> {
        let template = format!("{{bar:30}} {{pos}}/{{len}} games, {{msg}} {moves}, {{eta}} to go");
        let bar =
            ProgressBar::new(games as u64).with_style(ProgressStyle::with_template(&template)?);
        Ok(BotStats { bar, moves: 0, max: 0 })
    }

    pub fn count_move(&mut self) {
        self.moves += 1;
        self.bar.set_message(self.moves.to_string());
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
