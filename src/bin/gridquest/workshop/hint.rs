//! `hint`: one more hint each time.

use super::exercise::hints_file;
use super::{ALL_FINISHED, Folder, chosen, progress};
use crate::Outcome;

pub fn run(folder: &Folder, name: Option<&str>) -> Outcome<String> {
    let Some(exercise) = chosen(folder, name)? else {
        return Ok(ALL_FINISHED.to_string());
    };
    let record = progress::standing(folder, exercise)?.record;
    let mut open = exercise.tasks.iter().filter(|task| !record.done.contains(&task.name));
    let stuck = open.clone().find(|task| record.stuck_on.as_ref() == Some(&task.name));
    let Some(task) = stuck.or(open.next()) else {
        return Ok(format!("Every task of {exercise} passed when it was last tried."));
    };

    let file = folder.own_text(&hints_file(&exercise.name))?;
    let hints = hints_for(&file, &task.name);
    let seen = record.hints.get(&task.name).copied().unwrap_or(0);
    let shown = hints.len().min(seen.saturating_add(1));
    progress::update(folder, exercise, |record| {
        record.hints.insert(task.name.clone(), shown);
    })?;

    let mut text = format!("Hints for {}, in {exercise}:\n\n", task.name);
    for (place, hint) in (1..).zip(&hints[..shown]) {
        text += &format!("{place}. {}\n", hint.replace('\n', "\n "));
    }
    text += &if shown < hints.len() {
        format!("\nAsk again for hint {} of {}.", shown + 1, hints.len())
    } else {
        format!(
            "\nThat was the last. To see the answer: gridquest workshop solution {}",
            exercise.id()
        )
    };
    Ok(text + "\nHints follow your last check, so check again when you move on.")
}

/// The file has a paragraph for each task: its name, and then its hints as a list with dashes.
fn hints_for<'a>(file: &'a str, task: &str) -> Vec<&'a str> {
    let mut paragraphs = file.split("\n\n");
    let paragraph = paragraphs.find(|text| text.lines().next() == Some(task));
    paragraph.unwrap_or_default().trim().split("\n- ").skip(1).collect()
}
