//! A workshop's folder: finding it, and the exercises that it holds.

use std::env;
use std::path::{Path, PathBuf};

use super::exercise::{self, Exercise, FILLED_IN, Kind, PROJECTS};
use super::stamp::{FORMAT, STAMP, Stamp};
use crate::Outcome;
use crate::paths::{at, shown};

pub struct Folder {
    pub root: PathBuf,
    pub stamp: Stamp,
    /// In the order of the course.
    pub exercises: Vec<Exercise>,
    /// Is it a scratch folder of `mark`, where nobody watches the builds?
    pub is_for_marking: bool,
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
            ["examples", "tests"].iter().all(|f| dir.join(f).join("chapter1.rs").exists())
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

    pub fn open(root: &Path) -> Outcome<Folder> {
        let (root, stamp) = (root.to_path_buf(), Stamp::new());
        let mut folder = Folder { root, stamp, exercises: Vec::new(), is_for_marking: false };
        folder.stamp = serde_json::from_str(&folder.own_text(STAMP)?)
            .map_err(|error| folder.damaged(STAMP, error))?;
        if !(1..=FORMAT).contains(&folder.stamp.format) {
            let format = folder.stamp.format;
            return Err(format!(
                "this workshop has format {format}, but this gridquest knows only formats 1 to \
                 {FORMAT}. Install a newer gridquest."
            )
            .into());
        }
        folder.exercises = folder.read_exercises()?;
        folder.exercises.sort_by_key(|exercise| (exercise.chapter, exercise.kind));
        Ok(folder)
    }

    fn read_exercises(&self) -> Outcome<Vec<Exercise>> {
        let mut exercises = Vec::new();
        for chapter in 1.. {
            // A lab exists if either of its two fixed files does, so that losing one is noticed.
            let name = format!("chapter{chapter}");
            let (file, hints) = (exercise::solution_file(&name), exercise::hints_file(&name));
            let has_hints = self.root.join(hints).exists() && !self.stamp.upgrading;
            if chapter > 1 && !self.root.join(&file).exists() && !has_hints {
                break;
            }
            exercises.push((Exercise::lab(chapter, &self.own_text(&file)?), file));

            let file = exercise::challenge_file(&format!("challenge{chapter}"), "starter.rs");
            if let Some(starter) = self.text(&file)? {
                exercises.push((Exercise::challenge(chapter, &starter), file));
            }
        }
        for file in self.files_in(PROJECTS)? {
            if let Some(name) = file[PROJECTS.len() + 1..].strip_suffix(".txt") {
                let project = Exercise::project(name, &self.own_text(&file)?);
                exercises.push((project.map_err(|why| self.damaged(&file, why))?, file));
            }
        }
        match exercises.iter().find(|(exercise, _)| exercise.tasks.is_empty()) {
            Some((_, file)) => Err(self.damaged(file, "it has no tasks").into()),
            None => Ok(exercises.into_iter().map(|(exercise, _)| exercise).collect()),
        }
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Exercise> {
        self.exercises.iter().filter(move |exercise| exercise.kind == kind)
    }

    /// The exercise that the learner named: `6`, `chapter6`, `challenge6` or `minesweeper`.
    pub fn exercise(&self, name: &str) -> Outcome<&Exercise> {
        let number = name.strip_prefix("chapter").unwrap_or(name).parse();
        let is_named = |one: &&Exercise| match one.kind {
            Kind::Lab => number == Ok(one.chapter),
            Kind::Challenge | Kind::Project => name.eq_ignore_ascii_case(&one.name),
        };
        if let Some(found) = self.exercises.iter().find(is_named) {
            return Ok(found);
        }
        let last = self.of_kind(Kind::Lab).count();
        let projects: Vec<&str> = self.of_kind(Kind::Project).map(Exercise::id).collect();
        let others = match self.stamp.format {
            1 => String::new(),
            _ => format!(
                "\nIts challenges are challenge1 to challenge{last}.\nIts projects are {}.",
                projects.join(", ")
            ),
        };
        let labs = format!("This workshop has labs 1 to {last}, as in 6 or chapter6.");
        let advice = super::upgrade::advice(self);
        Err(format!("there is no exercise {name:?}.\n{labs}{others}{advice}").into())
    }

    /// The earlier labs whose code is part of this exercise, oldest first.
    pub fn builds_on(&self, exercise: &Exercise) -> Vec<&Exercise> {
        if !exercise.continues() {
            return Vec::new();
        }
        let earlier: Vec<_> = self.of_kind(Kind::Lab).take(exercise.chapter - 1).collect();
        let first = earlier.iter().rposition(|lab| !lab.continues());
        earlier[first.unwrap_or(0)..].to_vec()
    }

    pub fn solution(&self, exercise: &Exercise) -> Outcome<String> {
        if self.stamp.no_solutions && exercise.kind != Kind::Lab {
            let advice = format!("For a hint: gridquest workshop hint {}", exercise.id());
            return Err(format!(
                "this workshop was made without the solution of {exercise}.\n{advice}"
            )
            .into());
        }
        self.own_text(&exercise::solution_file(&exercise.name))
    }

    /// The learner's file of an exercise, which must be there and be UTF-8, as Rust demands.
    pub fn source(&self, exercise: &Exercise) -> Outcome<String> {
        let file = exercise.file();
        let Some(bytes) = self.bytes(&file)? else {
            let advice =
                format!("For a fresh one, run: gridquest workshop reset {}", exercise.id());
            return Err(self
                .missing_folder(&file)
                .unwrap_or(format!("{file} is missing. {advice}"))
                .into());
        };
        if let Err(error) = str::from_utf8(&bytes) {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            return Err(format!(
                "{file}:{line}: the file is not saved as UTF-8, and Rust reads nothing else.\n\
                 In your editor, choose Save As, and UTF-8 as the encoding."
            )
            .into());
        }
        Ok(gridquest::files::decode(&bytes))
    }

    /// The Rust files of a project.
    pub fn project_sources(&self, project: &Exercise) -> Outcome<Vec<String>> {
        let mut files = self.files_in(&format!("projects/{}/src", project.name))?;
        files.retain(|file| file.ends_with(".rs"));
        Ok(files)
    }

    /// A lab as `catch-up` leaves it.
    pub fn filled_in(&self, lab: &Exercise) -> Outcome<String> {
        let (id, solution) = (lab.id(), self.solution(lab)?);
        Ok(format!("{FILLED_IN} To try it yourself: gridquest workshop reset {id}\n{solution}"))
    }
}
