//! `hint`: help with a compile error, or else one more hint each time.

use gridquest::course::Task;

use super::check::judge_with_spinner;
use super::exercise::{Kind, hints_file};
use super::judge::{fresh_seed, has_error};
use super::{Exercise, Folder, all_finished, chosen, compiler, progress, records};
use crate::Outcome;

pub fn run(folder: &Folder, name: Option<&str>) -> Outcome<String> {
    chosen(folder, name)?.map_or(Ok(all_finished(folder)), |exercise| hint(folder, exercise))
}

pub fn hint(folder: &Folder, exercise: &Exercise) -> Outcome<String> {
    records::set_current(folder, exercise)?;
    let before = progress::standing(folder, exercise)?;
    let mut errors = Vec::new();
    if before.state.is_begun() && before.passes != Some(true) {
        errors = judge_with_spinner(folder, exercise, fresh_seed())?.errors;
    }

    let standing = progress::standing(folder, exercise)?;
    let record = &standing.record;
    let mut open = exercise.tasks.iter().filter(|task| !record.done.contains(&task.name));
    let code = folder.text(&exercise.file())?.unwrap_or_default();
    let broken = open.clone().find(|task| has_error(exercise, &code, &task.name, &errors));
    let stuck = open.clone().find(|task| record.stuck_on.as_ref() == Some(&task.name));
    let task = broken.or(stuck).or(open.next()).filter(|_| standing.passes != Some(true));

    // An error comes first, but only once: the way out of it may be in the task's hints.
    let fingerprint = standing.fingerprint;
    if !errors.is_empty() && (task.is_none() || record.error_shown != Some(fingerprint)) {
        records::update(folder, exercise, fingerprint, |r| r.error_shown = Some(fingerprint))?;
        let error = compiler::first_error(&errors, 20);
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
    let file = folder.own_text(&hints_file(&exercise.name))?;
    let hints = hints_for(&file, &task.name);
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
    } else if folder.stamp.no_solutions && exercise.kind != Kind::Lab {
        "That was the last.".to_string()
    } else {
        format!(
            "That was the last. To see the answer: gridquest workshop solution {}",
            exercise.id()
        )
    };
    Ok(format!("{text}\n{last}"))
}

/// The file has a paragraph for each task: its name, and then its hints as a list with dashes.
fn hints_for<'a>(file: &'a str, task: &str) -> Vec<&'a str> {
    let mut paragraphs = file.split("\n\n");
    let paragraph = paragraphs.find(|text| text.lines().next() == Some(task));
    paragraph.unwrap_or_default().trim().split("\n- ").skip(1).collect()
}
