//! The marks of a class: as a table, for a spreadsheet, or as JSON.

use std::path::Path;

use console::{Alignment, measure_text_width, pad_str};
use gridquest::files::printable;
use serde_json::{Value, json};

use super::copies::Copies;
use super::marks::{Mark, Marks};
use crate::csv::cell;
use crate::exercise::{Exercise, Kind};
use crate::paths::shown;
use crate::text::COLUMNS;
use crate::workshop::overview::{self, Row};
use crate::workshop::progress::State;

const KEY: &str = "6 is lab 6, d6 its drill and c6 its challenge. A - is not begun, a ! does not\n\
                   compile, and an f was filled in by catch-up.";

/// How many of the most failed tasks are listed.
const HARDEST: usize = 10;

pub struct Class<'a> {
    pub exercises: Vec<&'a Exercise>,
    pub learners: Vec<Marks<'a>>,
    pub copies: Vec<Copies<'a>>,
}

fn or_else(points: Option<u32>, missing: &str) -> String {
    points.map_or(missing.to_string(), |points| points.to_string())
}

impl Class<'_> {
    fn max_points(&self) -> u32 {
        self.exercises.iter().map(|exercise| exercise.max_points()).sum()
    }

    /// Whether this learner has the course's solution, and who else has their code.
    fn same_as(&self, learner: usize, exercise: &Exercise) -> (bool, Vec<&Path>) {
        let is_theirs =
            |one: &&Copies| one.exercise.name == exercise.name && one.learners.contains(&learner);
        let copies = self.copies.iter().find(is_theirs);
        let others =
            copies.into_iter().flat_map(|one| &one.learners).filter(|&&other| other != learner);
        (
            copies.is_some_and(|one| one.is_solution),
            others.map(|&other| &*self.learners[other].folder).collect(),
        )
    }

    pub fn json(&self, seed: Option<u64>) -> Value {
        let one = |(learner, marks): (usize, &Marks)| {
            let row = |mark: &Mark| {
                let mut row = json!(Row::new(mark.exercise, mark.state, &mark.record));
                let (is_solution, others) = self.same_as(learner, mark.exercise);
                row["points"] = mark.points().into();
                row["seed"] = mark.verdict.as_ref().map(|verdict| verdict.seed).into();
                row["tasks"] =
                    mark.verdict.as_ref().map_or(json!([]), |verdict| json!(verdict.tasks));
                row["same_as_solution"] = is_solution.into();
                row["same_as"] = others.iter().map(|other| other.to_string_lossy()).collect();
                (mark.exercise.kind, row)
            };
            let mut json = overview::to_json(env!("CARGO_PKG_VERSION"), marks.all.iter().map(row));
            json["points"] = marks.points().into();
            json["folder"] = marks.folder.to_string_lossy().into();
            json["commit"] = marks.commit.as_ref().map(|commit| &*commit.hash).into();
            json["uncommitted"] = marks.commit.as_ref().map(|commit| commit.has_changes).into();
            json["seed"] = seed.into();
            json["problems"] = marks.problems.clone().into();
            json
        };
        self.learners.iter().enumerate().map(one).collect()
    }

    pub fn csv(&self) -> String {
        let names: Vec<&str> = self.exercises.iter().map(|exercise| &*exercise.name).collect();
        let mut text = format!("folder,points,max_points,{},problems,notes\n", names.join(","));
        for (learner, marks) in self.learners.iter().enumerate() {
            let one = |mark: &Mark| match mark.state.is_begun() {
                true => or_else(mark.points(), "?"),
                false => String::new(),
            };
            let notes = Vec::from_iter(marks.all.iter().flat_map(|mark| self.notes(learner, mark)));
            let mut cells = vec![cell(&shown(&marks.folder)), or_else(marks.points(), "?")];
            cells.extend(
                [self.max_points().to_string()].into_iter().chain(marks.all.iter().map(one)),
            );
            cells.extend([cell(&marks.problems.join("; ")), cell(&notes.join("; "))]);
            text += &(cells.join(",") + "\n");
        }
        text
    }

    fn notes(&self, learner: usize, mark: &Mark) -> impl Iterator<Item = String> {
        let state = match mark.state {
            State::FilledIn => Some("is filled in".into()),
            State::DoesNotCompile => Some("does not compile".into()),
            _ => None,
        };
        let copy = match self.same_as(learner, mark.exercise) {
            (true, _) => Some("is the course's solution".into()),
            (_, others) if others.is_empty() => None,
            (_, others) => Some(format!("is the same as in {}", list(&others))),
        };
        [state, copy].into_iter().flatten().map(|note: String| format!("{} {note}", mark.exercise))
    }

    pub fn table(&self) -> String {
        let Class { exercises, learners: class, .. } = self;
        // A column has its heading, the most points that there are, and a cell for each learner.
        let column = |heading: &str, most: String, cells: Vec<String>| {
            [vec![heading.to_string(), most], cells].concat()
        };
        let names =
            column("", "out of".into(), class.iter().map(|marks| shown(&marks.folder)).collect());
        let totals = class.iter().map(|marks| or_else(marks.points(), "?")).collect();
        let mut columns = vec![column("total", self.max_points().to_string(), totals)];

        for (index, exercise) in exercises.iter().enumerate() {
            if class.iter().any(|marks| marks.all[index].state.is_begun()) {
                let cell = |marks: &Marks| match (marks.all[index].state, marks.all[index].points())
                {
                    (State::Missing | State::Untouched, _) => "-".to_string(),
                    (State::DoesNotCompile, _) => "!".to_string(),
                    (State::FilledIn, Some(0)) => "f".to_string(),
                    (_, points) => or_else(points, "?"),
                };
                let heading = match exercise.kind {
                    Kind::Drill if !exercise.is_added => format!("d{}", exercise.chapter),
                    Kind::Challenge if !exercise.is_added => format!("c{}", exercise.chapter),
                    _ => exercise.id().to_string(),
                };
                let cells = class.iter().map(cell).collect();
                columns.push(column(&heading, exercise.max_points().to_string(), cells));
            }
        }

        let mut parts = side_by_side(&names, &columns);
        parts.push(KEY.into());
        parts.extend(hardest_tasks(exercises, class));
        parts.extend(self.copied());
        let mut problems = String::new();
        for Marks { folder, problems: own, .. } in class {
            problems
                .extend(own.iter().map(|why| format!("{}: {}\n", shown(folder), printable(why))));
        }
        parts.push(problems);
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }

    fn copied(&self) -> Option<String> {
        let line = |Copies { exercise, is_solution, learners }: &Copies| {
            let folders = Vec::from_iter(learners.iter().map(|&one| &*self.learners[one].folder));
            let solution = if *is_solution { ", the course's solution" } else { "" };
            format!("\n  {exercise}{solution}: {}", list(&folders))
        };
        let lines: String = self.copies.iter().map(line).collect();
        (!lines.is_empty()).then(|| format!("The same code, comments and layout aside:{lines}"))
    }
}

