//! `gridquest contest`

mod entrant;
mod play;
mod program;
mod replay;
mod replays;
mod report;
mod run;
mod schedule;

use clap::Subcommand;

use crate::outcome::Outcome;

#[derive(Subcommand)]
pub enum Command {
    /// Play a match by hand, alone or against a bot
    Play(play::Options),
    /// Play every bot against every other, and print the standings
    Run(run::Options),
    /// Watch a match that was saved, with pause, step and back
    Replay(replay::Options),
}

pub fn run(command: &Command) -> Outcome {
    match command {
        Command::Play(options) => play::run(options),
        Command::Run(options) => run::run(options),
        Command::Replay(options) => replay::run(options),
    }
}
