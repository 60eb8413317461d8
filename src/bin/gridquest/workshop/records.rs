//! What the checks have found so far.
//!
//! Each copy of a workshop writes only a file of its own, and reads all of them. So git can merge
//! the work of two computers without a conflict.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use crate::exercise::{Exercise, Kind};
use crate::judge::Verdict;
use crate::outcome::Outcome;
use crate::terminal;

/// The one file of a folder of format 1.
const OLD_FILE: &str = ".gridquest/progress.json";
const FILES: &str = ".gridquest/progress";

/// The name of this copy's own file. Git ignores it.
const ID: &str = ".gridquest/local/id";

/// What is remembered about one exercise.
#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The tasks that have earned their points.
    pub done: Vec<String>,
    /// The task that the last check was about.
    pub stuck_on: Option<String>,
    /// Did the last check pass?
    pub passed: bool,
    pub does_not_compile: bool,
    /// The fingerprint of the file at the last check.
    pub checked: Option<u64>,
    /// What other copies had last checked by then. This record is newer than those.
    pub replaces: Vec<u64>,
    /// The fingerprint of the file whose compile error `hint` has shown.
    pub error_shown: Option<u64>,
    /// How many hints have been shown for each task.
    pub hints: BTreeMap<String, usize>,
}

impl Record {
    pub fn note(&mut self, verdict: &Verdict) {
        let done = verdict.tasks.iter().filter(|task| task.points > 0);
        self.done = done.map(|task| task.name.clone()).collect();
        self.stuck_on = verdict.first_failure().map(|task| task.name.clone());
        self.passed = verdict.passed;
        self.does_not_compile = self.done.is_empty() && !verdict.errors.is_empty();
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Records {
    labs: BTreeMap<String, Record>,
    #[serde(default)]
    drills: BTreeMap<String, Record>,
    #[serde(default)]
    challenges: BTreeMap<String, Record>,
    #[serde(default)]
    projects: BTreeMap<String, Record>,
    /// The name of the exercise that was last worked on.
    current: Option<String>,
}

impl Records {
    fn of(&mut self, exercise: &Exercise) -> &mut Record {
        let records = match exercise.kind {
            Kind::Lab => &mut self.labs,
            Kind::Drill => &mut self.drills,
            Kind::Challenge => &mut self.challenges,
            Kind::Project => &mut self.projects,
        };
        records.entry(exercise.id().to_string()).or_default()
    }
}

/// The records of every copy of the workshop, with this copy's first.
pub struct AllRecords(Vec<Records>);

impl AllRecords {
    pub fn read(folder: &Folder) -> Outcome<AllRecords> {
        let own = own_file(folder)?;
        let mut files = folder.files_in(FILES)?;
        files.retain(|file| file.ends_with(".json"));
        files.push(OLD_FILE.to_string());
        files.sort_by_key(|file| Some(file) != own.as_ref());
        Ok(AllRecords(files.iter().map(|file| load(folder, file)).collect::<Outcome<_>>()?))
    }

    /// The record of an exercise whose file has this fingerprint.
    pub fn merged(&mut self, exercise: &Exercise, fingerprint: u64) -> Record {
        merge(&self.of(exercise), fingerprint)
    }

    fn of(&mut self, exercise: &Exercise) -> Vec<Record> {
        self.0.iter_mut().map(|records| records.of(exercise).clone()).collect()
    }
}

/// A check of this very file counts. If there is none, the newest check of each copy counts.
fn merge(all: &[Record], fingerprint: u64) -> Record {
    let is_newest = |record: &&Record| {
        record.checked.is_some_and(|old| !all.iter().any(|other| other.replaces.contains(&old)))
    };
    let exact = all.iter().find(|record| record.checked == Some(fingerprint));
    let mut merged = exact.or(all.iter().find(is_newest)).cloned().unwrap_or_default();
    for record in all.iter().filter(is_newest).filter(|_| exact.is_none()) {
        merged.done.extend(record.done.iter().cloned());
    }
    merged.done.sort();
    merged.done.dedup();
    for (task, &shown) in all.iter().flat_map(|record| &record.hints) {
        let most = merged.hints.entry(task.clone()).or_default();
        *most = shown.max(*most);
    }
    merged
}

/// Changes the record of an exercise whose file has this fingerprint.
pub fn update<T>(
    folder: &Folder,
    exercise: &Exercise,
    fingerprint: u64,
    change: impl FnOnce(&mut Record) -> T,
) -> Outcome<T> {
    change_own(folder, |records| {
        let all = AllRecords::read(folder)?.of(exercise);
        let mut record = merge(&all, fingerprint);
        let result = change(&mut record);
        record.replaces = all.iter().filter_map(|other| other.checked).collect();
        record.replaces.retain(|&old| Some(old) != record.checked);
        *records.of(exercise) = record;
        Ok(result)
    })
}

/// The name of the exercise that was last worked on in this copy.
pub fn current(folder: &Folder) -> Outcome<Option<String>> {
    own_file(folder)?.map_or(Ok(None), |file| Ok(load(folder, &file)?.current))
}

pub fn set_current(folder: &Folder, exercise: &Exercise) -> Outcome<()> {
    if current(folder)?.as_ref() == Some(&exercise.name) {
        return Ok(());
    }
    change_own(folder, |records| {
        records.current = Some(exercise.name.clone());
        Ok(())
    })
}

/// The lock makes a second command wait, so that neither loses the other's change.
fn change_own<T>(folder: &Folder, change: impl FnOnce(&mut Records) -> Outcome<T>) -> Outcome<T> {
    let _lock = folder.lock("progress")?;
    let file = match own_file(folder)? {
        Some(file) => file,
        None => {
            let id = RandomState::new().hash_one(()) as u32;
            folder.write(ID, id.to_string().as_bytes())?;
            format!("{FILES}/{id}.json")
        }
    };
    let mut records = load(folder, &file)?;
    let result = change(&mut records)?;
    save(folder, &file, &records)?;
    Ok(result)
}

fn own_file(folder: &Folder) -> Outcome<Option<String>> {
    if folder.stamp.format == 1 {
        return Ok(Some(OLD_FILE.to_string()));
    }
    let id = folder.text(ID)?.and_then(|id| id.trim().parse::<u32>().ok());
    Ok(id.map(|id| format!("{FILES}/{id}.json")))
}

fn load(folder: &Folder, file: &str) -> Outcome<Records> {
    let Some(text) = folder.text(file)? else {
        return Ok(Records::default());
    };
    serde_json::from_str(&text).or_else(|error| {
        let kept = folder.keep(file, "progress.json")?;
        save(folder, file, &Records::default())?;
        terminal::note(format!(
            "{file} was damaged ({error}), and is now {kept}.\n\
             Your code is safe. To get your points back, run: gridquest workshop check --all"
        ));
        Ok(Records::default())
    })
}

fn save(folder: &Folder, file: &str, records: &Records) -> Outcome<()> {
    folder.write(file, &serde_json::to_vec_pretty(records)?)
}
