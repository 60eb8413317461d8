//! Judging a lab: its checks are a test program of the workshop.

use std::fs::File;
use std::time::SystemTime;

use super::cargo::{self, Build};
use super::{Exercise, Folder, Judgement, Verdict, checks, try_each};
use crate::Outcome;

pub fn judge(folder: &Folder, lab: &Exercise, seed: u64) -> Outcome<Judgement> {
    for needed in folder.builds_on(lab).into_iter().chain([lab]) {
        if folder.bytes(&needed.file())?.is_none() {
            let advice = format!("For a fresh one, run: gridquest workshop reset {}", needed.id());
            return Err(format!("{} is missing. {advice}", needed.file()).into());
        }
    }
    // Cargo goes by the clock, and would miss an old copy of a lab that was moved back into place.
    let checks = format!("tests/{}.rs", lab.name);
    File::options()
        .append(true)
        .open(folder.root.join(&checks))
        .and_then(|file| file.set_modified(SystemTime::now()))
        .map_err(|error| folder.damaged(&checks, error))?;

    let arguments = ["test", "--no-run", "--test", &lab.name];
    let program = match cargo::build(&folder.root, &arguments, Some(&lab.name))? {
        Build::Program(program) => program,
        Build::Errors(errors) => {
            return Ok(Judgement { trials: Vec::new(), errors: cargo::render(&errors) });
        }
    };
    let trials = try_each(&lab.tasks, |task| {
        let mut trial = checks::run(&program, &["--skip", "chapter::"], &task.name, seed)?;
        if trial.verdict == Verdict::Unwritten {
            let (name, place) = (&task.name, format!("examples/{}", trial.detail));
            trial.detail = if place.starts_with(&lab.file()) {
                let next = format!("Next, write {name}. Replace the todo!() at {place}:");
                format!("{next}\n  {}", task.instruction)
            } else {
                format!("{name} needs the code at {place}, which is still a todo!().")
            };
        }
        Ok(trial)
    })?;
    Ok(Judgement { trials, ..Judgement::default() })
}
