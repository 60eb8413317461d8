//! `progress`: the exercises and their points, for a learner or for a teacher's script.

use serde::Serialize;
use serde_json::json;

use super::Folder;
use super::exercise::Kind;
use super::progress::{self, State};
use crate::Outcome;

#[derive(Serialize)]
struct Row<'a> {
    #[serde(skip)]
    kind: Kind,
    name: &'a str,
    chapter: usize,
    title: &'a str,
    state: &'a str,
    points: u32,
    max_points: u32,
    hints: usize,
}

pub fn run(folder: &Folder, json: bool) -> Outcome<String> {
    let mut rows = Vec::new();
    for exercise in &folder.exercises {
        let standing = progress::standing(folder, exercise)?;
        rows.push(Row {
            kind: exercise.kind,
            name: &exercise.name,
            chapter: exercise.chapter,
            title: &exercise.title,
            state: match standing.state {
                State::Missing => "missing",
                State::Untouched => "not started",
                State::Started => "started",
                State::Passed => "passed",
                State::FilledIn => "filled in",
            },
            points: exercise.points_for(&standing.record.done),
            max_points: exercise.max_points(),
            hints: standing.record.hints.into_values().fold(0, usize::saturating_add),
        });
    }
    let points: u32 = rows.iter().map(|row| row.points).sum();
    let max_points: u32 = rows.iter().map(|row| row.max_points).sum();

    if json {
        let of_kind = |kind| rows.iter().filter(|row| row.kind == kind).collect::<Vec<_>>();
        let all = json!({
            "version": folder.stamp.version,
            "points": points,
            "max_points": max_points,
            "labs": of_kind(Kind::Lab),
            "challenges": of_kind(Kind::Challenge),
            "projects": of_kind(Kind::Project),
        });
        return Ok(all.to_string());
    }

    // A line for each chapter, with its challenge beside its lab, and a line for each project.
    let mut text = format!("{:<33}{:<20}challenge", "    chapter", "lab");
    for Row { kind, name, chapter, title, state, points, max_points, .. } in rows {
        let score = format!("{points:>2}/{max_points:<2}  {state:<11}  ");
        text += &match kind {
            Kind::Lab => format!("\n{chapter:>2}  {title:<28} {score}"),
            Kind::Challenge => score,
            Kind::Project => format!("\n    {:<48} {score}", format!("Project: {name}")),
        };
    }
    let table: Vec<&str> = text.lines().map(str::trim_end).collect();
    let total = format!("{points} of {max_points} points, as of each exercise's last check.");
    let upgrade = match folder.stamp.format {
        1 => "\nTo add the challenges and projects: gridquest workshop upgrade",
        _ => "",
    };
    Ok(format!("{}\n\n{total}{upgrade}", table.join("\n")))
}
