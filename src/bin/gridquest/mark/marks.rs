//! One learner's results.

use std::path::{Path, PathBuf};

use super::commit::Commit;
use crate::exercise::{Course, Exercise, FILLED_IN};
use crate::judge::items::tokens;
use crate::judge::{Judge, Verdict};
use crate::outcome::Outcome;
use crate::paths::at;
use crate::sources::fingerprint;
use crate::workshop::progress::{State, not_begun, state_of};
use crate::workshop::records::Record;
use crate::workshop::submission;

pub struct Mark<'a> {
    pub exercise: &'a Exercise,
    pub state: State,
    pub record: Record,
    /// There is none if there was no work, or if it could not be judged.
    pub verdict: Option<Verdict>,
    /// Why it could not be judged.
    pub fault: Option<String>,
    /// A hash of the code that was judged.
    pub code: Option<u64>,
}

pub struct Marks<'a> {
    pub folder: PathBuf,
    pub is_workshop: bool,
    pub commit: Option<Commit>,
    /// For each exercise that is marked.
    pub all: Vec<Mark<'a>>,
    /// What could not be read or judged.
    pub problems: Vec<String>,
}

pub fn mark<'a>(
    judge: &Judge,
    root: &Path,
    course: &'a Course,
    exercise: &'a Exercise,
    seed: Option<u64>,
) -> Mark<'a> {
    let record = Record::default();
    let mut mark =
        Mark { exercise, state: State::NotJudged, record, verdict: None, fault: None, code: None };
    let mut fill_in = || -> Outcome<()> {
        let submission = submission::read(root, course, exercise)?;
        let code = submission.code();
        let without_work = not_begun(exercise, &submission.own);
        if let Some(state) = without_work.or(code.contains(FILLED_IN).then_some(State::FilledIn)) {
            mark.state = state;
            return Ok(());
        }
        let verdict = judge.judge(&submission, seed)?;
        mark.record.note(&verdict);
        // What the judge has refused may be too deeply nested to read.
        if submission.own.refusal.is_none() {
            let rust = submission.own.files.keys().filter(|file| file.ends_with(".rs"));
            mark.code = code_of(rust.filter_map(|file| submission.own.text(file)));
        }
        (mark.state, mark.verdict) = (state_of(&mark.record, &code), Some(verdict));
        Ok(())
    };
    mark.fault = fill_in().err().map(|error| error.to_string());
    mark
}

/// A hash of these files, whatever their names, their comments and their layout.
pub fn code_of(files: impl IntoIterator<Item = String>) -> Option<u64> {
    let mut files = files.into_iter().map(|file| tokens(&file)).collect::<Option<Vec<_>>>()?;
    files.retain(|tokens| !tokens.is_empty());
    files.sort();
    (!files.is_empty()).then(|| fingerprint(&files.concat().join(" ")))
}

impl Mark<'_> {
    /// `None` if it could not be judged.
    pub fn points(&self) -> Option<u32> {
        self.fault.is_none().then(|| self.exercise.points_for(&self.record.done))
    }
}

impl<'a> Marks<'a> {
    pub fn new(folder: &Path, commit: Option<Commit>, all: Vec<Mark<'a>>) -> Marks<'a> {
        let problem = |mark: &Mark| {
            let refusal = || mark.verdict.as_ref()?.refusal().map(String::from);
            let why =
                mark.fault.as_ref().map(|why| format!("not judged: {why}")).or_else(refusal)?;
            Some(format!(
                "{}: {}",
                mark.exercise,
                why.lines().take(2).collect::<Vec<_>>().join(" ")
            ))
        };
        let mut problems: Vec<String> = all.iter().filter_map(problem).collect();
        let is_workshop = folder.join("examples").is_dir();
        if !is_workshop {
            problems.insert(0, "it is no workshop: it has no examples folder".to_string());
        }
        Marks { folder: folder.into(), is_workshop, commit, all, problems }
    }

    /// `None` unless all could be judged.
    pub fn points(&self) -> Option<u32> {
        self.all.iter().map(Mark::points).sum()
    }

    pub fn first_fault(&self) -> Option<String> {
        let fault = |mark: &Mark| Some(format!("{}: {}", mark.exercise, mark.fault.as_ref()?));
        self.all.iter().find_map(fault).map(|fault| at(&self.folder, fault))
    }
}
