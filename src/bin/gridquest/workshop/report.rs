//! A verdict in words.

use console::style;

use super::{errors, notes};
use crate::exercise::{Exercise, Kind};
use crate::judge::{State, TaskVerdict, Trial, Verdict};
use crate::sandbox::Limit;
use crate::text::{ROWS, excerpt, wrap};

/// How many lines of the learner's own output are shown.
const PRINTED: usize = 10;

/// The exercise, and a row for each task that was tried.
pub fn heading(exercise: &Exercise, verdict: &Verdict) -> String {
    let mut text = format!("{}: {} ({})", exercise.capitalized(), exercise.title, exercise.file());
    let width = exercise.tasks.iter().map(|task| task.name.len()).fold(16, usize::max);
    for TaskVerdict { name, points, max_points, trial, .. } in &verdict.tasks {
        let words = match &trial.needs {
            Some(other) => format!("needs {other} first"),
            None => trial.state.words().to_string(),
        };
        let state = match trial.state {
            State::Passed | State::FilledIn => style(words).green(),
            State::Unwritten | State::Waiting => style(words).yellow(),
            _ => style(words).red(),
        };
        if verdict.built {
            text += &format!("\n  {name:<width$} {points}/{max_points}  {state}");
        }
    }
    text
}

/// How many rows these paragraphs leave on the screen. Its last row is for the prompt.
pub fn rows_left(parts: &[String]) -> usize {
    (ROWS - 1).saturating_sub(parts.iter().map(|part| part.lines().count() + 1).sum())
}

/// The one thing to look at. A compiler's error is cut to this many rows.
pub fn failure(exercise: &Exercise, verdict: &Verdict, rows: usize) -> String {
    match verdict.first_failure() {
        Some(task) if verdict.errors.is_empty() => explain(exercise, &task.trial, rows),
        _ => errors::first_error(Some(exercise), &verdict.errors, rows),
    }
}

pub fn explain(exercise: &Exercise, trial: &Trial, rows: usize) -> String {
    let detail = excerpt(trial.detail.trim_end());
    if let Some(first) = trial.errors.first() {
        let words = excerpt(trial.detail.trim_end_matches(&first.text));
        let error = errors::first_error(
            Some(exercise),
            &trial.errors,
            rows.saturating_sub(words.lines().count()),
        );
        return format!("{words}\n{error}").trim_start().to_string();
    }
    let advice = match trial.state {
        State::Exceeded(Limit::Time) => {
            "It never came back, so it was stopped. What ends your loop?"
        }
        State::Exceeded(Limit::Output) => {
            "It printed far too much, so it was stopped. What ends your loop?"
        }
        State::Exceeded(Limit::Memory) => {
            "It asked for too much memory. Does a list grow for ever?"
        }
        State::Exceeded(Limit::Disk) => "It wrote too much to the disk, so it was stopped.",
        State::Exceeded(Limit::Processes) => {
            "It started too many processes or threads, so it was stopped."
        }
        State::StackOverflow => {
            "It overflowed the stack. Do calls within calls ever reach a base case?"
        }
        State::Exited => "It ended the whole program. Return a value instead.",
        _ => "",
    };
    let mut parts = vec![detail, advice.to_string()];
    let mut printed: Vec<&str> = trial.printed.trim().lines().collect();
    if printed.len() > PRINTED {
        printed.splice(PRINTED / 2..=printed.len() - PRINTED / 2, ["..."]);
    }
    if !printed.is_empty() {
        let stream = if exercise.kind == Kind::Project { " to standard error" } else { "" };
        parts.push(format!("Your code printed{stream}:\n  {}", excerpt(&printed.join("\n  "))));
    }
    if trial.state == State::Panicked {
        let message = [&*trial.detail, &trial.printed].concat();
        parts.extend(notes::on_panic(exercise, &message).map(|note| wrap(&note)));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

/// "lab 3", "labs 3 and 5", "labs 1 to 4 and 6"
pub fn name_labs(labs: &[&Exercise]) -> String {
    let mut names = Vec::new();
    for run in labs.chunk_by(|lab, next| lab.chapter + 1 == next.chapter) {
        match run {
            [first, _, _, .., last] => names.push(format!("{} to {}", first.id(), last.id())),
            _ => names.extend(run.iter().map(|lab| lab.id().to_string())),
        }
    }
    let noun = if labs.len() == 1 { "lab" } else { "labs" };
    match names.split_last() {
        None => "no labs".to_string(),
        Some((only, [])) => format!("{noun} {only}"),
        Some((last, others)) => format!("{noun} {} and {last}", others.join(", ")),
    }
}
