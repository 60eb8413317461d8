//! `progress`: the labs and their points, for a learner or for a teacher's script.

use serde::Serialize;
use serde_json::json;

use super::Folder;
use super::progress::{self, State};
use crate::Outcome;

#[derive(Serialize)]
struct Row<'a> {
    chapter: usize,
    title: &'a str,
    state: &'a str,
    points: u32,
    max_points: u32,
    hints: usize,
}

pub fn run(folder: &Folder, json: bool) -> Outcome<String> {
    let mut rows = Vec::new();
    for lab in &folder.labs {
        let standing = progress::standing(folder, lab)?;
        rows.push(Row {
            chapter: lab.number,
            title: lab.title(),
            state: match standing.state {
                State::Missing => "missing",
                State::Untouched => "not started",
                State::Started => "started",
                State::Passed => "passed",
                State::FilledIn => "filled in",
            },
            points: lab.points_for(&standing.record.done),
            max_points: lab.max_points(),
            hints: standing.record.hints.into_values().fold(0, usize::saturating_add),
        });
    }
    let points: u32 = rows.iter().map(|row| row.points).sum();
    let max_points: u32 = rows.iter().map(|row| row.max_points).sum();

    if json {
        let version = &folder.stamp.version;
        let all =
            json!({"version": version, "points": points, "max_points": max_points, "labs": rows});
        return Ok(all.to_string());
    }
    let mut text = String::new();
    for Row { chapter, title, state, points, max_points, .. } in rows {
        text += &format!("{chapter:>2}  {title:<28} {points:>2}/{max_points:<2}  {state}\n");
    }
    Ok(format!("{text}\n{points} of {max_points} points, as of each lab's last check."))
}
