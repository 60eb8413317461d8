//! Judging a lab: its checks are a test program of the workshop.

use std::fs::File;
use std::io::ErrorKind;
use std::time::SystemTime;

use super::items::task_function;
use super::{Exercise, Folder, Judgement, Trial, Verdict, cargo, checks, try_each};
use crate::Outcome;
use crate::paths::unwritable;
use crate::terminal::wrap;

pub fn judge(folder: &Folder, lab: &Exercise, seed: u64) -> Outcome<Judgement> {
    for earlier in folder.builds_on(lab) {
        folder.source(earlier)?;
    }
    let code = folder.source(lab)?;

    // Cargo goes by the clock, and would miss an old copy of a lab that was moved back into place.
    let checks = format!("tests/{}.rs", lab.name);
    let path = folder.root.join(&checks);
    let file = File::options().append(true).open(&path);
    file.and_then(|file| file.set_modified(SystemTime::now())).map_err(|error| {
        match error.kind() {
            ErrorKind::NotFound => folder.missing(&checks),
            _ => unwritable(&path, error),
        }
    })?;

    let build = cargo::build(folder, &folder.root, "test", &lab.name, &[])?;
    let Some(program) = build.program else {
        return Ok(Judgement { errors: build.errors, ..Judgement::default() });
    };
    let trials = try_each(&lab.tasks, |task| {
        let trial = checks::run(&program, &["--skip", "chapter::"], &task.name, seed)?;
        if trial.verdict != Verdict::Unwritten {
            return Ok(trial);
        }
        let name = &task.name;
        let own_todo = task_function(&code, name).and_then(|function| {
            let lines =
                (1..).zip(code.lines()).filter(|(number, _)| function.lines.contains(number));
            lines.filter(|_| function.mentions("todo")).find(|(_, line)| line.contains("todo!("))
        });
        Ok(match own_todo {
            Some((line, _)) => {
                let next =
                    format!("Next, write {name}. Replace the todo!() at {}:{line}:", lab.file());
                Trial::new(
                    Verdict::Unwritten,
                    format!("{next}\n  {}", wrap(&task.instruction).replace('\n', "\n  ")),
                )
            }
            None => {
                let place = format!("examples/{}", trial.detail);
                let detail = format!("{name} needs the code at {place}, which is still a todo!().");
                Trial::new(Verdict::Waiting, wrap(&detail))
            }
        })
    })?;
    let mut warnings = build.warnings;
    warnings.retain(|warning| warning.line_in(&lab.file()).is_some());
    Ok(Judgement { trials, errors: Vec::new(), warnings })
}
