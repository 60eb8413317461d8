//! `gridquest contest run`

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use clap::Args;
use gridquest::console::pick_seed;
use gridquest::contest::{Arena, Replay, play_match};
use gridquest::rand::rngs::Xoshiro256PlusPlus;
use gridquest::rand::{RngExt, SeedableRng};

use super::entrant::{Entrant, Player, TIME_LIMIT};
use super::report::Report;
use crate::arguments::{seed, within};
use crate::paths::unwritable;
use crate::progress::Progress;
use crate::{Outcome, terminal};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// idle, random, greedy, champion, the path of a program, or the folder of a Cargo project.
    /// Programs run with your rights
    #[arg(value_name = "BOT", num_args = 2.., required = true)]
    bots: Vec<String>,
    /// How many arenas each pair plays, once from each side
    #[arg(long, value_name = "N", default_value = "10", value_parser = within(1..=1_000_000))]
    rounds: usize,
    /// The time that a program has for a whole match [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Save each match in this folder, for `contest replay`
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// The same seed gives the same arenas
    #[arg(long, value_name = "N", value_parser = seed)]
    seed: Option<u64>,
    /// How many matches to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = within(1..=256))]
    jobs: Option<usize>,
    /// Print the standings as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print the standings as JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("it must be a number from 0.001 to 3600"),
    }
}

/// A match that is to be played.
pub struct Fixture {
    /// Its place in the schedule, from 1.
    pub number: usize,
    /// The index of the entrant on each side.
    pub bots: [usize; 2],
    arena: Arena,
    /// For the bot `random`.
    seed: u64,
}

pub fn run(options: &Options) -> Outcome {
    // A bad argument should not have to wait for the builds before it.
    for name in &options.bots {
        Entrant::find(name)?;
    }
    if let Some(folder) = &options.replays {
        fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))?;
    }
    let entrants = options.bots.iter().map(|name| Entrant::new(name));
    let entrants = entrants.collect::<Outcome<Vec<Entrant>>>()?;
    let mut report = Report::new(&options.bots, options.rounds, pick_seed(options.seed));
    play_all(&entrants, options, &mut report)?;

    if options.json || options.csv {
        terminal::show(if options.json { report.json() } else { report.csv() })?;
    } else {
        terminal::show(report.table())?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Every match, in order. All that is random is drawn here, so no thread can change it.
fn schedule(bots: usize, rounds: usize, seed: u64) -> impl Iterator<Item = Fixture> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let arenas = (0..rounds).map(move |_| (Arena::draw(&mut rng), rng.random::<u64>()));
    let matches = arenas.flat_map(move |round| {
        let pairs = (0..bots).flat_map(move |a| (a + 1..bots).flat_map(move |b| [[a, b], [b, a]]));
        pairs.map(move |bots| (bots, round.clone()))
    });
    (1..).zip(matches).map(|(number, (bots, (arena, seed)))| Fixture {
        number,
        bots,
        arena,
        seed: seed.wrapping_add(number as u64),
    })
}

/// Each worker thread takes the next match until none is left. This thread takes the results.
fn play_all(entrants: &[Entrant], options: &Options, report: &mut Report) -> Outcome<()> {
    let total = report.matches();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let jobs = options.jobs.unwrap_or(cores).min(total);
    let time_limit = options.time.unwrap_or(TIME_LIMIT);
    let fixtures = Mutex::new(schedule(entrants.len(), options.rounds, report.seed));
    let next = || fixtures.lock().ok()?.next();

    let progress = Progress::new(total, "matches");
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(jobs);
        for sender in vec![sender; jobs] {
            scope.spawn(move || {
                while let Some(fixture) = next() {
                    let replay = play(&fixture, entrants, time_limit);
                    if sender.send((replay, fixture)).is_err() {
                        break;
                    }
                }
            });
        }
        for (replay, fixture) in results {
            if let Some(folder) = &options.replays {
                let file = folder.join(file_name(&fixture, &replay, total));
                fs::write(&file, replay.to_string()).map_err(|error| unwritable(&file, error))?;
            }
            report.record(&fixture, &replay);
            progress.advance();
        }
        Ok(())
    })
}

fn play(fixture: &Fixture, entrants: &[Entrant], time_limit: Duration) -> Replay {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(fixture.seed);
    let entrants = fixture.bots.map(|index| &entrants[index]);
    let mut players = entrants.map(|entrant| entrant.player(time_limit, &mut rng));
    let game = play_match(&fixture.arena, players.each_mut().map(Player::bot));
    let mut replay = Replay::new(game, entrants.map(|entrant| entrant.name.as_str()));
    replay.logs = players.map(Player::finish);
    replay
}

/// Such as `007-ada-vs-greedy.replay`. The names are cut down to what any system allows.
fn file_name(fixture: &Fixture, replay: &Replay, total: usize) -> String {
    let [first, second] = replay.names.each_ref().map(|name| {
        let stem = Path::new(name).file_stem().unwrap_or("bot".as_ref()).to_string_lossy();
        let safe = |symbol: char| if symbol.is_alphanumeric() { symbol } else { '_' };
        stem.chars().take(24).map(safe).collect::<String>()
    });
    let digits = total.to_string().len();
    format!("{:0digits$}-{first}-vs-{second}.replay", fixture.number)
}
