//! `gridquest submarines`

use std::process::ExitCode;

use clap::Args;
use gridquest::console;
use gridquest::submarines::{Board, Computer, Settings};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::arguments::{self, within};
use crate::bot_stats::{BotOptions, BotStats};
use crate::outcome::Outcome;
use crate::terminal;

/// No layer has more cells than this.
const MAX_PIECES: usize = 10_000;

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
    #[arg(long, value_name = "N", default_value = "2", value_parser = within(0..=MAX_PIECES))]
    submarines: usize,
    /// Destroyers for each player
    #[arg(long, value_name = "N", default_value = "2", value_parser = within(0..=MAX_PIECES))]
    destroyers: usize,
    /// Jets for each player
    #[arg(long, value_name = "N", default_value = "2", value_parser = within(0..=MAX_PIECES))]
    jets: usize,
    /// Play against the computer
    #[arg(long, conflicts_with = "bot")]
    computer: bool,
    /// Let the computer fire at random boards, and report how it did
    #[arg(long)]
    bot: bool,
    #[command(flatten)]
    bot_options: BotOptions,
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
        measure_bot(&settings, &options.bot_options, seed)?;
    } else {
        console::run_seeded(seed, |console| settings.play(console))??;
    }
    Ok(ExitCode::SUCCESS)
}

fn measure_bot(settings: &Settings, bot_options: &BotOptions, seed: u64) -> Outcome<()> {
    let games = bot_options.games;
    let mut stats = BotStats::new(games, "shots");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut computer = Computer::new(rng.random());
    for _ in 0..games {
        let mut board = Board::random(settings, &mut rng)?;
        while let Some(cell) = computer.choose(board.chart()) {
            board.fire(cell)?;
            stats.count_move();
        }
        stats.count_game(board.chart().shots().len());
    }

    let (mean, max) = stats.finish();
    if bot_options.json {
        terminal::show(json!({"games": games, "mean_shots": mean, "most_shots": max, "seed": seed}))
    } else {
        terminal::show(format!("Games: {games}\nShots a game: {mean:.2} on average, {max} at most"))
    }
}
