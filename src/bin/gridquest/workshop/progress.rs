//! How each exercise stands: its file and its record, taken together.

use super::folder::Folder;
use super::records::{self, AllRecords, Record};
use super::submission;
use crate::exercise::{Exercise, FILLED_IN, Kind, TASK_FILLED_IN};
use crate::judge::is_untouched;
use crate::outcome::Outcome;
use crate::sources::Sources;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Missing,
    Untouched,
    Started,
    DoesNotCompile,
    Passed,
    FilledIn,
    /// Only `mark` gives this, for a fault of the computer.
    NotJudged,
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
    // What cannot be read is named when it is checked.
    let sources = submission::sources(&folder.root, &folder.course, exercise);
    let sources = sources.unwrap_or_else(|error| Sources::refused(error.to_string()));
    let fingerprint = sources.fingerprint();
    let mut record = all.merged(exercise, fingerprint);

    let text = sources.text(&exercise.file()).unwrap_or_default();
    let last_check = (record.checked == Some(fingerprint)).then_some(record.passed);
    let (state, passes) = match not_begun(exercise, &sources) {
        Some(state) => (state, Some(false)),
        None if exercise.kind == Kind::Lab && text.contains(FILLED_IN) => {
            let is_intact = text == folder.filled_in(exercise)?;
            (State::FilledIn, if is_intact { Some(true) } else { last_check })
        }
        None => (state_of(&record, &text), last_check),
    };
    if state == State::Untouched {
        record.done.clear();
    }
    Ok(Standing { state, record, fingerprint, passes })
}

/// The state of an exercise in which there is no work to judge.
pub fn not_begun(exercise: &Exercise, sources: &Sources) -> Option<State> {
    match sources.text(&exercise.file()) {
        _ if sources.refusal.is_some() => None,
        Some(code) => is_untouched(exercise, &code).then_some(State::Untouched),
        None if exercise.kind == Kind::Lab => Some(State::Missing),
        None => sources.files.keys().all(|file| !file.ends_with(".rs")).then_some(State::Untouched),
    }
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

/// The exercise that was named, or else the one that the learner is on. `None` means that all are
/// finished.
pub fn chosen<'a>(folder: &'a Folder, name: Option<&str>) -> Outcome<Option<&'a Exercise>> {
    name.map_or_else(|| current(folder), |name| folder.course.find(name).map(Some))
}

pub fn all_finished(folder: &Folder) -> String {
    let advice = folder.upgrade_advice();
    format!("Every exercise is finished. See your points: gridquest workshop progress{advice}")
}

/// The exercise that was last worked on or, if that is finished, the next that is not.
fn current(folder: &Folder) -> Outcome<Option<&Exercise>> {
    let name = records::current(folder)?;
    let place = folder.course.exercises.iter().position(|one| Some(&one.name) == name.as_ref());
    if let Some(last) = place.map(|place| &folder.course.exercises[place])
        && standing(folder, last)?.passes != Some(true)
    {
        return Ok(Some(last));
    }
    // With no record of one, it is the first unfinished lab.
    let labs = folder.course.of_kind(Kind::Lab).filter(|_| place.is_none());
    let (earlier, later) = folder.course.exercises.split_at(place.unwrap_or(0));
    first_unfinished(folder, labs.chain(later).chain(earlier))
}

/// The first unfinished exercise after this one, or else the first of all.
pub fn next<'a>(folder: &'a Folder, after: &Exercise) -> Outcome<Option<&'a Exercise>> {
    let later = folder.course.exercises.iter().skip_while(|one| one.name != after.name).skip(1);
    first_unfinished(folder, later.chain(&folder.course.exercises))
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
