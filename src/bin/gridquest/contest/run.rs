//! `gridquest contest run`

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use clap::Args;
use gridquest::console::pick_seed;
use gridquest::contest::{Replay, play_match};
use gridquest::rand::SeedableRng;
use gridquest::rand::rngs::Xoshiro256PlusPlus;

use super::entrant::{self, Entrant, Player, TIME_LIMIT};
use super::replays::Replays;
use super::report::Report;
use super::schedule::{Fixture, schedule};
use crate::arguments::{seed, within};
use crate::outcome::Outcome;
use crate::progress::Progress;
use crate::{parallel, terminal, trust};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// idle, random, greedy, champion, the path of a program, or a folder with a Cargo.toml or a
    /// program named run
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
    #[command(flatten)]
    trust: trust::Options,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("it must be a number from 0.001 to 3600"),
    }
}

pub fn run(options: &Options) -> Outcome {
    let replays = options.replays.as_deref().map(|folder| Replays::open(folder, &options.bots));
    let replays = replays.transpose()?;
    let entrants = entrant::enter(&options.bots, &options.trust)?;
    let mut report = Report::new(&options.bots, options.rounds, pick_seed(options.seed));
    play_all(&entrants, options, replays.as_ref(), &mut report)?;

    if options.json || options.csv {
        terminal::show(if options.json { report.json() } else { report.csv() })?;
    } else {
        terminal::show(report.table())?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Each worker thread takes the next match until none is left. This thread takes the results.
fn play_all(
    entrants: &[Entrant],
    options: &Options,
    replays: Option<&Replays>,
    report: &mut Report,
) -> Outcome<()> {
    let total = report.matches();
    let jobs = options.jobs.unwrap_or(parallel::cores()).min(total);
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
            let replay = replay?;
            replays.map(|replays| replays.save(&fixture, &replay, total)).transpose()?;
            report.record(&fixture, &replay);
            progress.advance();
        }
        Ok(())
    })
}

/// An error is a fault of the computer, for which no bot may lose.
fn play(fixture: &Fixture, entrants: &[Entrant], time_limit: Duration) -> Outcome<Replay> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(fixture.seed);
    let entrants = fixture.bots.map(|index| &entrants[index]);
    let mut players = entrants.map(|entrant| entrant.player(time_limit, &mut rng));
    let game = play_match(&fixture.arena, players.each_mut().map(Player::bot));
    let mut replay = Replay::new(game, entrants.map(|entrant| entrant.name.as_str()));
    for (side, player) in players.iter_mut().enumerate() {
        let Some(program) = player.program() else { continue };
        if let Some(fault) = program.fault.take() {
            return Err(format!("match {} could not be played: {fault}", fixture.number).into());
        } else if replay.game.forfeit(side).is_none()
            && let Some(reason) = program.last_word()
        {
            replay.game.disqualify(side, reason);
        }
        replay.logs[side] = program.finish();
    }
    Ok(replay)
}
