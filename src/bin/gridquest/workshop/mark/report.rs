//! The marks of a class: as a table, for a spreadsheet, or as JSON.

use console::{Alignment, measure_text_width, pad_str};
use gridquest::files::printable;

use super::Marks;
use crate::csv::cell;
use crate::paths::shown;
use crate::terminal::COLUMNS;
use crate::workshop::Exercise;
use crate::workshop::exercise::Kind;
use crate::workshop::overview::{self, Row};
use crate::workshop::progress::State;

/// How many of the most failed tasks are listed.
const HARDEST: usize = 10;

fn rows<'a>(exercises: &[&'a Exercise], marks: &Marks) -> Vec<Row<'a>> {
    let results = exercises.iter().zip(&marks.results);
    results.map(|(exercise, (state, record))| Row::new(exercise, *state, record)).collect()
}

pub fn json(exercises: &[&Exercise], class: &[Marks], seed: u64) -> String {
    let one = |marks: &Marks| {
        let mut json = overview::to_json(env!("CARGO_PKG_VERSION"), &rows(exercises, marks));
        json["folder"] = marks.folder.to_string_lossy().into();
        json["seed"] = seed.into();
        json["problems"] = marks.problems.clone().into();
        json
    };
    serde_json::Value::from_iter(class.iter().map(one)).to_string()
}

pub fn csv(exercises: &[&Exercise], class: &[Marks]) -> String {
    let names: Vec<&str> = exercises.iter().map(|exercise| exercise.name.as_str()).collect();
    let mut text = format!("folder,points,max_points,{},problems\n", names.join(","));
    for marks in class {
        let rows = rows(exercises, marks);
        let (points, most) = overview::total(&rows);
        let each: Vec<String> = rows.iter().map(|row| row.points.to_string()).collect();
        let (folder, problems) = (cell(&shown(&marks.folder)), cell(&marks.problems.join("; ")));
        text += &format!("{folder},{points},{most},{},{problems}\n", each.join(","));
    }
    text
}

pub fn table(exercises: &[&Exercise], class: &[Marks]) -> String {
    let all: Vec<Vec<Row>> = class.iter().map(|marks| rows(exercises, marks)).collect();
    // A column has its heading, the most points that there are, and a cell for each learner.
    let column = |heading: &str, most: String, cells: Vec<String>| {
        [vec![heading.to_string(), most], cells].concat()
    };
    let names =
        column("", "out of".into(), class.iter().map(|marks| shown(&marks.folder)).collect());
    let totals = all.iter().map(|rows| overview::total(rows).0.to_string()).collect();
    let most: u32 = exercises.iter().map(|exercise| exercise.max_points()).sum();
    let mut columns = vec![column("total", most.to_string(), totals)];

    for (index, exercise) in exercises.iter().enumerate() {
        if class.iter().any(|marks| marks.results[index].0.is_begun()) {
            let cell = |(marks, rows): (&Marks, &Vec<Row>)| match marks.results[index].0 {
                State::Missing | State::Untouched => "-".to_string(),
                State::DoesNotCompile => "!".to_string(),
                _ => rows[index].points.to_string(),
            };
            let heading = match exercise.kind {
                Kind::Challenge => format!("c{}", exercise.chapter),
                _ => exercise.id().to_string(),
            };
            let cells = class.iter().zip(&all).map(cell).collect();
            columns.push(column(&heading, exercise.max_points().to_string(), cells));
        }
    }

    let mut parts = side_by_side(&names, &columns);
    parts.push(
        "6 is lab 6, and c6 its challenge. A - is not begun, and a ! does not compile.".into(),
    );
    parts.extend(hardest_tasks(exercises, class));
    let mut problems = String::new();
    for Marks { folder, problems: own, .. } in class {
        problems.extend(own.iter().map(|why| format!("{}: {}\n", shown(folder), printable(why))));
    }
    parts.push(problems);
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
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
        let results = class.iter().map(|marks| &marks.results[index]);
        let begun: Vec<_> = results.filter(|(state, _)| state.is_begun()).collect();
        for task in &exercise.tasks {
            let failed =
                begun.iter().filter(|(_, record)| !record.done.contains(&task.name)).count();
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
