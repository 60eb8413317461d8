//! `gridquest contest`

mod entrant;
mod program;
mod report;
mod run;

use clap::Subcommand;

use crate::Outcome;

#[derive(Subcommand)]
pub enum Command {
    /// Play every bot against every other, and print the standings
    Run(run::Options),
}

pub fn run(command: &Command) -> Outcome {
    match command {
        Command::Run(options) => run::run(options),
    }
}