fn list(folders: &[&Path]) -> String {
    Vec::from_iter(folders.iter().map(|folder| shown(folder))).join(", ")
}

/// As many blocks of columns as it takes to fit the screen. Each starts with the names.
fn side_by_side(names: &[String], columns: &[Vec<String>]) -> Vec<String> {
    let width =
        |column: &[String]| column.iter().map(|cell| measure_text_width(cell)).max().unwrap_or(0);
    let pad = |cell: &String, width, side| pad_str(cell, width, side, None).into_owned();
    let start: Vec<String> =
        names.iter().map(|name| pad(name, width(names), Alignment::Left)).collect();
    let mut blocks: Vec<Vec<String>> = Vec::new();
    for column in columns {
        let needed = width(column).max(2) + 1;
        let is_full = |block: &Vec<String>| {
            measure_text_width(&block[0]) + needed > COLUMNS.max(width(names) + 40)
        };
        if blocks.last().is_none_or(is_full) {
            blocks.push(start.clone());
        }
        for (line, cell) in blocks.last_mut().into_iter().flatten().zip(column) {
            *line += &pad(cell, needed, Alignment::Right);
        }
    }
    blocks.iter().map(|lines| lines.join("\n")).collect()
}

/// The tasks that are failed by more than half of those who began their exercise.
fn hardest_tasks(exercises: &[&Exercise], class: &[Marks]) -> Option<String> {
    let mut tasks = Vec::new();
    for (index, exercise) in exercises.iter().enumerate() {
        let marks = class.iter().map(|marks| &marks.all[index]);
        let begun: Vec<_> = marks.filter(|mark| mark.verdict.is_some()).collect();
        for task in &exercise.tasks {
            let failed = begun.iter().filter(|mark| !mark.record.done.contains(&task.name)).count();
            if failed * 2 > begun.len() {
                tasks.push((
                    failed,
                    format!("  {failed} of {}  {}, in {exercise}", begun.len(), task.name),
                ));
            }
        }
    }
    tasks.sort_by_key(|(failed, _)| std::cmp::Reverse(*failed));
    let lines: Vec<String> = tasks.into_iter().take(HARDEST).map(|(_, line)| line).collect();
    let heading = "Tasks that most fail, of those who began the exercise:";
    (!lines.is_empty()).then(|| format!("{heading}\n{}", lines.join("\n")))
}
