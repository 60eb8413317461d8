//! A teacher's own exercises: reading them, and handing them out.

use std::fs;
use std::path::{Path, PathBuf};

use gridquest::course::project;

use super::read::{self, Texts};
use super::{Course, Exercise, Kind};
use crate::outcome::Outcome;
use crate::paths::{at, shown};

/// Where a workshop has them: for each, its files as one of JSON.
pub const ADDED: &str = ".gridquest/added";

#[derive(clap::Args)]
#[group(id = "adding")]
pub struct Added {
    /// Add the teacher's own exercises in this folder
    #[arg(long, value_name = "DIR")]
    add: Vec<PathBuf>,
}

impl Added {
    /// The built-in course with these exercises.
    pub fn course(&self) -> Outcome<Course> {
        let mut course = Course::built_in()?;
        for folder in &self.add {
            let files = match folder.join(".gridquest").exists() {
                true => handed_out(folder)?,
                false => read::folder(folder)?,
            };
            if add(&mut course, &files, folder)? == 0 && !folder.join(".gridquest").exists() {
                return Err(at(folder, "it has no exercises in tests/course").into());
            }
        }
        Ok(course)
    }
}

/// The course of the workshop in this folder.
pub fn course_of(workshop: &Path) -> Outcome<Course> {
    let mut course = Course::built_in()?;
    add(&mut course, &handed_out(workshop)?, &workshop.join(ADDED))?;
    Ok(course)
}

/// Says how many there are.
pub fn add(course: &mut Course, files: &Texts, folder: &Path) -> Outcome<usize> {
    let within = |why| format!("{}/{why}", shown(folder).trim_end_matches('/'));
    let mut exercises = read::exercises(files).map_err(within)?;
    for exercise in &mut exercises {
        exercise.is_added = true;
        let generator = exercise.checks_file.replace("cases.txt", "generator.rs");
        if exercise.kind == Kind::Lab {
            return Err(within(format!("{}: a lab cannot be added", exercise.checks_file)).into());
        } else if exercise.kind == Kind::Project && files.contains_key(&generator) {
            return Err(within(format!("{generator}: an added project has no random cases")).into());
        }
    }
    let count = exercises.len();
    course.add(exercises).map_err(within)?;
    Ok(count)
}

fn handed_out(workshop: &Path) -> Outcome<Texts> {
    let mut files = Texts::new();
    for entry in fs::read_dir(workshop.join(ADDED)).into_iter().flatten() {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "json") {
            let bytes = fs::read(&path).map_err(|error| at(&path, error))?;
            let damaged = |why| at(&path, format!("{why}. Get it again from your teacher."));
            files.append(&mut serde_json::from_slice(&bytes).map_err(damaged)?);
        }
    }
    Ok(files)
}

/// The files that a workshop gets for this exercise. They have nothing of its solution, and none of
/// its hidden cases.
pub fn to_hand_out(exercise: &Exercise) -> Texts {
    let Exercise { name, checks, checks_file, .. } = exercise;
    let mut files = Texts::from([
        (checks_file.clone(), checks.clone()),
        (exercise.starter_file(), exercise.starter.clone()),
        (exercise.beside_checks("hints"), exercise.hints.clone()),
    ]);
    if let Some((_, crates)) = exercise.manifest.split_once("[dependencies]\n") {
        files.insert(checks_file.clone(), project::without_hidden_cases(checks));
        files.insert(exercise.beside_checks("dependencies"), crates.into());
    }
    let mutants = exercise.mutants.iter().map(|edit| format!("{}\n\n", edit.text));
    files.insert(exercise.beside_checks("mutants"), mutants.collect());

    let mut handed_out = Texts::new();
    if let Some(description) = &exercise.description {
        files.insert(format!("book/src/{name}.md"), description.clone());
        handed_out.insert(exercise.description_file(), description.clone());
    }
    handed_out.insert(format!("{ADDED}/{name}.json"), format!("{:#}\n", serde_json::json!(files)));
    handed_out
}
