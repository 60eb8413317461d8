//! From the files of an exercise to its verdict. It knows no terminal, and no learner's folder.
//!
//! A verdict depends on those files alone. An error means that they could not be judged, which is
//! the computer's fault and never the learner's.

// A module for each kind of exercise.
mod challenge;
mod lab;
mod project;

// What they are made of.
mod calls;
mod checks;
pub mod items;
mod lint;
mod mutants;
mod names;
mod prune;
mod rules;
mod submission;
mod verdict;

use std::collections::HashMap;
use std::sync::Mutex;
use std::thread;

use crate::compiler::{Compiler, Diagnostic};
use crate::exercise::{FILLED_IN, Kind, TASK_FILLED_IN};
use crate::outcome::Outcome;
use crate::sources::Files;
pub use submission::{Built, Submission, is_untouched};
pub use verdict::{State, TaskVerdict, Trial, Verdict};

pub struct Judge {
    pub compiler: Compiler,
    /// Whether the earlier labs that had to be judged on the way have passed.
    earlier_labs: Mutex<HashMap<Vec<Files>, bool>>,
}

impl Judge {
    /// `notify` is told of whatever takes long.
    pub fn new(notify: fn(&str)) -> Outcome<Judge> {
        Ok(Judge { compiler: Compiler::find(notify)?, earlier_labs: Mutex::default() })
    }

    /// Without a seed, the cases come from the files, so the same work gets the same verdict.
    pub fn judge(&self, submission: &Submission, seed: Option<u64>) -> Outcome<Verdict> {
        let seed = seed.unwrap_or(submission.own.fingerprint() % 1_000_000);
        self.try_all(submission, &self.build(submission)?, seed)
    }

    pub fn build<'a>(&'a self, submission: &'a Submission) -> Outcome<Built<'a>> {
        if let Some(why) = &submission.own.refusal {
            return Ok(Built::failed(vec![Diagnostic::refusal(why)]));
        }
        let built = match submission.exercise.kind {
            Kind::Lab => lab::build(&self.compiler, submission, |lab| self.passes(lab)),
            Kind::Drill | Kind::Challenge => challenge::build(&self.compiler, submission),
            Kind::Project => return project::build(&self.compiler, submission),
        }?;
        let [errors, other_errors] =
            [&built.errors, &built.other_errors].map(|all| names::own_errors(submission, all));
        Ok(Built { errors, other_errors, ..built })
    }

    /// What Clippy would change first.
    pub fn advice(&self, submission: &Submission) -> Option<Diagnostic> {
        lint::first_advice(&self.compiler, submission)
    }

    /// Tries all the tasks side by side, so that several endless loops cost one wait.
    pub fn try_all(&self, submission: &Submission, built: &Built, seed: u64) -> Outcome<Verdict> {
        let (exercise, code) = (submission.exercise, submission.code());
        let (mut errors, warnings) = (built.errors.clone(), built.warnings.clone());
        let locate = |error: &mut Diagnostic| {
            error.task = error
                .line_in(&exercise.file())
                .and_then(|line| calls::task_at(&code, &exercise.tasks, line));
        };
        errors.iter_mut().for_each(locate);
        let Some(try_task) = &built.try_task else {
            return Ok(Verdict::new(exercise, seed, None, errors, warnings));
        };
        let mut trials: Vec<Trial> = thread::scope(|scope| {
            let indices = 0..exercise.tasks.len();
            let threads = Vec::from_iter(indices.map(|i| scope.spawn(move || try_task(i, seed))));
            let trials = threads.into_iter().map(|t| t.join().expect("a trial does not panic"));
            trials.collect::<Outcome<_>>()
        })?;

        trials.iter_mut().flat_map(|trial| &mut trial.errors).for_each(locate);
        if trials.iter().all(|trial| trial.state == State::Passed) {
            errors = built.other_errors.clone();
        } else {
            self.compiler.sandbox.require_space()?;
            if exercise.kind != Kind::Project {
                calls::blame_shapes(&code, &exercise.tasks, &mut trials);
                calls::blame_callees(&code, &exercise.tasks, &mut trials);
            }
        }
        // An item of the wrong shape may be the cause of the compiler's errors.
        if trials.iter().any(|trial| trial.state == State::WrongShape) {
            errors.clear();
        }
        for (task, trial) in exercise.tasks.iter().zip(&mut trials) {
            if trial.state == State::Passed && is_filled_in(&code, &task.name) {
                trial.state = State::FilledIn;
            }
        }
        Ok(Verdict::new(exercise, seed, Some(trials), errors, warnings))
    }

    fn passes(&self, lab: &Submission) -> Outcome<bool> {
        let all = lab.earlier.iter().map(|(_, sources)| sources).chain([&lab.own]);
        let key = Vec::from_iter(all.map(|sources| sources.files.clone()));
        let known = || self.earlier_labs.lock().expect("judging does not panic");
        if let Some(&passes) = known().get(&key) {
            return Ok(passes);
        }
        let passes = self.judge(lab, None)?.passed;
        known().insert(key, passes);
        Ok(passes)
    }
}

fn is_filled_in(code: &str, task: &str) -> bool {
    let is_marked = |function: items::Item| code[function.bytes].contains(TASK_FILLED_IN);
    code.contains(FILLED_IN)
        || code.contains(TASK_FILLED_IN) && items::task_function(code, task).is_some_and(is_marked)
}
