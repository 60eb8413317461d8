//! What the judge is given, and what it makes of that before any case is tried.

use tempfile::TempDir;

use super::items::{task_function, tokens};
use super::verdict::Trial;
use crate::compiler::Diagnostic;
use crate::exercise::{Exercise, Kind};
use crate::outcome::Outcome;
use crate::sources::Sources;

/// A learner's files for one exercise, with their paths in a workshop.
pub struct Submission<'a> {
    pub exercise: &'a Exercise,
    pub own: Sources,
    /// For a lab, the earlier ones that it builds on, oldest first.
    pub earlier: Vec<(&'a Exercise, Sources)>,
}

impl Submission<'_> {
    /// The text of the exercise's main file.
    pub fn code(&self) -> String {
        self.own.text(&self.exercise.file()).unwrap_or_default()
    }
}

/// Is this main file as it was handed out, by this release or by an older one?
pub fn is_untouched(exercise: &Exercise, code: &str) -> bool {
    let is_todo = |name| task_function(code, name).is_some_and(|task| task.is_only_todo());
    tokens(code) == tokens(&exercise.starter)
        || exercise.kind == Kind::Lab && exercise.tasks.iter().all(|task| is_todo(&task.name))
}

/// Tries the task at this index, with this seed.
pub type TryTask<'a> = Box<dyn Fn(usize, u64) -> Outcome<Trial> + Sync + 'a>;

/// A submission after the compiler has seen it.
#[derive(Default)]
pub struct Built<'a> {
    /// `None` if nothing could be built.
    pub try_task: Option<TryTask<'a>>,
    pub errors: Vec<Diagnostic>,
    /// Errors that are the business of their tasks, and count only if all of those pass.
    pub other_errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// Why checks had to be left out, for whoever writes them.
    pub check_errors: Vec<String>,
    /// It holds the program.
    pub _scratch: Option<TempDir>,
}

impl Built<'_> {
    pub fn failed<'a>(errors: Vec<Diagnostic>) -> Built<'a> {
        Built { errors, ..Built::default() }
    }
}
