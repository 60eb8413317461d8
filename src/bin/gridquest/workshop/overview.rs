//! `progress`: the exercises and their points, for a learner or for a teacher's script.

use serde::Serialize;
use serde_json::{Value, json};

use super::exercise::Kind;
use super::progress::{self, State};
use super::records::{AllRecords, Record};
use super::{Exercise, Folder, upgrade};
use crate::Outcome;

/// How one exercise stands.
#[derive(Serialize)]
pub struct Row<'a> {
    #[serde(skip)]
    kind: Kind,
    name: &'a str,
    chapter: usize,
    title: &'a str,
    state: &'a str,
    pub points: u32,
    pub max_points: u32,
    hints: usize,
}

impl<'a> Row<'a> {
    pub fn new(exercise: &'a Exercise, state: State, record: &Record) -> Row<'a> {
        Row {
            kind: exercise.kind,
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
            },
            points: exercise.points_for(&record.done),
            max_points: exercise.max_points(),
            hints: record.hints.values().copied().fold(0, usize::saturating_add),
        }
    }
}

/// The points of these exercises, and the most that they could be.
pub fn total(rows: &[Row]) -> (u32, u32) {
    (rows.iter().map(|row| row.points).sum(), rows.iter().map(|row| row.max_points).sum())
}

pub fn to_json(version: &str, rows: &[Row]) -> Value {
    let of_kind = |kind| rows.iter().filter(|row| row.kind == kind).collect::<Vec<_>>();
    let (points, max_points) = total(rows);
    json!({
        "version": version,
        "points": points,
        "max_points": max_points,
        "labs": of_kind(Kind::Lab),
        "challenges": of_kind(Kind::Challenge),
        "projects": of_kind(Kind::Project),
    })
}

fn rows(folder: &Folder) -> Outcome<Vec<Row<'_>>> {
    let mut all = AllRecords::read(folder)?;
    let row = |exercise| {
        let standing = progress::standing_in(folder, &mut all, exercise)?;
        Ok(Row::new(exercise, standing.state, &standing.record))
    };
    folder.exercises.iter().map(row).collect()
}

pub fn run(folder: &Folder, json: bool) -> Outcome<String> {
    if json {
        return Ok(to_json(&folder.stamp.version, &rows(folder)?).to_string());
    }
    Ok(around(folder, 1, usize::MAX)? + &upgrade::advice(folder))
}

/// The table of at most `count` chapters around this one. A chapter's challenge is beside its lab.
pub fn around(folder: &Folder, chapter: usize, count: usize) -> Outcome<String> {
    let rows = rows(folder)?;
    let latest_first = (folder.of_kind(Kind::Lab).count() + 1).saturating_sub(count);
    let first = chapter.saturating_sub(count / 2).min(latest_first).max(1);
    let challenges = if folder.stamp.format == 1 { "" } else { "challenge" };
    let mut text = format!("{:<33}{:<24}{challenges}", "    chapter", "lab");
    for Row { kind, name, chapter, title, state, points, max_points, .. } in &rows {
        let score = format!("{points:>2}/{max_points:<2} {state:<17} ");
        text += &match kind {
            _ if !(first..first.saturating_add(count)).contains(chapter) => continue,
            Kind::Lab => format!("\n{chapter:>2}  {title:<28} {score}"),
            Kind::Challenge => score,
            Kind::Project => format!("\n    {:<52} {score}", format!("Project: {name}")),
        };
    }
    let table: Vec<&str> = text.lines().map(str::trim_end).collect();
    let (points, most) = total(&rows);
    Ok(format!(
        "{}\n\n{points} of {most} points, as of each exercise's last check.",
        table.join("\n")
    ))
}
