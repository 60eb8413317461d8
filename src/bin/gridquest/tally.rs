//! The progress bar of a bot that is being measured.

use indicatif::{ProgressBar, ProgressStyle};

use crate::Outcome;

/// Counts games, and the moves made in them. The bar shows only on a terminal.
pub struct Tally {
    bar: ProgressBar,
    moves: u64,
}

impl Tally {
    /// `moves` is what this game calls its moves, such as "shots".
    pub fn new(games: usize, moves: &str) -> Outcome<Tally> {
        let template = format!("{{bar:30}} {{pos}}/{{len}} games, {{msg}} {moves}, {{eta}} to go");
        let bar =
            ProgressBar::new(games as u64).with_style(ProgressStyle::with_template(&template)?);
        Ok(Tally { bar, moves: 0 })
    }

    pub fn count_move(&mut self) {
        self.moves += 1;
        self.bar.set_message(self.moves.to_string());
    }

    pub fn count_game(&mut self) {
        self.bar.inc(1);
    }

    /// Takes the bar away, and returns the mean number of moves in a game.
    pub fn finish(self) -> f64 {
        self.bar.finish_and_clear();
        self.moves as f64 / self.bar.position() as f64
    }
}
