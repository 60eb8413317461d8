//! One learner's folder, and what their terminal shows.
//!
//! The folder has their work, their progress, and the library that their games need. The checks,
//! the hints and the solutions are in this program.

// What is in a folder.
mod contents;
pub mod folder;
pub mod progress;
pub mod records;
mod stamp;
mod storage;
pub mod submission;

// Having it judged, and telling the result.
pub mod errors;
mod judging;
mod notes;
pub mod overview;
pub mod report;

// The commands.
mod catch_up;
mod check;
mod hint;
mod init;
mod keyboard;
mod reset;
mod upgrade;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Subcommand;

use crate::exercise::added::Added;
use crate::outcome::Outcome;
use crate::{arguments, terminal};
use folder::Folder;

const EXERCISE: &str = "Such as 6, drill5, challenge6 or minesweeper";

#[derive(Subcommand)]
pub enum Command {
    /// Make a workshop in a new or empty folder. The other commands are run inside it
    Init {
        /// The folder to make it in
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Hold back the solutions of the drills, challenges and projects, for marked work
        #[arg(long)]
        no_solutions: bool,
        #[command(flatten)]
        added: Added,
    },
    /// Check an EXERCISE, or the one that you are on
    Check {
        #[arg(help = EXERCISE)]
        exercise: Option<String>,
        /// Draw the random cases from this seed, and not from the files
        #[arg(long, value_name = "N", value_parser = arguments::seed)]
        #[arg(allow_negative_numbers = true)]
        seed: Option<u64>,
        /// Check every exercise that is begun, and then show the progress
        #[arg(long, conflicts_with = "exercise")]
        all: bool,
        /// Print the verdict as JSON, or with --all the progress
        #[arg(long)]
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
    Upgrade {
        #[command(flatten)]
        added: Added,
    },
}

pub fn run(command: Command) -> Outcome {
    let text = match command {
        Command::Init { folder, no_solutions, added } => {
            init::run(&folder, &added.course()?, no_solutions)?
        }
        Command::Check { all: true, seed, json, .. } => {
            return check::run_all(&Folder::find()?, seed, json);
        }
        Command::Check { exercise, seed, json, .. } => {
            return check::run(&Folder::find()?, exercise.as_deref(), seed, json);
        }
        Command::Watch { exercise } => watch::run(&Folder::find()?, exercise.as_deref())?,
        Command::Hint { exercise } => hint::run(&Folder::find()?, exercise.as_deref())?,
        Command::Solution { exercise } => {
            let folder = Folder::find()?;
            folder.solution(folder.course.find(&exercise)?)?
        }
        Command::Reset { exercise } => reset::run(&Folder::find()?, &exercise)?,
        Command::CatchUp { lab } => catch_up::run(&Folder::find()?, &lab)?,
        Command::Progress { json } => overview::run(&Folder::find()?, json)?,
        Command::Upgrade { added } => upgrade::run(&Folder::find_for_upgrade()?, &added.course()?)?,
    };
    terminal::show(text)?;
    Ok(ExitCode::SUCCESS)
}
