//! Judging an exercise, and remembering the result.

// A module for each kind of exercise.
mod challenge;
mod lab;
mod project;

// What they are made of.
mod cargo;
mod checks;
mod items;
mod limited;
mod mutants;
mod prune;

use std::hash::{BuildHasher, RandomState};
use std::thread;

use super::exercise::Kind;
use super::progress::{self, State};
use super::{Exercise, Folder};
use crate::Outcome;
pub use project::require_project;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Unwritten,
    /// It cannot be tried before an earlier task is done.
    Waiting,
    /// The item is there, but the checks cannot use it.
    WrongShape,
    DoesNotCompile,
    Wrong,
    Panicked,
    Endless,
    Flood,
    OutOfMemory,
    StackOverflow,
    Exited,
}

/// How one task did.
pub struct Trial {
    pub verdict: Verdict,
    /// The case that failed, drawn, or else what is wanted.
    pub detail: String,
    /// What the learner's code printed during that case.
    pub printed: String,
    /// Has the learner begun this task?
    pub begun: bool,
}

impl Trial {
    fn new(verdict: Verdict, detail: impl Into<String>) -> Trial {
        let begun = !matches!(verdict, Verdict::Unwritten | Verdict::Waiting);
        Trial { verdict, detail: detail.into(), printed: String::new(), begun }
    }
}

#[derive(Default)]
pub struct Judgement {
    /// A trial for each task, or none at all if nothing could be built.
    pub trials: Vec<Trial>,
    /// The compiler's errors.
    pub errors: String,
}

impl Judgement {
    pub fn passed(&self) -> bool {
        self.errors.is_empty() && self.first_failure().is_none()
    }

    /// The task to talk about. What has just been written comes before what is still to write.
    pub fn first_failure(&self) -> Option<usize> {
        let failures = self.trials.iter().enumerate().filter(|(_, t)| t.verdict != Verdict::Passed);
        failures.min_by_key(|(_, trial)| !trial.begun).map(|(index, _)| index)
    }
}

/// New cases each time, so that passing means more than knowing the examples.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// A challenge's file appears only when it is wanted, since it does not compile at first.
pub fn hand_out(folder: &Folder, exercise: &Exercise) -> Outcome<()> {
    if exercise.kind == Kind::Challenge && folder.bytes(&exercise.file())?.is_none() {
        folder.write(&exercise.file(), exercise.starter.as_bytes())?;
    }
    Ok(())
}

pub fn judge(folder: &Folder, exercise: &Exercise, seed: u64) -> Outcome<Judgement> {
    hand_out(folder, exercise)?;
    let before = progress::standing(folder, exercise)?;
    let judgement = match exercise.kind {
        Kind::Lab => lab::judge(folder, exercise, seed)?,
        Kind::Challenge => challenge::judge(folder, exercise, seed)?,
        Kind::Project => project::judge(folder, exercise)?,
    };

    progress::update(folder, exercise, |record| {
        record.checked = Some(before.fingerprint);
        record.passed = judgement.passed();
        if !judgement.trials.is_empty() && before.state != State::FilledIn {
            let results = exercise.tasks.iter().zip(&judgement.trials);
            let done = results.filter(|(_, trial)| trial.verdict == Verdict::Passed);
            record.done = done.map(|(task, _)| task.name.clone()).collect();
            let stuck_on = judgement.first_failure().map(|index| &exercise.tasks[index]);
            record.stuck_on = stuck_on.map(|task| task.name.clone());
        }
    })?;
    Ok(judgement)
}

/// The labs under this exercise that do not pass.
pub fn weak_foundations<'a>(folder: &'a Folder, exercise: &Exercise) -> Outcome<Vec<&'a Exercise>> {
    let mut weak = Vec::new();
    for earlier in folder.builds_on(exercise) {
        match progress::standing(folder, earlier)?.passes {
            Some(true) => {}
            // A changed lab is checked again, unless one under it could take the blame.
            None if !weak.is_empty() || judge(folder, earlier, fresh_seed())?.passed() => {}
            _ => weak.push(earlier),
        }
    }
    Ok(weak)
}

/// Tries all the tasks side by side, so that several endless loops cost one wait.
fn try_each<T: Sync>(
    tasks: &[T],
    attempt: impl Fn(&T) -> std::io::Result<Trial> + Sync,
) -> Outcome<Vec<Trial>> {
    let trials = thread::scope(|scope| {
        let threads: Vec<_> = tasks.iter().map(|task| scope.spawn(|| attempt(task))).collect();
        let trials = threads.into_iter().map(|t| t.join().expect("a trial does not panic"));
        trials.collect::<Result<_, _>>()
    });
    Ok(trials.map_err(|error| format!("cannot run the checks: {error}"))?)
}
