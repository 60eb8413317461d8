//! How each exercise stands: its file and its record, taken together.

use super::exercise::{FILLED_IN, Kind, TASK_FILLED_IN};
use super::records::{self, AllRecords, Record};
use super::stamp::fingerprint;
use super::{Exercise, Folder};
use crate::Outcome;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Missing,
    Untouched,
    Started,
    DoesNotCompile,
    Passed,
    FilledIn,
}

impl State {
    /// Is there any work in the file?
    pub fn is_begun(self) -> bool {
        !matches!(self, State::Missing | State::Untouched)
    }
}

pub struct Standing {
    pub state: State,
    pub record: Record,
    pub fingerprint: u64,
    /// Does the file, as it is now, pass? `None` if only a check can tell.
    pub passes: Option<bool>,
}

pub fn standing(folder: &Folder, exercise: &Exercise) -> Outcome<Standing> {
    standing_in(folder, &mut AllRecords::read(folder)?, exercise)
}

/// The same from records that are read already, for going through many exercises.
pub fn standing_in(
    folder: &Folder,
    all: &mut AllRecords,
    exercise: &Exercise,
) -> Outcome<Standing> {
    let text = folder.text(&exercise.file())?;
    let fingerprint = fingerprint(text.as_deref().unwrap_or_default());
    let mut record = all.merged(exercise, fingerprint);

    let last_check = (record.checked == Some(fingerprint)).then_some(record.passed);
    let is_lab = exercise.kind == Kind::Lab;
    let (state, passes) = match text {
        None if is_lab => (State::Missing, Some(false)),
        None => (State::Untouched, Some(false)),
        Some(text) if text == exercise.starter => (State::Untouched, Some(false)),
        Some(text) if is_lab && text.contains(FILLED_IN) => {
            let is_intact = text == folder.filled_in(exercise)?;
            (State::FilledIn, if is_intact { Some(true) } else { last_check })
        }
        Some(text) => (state_of(&record, &text), last_check),
    };
    if state == State::Untouched {
        record.done.clear();
    }
    Ok(Standing { state, record, fingerprint, passes })
}

/// The state of a file that has work in it.
pub fn state_of(record: &Record, text: &str) -> State {
    match record {
        Record { passed: true, .. }
            if text.contains(TASK_FILLED_IN) || text.contains(FILLED_IN) =>
        {
            State::FilledIn
        }
        Record { passed: true, .. } => State::Passed,
        Record { does_not_compile: true, .. } => State::DoesNotCompile,
        _ => State::Started,
    }
}

/// The exercise that was last worked on or, if that is finished, the next that is not.
pub fn current(folder: &Folder) -> Outcome<Option<&Exercise>> {
    let name = records::current(folder)?;
    let place = folder.exercises.iter().position(|one| Some(&one.name) == name.as_ref());
    if let Some(last) = place.map(|place| &folder.exercises[place])
        && standing(folder, last)?.passes != Some(true)
    {
        return Ok(Some(last));
    }
    // With no record of one, it is the first unfinished lab.
    let labs = folder.of_kind(Kind::Lab).filter(|_| place.is_none());
    let (earlier, later) = folder.exercises.split_at(place.unwrap_or(0));
    first_unfinished(folder, labs.chain(later).chain(earlier))
}

/// The first unfinished exercise after this one, or else the first of all.
pub fn next<'a>(folder: &'a Folder, after: &Exercise) -> Outcome<Option<&'a Exercise>> {
    let later = folder.exercises.iter().skip_while(|one| one.name != after.name).skip(1);
    first_unfinished(folder, later.chain(&folder.exercises))
}

fn first_unfinished<'a>(
    folder: &Folder,
    exercises: impl Iterator<Item = &'a Exercise>,
) -> Outcome<Option<&'a Exercise>> {
    let mut all = AllRecords::read(folder)?;
    for exercise in exercises {
        if !matches!(
            standing_in(folder, &mut all, exercise)?.state,
            State::Passed | State::FilledIn
        ) {
            return Ok(Some(exercise));
        }
    }
    Ok(None)
}
