//! What the checks have found so far, and how each exercise stands.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::exercise::{FILLED_IN, Kind};
use super::stamp::fingerprint;
use super::{Exercise, Folder};
use crate::{Outcome, terminal};

const FILE: &str = ".gridquest/progress.json";

/// What is remembered about one exercise.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The tasks that have earned their points.
    pub done: Vec<String>,
    /// The task that the last check was about.
    pub stuck_on: Option<String>,
    /// Did the last check pass?
    pub passed: bool,
    /// The fingerprint of the file at the last check. It only saves checking again.
    pub checked: Option<u64>,
    /// How many hints have been shown for each task.
    pub hints: BTreeMap<String, usize>,
}

#[derive(Default, Serialize, Deserialize)]
struct Progress {
    labs: BTreeMap<String, Record>,
    #[serde(default)]
    challenges: BTreeMap<String, Record>,
    #[serde(default)]
    projects: BTreeMap<String, Record>,
    /// The name of the exercise that was last worked on.
    current: Option<String>,
}

impl Progress {
    fn record(&mut self, exercise: &Exercise) -> &mut Record {
        let records = match exercise.kind {
            Kind::Lab => &mut self.labs,
            Kind::Challenge => &mut self.challenges,
            Kind::Project => &mut self.projects,
        };
        records.entry(exercise.id().to_string()).or_default()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Missing,
    Untouched,
    Started,
    Passed,
    FilledIn,
}

/// An exercise's file and its record, taken together.
pub struct Standing {
    pub state: State,
    pub record: Record,
    pub fingerprint: u64,
    /// Does the file, as it is now, pass? `None` if only a check can tell.
    pub passes: Option<bool>,
}

pub fn standing(folder: &Folder, exercise: &Exercise) -> Outcome<Standing> {
    let mut record = std::mem::take(load(folder)?.record(exercise));
    let text = folder.text(&exercise.file())?;
    let fingerprint = fingerprint(text.as_deref().unwrap_or_default());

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
        Some(_) if record.passed => (State::Passed, last_check),
        Some(_) => (State::Started, last_check),
    };
    if state == State::Untouched {
        record.done.clear();
    }
    Ok(Standing { state, record, fingerprint, passes })
}

/// The exercise that was last worked on or, if that is finished, the next that is not.
pub fn current(folder: &Folder) -> Outcome<Option<&Exercise>> {
    let name = load(folder)?.current;
    let place = folder.exercises.iter().position(|one| Some(&one.name) == name.as_ref());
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
    for exercise in exercises {
        if !matches!(standing(folder, exercise)?.state, State::Passed | State::FilledIn) {
            return Ok(Some(exercise));
        }
    }
    Ok(None)
}

/// Changes one record. It reads the file afresh, since `watch` may be running beside us.
pub fn update(
    folder: &Folder,
    exercise: &Exercise,
    change: impl FnOnce(&mut Record),
) -> Outcome<()> {
    let mut progress = load(folder)?;
    change(progress.record(exercise));
    save(folder, &progress)
}

/// Remembers that the learner is on this exercise.
pub fn set_current(folder: &Folder, exercise: &Exercise) -> Outcome<()> {
    save(folder, &Progress { current: Some(exercise.name.clone()), ..load(folder)? })
}

fn load(folder: &Folder) -> Outcome<Progress> {
    let Some(text) = folder.text(FILE)? else {
        return Ok(Progress::default());
    };
    serde_json::from_str(&text).or_else(|error| {
        let kept = folder.keep(FILE, "progress.json")?;
        save(folder, &Progress::default())?;
        terminal::note(format!(
            "{FILE} was damaged ({error}), and is now {kept}.\n\
             Your code is safe. To get your points back, run: gridquest workshop watch"
        ));
        Ok(Progress::default())
    })
}

fn save(folder: &Folder, progress: &Progress) -> Outcome<()> {
    folder.write(FILE, &serde_json::to_vec_pretty(progress)?)
}
