//! Judging an exercise, and remembering the result.

// A module for each kind of exercise.
mod challenge;
mod lab;
mod project;

// What they are made of.
mod calls;
mod cargo;
mod checks;
mod items;
mod mutants;
mod prune;

use std::hash::{BuildHasher, RandomState};
use std::thread;

use super::compiler::Diagnostic;
use super::exercise::{FILLED_IN, Kind, TASK_FILLED_IN};
use super::progress;
use super::records::{self, Record};
use super::{Exercise, Folder};
use crate::Outcome;
pub use items::task_function;
pub use project::require_project;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Unwritten,
    /// It cannot pass before another task does.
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
    /// Did `catch-up` write it?
    pub filled_in: bool,
    /// The task that it is waiting for, if that is known.
    pub cause: Option<String>,
    /// The compiler's errors that keep it from being tried.
    pub errors: Vec<Diagnostic>,
}

impl Trial {
    fn new(verdict: Verdict, detail: impl Into<String>) -> Trial {
        let begun = !matches!(verdict, Verdict::Unwritten | Verdict::Waiting);
        let (detail, printed, errors) = (detail.into(), String::new(), Vec::new());
        Trial { verdict, detail, printed, begun, filled_in: false, cause: None, errors }
    }
}

#[derive(Default)]
pub struct Judgement {
    /// A trial for each task, or none at all if nothing could be built.
    pub trials: Vec<Trial>,
    /// The compiler's errors that come before all else.
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl Judgement {
    pub fn passed(&self) -> bool {
        self.errors.is_empty() && self.first_failure().is_none()
    }

    /// The task to talk about. What has just been written comes before what is still to write.
    pub fn first_failure(&self) -> Option<usize> {
        let failures = self.trials.iter().enumerate().filter(|(_, t)| t.verdict != Verdict::Passed);
        let urgency = |trial: &Trial| (trial.verdict == Verdict::Waiting, !trial.begun);
        failures.min_by_key(|(_, trial)| urgency(trial)).map(|(index, _)| index)
    }

    pub fn write_into(&self, record: &mut Record, exercise: &Exercise) {
        let results = exercise.tasks.iter().zip(&self.trials);
        let done =
            results.filter(|(_, trial)| trial.verdict == Verdict::Passed && !trial.filled_in);
        record.done = done.map(|(task, _)| task.name.clone()).collect();
        record.stuck_on = self.first_failure().map(|index| exercise.tasks[index].name.clone());
        record.passed = self.passed();
        record.does_not_compile = self.trials.is_empty();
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

/// Judges an exercise, and remembers the result.
pub fn judge(folder: &Folder, exercise: &Exercise, seed: u64) -> Outcome<Judgement> {
    hand_out(folder, exercise)?;
    let fingerprint = progress::standing(folder, exercise)?.fingerprint;
    let judgement = try_exercise(folder, exercise, seed)?;
    let is_filled_in = folder.source(exercise)?.contains(FILLED_IN);
    records::update(folder, exercise, fingerprint, |record| {
        // A lab that was filled in as a whole keeps what it had earned before.
        let earned = record.done.clone();
        judgement.write_into(record, exercise);
        if is_filled_in {
            record.done = earned;
        }
        record.checked = Some(fingerprint);
    })?;
    Ok(judgement)
}

pub fn try_exercise(folder: &Folder, exercise: &Exercise, seed: u64) -> Outcome<Judgement> {
    let mut judgement = match exercise.kind {
        Kind::Lab => lab::judge(folder, exercise, seed)?,
        Kind::Challenge => challenge::judge(folder, exercise, seed)?,
        Kind::Project => return project::judge(folder, exercise),
    };
    let code = folder.source(exercise)?;
    if !judgement.trials.is_empty() && !judgement.passed() {
        calls::blame_callees(&code, &exercise.tasks, &mut judgement.trials);
    }
    for (task, trial) in exercise.tasks.iter().zip(&mut judgement.trials) {
        let is_marked = |function: items::Item| code[function.bytes].contains(TASK_FILLED_IN);
        trial.filled_in = code.contains(FILLED_IN)
            || code.contains(TASK_FILLED_IN)
                && task_function(&code, &task.name).is_some_and(is_marked);
    }
    Ok(judgement)
}

/// Is one of these errors inside the function of this name, in the code of this exercise?
pub fn has_error(exercise: &Exercise, code: &str, function: &str, errors: &[Diagnostic]) -> bool {
    let mut lines = errors.iter().filter_map(|error| error.line_in(&exercise.file()));
    task_function(code, function).is_some_and(|found| lines.any(|line| found.lines.contains(&line)))
}

/// The labs that this exercise builds on, and that do not pass.
pub fn failing_earlier_labs<'a>(
    folder: &'a Folder,
    exercise: &Exercise,
) -> Outcome<Vec<&'a Exercise>> {
    let mut failing = Vec::new();
    for earlier in folder.builds_on(exercise) {
        match progress::standing(folder, earlier)?.passes {
            Some(true) => {}
            // A changed lab is checked again, unless an earlier one could take the blame.
            None if !failing.is_empty() || judge(folder, earlier, fresh_seed())?.passed() => {}
            _ => failing.push(earlier),
        }
    }
    Ok(failing)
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
