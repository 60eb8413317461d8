//! `gridquest workshop`: the labs, challenges and projects.
//!
//! `init` copies all that a workshop needs into its folder. The other commands work from those
//! copies alone, so a folder stays on the version that made it, until `upgrade`.

// What is in a folder.
mod contents;
mod exercise;
mod folder;
mod progress;
mod records;
mod stamp;
mod storage;

// Judging an exercise.
mod compiler;
mod judge;

// The commands.
mod check;
mod hint;
mod init;
mod keyboard;
mod mark;
mod overview;
mod replace;
mod upgrade;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Subcommand;

use crate::{Outcome, arguments, terminal};
use exercise::Exercise;
use folder::Folder;

const EXERCISE: &str = "Such as 6, challenge6 or minesweeper";

#[derive(Subcommand)]
#[command(
    after_help = "An EXERCISE is a lab (6), a challenge (challenge6) or a project (minesweeper)."
)]
pub enum Command {
    /// Make a workshop in a new or empty folder. The other commands are run inside it
    Init {
        /// The folder to make it in
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Leave out the solutions of the challenges and projects, for marked work
        #[arg(long)]
        no_solutions: bool,
    },
    /// Check an EXERCISE, or the one that you are on
    Check {
        #[arg(help = EXERCISE)]
        exercise: Option<String>,
        /// Try the same random cases as an earlier check
        #[arg(long, value_name = "N", value_parser = arguments::seed)]
        #[arg(allow_negative_numbers = true)]
        seed: Option<u64>,
        /// Check every exercise that is begun, and then show the progress
        #[arg(long, conflicts_with = "exercise")]
        all: bool,
        /// With --all, print the progress as JSON
        #[arg(long, requires = "all", conflicts_with = "exercise")]
        json: bool,
    },
    /// Check on every save, with keys for a hint, the game and the next exercise
    Watch {
        #[arg(help = EXERCISE)]
        exercise: Option<String>,
    },
    /// Show one more hint for the task that you are on
    Hint {
        #[arg(help = EXERCISE)]
        exercise: Option<String>,
    },
    /// Print the solved file of an EXERCISE
    Solution {
        #[arg(help = EXERCISE)]
        exercise: String,
    },
    /// Start an EXERCISE afresh, keeping a copy of your work
    Reset {
        #[arg(help = EXERCISE)]
        exercise: String,
    },
    /// Join at lab N: fill in the unfinished tasks that it builds on, for no points
    CatchUp {
        /// The lab to start at
        #[arg(value_name = "N")]
        lab: String,
    },
    /// Show the exercises and your points
    Progress {
        /// Print it as JSON
        #[arg(long)]
        json: bool,
    },
    /// Add what is new in the course to an older workshop, keeping your work
    Upgrade,
    /// Mark the folders of a class. This runs their code with your rights
    Mark(mark::Options),
}

pub fn run(command: Command) -> Outcome {
    let text = match command {
        Command::Init { folder, no_solutions } => init::run(&folder, no_solutions)?,
        Command::Check { all: true, seed, json, .. } => {
            return check::run_all(&Folder::find()?, seed, json);
        }
        Command::Check { exercise, seed, .. } => {
            return check::run(&Folder::find()?, exercise.as_deref(), seed);
        }
        Command::Watch { exercise } => watch::run(&Folder::find()?, exercise.as_deref())?,
        Command::Hint { exercise } => hint::run(&Folder::find()?, exercise.as_deref())?,
        Command::Solution { exercise } => {
            let folder = Folder::find()?;
            folder.solution(folder.exercise(&exercise)?)?
        }
        Command::Reset { exercise } => replace::reset(&Folder::find()?, &exercise)?,
        Command::CatchUp { lab } => replace::catch_up(&Folder::find()?, &lab)?,
        Command::Progress { json } => overview::run(&Folder::find()?, json)?,
        Command::Mark(options) => mark::run(&options)?,
        Command::Upgrade => upgrade::run(&Folder::find_for_upgrade()?)?,
    };
    terminal::show(text)?;
    Ok(ExitCode::SUCCESS)
}

/// The exercise that was named, or else the one that the learner is on. `None` means that all are
/// finished.
fn chosen<'a>(folder: &'a Folder, name: Option<&str>) -> Outcome<Option<&'a Exercise>> {
    match name {
        Some(name) => folder.exercise(name).map(Some),
        None => progress::current(folder),
    }
}

fn all_finished(folder: &Folder) -> String {
    let advice = upgrade::advice(folder);
    format!("Every exercise is finished. See your points: gridquest workshop progress{advice}")
}

/// "lab 3", "labs 3 and 5", "labs 1 to 4 and 6"
fn name_labs(labs: &[&Exercise]) -> String {
    let mut names = Vec::new();
    for run in labs.chunk_by(|lab, next| lab.chapter + 1 == next.chapter) {
        match run {
            [first, _, _, .., last] => names.push(format!("{} to {}", first.id(), last.id())),
            _ => names.extend(run.iter().map(|lab| lab.id().to_string())),
        }
    }
    let noun = if labs.len() == 1 { "lab" } else { "labs" };
    match names.split_last() {
        None => "no labs".to_string(),
        Some((only, [])) => format!("{noun} {only}"),
        Some((last, others)) => format!("{noun} {} and {last}", others.join(", ")),
    }
}
