//! `gridquest sonar`

use std::process::ExitCode;

use clap::{Args, ValueEnum};
use gridquest::console;
use gridquest::coordinates::Size;
use gridquest::sonar::{self, Assist, Chests, Game, Rules, Settings, Status, bot};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::json;

use crate::arguments::{self, within};
use crate::bot_stats::{BotOptions, BotStats};
use crate::outcome::Outcome;
use crate::terminal;

/// On an ocean of more cells than this, one game of the bot can take minutes.
const LARGE_OCEAN: usize = 2_500;

/// The most devices that the bot drops in one run on such an ocean. Each takes some milliseconds.
const MAX_BOT_DEVICES: usize = 100_000;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// The rule set
    #[arg(long, default_value = "round", ignore_case = true)]
    rules: RuleSet,
    /// Columns, 1 to 200 [default: 60]
    #[arg(long, value_name = "N", value_parser = within(Settings::SIDES))]
    width: Option<usize>,
    /// Rows, 1 to 200 [default: 15]
    #[arg(long, value_name = "N", value_parser = within(Settings::SIDES))]
    height: Option<usize>,
    /// Chests, at most one a cell [default: 3]
    #[arg(long, value_name = "N", value_parser = within(Settings::COUNTS))]
    chests: Option<usize>,
    /// Devices, 1 to 40000 [default: 20 round, 16 square]
    #[arg(long, value_name = "N", value_parser = within(Settings::COUNTS))]
    devices: Option<usize>,
    /// How far a device hears, 1 to 9 [default: 9]
    #[arg(long, value_name = "N", value_parser = within(Settings::RANGES))]
    range: Option<usize>,
    /// Hide the chests on these cells, like "8,1;17,8;3,7"
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true)]
    chests_at: Option<String>,
    /// Shade the cells where a chest can still be
    #[arg(long, conflicts_with = "bot")]
    assist: bool,
    /// Let the bot play, and report how it did
    #[arg(long)]
    bot: bool,
    #[command(flatten)]
    bot_options: BotOptions,
    /// The same seed gives the same game
    #[arg(long, value_name = "N", value_parser = arguments::seed)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum RuleSet {
    Round,
    Square,
}

pub fn run(options: &Options) -> Outcome {
    let settings = settings(options)?;
    settings.check()?;
    if options.bot {
        check_bot_limit(&settings, options.bot_options.games)?;
    }
    let seed = console::pick_seed(options.seed);
    if options.bot {
        measure_bot(&settings, &options.bot_options, seed)?;
    } else {
        let assist = if options.assist { Assist::On } else { Assist::Off };
        console::run_seeded(seed, |console| sonar::play(console, &settings, assist))??;
    }
    Ok(ExitCode::SUCCESS)
}

fn settings(options: &Options) -> Outcome<Settings> {
    let defaults = Settings::new(match options.rules {
        RuleSet::Round => Rules::Round,
        RuleSet::Square => Rules::Square,
    });
    let chests = match &options.chests_at {
        None => options.chests.map_or(defaults.chests, Chests::Random),
        Some(text) => {
            let cells = arguments::points(text).map_err(|why| format!("--chests-at: {why}"))?;
            if let Some(count) = options.chests.filter(|&count| count != cells.len()) {
                let named = cells.len();
                return Err(format!("--chests is {count}, but --chests-at names {named}").into());
            }
            Chests::At(cells)
        }
    };
    Ok(Settings {
        rules: defaults.rules,
        size: Size {
            width: options.width.unwrap_or(defaults.size.width),
            height: options.height.unwrap_or(defaults.size.height),
        },
        chests,
        devices: options.devices.unwrap_or(defaults.devices),
        range: options.range.unwrap_or(defaults.range),
    })
}

fn check_bot_limit(settings: &Settings, games: usize) -> Outcome<()> {
    let cells = settings.size.cells();
    let chests = match &settings.chests {
        Chests::Random(count) => *count,
        Chests::At(cells) => cells.len(),
    };
    // A device for each chest, and enough others to have heard the whole ocean.
    let to_win = chests + cells / (settings.range + 2).pow(2);
    let each_game = to_win.min(cells).min(settings.devices);
    let most_games = MAX_BOT_DEVICES / each_game;
    if cells > LARGE_OCEAN && games > most_games {
        return Err(format!(
            "the bot would drop about {each_game} devices in each of {games} games, and on an ocean \
             this large its limit is {MAX_BOT_DEVICES} in all. Use --games {most_games} or fewer."
        )
        .into());
    }
    Ok(())
}

fn measure_bot(settings: &Settings, bot_options: &BotOptions, seed: u64) -> Outcome<()> {
    let games = bot_options.games;
    let mut stats = BotStats::new(games, "devices");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut wins = 0;
    for _ in 0..games {
        let mut game = Game::new(settings, &mut rng)?;
        while let Some(cell) = bot::choose(game.view(), &mut rng) {
            game.drop_device(cell)?;
            stats.count_move();
        }
        wins += usize::from(game.status() == Status::Won);
        stats.count_game(game.view().devices().len());
    }

    let (mean, max) = stats.finish();
    if bot_options.json {
        terminal::show(json!({
            "games": games, "wins": wins, "mean_devices": mean, "most_devices": max, "seed": seed,
        }))
    } else {
        terminal::show(format!(
            "Games won: {wins} of {games}\nDevices a game: {mean:.2} on average, {max} at most"
        ))
    }
}
