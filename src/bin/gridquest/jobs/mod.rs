//! What the room's server has this command do, besides the workshop's own commands.
//!
//! Each job but the first two is run in a learner's folder. It exits with 1 and prints a `report`
//! if their code is at fault.

mod build;
mod run;

use std::process::ExitCode;

use serde_json::json;

use crate::exercise::added::Added;
use crate::exercise::{Course, Exercise, Kind};
use crate::judge::{Judge, Submission};
use crate::outcome::Outcome;
use crate::sources::Sources;
use crate::workshop::folder::Folder;
use crate::{sandbox, terminal};

#[derive(clap::Subcommand)]
pub enum Job {
    /// Prints the exercises, and why there is no sandbox if there is none
    Course(Added),
    /// Builds all that the other jobs would have to build first
    Prepare(Added),
    /// Prints the learner's game, as WebAssembly
    Game { exercise: String },
    /// Runs a project, a small program or a file's tests, as standard input asks in JSON
    Run { target: String },
    /// Formats standard input
    Format,
    /// Offers the solutions, or holds them back
    Solutions {
        #[arg(action = clap::ArgAction::Set)]
        are_offered: bool,
    },
}

pub fn run(job: Job) -> Outcome {
    match job {
        Job::Course(added) => {
            let exercises = Vec::from_iter(added.course()?.exercises.iter().map(describe));
            terminal::show(
                json!({"exercises": exercises, "no_sandbox": sandbox::why_unavailable()}),
            )?
        }
        Job::Prepare(added) => prepare(&added.course()?)?,
        Job::Game { exercise } => return build::game(&Folder::find()?, &exercise),
        Job::Run { target } => return run::run(&Folder::find()?, &target),
        Job::Format => return build::format(&Folder::find()?),
        Job::Solutions { are_offered } => Folder::find()?.offer_solutions(are_offered)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn describe(exercise: &Exercise) -> serde_json::Value {
    let mut starter = json!({ exercise.file(): exercise.starter });
    if exercise.kind == Kind::Project {
        starter[exercise.manifest_file()] = exercise.manifest.clone().into();
    }
    json!({
        "name": exercise.name,
        "label": exercise.capitalized(),
        "kind": exercise.kind,
        "page": exercise.page(),
        "file": exercise.file(),
        "starter": starter,
        "has_game": exercise.has_game(),
        "added": exercise.is_added.then(|| json!({
            "title": exercise.title,
            "description": exercise.description,
            "tasks": Vec::from_iter(exercise.tasks.iter().map(|task| [&task.name, &task.instruction])),
        })),
    })
}

fn prepare(course: &Course) -> Outcome<()> {
    let judge = Judge::new(terminal::interject)?;
    judge.compiler.library()?;
    judge.compiler.web_library()?;
    for exercise in course.of_kind(Kind::Project) {
        let own = Sources::one(&exercise.file(), &exercise.starter);
        judge.build(&Submission { exercise, own, earlier: Vec::new() })?;
    }
    Ok(())
}
