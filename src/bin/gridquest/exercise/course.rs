//! All the exercises, and finding the one that a user names.

use super::read::{self, Texts};
use super::{Exercise, Kind};
use crate::built_in;
use crate::outcome::Outcome;
use crate::text::{nearest, wrap};

pub struct Course {
    /// In the order in which they are done.
    pub exercises: Vec<Exercise>,
}

impl Course {
    pub fn built_in() -> Outcome<Course> {
        let files: Texts = built_in::under("").map(|(file, text)| (file.into(), text)).collect();
        Course::read(&files)
    }

    pub fn read(files: &Texts) -> Outcome<Course> {
        let mut course = Course { exercises: Vec::new() };
        course.add(read::exercises(files)?)?;
        Ok(course)
    }

    pub fn add(&mut self, exercises: Vec<Exercise>) -> Result<(), String> {
        let last = self.of_kind(Kind::Lab).count();
        for exercise in exercises {
            let Exercise { name, chapter, checks_file, is_added, .. } = &exercise;
            if *is_added && !(1..=last).contains(chapter) {
                return Err(format!(
                    "{checks_file}: there is no chapter {chapter} for it to follow"
                ));
            } else if *is_added && self.find(name).is_ok() {
                return Err(format!("{checks_file}: there is an exercise named {name} already"));
            }
            self.exercises.push(exercise);
        }
        self.exercises.sort_by_key(|exercise| (exercise.chapter, exercise.kind));
        Ok(())
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Exercise> {
        self.exercises.iter().filter(move |exercise| exercise.kind == kind)
    }

    /// The exercise that a user named: `6`, `lab6`, `challenge6`, `minesweeper`, or a path of it.
    pub fn find(&self, name: &str) -> Outcome<&Exercise> {
        let lower = name.to_lowercase();
        let parts: Vec<&str> = lower.split(['/', '\\']).filter(|part| !part.is_empty()).collect();
        let project = parts.windows(2).rfind(|two| two[0] == "projects").map(|two| &two[1]);
        let word = project.filter(|_| !parts.contains(&"examples")).or(parts.last());
        let word = word.map_or("", |word| word.trim_end_matches(".rs"));
        let number = word.trim_start_matches("chapter").trim_start_matches("lab").parse();
        let is_named = |one: &&Exercise| {
            one.name == word || one.kind == Kind::Lab && number == Ok(one.chapter)
        };
        self.exercises.iter().find(is_named).ok_or_else(|| {
            let near = nearest(word, self.exercises.iter().map(|one| &*one.name));
            let help = near.map_or_else(|| self.names(), |near| format!("Did you mean {near}?"));
            format!("there is no exercise {name:?}.\n{help}").into()
        })
    }

    fn names(&self) -> String {
        let last = self.of_kind(Kind::Lab).count();
        let others = self.exercises.iter().filter(|one| !one.is_in_its_chapter());
        let others = Vec::from_iter(others.map(Exercise::id)).join(", ");
        wrap(&format!(
            "The course has labs 1 to {last}, as in 6 or lab6, and challenge1 to \
                 challenge{last}. Its other exercises are {others}."
        ))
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
}
