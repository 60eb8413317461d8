//! The `gridquest` command.

mod arguments;
mod bench;
mod binary;
mod bot_stats;
mod cargo;
mod contest;
mod costs;
mod csv;
mod limited;
mod paths;
mod process_group;
mod progress;
mod quest;
mod solve;
mod sonar;
mod submarines;
mod terminal;
mod workshop;

use std::error::Error;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Grid games, and a workshop in which you build them yourself.
#[derive(Parser)]
#[command(version, after_help = "To play a chapter of the book: cargo run --example chapter9")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play Sonar Treasure Hunt, or measure its bot
    Sonar(sonar::Options),
    /// Play 3-D Submarines, or measure its bot
    Submarines(submarines::Options),
    /// Play, make and solve Binary Sudoku
    #[command(subcommand)]
    Binary(binary::Command),
    /// Lead the squirrel to the nut
    Quest(quest::Options),
    /// Find a shortest path on a map, and draw it
    Solve(solve::Options),
    /// Time the pathfinders, on generated maps or on Moving AI files
    Bench(bench::Options),
    /// Race for nuts among ferrets and stones, or play bots against each other
    #[command(subcommand)]
    Contest(contest::Command),
    /// Build the games yourself, a lab for each chapter
    #[command(subcommand)]
    Workshop(workshop::Command),
}

/// How a command ended. An error is bad input, and ends the program with status 2.
type Outcome<T = ExitCode> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Some(Command::Sonar(options)) => sonar::run(&options),
        Some(Command::Submarines(options)) => submarines::run(&options),
        Some(Command::Binary(command)) => binary::run(&command),
        Some(Command::Quest(options)) => quest::run(&options),
        Some(Command::Solve(options)) => solve::run(&options),
        Some(Command::Bench(options)) => bench::run(&options),
        Some(Command::Contest(command)) => contest::run(&command),
        Some(Command::Workshop(command)) => workshop::run(command),
        None => terminal::show(Cli::command().render_help()).map(|()| ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|error| {
        terminal::error(error);
        ExitCode::from(2)
    })
}
