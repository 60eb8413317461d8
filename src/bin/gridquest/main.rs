//! The `gridquest` command.

// What every part uses.
mod arguments;
mod csv;
mod outcome;
mod parallel;
mod paths;
mod progress;
mod terminal;
mod text;

// The games.
mod bench;
mod binary;
mod bot_stats;
mod contest;
mod costs;
mod quest;
mod solve;
mod sonar;
mod submarines;

// The course, and other people's code.
mod built_in;
mod compiler;
mod exercise;
mod jobs;
mod judge;
mod mark;
mod prove;
mod sandbox;
mod script;
mod sources;
mod trust;
mod workshop;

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
    Workshop(Workshop),
    #[command(subcommand, hide = true)]
    Sandbox(sandbox::Helper),
    #[command(subcommand, hide = true)]
    Job(jobs::Job),
}

#[derive(Subcommand)]
#[command(
    after_help = "An EXERCISE is a lab (6), a challenge (challenge6) or a project (minesweeper)."
)]
enum Workshop {
    #[command(flatten)]
    Own(workshop::Command),
    /// Mark the folders of a class
    Mark(mark::Options),
    /// For authors: show that the checks of some exercises pass only right answers
    Prove(prove::Options),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Some(Command::Sonar(options)) => sonar::run(&options),
        Some(Command::Submarines(options)) => submarines::run(&options),
        Some(Command::Binary(command)) => binary::run(&command),
        Some(Command::Quest(options)) => quest::run(&options),
        Some(Command::Solve(options)) => solve::run(&options),
        Some(Command::Bench(options)) => bench::run(&options),
        Some(Command::Contest(command)) => contest::run(&command),
        Some(Command::Workshop(Workshop::Own(command))) => workshop::run(command),
        Some(Command::Workshop(Workshop::Mark(options))) => mark::run(&options),
        Some(Command::Workshop(Workshop::Prove(options))) => prove::run(&options),
        Some(Command::Job(job)) => jobs::run(job),
        Some(Command::Sandbox(helper)) => sandbox::run_helper(helper),
        None => terminal::show(Cli::command().render_help()).map(|()| ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|error| {
        terminal::error(error);
        ExitCode::from(2)
    })
}
