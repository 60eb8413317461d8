//! `hint`: help with a compile error, or else one more hint each time.

use gridquest::course::Task;

use super::folder::Folder;
use super::judging::judge;
use super::progress::{self, all_finished, chosen};
use super::{errors, records};
use crate::exercise::Exercise;
use crate::judge::items::task_function;
use crate::outcome::Outcome;

pub fn run(folder: &Folder, name: Option<&str>) -> Outcome<String> {
    chosen(folder, name)?.map_or(Ok(all_finished(folder)), |exercise| hint(folder, exercise))
}

pub fn hint(folder: &Folder, exercise: &Exercise) -> Outcome<String> {
    records::set_current(folder, exercise)?;
    let before = progress::standing(folder, exercise)?;
    let mut errors = Vec::new();
    if before.state.is_begun() && before.passes != Some(true) {
        errors = judge(folder, exercise, None)?.errors;
    }

    let standing = progress::standing(folder, exercise)?;
    let record = &standing.record;
    let mut open = exercise.tasks.iter().filter(|task| !record.done.contains(&task.name));
    let code = folder.text(&exercise.file())?.unwrap_or_default();
    let lines = Vec::from_iter(errors.iter().filter_map(|error| error.line_in(&exercise.file())));
    let broken = open.clone().find(|task| {
        task_function(&code, &task.name).is_some_and(|f| lines.iter().any(|l| f.lines.contains(l)))
    });
    let stuck = open.clone().find(|task| record.stuck_on.as_ref() == Some(&task.name));
    let task = broken.or(stuck).or(open.next()).filter(|_| standing.passes != Some(true));

    // An error comes first, but only once: the way out of it may be in the task's hints.
    let fingerprint = standing.fingerprint;
    if !errors.is_empty() && (task.is_none() || record.error_shown != Some(fingerprint)) {
        records::update(folder, exercise, fingerprint, |r| r.error_shown = Some(fingerprint))?;
        let error = errors::first_error(Some(exercise), &errors, 20);
        let more = task.map(|task| format!("\nAsk again for a hint on {}.", task.name));
        return Ok(format!(
            "First, {exercise} must compile:\n\n{error}{}",
            more.unwrap_or_default()
        ));
    }
    match task {
        Some(task) => next_hint(folder, exercise, task, fingerprint),
        None => Ok(format!("Every task of {exercise} passes.")),
    }
}

fn next_hint(
    folder: &Folder,
    exercise: &Exercise,
    task: &Task,
    fingerprint: u64,
) -> Outcome<String> {
    let hints = exercise.hints_for(&task.name);
    let shown = records::update(folder, exercise, fingerprint, |record| {
        let shown = record.hints.entry(task.name.clone()).or_default();
        *shown = hints.len().min(shown.saturating_add(1));
        *shown
    })?;

    let mut text = format!("Hints for {}, in {exercise}:\n\n", task.name);
    for (place, hint) in (1..).zip(&hints[..shown]) {
        text += &format!("{place}. {}\n", hint.replace('\n', "\n "));
    }
    let last = if shown < hints.len() {
        format!("Ask again for hint {} of {}.", shown + 1, hints.len())
    } else if folder.offered(exercise).is_none() {
        "That was the last.".to_string()
    } else {
        format!(
            "That was the last. To see the answer: gridquest workshop solution {}",
            exercise.id()
        )
    };
    Ok(format!("{text}\n{last}"))
}
