//! What the judge says of an exercise. `check --json` prints it.

use serde::Serialize;

use crate::compiler::Diagnostic;
use crate::exercise::Exercise;
use crate::sandbox::Limit;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Passed,
    /// It passes, but `catch-up` wrote it.
    FilledIn,
    Unwritten,
    /// It cannot pass before another task does.
    Waiting,
    /// The item is there, but is not as the task asks.
    WrongShape,
    DoesNotCompile,
    Wrong,
    Panicked,
    Exceeded(Limit),
    StackOverflow,
    Exited,
}

impl State {
    pub fn words(self) -> &'static str {
        match self {
            State::Passed => "passed",
            State::FilledIn => "filled in",
            State::Unwritten => "not written yet",
            State::Waiting => "needs other code first",
            State::WrongShape => "not as the task asks",
            State::DoesNotCompile => "does not compile",
            State::Wrong => "wrong answer",
            State::Panicked => "panicked",
            State::Exceeded(Limit::Time) => "endless loop",
            State::Exceeded(Limit::Output) => "endless output",
            State::Exceeded(Limit::Memory) => "runaway memory",
            State::Exceeded(Limit::Disk) => "too much on the disk",
            State::Exceeded(Limit::Processes) => "too many processes",
            State::StackOverflow => "stack overflow",
            State::Exited => "ended the program",
        }
    }
}

impl Serialize for State {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.words())
    }
}

/// How one task did.
#[derive(Clone, Serialize)]
pub struct Trial {
    pub state: State,
    /// The case that failed, drawn, or else what is wanted.
    pub detail: String,
    /// What the learner's code printed during that case.
    pub printed: String,
    /// Is that a case that the teacher keeps back? Then neither is for the learner to see.
    pub hidden: bool,
    /// Has the learner begun this task?
    pub begun: bool,
    /// The task that it is waiting for, if that is known.
    pub needs: Option<String>,
    /// The compiler's errors that keep it from being tried.
    pub errors: Vec<Diagnostic>,
}

impl Trial {
    pub fn new(state: State, detail: impl Into<String>) -> Trial {
        let begun = !matches!(state, State::Unwritten | State::Waiting);
        let (detail, printed, errors) = (detail.into(), String::new(), Vec::new());
        Trial { state, detail, printed, hidden: false, begun, needs: None, errors }
    }

    pub fn does_not_compile(errors: Vec<Diagnostic>) -> Trial {
        let detail = errors.first().map(|error| error.text.clone()).unwrap_or_default();
        Trial { errors, ..Trial::new(State::DoesNotCompile, detail) }
    }
}

#[derive(Serialize)]
pub struct TaskVerdict {
    pub name: String,
    pub passed: bool,
    pub points: u32,
    pub max_points: u32,
    #[serde(flatten)]
    pub trial: Trial,
}

#[derive(Serialize)]
pub struct Verdict {
    pub name: String,
    pub passed: bool,
    pub points: u32,
    pub max_points: u32,
    pub seed: u64,
    pub tasks: Vec<TaskVerdict>,
    /// Could anything be built, and so any task be tried?
    pub built: bool,
    /// The errors that come before all else.
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl Verdict {
    /// With no trials, nothing could be built.
    pub fn new(
        exercise: &Exercise,
        seed: u64,
        trials: Option<Vec<Trial>>,
        errors: Vec<Diagnostic>,
        warnings: Vec<Diagnostic>,
    ) -> Verdict {
        let built = trials.is_some();
        let unbuilt = Trial { errors: Vec::new(), ..Trial::does_not_compile(errors.clone()) };
        let trials = trials.unwrap_or(vec![unbuilt; exercise.tasks.len()]);
        let tasks = exercise.tasks.iter().zip(trials).map(|(task, trial)| TaskVerdict {
            name: task.name.clone(),
            passed: matches!(trial.state, State::Passed | State::FilledIn),
            points: if trial.state == State::Passed { task.points } else { 0 },
            max_points: task.points,
            trial,
        });
        let tasks = Vec::from_iter(tasks);
        Verdict {
            name: exercise.name.clone(),
            passed: errors.is_empty() && tasks.iter().all(|task| task.passed),
            points: tasks.iter().map(|task| task.points).sum(),
            max_points: exercise.max_points(),
            seed,
            tasks,
            built,
            errors,
            warnings,
        }
    }

    /// The task to talk about. What has just been written comes before what is still to write.
    pub fn first_failure(&self) -> Option<&TaskVerdict> {
        let failures = self.tasks.iter().filter(|task| self.built && !task.passed);
        failures.min_by_key(|task| (task.trial.state == State::Waiting, !task.trial.begun))
    }

    /// Why the files were not even given to the compiler, if they were not.
    pub fn refusal(&self) -> Option<&str> {
        self.errors.first().filter(|error| error.is_refusal()).map(|error| error.text.as_str())
    }
}
