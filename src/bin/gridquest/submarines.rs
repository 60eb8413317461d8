//! `gridquest submarines`

use std::process::ExitCode;

use clap::Args;
use gridquest::console;
use gridquest::submarines::{Board, Computer, Settings};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::arguments::{self, within};
use crate::tally::{Tally, Trial};
use crate::{Outcome, terminal};

/// No layer has more cells than this.
const MOST_PIECES: usize = 10_000;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// Columns, 1 to 100
    #[arg(long, value_name = "N", default_value = "10", value_parser = within(Settings::SIDES))]
    width: usize,
    /// Rows, 1 to 100
    #[arg(long, value_name = "N", default_value = "10", value_parser = within(Settings::SIDES))]
    height: usize,
    /// Submarines for each player
    #[arg(long, value_name = "N", default_value = "2", value_parser = within(0..=MOST_PIECES))]
    submarines: usize,
    /// Destroyers for each player
    #[arg(long, value_name = "N", default_value = "2", value_parser = within(0..=MOST_PIECES))]
    destroyers: usize,
    /// Jets for each player
    #[arg(long, value_name = "N", default_value = "2", value_parser = within(0..=MOST_PIECES))]
    jets: usize,
    /// Play against the computer
    #[arg(long, conflicts_with = "bot")]
    computer: bool,
    /// Let the computer fire at random boards, and report how it did
    #[arg(long)]
    bot: bool,
    #[command(flatten)]
    trial: Trial,
    /// The same seed gives the same game
    #[arg(long, value_name = "N", value_parser = arguments::seed)]
    seed: Option<u64>,
}

pub fn run(options: &Options) -> Outcome {
    let mut settings = Settings::new(options.width, options.height)
        .submarines(options.submarines)
        .destroyers(options.destroyers)
        .jets(options.jets);
    if options.computer {
        settings = settings.against_computer();
    }
    let seed = console::pick_seed(options.seed);
    if options.bot {
        measure_bot(&settings, &options.trial, seed)?;
    } else {
        console::run_seeded(seed, |console| settings.play(console))??;
    }
    Ok(ExitCode::SUCCESS)
}

fn measure_bot(settings: &Settings, trial: &Trial, seed: u64) -> Outcome<()> {
    let games = trial.games;
    let mut tally = Tally::new(games, "shots")?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut computer = Computer::new(rng.random());
    for _ in 0..games {
        let mut board = Board::random(settings, &mut rng)?;
        while let Some(cell) = computer.choose(board.chart()) {
            board.fire(cell)?;
            tally.count_move();
        }
        tally.count_game(board.chart().shots().len());
    }

    let (mean, most) = tally.finish();
    if trial.json {
        terminal::show(
            json!({"games": games, "mean_shots": mean, "most_shots": most, "seed": seed}),
        )
    } else {
        terminal::show(format!(
            "Games: {games}\nShots a game: {mean:.2} on average, {most} at most"
        ))
    }
}
