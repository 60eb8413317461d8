//! A workshop's folder: finding it, and what it says of the exercises.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use gridquest::course::lab;

use super::stamp::{FORMAT, STAMP, Stamp};
use crate::exercise::{Course, Exercise, FILLED_IN, Kind, added};
use crate::judge::Judge;
use crate::outcome::Outcome;
use crate::paths::{at, shown};
use crate::terminal;

pub struct Folder {
    pub root: PathBuf,
    pub stamp: Stamp,
    pub course: Course,
    /// Many commands need no compiler.
    judge: OnceLock<Judge>,
}

/// Formats 1 and 2 have a copy of each lab's solution. Where it differs from today's, only that
/// copy fits the other labs of the folder.
pub fn older_solution(lab: &Exercise) -> String {
    format!(".gridquest/solutions/{}.rs", lab.name)
}

impl Folder {
    /// The workshop that the current folder is in.
    pub fn find() -> Outcome<Folder> {
        let folder = Folder::find_for_upgrade()?;
        if folder.stamp.upgrading {
            return Err("an upgrade was cut short. To finish it: gridquest workshop upgrade".into());
        }
        Ok(folder)
    }

    /// The same, even if an upgrade has left it half done.
    pub fn find_for_upgrade() -> Outcome<Folder> {
        let here = env::current_dir()?;
        if let Some(root) = here.ancestors().find(|dir| dir.join(STAMP).exists()) {
            return Folder::open(root);
        }
        let is_half = |dir: &&Path| {
            ["examples/chapter1.rs", "race/race.rs"].iter().all(|file| dir.join(file).exists())
        };
        Err(match here.ancestors().find(is_half) {
            Some(root) => at(root, format!(
                "this workshop has lost {STAMP}.\nIf the hidden folder .gridquest was renamed, or left out of a copy, put it back."
            )),
            None => format!(
                "{} is not inside a workshop. Go into one with cd, or make one: gridquest workshop init DIR",
                shown(&here)
            ),
        }
        .into())
    }

    fn open(root: &Path) -> Outcome<Folder> {
        let (stamp, course) = (Stamp::new(false), added::course_of(root)?);
        let mut folder = Folder { root: root.into(), stamp, course, judge: OnceLock::new() };
        let text = folder.text(STAMP)?.unwrap_or_default();
        folder.stamp = serde_json::from_str(&text).map_err(|error| {
            let advice = "Make a new workshop with init, and copy your work into it.";
            at(&root.join(STAMP), format!("{error}. {advice}"))
        })?;
        if !(1..=FORMAT).contains(&folder.stamp.format) {
            let format = folder.stamp.format;
            return Err(format!(
                "this workshop has format {format}, but this gridquest knows only formats 1 to \
                 {FORMAT}. Install a newer gridquest."
            )
            .into());
        }
        Ok(folder)
    }

    pub fn judge(&self) -> Outcome<&Judge> {
        if let Some(judge) = self.judge.get() {
            return Ok(judge);
        }
        let judge = Judge::new(terminal::interject)?;
        Ok(self.judge.get_or_init(|| judge))
    }

    /// A line to end a message with, if an older gridquest made the folder. Otherwise nothing.
    pub fn upgrade_advice(&self) -> &'static str {
        match self.stamp.version == env!("CARGO_PKG_VERSION") {
            true => "",
            false => "\nTo bring this workshop up to date:\n  gridquest workshop upgrade",
        }
    }

    pub fn offer_solutions(mut self, are_offered: bool) -> Outcome<()> {
        self.stamp.no_solutions = !are_offered;
        self.write(STAMP, &serde_json::to_vec_pretty(&self.stamp)?)
    }

    /// The course's solution, unless it is held back.
    pub fn offered<'a>(&self, exercise: &'a Exercise) -> Option<&'a String> {
        exercise
            .solution
            .as_ref()
            .filter(|_| exercise.kind == Kind::Lab || !self.stamp.no_solutions)
    }

    pub fn solution(&self, exercise: &Exercise) -> Outcome<String> {
        let advice = format!("For a hint: gridquest workshop hint {}", exercise.id());
        let solution = self.text(&older_solution(exercise))?.filter(|_| exercise.kind == Kind::Lab);
        let missing =
            format!("this workshop was made without the solution of {exercise}.\n{advice}");
        Ok(solution.or(self.offered(exercise).cloned()).ok_or(missing)?)
    }

    /// The exercise's file, for a fresh start.
    pub fn starter(&self, exercise: &Exercise) -> Outcome<String> {
        match exercise.kind {
            Kind::Lab => Ok(lab::starter(&self.solution(exercise)?)),
            _ => Ok(exercise.starter.clone()),
        }
    }

    /// A lab as `catch-up` leaves it.
    pub fn filled_in(&self, lab: &Exercise) -> Outcome<String> {
        let (id, solution) = (lab.id(), self.solution(lab)?);
        Ok(format!("{FILLED_IN} To try it yourself: gridquest workshop reset {id}\n{solution}"))
    }
}
