//! `check`: judging an exercise, and telling the learner what happened and what to do next.

use std::process::ExitCode;

use console::style;

use super::folder::Folder;
use super::judging::{failing_earlier_labs, judge};
use super::progress::{self, all_finished};
use super::report::{self, name_labs};
use super::{errors, overview, records, submission};
use crate::exercise::{Exercise, Kind};
use crate::judge::{State, Verdict};
use crate::outcome::Outcome;
use crate::terminal;

pub fn run(folder: &Folder, name: Option<&str>, seed: Option<u64>, json: bool) -> Outcome {
    let Some(exercise) = progress::chosen(folder, name)? else {
        terminal::show(if json { "null".into() } else { all_finished(folder) })?;
        return Ok(ExitCode::SUCCESS);
    };
    let (verdict, text) = check(folder, exercise, seed)?;
    if json {
        let mut json = serde_json::to_value(&verdict)?;
        json["report"] = console::strip_ansi_codes(&text).into();
        terminal::show(json)?;
    } else {
        terminal::show(text)?;
    }
    Ok(ExitCode::from(u8::from(!verdict.passed)))
}

/// Checks every exercise that is begun, and shows the progress.
pub fn run_all(folder: &Folder, seed: Option<u64>, json: bool) -> Outcome {
    let mut status = 0;
    for exercise in &folder.course.exercises {
        if progress::standing(folder, exercise)?.state.is_begun() {
            // One exercise that cannot be judged does not stop the others.
            status = status.max(match judge(folder, exercise, seed) {
                Ok(verdict) => u8::from(!verdict.passed),
                Err(error) => {
                    terminal::error(format!("{exercise} could not be judged: {error}"));
                    2
                }
            });
        }
    }
    terminal::show(overview::run(folder, json)?)?;
    Ok(ExitCode::from(status))
}

/// The verdict, and the report on it.
pub fn check(
    folder: &Folder,
    exercise: &Exercise,
    seed: Option<u64>,
) -> Outcome<(Verdict, String)> {
    records::set_current(folder, exercise)?;
    let verdict = judge(folder, exercise, seed)?;
    let mut parts = vec![report::heading(exercise, &verdict)];
    let mut ending = Vec::new();
    if verdict.passed {
        ending.push(praise(folder, exercise, &verdict)?);
    } else if let Some(task) = verdict.first_failure()
        && verdict.errors.is_empty()
        && task.trial.errors.is_empty()
    {
        ending.push(ways_on(exercise, task.trial.state, verdict.seed));
    }
    if exercise.description.is_some() && !verdict.passed {
        ending.push(format!("It is described in {}.", exercise.description_file()));
    }
    if verdict.errors.is_empty()
        && let failing @ [first, ..] = &failing_earlier_labs(folder, exercise)?[..]
    {
        ending.push(format!(
            "The game will not run until you finish {}.\n\
             For this check, the course's code stood in for that.\n\
             Go back:        gridquest workshop check {}\n\
             Or skip ahead:  gridquest workshop catch-up {}",
            name_labs(failing),
            first.id(),
            exercise.id()
        ));
    }
    let room = report::rows_left(&[&parts[..], &ending].concat());
    parts.push(match verdict.passed {
        true if verdict.warnings.is_empty() && verdict.points > 0 => {
            let submission = submission::read(&folder.root, &folder.course, exercise)?;
            folder
                .judge()?
                .advice(&submission)
                .map(|lint| errors::advice(&lint, room))
                .unwrap_or_default()
        }
        true => errors::first_warning(&verdict.warnings, room),
        false => report::failure(exercise, &verdict, room),
    });
    parts.extend(ending);
    parts.retain(|part| !part.is_empty());
    Ok((verdict, parts.join("\n\n")))
}

fn ways_on(exercise: &Exercise, state: State, seed: u64) -> String {
    let id = exercise.id();
    let hint = format!("Stuck?          gridquest workshop hint {id}");
    match state {
        State::Unwritten | State::Waiting | State::WrongShape | State::DoesNotCompile => hint,
        _ => format!("Replay it:      gridquest workshop check {id} --seed {seed}\n{hint}"),
    }
}

fn praise(folder: &Folder, exercise: &Exercise, verdict: &Verdict) -> Outcome<String> {
    let (id, name) = (exercise.id(), &exercise.name);
    let score = if verdict.points < verdict.max_points {
        format!("To earn what was filled in: gridquest workshop reset {id}")
    } else {
        format!("That is {} points.", verdict.points)
    };
    let mut play = String::new();
    if exercise.has_game() {
        play += &format!("Play it:        cargo run --example {name}\n");
    }
    if exercise.kind != Kind::Lab && folder.offered(exercise).is_some() {
        play += &format!("Compare:        gridquest workshop solution {id}\n");
    }
    let next = match progress::next(folder, exercise)? {
        Some(next) => {
            format!("Next:           gridquest workshop watch {} ({})", next.id(), next.title)
        }
        None => all_finished(folder),
    };
    let passed = style(format!("{} passed.", exercise.capitalized())).green().bold();
    Ok(format!("{passed} {score}\n{play}{next}"))
}
