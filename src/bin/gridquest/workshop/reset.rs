//! `reset`: starting an exercise afresh, with a copy of the work so far.

use super::folder::Folder;
use super::judging::hand_out;
use super::records::{self, Record};
use crate::exercise::{Exercise, Kind};
use crate::outcome::Outcome;

pub fn run(folder: &Folder, name: &str) -> Outcome<String> {
    let exercise = folder.course.find(name)?;
    if exercise.kind == Kind::Project {
        hand_out(folder, exercise)?;
    }
    let kept = keep_work(folder, exercise)?;
    folder.write(&exercise.file(), folder.starter(exercise)?.as_bytes())?;
    records::update(folder, exercise, 0, |record| *record = Record::default())?;
    records::set_current(folder, exercise)?;
    Ok(format!("{kept}{} is ready for a fresh start.", exercise.file()))
}

/// Copies the exercise's file if it holds any work, and says where to.
pub fn keep_work(folder: &Folder, exercise: &Exercise) -> Outcome<String> {
    let file = exercise.file();
    if let Some(old) = folder.text(&file)?
        && old != folder.starter(exercise)?
        && (exercise.kind != Kind::Lab || old != folder.filled_in(exercise)?)
    {
        let kept = folder.keep(&file, &format!("{}.rs", exercise.name))?;
        return Ok(format!("Your work on {exercise} is kept in {kept}.\n"));
    }
    Ok(String::new())
}
