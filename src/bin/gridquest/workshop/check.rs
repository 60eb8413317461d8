//! `check`: judging an exercise, and telling the learner what happened and what to do next.

use std::process::ExitCode;

use console::style;
use gridquest::course::Task;

use super::exercise::Kind;
use super::judge::{Trial, Verdict, fresh_seed, judge, weak_foundations};
use super::progress::{self, State};
use super::{ALL_FINISHED, Exercise, Folder, chosen, name_labs};
use crate::Outcome;
use crate::terminal::{self, printable};

pub fn run(folder: &Folder, name: Option<&str>, seed: Option<u64>) -> Outcome {
    let (passed, text) = match chosen(folder, name)? {
        Some(exercise) => check(folder, exercise, seed.unwrap_or_else(fresh_seed))?,
        None => (true, ALL_FINISHED.to_string()),
    };
    terminal::show(text)?;
    Ok(ExitCode::from(u8::from(!passed)))
}

/// Whether the exercise passed, and the report.
pub fn check(folder: &Folder, exercise: &Exercise, seed: u64) -> Outcome<(bool, String)> {
    progress::set_current(folder, exercise)?;
    let judgement = judge(folder, exercise, seed)?;
    let filled_in = progress::standing(folder, exercise)?.state == State::FilledIn;
    let heading = format!("{}: {} ({})", exercise.capitalized(), exercise.title, exercise.file());
    let mut parts = vec![heading];

    let width = exercise.tasks.iter().map(|task| task.name.len()).fold(16, usize::max);
    let results = exercise.tasks.iter().zip(&judgement.trials);
    let rows: Vec<_> = results.map(|(task, trial)| row(task, trial, width, filled_in)).collect();
    parts.push(rows.join("\n"));
    if !judgement.errors.is_empty() {
        parts.push(judgement.errors.trim_end().to_string());
        parts.push(compile_advice(exercise, &judgement.errors).to_string());
    } else if let Some(index) = judgement.first_failure() {
        parts.extend(explain(exercise, &judgement.trials[index], seed));
    } else {
        parts.push(praise(folder, exercise, filled_in)?);
    }

    let weak = weak_foundations(folder, exercise)?;
    if let Some(first) = weak.first() {
        parts.push(format!(
            "This lab runs on the code of {}, where there is still work to do.\n\
             Go back:        gridquest workshop check {}\n\
             Or skip ahead:  gridquest workshop catch-up {}",
            name_labs(&weak),
            first.id(),
            exercise.id()
        ));
    }
    parts.retain(|part| !part.is_empty());
    Ok((judgement.passed(), parts.join("\n\n")))
}

fn compile_advice(exercise: &Exercise, errors: &str) -> &'static str {
    if exercise.kind == Kind::Lab && (errors.contains("tests/") || errors.contains("tests\\")) {
        "It does not compile. The checks in tests/ need each name, `pub` and type to stay as it\n\
         was. Change only what is between a function's braces."
    } else {
        "It does not compile yet. Fix the first error, and check again."
    }
}

fn row(task: &Task, trial: &Trial, width: usize, filled_in: bool) -> String {
    let state = match trial.verdict {
        Verdict::Passed => style("passed").green(),
        Verdict::Unwritten => style("not written yet").yellow(),
        Verdict::Waiting => style("needs another task first").yellow(),
        Verdict::WrongShape => style("not as the task asks").red(),
        Verdict::DoesNotCompile => style("does not compile").red(),
        Verdict::Wrong => style("wrong answer").red(),
        Verdict::Panicked => style("panicked").red(),
        Verdict::Endless => style("endless loop").red(),
        Verdict::Flood => style("endless output").red(),
        Verdict::OutOfMemory => style("runaway memory").red(),
        Verdict::StackOverflow => style("stack overflow").red(),
        Verdict::Exited => style("ended the program").red(),
    };
    let earns = trial.verdict == Verdict::Passed && !filled_in;
    let (name, most) = (&task.name, task.points);
    let points = if earns { most } else { 0 };
    format!("  {name:<width$} {points}/{most}  {state}")
}

fn explain(exercise: &Exercise, trial: &Trial, seed: u64) -> Vec<String> {
    let id = exercise.id();
    let hint = format!("Stuck?          gridquest workshop hint {id}");
    let advice = match trial.verdict {
        // The compiler's own text may be in colour.
        Verdict::DoesNotCompile => return vec![trial.detail.trim_end().to_string(), hint],
        Verdict::Unwritten | Verdict::Waiting | Verdict::WrongShape => {
            return vec![printable(&trial.detail), hint];
        }
        Verdict::Passed | Verdict::Wrong | Verdict::Panicked => "",
        Verdict::Endless => "It never came back, so it was stopped. What ends your loop?",
        Verdict::Flood => "It printed far too much, so it was stopped. What ends your loop?",
        Verdict::OutOfMemory => "It asked for too much memory. Does a list grow for ever?",
        Verdict::StackOverflow => "It overflowed the stack. Does a function call itself?",
        Verdict::Exited => "It ended the whole program. Return a value instead.",
    };
    let mut parts = vec![printable(trial.detail.trim_end()), advice.to_string()];
    let printed: Vec<&str> = trial.printed.trim().lines().collect();
    if !printed.is_empty() {
        let last = printed[printed.len().saturating_sub(10)..].join("\n  ");
        let stream = if exercise.kind == Kind::Project { " to standard error" } else { "" };
        parts.push(format!("Your code printed{stream}:\n  {}", printable(&last)));
    }
    parts.push(match exercise.kind {
        Kind::Project => hint,
        _ => format!("Replay it:      gridquest workshop check {id} --seed {seed}\n{hint}"),
    });
    parts
}

fn praise(folder: &Folder, exercise: &Exercise, filled_in: bool) -> Outcome<String> {
    let (id, name) = (exercise.id(), &exercise.name);
    let score = if filled_in {
        format!("It was filled in for you. To earn its points: gridquest workshop reset {id}")
    } else {
        format!("That is {} points.", exercise.max_points())
    };
    let play = match exercise.kind {
        Kind::Project => format!("Compare:        gridquest workshop solution {id}"),
        Kind::Lab => format!("Play it:        cargo run --example {name}"),
        Kind::Challenge => format!(
            "Play it:        cargo run --example {name}\n\
             Compare:        gridquest workshop solution {id}"
        ),
    };
    let next = match progress::next(folder, exercise)? {
        Some(next) => {
            format!("Next:           gridquest workshop watch {} ({})", next.id(), next.title)
        }
        None => ALL_FINISHED.to_string(),
    };
    let passed = style(format!("{} passed.", exercise.capitalized())).green().bold();
    Ok(format!("{passed} {score}\n{play}\n{next}"))
}
