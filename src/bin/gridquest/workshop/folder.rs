//! A workshop's folder: finding it, reading it, and writing to it without losing anything.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::exercise::{self, Exercise, FILLED_IN, Kind, PROJECTS};
use super::stamp::{FORMAT, STAMP, Stamp};
use crate::Outcome;

pub struct Folder {
    pub root: PathBuf,
    pub stamp: Stamp,
    /// In the order of the course.
    pub exercises: Vec<Exercise>,
    /// Is it a scratch folder of `mark`, where nobody watches the builds?
    pub is_for_marking: bool,
}

/// What only this copy of the workshop needs. Git ignores it.
const LOCAL: &str = ".gridquest/local";

/// A path as text that a terminal cannot obey.
pub fn shown(path: &Path) -> String {
    gridquest::files::printable(&path.to_string_lossy())
}

/// An error that names the file.
pub fn at(path: &Path, error: impl Display) -> String {
    format!("{}: {error}", shown(path))
}

/// The error for a file that cannot be written.
pub fn unwritable(path: &Path, error: io::Error) -> String {
    let advice = match error.kind() {
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            ".\nIt is read-only for you. Work in a copy of the folder that you may write to."
        }
        _ => "",
    };
    at(path, format!("cannot write there: {error}{advice}"))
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
            1 => "For challenges and projects, run: gridquest workshop upgrade".to_string(),
            _ => format!(
                "Its challenges are challenge1 to challenge{last}.\nIts projects are {}.",
                projects.join(", ")
            ),
        };
        let labs = format!("This workshop has labs 1 to {last}, as in 6 or chapter6.");
        Err(format!("there is no exercise {name:?}.\n{labs}\n{others}").into())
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

    /// The files in a folder and in those below it, in order. A missing folder has none.
    pub fn files_in(&self, folder: &str) -> Outcome<Vec<String>> {
        let path = self.root.join(folder);
        let entries = match fs::read_dir(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            other => other.map_err(|error| at(&path, error))?,
        };
        let mut files = Vec::new();
        for entry in entries {
            let entry = entry.map_err(|error| at(&path, error))?;
            let file = format!("{folder}/{}", entry.file_name().display());
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                files.extend(self.files_in(&file)?);
            } else {
                files.push(file);
            }
        }
        files.sort();
        Ok(files)
    }

    /// A file's bytes, or `None` if it is not there.
    pub fn bytes(&self, file: &str) -> Outcome<Option<Vec<u8>>> {
        let path = self.root.join(file);
        match fs::read(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(at(&path, error).into()),
        }
    }

    /// A file's text, whichever system saved it, or `None` if it is not there.
    pub fn text(&self, file: &str) -> Outcome<Option<String>> {
        Ok(self.bytes(file)?.map(|bytes| gridquest::files::decode(&bytes)))
    }

    /// The text of a file that `init` made and the learner has no reason to touch.
    pub fn own_text(&self, file: &str) -> Outcome<String> {
        Ok(self.text(file)?.ok_or_else(|| self.missing(file))?)
    }

    pub fn damaged(&self, file: &str, why: impl Display) -> String {
        let advice = "Make a new workshop with init, and copy your examples folder into it.";
        at(&self.root.join(file), format!("{why}. {advice}"))
    }

    /// The error for a file that `init` made, and that is gone.
    pub fn missing(&self, file: &str) -> String {
        self.missing_folder(file).unwrap_or_else(|| self.damaged(file, "it is missing"))
    }

    /// The real cause, if a whole folder above this file is gone.
    fn missing_folder(&self, file: &str) -> Option<String> {
        let top = self.root.join(file.split('/').next()?);
        match self.require_root() {
            Err(error) => Some(error.to_string()),
            Ok(()) if top.exists() => None,
            Ok(()) => {
                Some(at(&top, "this folder is missing.\nIf it was renamed or moved, put it back."))
            }
        }
    }

    /// An error if the whole workshop has gone from its place since this command began.
    pub fn require_root(&self) -> Outcome<()> {
        let why = "the workshop was renamed or moved.\nGo to its new place, and start again there.";
        if self.root.exists() { Ok(()) } else { Err(at(&self.root, why).into()) }
    }

    /// Makes other commands wait at the lock of this name, for as long as the result lives.
    pub fn lock(&self, name: &str) -> Outcome<File> {
        self.require_root()?;
        let local = self.root.join(LOCAL);
        let lock = || {
            fs::create_dir_all(&local)?;
            let file = File::create(local.join(format!("{name}.lock")))?;
            file.lock()?;
            if fs::read(local.join(".gitignore")).unwrap_or_default().is_empty() {
                fs::write(local.join(".gitignore"), "*\n")?;
            }
            Ok(file)
        };
        Ok(lock().map_err(|error| unwritable(&self.root, error))?)
    }

    /// Writes a file all at once: whenever the program is killed, it is the old one or the new.
    /// The draft always has the same name, so the next write clears up after a kill.
    pub fn write(&self, file: &str, bytes: &[u8]) -> Outcome<()> {
        let _lock = self.lock("draft")?;
        let (path, draft) = (self.root.join(file), self.root.join(LOCAL).join("draft"));
        let write = || -> io::Result<()> {
            let mut file = File::create(&draft)?;
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
            fs::rename(&draft, &path)
        };
        Ok(write().map_err(|error| unwritable(&path, error))?)
    }

    pub fn remove(&self, file: &str) -> Outcome<()> {
        let path = self.root.join(file);
        Ok(fs::remove_file(&path).map_err(|error| at(&path, error))?)
    }

    /// Copies a file into `kept`, under a name like `name` that is still free, and returns that.
    pub fn keep(&self, file: &str, name: &str) -> Outcome<String> {
        let bytes = self.bytes(file)?.unwrap_or_default();
        let mut copy = 1;
        loop {
            let kept = format!("kept/{}", name.replacen('.', &format!("-{copy}."), 1));
            if !self.root.join(&kept).exists() {
                self.write(&kept, &bytes)?;
                return Ok(kept);
            }
            copy += 1;
        }
    }
}
