//! The exercises, and the book's small programs.

use std::collections::BTreeMap;
use std::fs;
use std::process::Stdio;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use crate::gridquest::Gridquest;
use crate::problem::{Answer, Outcome, refuse};
use crate::set_up::root;

/// The one small program that is not in `book/programs`.
const WITH_TESTS: (&str, &str) =
    ("tests/course/chapter10/whole_file.rs", "scratch/chapter10_tests.rs");

#[derive(Serialize, Deserialize)]
pub struct Course {
    pub exercises: Vec<Exercise>,
    #[serde(default)]
    pub programs: Vec<Program>,
    /// Why this computer has no sandbox, if it has none.
    pub no_sandbox: Option<String>,
    /// The files that lie beside the small programs.
    #[serde(skip)]
    pub data: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub struct Exercise {
    pub name: String,
    /// Such as "Lab 6".
    label: String,
    pub kind: String,
    page: String,
    file: String,
    has_game: bool,
    /// For one of the leader's own, what its page would say.
    added: serde_json::Value,
    /// The files that it starts with.
    #[serde(skip_serializing)]
    pub starter: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub struct Program {
    /// Its place in the repository, which the page names, and in a learner's folder.
    source: String,
    pub file: String,
    arguments: String,
    input: String,
    #[serde(skip)]
    pub code: String,
}

impl Course {
    pub fn ask(gridquest: &Gridquest) -> Outcome<Course> {
        let cannot = |why: String| {
            format!("cannot ask {} for the course: {why}", gridquest.program.display())
        };
        let answer = gridquest.command(&["job", "course"]).stderr(Stdio::inherit()).output();
        let answer = answer.map_err(|why| cannot(why.to_string()))?;
        if !answer.status.success() {
            return Err("the course cannot be read; see above".into());
        }
        let mut course: Course = serde_json::from_slice(&answer.stdout)
            .map_err(|_| cannot("it is not the gridquest command of this version".into()))?;

        course.programs.push(program(WITH_TESTS.0.into(), WITH_TESTS.1.into())?);
        for entry in fs::read_dir(root().join("book/programs"))? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.ends_with(".rs") {
                course
                    .programs
                    .push(program(format!("book/programs/{name}"), format!("scratch/{name}"))?);
            } else if !path.with_extension("rs").exists() {
                course.data.insert(name.to_string(), fs::read_to_string(&path)?);
            }
        }
        Ok(course)
    }

    pub fn exercise(&self, name: &str) -> Answer<&Exercise> {
        match self.exercises.iter().find(|exercise| exercise.name == name) {
            Some(exercise) => Ok(exercise),
            None => refuse(StatusCode::NOT_FOUND, "There is no such exercise."),
        }
    }

    /// The exercise that a learner's file is a part of.
    pub fn exercise_of(&self, file: &str) -> Option<&Exercise> {
        let is_in = |one: &&Exercise| {
            one.file == file || file.starts_with(&format!("projects/{}/", one.name))
        };
        self.exercises.iter().find(is_in)
    }

    /// What a file holds before the learner has one of that name.
    pub fn starter(&self, file: &str) -> Option<&String> {
        let program = self.programs.iter().find(|program| program.file == file);
        program.map(|program| &program.code).or_else(|| self.exercise_of(file)?.starter.get(file))
    }
}

fn program(source: String, file: String) -> Outcome<Program> {
    let path = root().join(&source);
    let beside = |extension| fs::read_to_string(path.with_extension(extension)).unwrap_or_default();
    let (arguments, input) = (shlex::try_join(beside("args").lines())?, beside("in"));
    Ok(Program { code: fs::read_to_string(&path)?, source, file, arguments, input })
}
