//! `reset` and `catch-up`: the two commands that write over an exercise. Both keep a copy first.

use gridquest::course::Task;

use super::check::judge_with_spinner;
use super::exercise::{Kind, TASK_FILLED_IN};
use super::judge::{Judgement, Verdict, fresh_seed, has_error, require_project, task_function};
use super::records::{self, Record};
use super::{Exercise, Folder, name_labs, progress};
use crate::Outcome;

pub fn reset(folder: &Folder, name: &str) -> Outcome<String> {
    let exercise = folder.exercise(name)?;
    if exercise.kind == Kind::Project {
        require_project(folder, exercise)?;
    }
    let kept = keep_work(folder, exercise)?;
    folder.write(&exercise.file(), exercise.starter.as_bytes())?;
    records::update(folder, exercise, 0, |record| *record = Record::default())?;
    records::set_current(folder, exercise)?;
    Ok(format!("{kept}{} is ready for a fresh start.", exercise.file()))
}

pub fn catch_up(folder: &Folder, name: &str) -> Outcome<String> {
    let goal = folder.exercise(name)?;
    if goal.kind != Kind::Lab {
        let advice = format!("To start it: gridquest workshop watch {}", goal.id());
        return Err(format!("{goal} builds on no lab. {advice}").into());
    }
    let (mut text, mut whole) = (String::new(), Vec::new());
    for lab in folder.builds_on(goal) {
        let standing = progress::standing(folder, lab)?;
        if standing.passes == Some(true) {
            continue;
        }
        if standing.state.is_begun() {
            // An attempt may be right without ever having been checked, and then it stays.
            let judgement = judge_with_spinner(folder, lab, fresh_seed())?;
            if judgement.passed() {
                continue;
            }
            text += &keep_work(folder, lab)?;
            if let Some(tasks) = fill_in_tasks(folder, lab, judgement)? {
                text += &format!("Filled in {} of {lab}, for no points.\n", tasks.join(", "));
                continue;
            }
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

/// Fills in the tasks that fail until the lab passes, and names them. `None` means that the fault
/// lies outside the tasks.
fn fill_in_tasks<'a>(
    folder: &Folder,
    lab: &'a Exercise,
    mut judgement: Judgement,
) -> Outcome<Option<Vec<&'a str>>> {
    let solution = folder.solution(lab)?;
    let mut filled = Vec::new();
    while !judgement.passed() {
        let mut code = folder.source(lab)?;
        let mut failing = failing_tasks(lab, &code, &judgement);
        failing.retain(|task| !filled.contains(&task.name.as_str()));
        if failing.is_empty() {
            return Ok(None);
        }
        for Task { name, .. } in failing {
            let Some((old, new)) = task_function(&code, name).zip(task_function(&solution, name))
            else {
                return Ok(None);
            };
            let new = &solution[new.bytes];
            let marker = new.lines().find(|line| line.contains("// Lab (")).unwrap_or_default();
            let indent = &marker[..marker.len() - marker.trim_start().len()];
            let new = new.replacen(marker, &format!("{marker}\n{indent}{TASK_FILLED_IN}"), 1);
            code.replace_range(old.bytes, &new);
            filled.push(name);
        }
        folder.write(&lab.file(), code.as_bytes())?;
        judgement = judge_with_spinner(folder, lab, fresh_seed())?;
    }
    Ok(Some(filled))
}

/// The tasks that have a compile error in them, or that fail through no other task.
fn failing_tasks<'a>(lab: &'a Exercise, code: &str, judgement: &Judgement) -> Vec<&'a Task> {
    let fails = |&(index, task): &(usize, &Task)| match judgement.trials.get(index) {
        Some(trial) => !matches!(trial.verdict, Verdict::Passed | Verdict::Waiting),
        None => has_error(lab, code, &task.name, &judgement.errors),
    };
    lab.tasks.iter().enumerate().filter(fails).map(|(_, task)| task).collect()
}

/// Copies the exercise's file if it holds any work, and says where to.
fn keep_work(folder: &Folder, exercise: &Exercise) -> Outcome<String> {
    let file = exercise.file();
    if let Some(old) = folder.text(&file)?
        && old != exercise.starter
        && (exercise.kind != Kind::Lab || old != folder.filled_in(exercise)?)
    {
        let kept = folder.keep(&file, &format!("{}.rs", exercise.name))?;
        return Ok(format!("Your work on {exercise} is kept in {kept}.\n"));
    }
    Ok(String::new())
}
