//! `reset` and `catch-up`: the two commands that write over an exercise. Both keep a copy first.

use super::exercise::Kind;
use super::judge::{fresh_seed, judge, require_project};
use super::progress::{self, Record, State};
use super::{Exercise, Folder, name_labs};
use crate::Outcome;

pub fn reset(folder: &Folder, name: &str) -> Outcome<String> {
    let exercise = folder.exercise(name)?;
    if exercise.kind == Kind::Project {
        require_project(folder, exercise)?;
    }
    let kept = replace(folder, exercise, &exercise.starter)?;
    progress::update(folder, exercise, |record| *record = Record::default())?;
    progress::set_current(folder, exercise)?;
    Ok(format!("{kept}{} is ready for a fresh start.", exercise.file()))
}

pub fn catch_up(folder: &Folder, name: &str) -> Outcome<String> {
    let goal = folder.exercise(name)?;
    if goal.kind != Kind::Lab {
        let advice = format!("To start it: gridquest workshop watch {}", goal.id());
        return Err(format!("{goal} builds on no lab. {advice}").into());
    }
    let (mut text, mut filled) = (String::new(), Vec::new());
    for lab in folder.builds_on(goal) {
        let standing = progress::standing(folder, lab)?;
        let is_attempt = !matches!(standing.state, State::Missing | State::Untouched);
        // An attempt may be right without ever having been checked, and then it stays.
        if standing.passes == Some(true) || is_attempt && judge(folder, lab, fresh_seed())?.passed()
        {
            continue;
        }
        text += &replace(folder, lab, &folder.filled_in(lab)?)?;
        filled.push(lab);
    }
    progress::set_current(folder, goal)?;
    text += &match filled[..] {
        [] => "There was nothing to fill in.".to_string(),
        _ => format!("Filled in {}, for no points.", name_labs(&filled)),
    };
    Ok(format!("{text}\nOpen {}, and run: gridquest workshop watch {}", goal.file(), goal.id()))
}

/// Writes the exercise's file, and says where the old one went if it held any work.
fn replace(folder: &Folder, exercise: &Exercise, new: &str) -> Outcome<String> {
    let file = exercise.file();
    let mut note = String::new();
    if let Some(old) = folder.text(&file)?
        && old != exercise.starter
        && (exercise.kind != Kind::Lab || old != folder.filled_in(exercise)?)
    {
        let kept = folder.keep(&file, &format!("{}.rs", exercise.name))?;
        note = format!("Your work on {exercise} is kept in {kept}.\n");
    }
    folder.write(&file, new.as_bytes())?;
    Ok(note)
}
