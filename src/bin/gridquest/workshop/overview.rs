//! `progress`: the exercises and their points, for a learner or for a teacher's script.

use serde::Serialize;
use serde_json::{Value, json};

use super::folder::Folder;
use super::progress::{self, State};
use super::records::{AllRecords, Record};
use crate::exercise::{Exercise, Kind};
use crate::outcome::Outcome;

/// How one exercise stands.
#[derive(Serialize)]
pub struct Row<'a> {
    #[serde(skip)]
    exercise: &'a Exercise,
    name: &'a str,
    chapter: usize,
    title: &'a str,
    state: &'a str,
    points: u32,
    max_points: u32,
    hints: usize,
}

impl<'a> Row<'a> {
    pub fn new(exercise: &'a Exercise, state: State, record: &Record) -> Row<'a> {
        Row {
            exercise,
            name: &exercise.name,
            chapter: exercise.chapter,
            title: &exercise.title,
            state: match state {
                State::Missing => "missing",
                State::Untouched => "not started",
                State::Started => "started",
                State::DoesNotCompile => "does not compile",
                State::Passed => "passed",
                State::FilledIn => "filled in",
                State::NotJudged => "not judged",
            },
            points: exercise.points_for(&record.done),
            max_points: exercise.max_points(),
            hints: record.hints.values().copied().fold(0, usize::saturating_add),
        }
    }
}

/// The rows of the exercises, as a list for each kind, with their total.
pub fn to_json(version: &str, rows: impl Iterator<Item = (Kind, Value)>) -> Value {
    let rows = Vec::from_iter(rows);
    let of_kind = |wanted| rows.iter().filter(move |(kind, _)| *kind == wanted).map(|(_, row)| row);
    let sum = |key| rows.iter().filter_map(|(_, row)| row[key].as_u64()).sum::<u64>();
    json!({
        "version": version,
        "points": sum("points"),
        "max_points": sum("max_points"),
        "labs": Vec::from_iter(of_kind(Kind::Lab)),
        "drills": Vec::from_iter(of_kind(Kind::Drill)),
        "challenges": Vec::from_iter(of_kind(Kind::Challenge)),
        "projects": Vec::from_iter(of_kind(Kind::Project)),
    })
}

fn rows(folder: &Folder) -> Outcome<Vec<Row<'_>>> {
    let mut all = AllRecords::read(folder)?;
    let row = |exercise| {
        let standing = progress::standing_in(folder, &mut all, exercise)?;
        Ok(Row::new(exercise, standing.state, &standing.record))
    };
    folder.course.exercises.iter().map(row).collect()
}

pub fn run(folder: &Folder, json: bool) -> Outcome<String> {
    if json {
        let rows = rows(folder)?.into_iter().map(|row| (row.exercise.kind, json!(row)));
        return Ok(to_json(&folder.stamp.version, rows).to_string());
    }
    Ok(around(folder, 1, usize::MAX)? + folder.upgrade_advice())
}

/// The table of at most `count` chapters around this one. A chapter's challenge is beside its lab.
pub fn around(folder: &Folder, chapter: usize, count: usize) -> Outcome<String> {
    let mut rows = rows(folder)?;
    rows.sort_by_key(|row| (row.chapter, !row.exercise.is_in_its_chapter()));
    let latest_first = (folder.course.of_kind(Kind::Lab).count() + 1).saturating_sub(count);
    let first = chapter.saturating_sub(count / 2).min(latest_first).max(1);
    let mut text = format!("{:<33}{:<24}challenge", "    chapter", "lab");
    for Row { exercise, name, chapter, title, state, points, max_points, .. } in &rows {
        let score = format!("{points:>2}/{max_points:<2} {state:<17} ");
        text += &match exercise.kind {
            _ if !(first..first.saturating_add(count)).contains(chapter) => continue,
            Kind::Lab => format!("\n{chapter:>2}  {title:<28} {score}"),
            _ if exercise.is_in_its_chapter() => score,
            Kind::Drill => format!("\n    {:<52.52} {score}", format!("{name}: {title}")),
            _ => format!("\n    {:<52} {score}", format!("{:?}: {name}", exercise.kind)),
        };
    }
    let table: Vec<&str> = text.lines().map(str::trim_end).collect();
    let points: u32 = rows.iter().map(|row| row.points).sum();
    let most: u32 = rows.iter().map(|row| row.max_points).sum();
    Ok(format!(
        "{}\n\n{points} of {most} points, as of each exercise's last check.",
        table.join("\n")
    ))
}
