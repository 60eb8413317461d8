//! What the checks have found so far, and how each lab stands.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::lab::FILLED_IN;
use super::{Folder, Lab};
use crate::{Outcome, terminal};

const FILE: &str = ".gridquest/progress.json";

/// What is remembered about one lab.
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
    labs: BTreeMap<usize, Record>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Missing,
    Untouched,
    Started,
    Passed,
    FilledIn,
}

/// A lab's file and its record, taken together.
pub struct Standing {
    pub state: State,
    pub record: Record,
    pub fingerprint: u64,
    /// Does the file, as it is now, pass? `None` if only a check can tell.
    pub passes: Option<bool>,
}

pub fn standing(folder: &Folder, lab: &Lab) -> Outcome<Standing> {
    let mut record = load(folder)?.labs.remove(&lab.number).unwrap_or_default();
    let text = folder.text(&lab.file())?;
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let fingerprint = hasher.finish();

    let last_check = (record.checked == Some(fingerprint)).then_some(record.passed);
    let (state, passes) = match text {
        None => (State::Missing, Some(false)),
        Some(text) if text == lab.untouched() => (State::Untouched, Some(false)),
        Some(text) if text == lab.filled_in() => (State::FilledIn, Some(true)),
        Some(text) if text.contains(FILLED_IN) => (State::FilledIn, last_check),
        Some(_) if record.passed => (State::Passed, last_check),
        Some(_) => (State::Started, last_check),
    };
    if state == State::Untouched {
        record.done.clear();
    }
    Ok(Standing { state, record, fingerprint, passes })
}

/// The first unfinished lab after lab `after`, or else the first of all.
pub fn next_lab(folder: &Folder, after: usize) -> Outcome<Option<&Lab>> {
    let (earlier, later) = folder.labs.split_at(after);
    for lab in later.iter().chain(earlier) {
        if !matches!(standing(folder, lab)?.state, State::Passed | State::FilledIn) {
            return Ok(Some(lab));
        }
    }
    Ok(None)
}

/// Changes one record. It reads the file afresh, since `watch` may be running beside us.
pub fn update(folder: &Folder, lab: &Lab, change: impl FnOnce(&mut Record)) -> Outcome<()> {
    let mut progress = load(folder)?;
    change(progress.labs.entry(lab.number).or_default());
    save(folder, &progress)
}

fn load(folder: &Folder) -> Outcome<Progress> {
    let Some(text) = folder.text(FILE)? else {
        return Ok(Progress::default());
    };
    serde_json::from_str(&text).or_else(|error| {
        let kept = folder.keep(FILE)?;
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
