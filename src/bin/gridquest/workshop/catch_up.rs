//! `catch-up`: filling in what a lab builds on. Right answers stay, and a copy is kept first.

use gridquest::course::lab;

use super::folder::Folder;
use super::judging::judge;
use super::report::name_labs;
use super::reset::keep_work;
use super::{progress, records};
use crate::exercise::{Exercise, Kind, TASK_FILLED_IN};
use crate::judge::items::{Item, functions, task_function};
use crate::judge::{State, Verdict};
use crate::outcome::Outcome;

pub fn run(folder: &Folder, name: &str) -> Outcome<String> {
    let goal = folder.course.find(name)?;
    if goal.kind != Kind::Lab {
        let advice = format!("To start it: gridquest workshop watch {}", goal.id());
        return Err(format!("{goal} builds on no lab. {advice}").into());
    }
    let (mut text, mut whole) = (String::new(), Vec::new());
    for lab in folder.course.builds_on(goal) {
        let standing = progress::standing(folder, lab)?;
        if standing.passes == Some(true) {
            continue;
        }
        if standing.state.is_begun() {
            // An attempt may be right without ever having been checked, and then it stays.
            if judge(folder, lab, None)?.passed {
                continue;
            }
            text += &keep_work(folder, lab)?;
            if let Some(repairs) = repair(folder, lab)? {
                text += &repairs;
                continue;
            }
        } else {
            text += &keep_work(folder, lab)?;
        }
        folder.write(&lab.file(), folder.filled_in(lab)?.as_bytes())?;
        whole.push(lab);
    }
    records::set_current(folder, goal)?;
    if !whole.is_empty() {
        text += &format!("Filled in {}, for no points.\n", name_labs(&whole));
    } else if text.is_empty() {
        text += "There was nothing to fill in.\n";
    }
    Ok(format!("{text}Open {}, and run: gridquest workshop watch {}", goal.file(), goal.id()))
}

/// Makes the lab pass with as little of the solution as it can, and says what it took.
fn repair(folder: &Folder, lab: &Exercise) -> Outcome<Option<String>> {
    let (attempt, solution) =
        (folder.text(&lab.file())?.unwrap_or_default(), folder.solution(lab)?);
    // If the file is beyond repair, the bodies of its tasks move into a fresh one.
    let fresh = lab::with_bodies_of(&solution, &attempt);
    for (code, is_fresh) in [(attempt, false), (fresh, true)] {
        let Some(replaced) = replace_until_it_passes(folder, lab, code, &solution)? else {
            continue;
        };
        let is_task = |name: &&str| lab.tasks.iter().any(|task| task.name == *name);
        let (tasks, given): (Vec<&str>, _) = replaced.iter().map(String::as_str).partition(is_task);
        let mut text = String::new();
        if is_fresh {
            text += &format!("Restored all of {lab} but its tasks.\n");
        } else if !given.is_empty() {
            text += &format!("Restored {} of {lab}.\n", given.join(", "));
        }
        if !tasks.is_empty() {
            text += &format!("Filled in {} of {lab}, for no points.\n", tasks.join(", "));
        }
        return Ok(Some(text));
    }
    Ok(None)
}

/// Puts the solution's functions in place of those at fault, and names them. `None` means that the
/// fault lies elsewhere.
fn replace_until_it_passes(
    folder: &Folder,
    lab: &Exercise,
    mut code: String,
    solution: &str,
) -> Outcome<Option<Vec<String>>> {
    let mut replaced = Vec::new();
    loop {
        folder.write(&lab.file(), code.as_bytes())?;
        let verdict = judge(folder, lab, None)?;
        if verdict.passed {
            return Ok(Some(replaced));
        }
        let mut names = at_fault(lab, &code, &verdict);
        names.retain(|name| !replaced.contains(name) && task_function(solution, name).is_some());
        if names.is_empty() {
            return Ok(None);
        }
        for name in names {
            let Some((old, new)) = task_function(&code, &name).zip(task_function(solution, &name))
            else {
                return Ok(None);
            };
            code.replace_range(old.bytes, &marked(&solution[new.bytes]));
            replaced.push(name);
        }
    }
}

/// The functions that have a compile error in them, or else the tasks that fail through no other.
fn at_fault(lab: &Exercise, code: &str, verdict: &Verdict) -> Vec<String> {
    if verdict.built {
        let tasks = verdict.tasks.iter().filter(|t| !t.passed && t.trial.state != State::Waiting);
        return tasks.map(|task| task.name.clone()).collect();
    }
    let lines =
        Vec::from_iter(verdict.errors.iter().filter_map(|error| error.line_in(&lab.file())));
    let has_error = |function: &Item| lines.iter().any(|line| function.lines.contains(line));
    let broken = functions(code).into_iter().filter(has_error);
    broken.filter_map(|function| function.function_name().map(String::from)).collect()
}

/// A task's function says that it was filled in. Any other stays as it is.
fn marked(function: &str) -> String {
    match function.lines().find(|line| lab::marker(line).is_some()) {
        Some(marker) => {
            let indent = &marker[..marker.len() - marker.trim_start().len()];
            function.replacen(marker, &format!("{marker}\n{indent}{TASK_FILLED_IN}"), 1)
        }
        None => function.to_string(),
    }
}
