//! Judging a whole lab, and remembering the result.

use std::hash::{BuildHasher, RandomState};
use std::{io, thread};

use super::compile::{Build, compile};
use super::progress::{self, State};
use super::trial::{self, Trial, Verdict};
use super::{Folder, Lab};
use crate::Outcome;
use gridquest::course::tasks::Task;

pub enum Judgement {
    /// The compiler's errors.
    DoesNotCompile(String),
    /// A trial for each task.
    Tried(Vec<Trial>),
}

impl Judgement {
    pub fn passed(&self) -> bool {
        matches!(self, Self::Tried(trials) if trials.iter().all(|t| t.verdict == Verdict::Passed))
    }
}

/// The failure to talk about. What has just been written comes before what is still to write.
pub fn first_failure<'a>(lab: &'a Lab, trials: &'a [Trial]) -> Option<(&'a Task, &'a Trial)> {
    let results = lab.tasks.iter().zip(trials);
    let failures = results.filter(|(_, trial)| trial.verdict != Verdict::Passed);
    failures.min_by_key(|(_, trial)| trial.verdict == Verdict::Unwritten)
}

/// New cases each time, so that passing means more than knowing the examples.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

pub fn judge(folder: &Folder, lab: &Lab, seed: u64) -> Outcome<Judgement> {
    for needed in folder.builds_on(lab).iter().chain([lab]) {
        if folder.bytes(&needed.file())?.is_none() {
            let advice =
                format!("For a fresh one, run: gridquest workshop reset {}", needed.number);
            return Err(format!("{} is missing. {advice}", needed.file()).into());
        }
    }
    let before = progress::standing(folder, lab)?;
    let judgement = match compile(folder, lab)? {
        Build::Errors(errors) => Judgement::DoesNotCompile(errors),
        // Side by side, so that several endless loops cost one wait.
        Build::Program(program) => thread::scope(|scope| {
            let tasks = lab.tasks.iter();
            let threads = tasks.map(|task| scope.spawn(|| trial::run(&program, &task.name, seed)));
            let threads: Vec<_> = threads.collect();
            let trials = threads.into_iter().map(|t| t.join().expect("a trial does not panic"));
            trials.collect::<io::Result<_>>().map(Judgement::Tried)
        })
        .map_err(|error| format!("cannot run {}: {error}", program.display()))?,
    };

    progress::update(folder, lab, |record| {
        record.checked = Some(before.fingerprint);
        record.passed = judgement.passed();
        if let Judgement::Tried(trials) = &judgement
            && before.state != State::FilledIn
        {
            let results = lab.tasks.iter().zip(trials);
            let done = results.filter(|(_, trial)| trial.verdict == Verdict::Passed);
            record.done = done.map(|(task, _)| task.name.clone()).collect();
            record.stuck_on = first_failure(lab, trials).map(|(task, _)| task.name.clone());
        }
    })?;
    Ok(judgement)
}

/// The labs under this one that do not pass.
pub fn weak_foundations<'a>(folder: &'a Folder, lab: &Lab) -> Outcome<Vec<&'a Lab>> {
    let mut weak = Vec::new();
    for earlier in folder.builds_on(lab) {
        match progress::standing(folder, earlier)?.passes {
            Some(true) => {}
            // A changed lab is checked again, unless one under it could take the blame.
            None if !weak.is_empty() || judge(folder, earlier, fresh_seed())?.passed() => {}
            _ => weak.push(earlier),
        }
    }
    Ok(weak)
}
