//! `gridquest workshop`: every chapter as a lab.
//!
//! `init` copies all that a workshop needs into its folder. Every other command works from those
//! copies alone, so a folder stays on the version that made it.

// What is in a folder.
mod folder;
mod lab;
mod progress;

// Judging a lab.
mod compile;
mod judge;
mod trial;

// The commands.
mod check;
mod hint;
mod init;
mod overview;
mod replace;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Subcommand;

use crate::{Outcome, arguments, terminal};
use folder::Folder;
use lab::Lab;

#[derive(Subcommand)]
pub enum Command {
    /// Make a workshop in a new or empty folder. The other commands are run inside it
    Init {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Check lab N, or the first unfinished lab
    Check {
        #[arg(value_name = "N")]
        lab: Option<String>,
        /// Try the same random cases as an earlier check
        #[arg(long, value_name = "N", value_parser = arguments::seed)]
        seed: Option<u64>,
    },
    /// Check on every save, and move on when a lab passes
    Watch {
        #[arg(value_name = "N")]
        lab: Option<String>,
    },
    /// Show one more hint for the function that you are on
    Hint {
        #[arg(value_name = "N")]
        lab: Option<String>,
    },
    /// Print the solved file of lab N
    Solution {
        #[arg(value_name = "N")]
        lab: String,
    },
    /// Start lab N afresh, keeping a copy of your work
    Reset {
        #[arg(value_name = "N")]
        lab: String,
    },
    /// Join at lab N: fill in the unfinished labs that it builds on, for no points
    CatchUp {
        #[arg(value_name = "N")]
        lab: String,
    },
    /// Show the labs and your points
    Progress {
        /// Print it as JSON
        #[arg(long)]
        json: bool,
    },
}

pub fn run(command: Command) -> Outcome {
    let text = match command {
        Command::Init { folder } => init::run(&folder)?,
        Command::Check { lab, seed } => return check::run(&Folder::find()?, lab.as_deref(), seed),
        Command::Watch { lab } => watch::run(&Folder::find()?, lab.as_deref())?,
        Command::Hint { lab } => hint::run(&Folder::find()?, lab.as_deref())?,
        Command::Solution { lab } => Folder::find()?.lab(&lab)?.solution.clone(),
        Command::Reset { lab } => replace::reset(&Folder::find()?, &lab)?,
        Command::CatchUp { lab } => replace::catch_up(&Folder::find()?, &lab)?,
        Command::Progress { json } => overview::run(&Folder::find()?, json)?,
    };
    terminal::show(text)?;
    Ok(ExitCode::SUCCESS)
}

/// The lab that was named, or else the first unfinished one. `None` means that all are finished.
fn chosen<'a>(folder: &'a Folder, number: Option<&str>) -> Outcome<Option<&'a Lab>> {
    match number {
        Some(number) => folder.lab(number).map(Some),
        None => progress::next_lab(folder, 0),
    }
}

const ALL_FINISHED: &str = "Every lab is finished. See your points: gridquest workshop progress";

/// "lab 3", "labs 3 and 5", "labs 1, 3 and 5"
fn name_labs(labs: &[&Lab]) -> String {
    let numbers: Vec<String> = labs.iter().map(|lab| lab.number.to_string()).collect();
    match numbers.split_last() {
        None => "no labs".to_string(),
        Some((only, [])) => format!("lab {only}"),
        Some((last, others)) => format!("labs {} and {last}", others.join(", ")),
    }
}
