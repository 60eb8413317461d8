//! `check`: judging an exercise, and telling the learner what happened and what to do next.

use std::process::ExitCode;
use std::time::Duration;

use console::style;
use gridquest::course::Task;
use indicatif::ProgressBar;

use super::exercise::Kind;
use super::judge::{Judgement, Trial, Verdict, failing_earlier_labs, fresh_seed, judge};
use super::{
    Exercise, Folder, all_finished, chosen, compiler, name_labs, overview, progress, records,
};
use crate::Outcome;
use crate::terminal::{self, ROWS, excerpt};

/// How many lines of the learner's own output are shown.
const PRINTED: usize = 10;

pub fn run(folder: &Folder, name: Option<&str>, seed: Option<u64>) -> Outcome {
    let (passed, text) = match chosen(folder, name)? {
        Some(exercise) => check(folder, exercise, seed.unwrap_or_else(fresh_seed))?,
        None => (true, all_finished(folder)),
    };
    terminal::show(text)?;
    Ok(ExitCode::from(u8::from(!passed)))
}

/// Checks every exercise that is begun, and shows the progress.
pub fn run_all(folder: &Folder, seed: Option<u64>, json: bool) -> Outcome {
    let (seed, mut passed) = (seed.unwrap_or_else(fresh_seed), true);
    for exercise in &folder.exercises {
        if progress::standing(folder, exercise)?.state.is_begun() {
            // One file that cannot be checked does not stop the others.
            let judgement = judge_with_spinner(folder, exercise, seed).map_err(terminal::error);
            passed &= judgement.is_ok_and(|judgement| judgement.passed());
        }
    }
    terminal::show(overview::run(folder, json)?)?;
    Ok(ExitCode::from(u8::from(!passed)))
}

/// Shows that the command is busy, until the result is dropped.
fn spinner(exercise: &Exercise) -> ProgressBar {
    let message = format!("Building and running {exercise}. The first time takes longest.");
    let spinner = ProgressBar::new_spinner().with_message(message);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

pub fn judge_with_spinner(folder: &Folder, exercise: &Exercise, seed: u64) -> Outcome<Judgement> {
    let _busy = spinner(exercise);
    judge(folder, exercise, seed)
}

/// Whether the exercise passed, and the report.
pub fn check(folder: &Folder, exercise: &Exercise, seed: u64) -> Outcome<(bool, String)> {
    records::set_current(folder, exercise)?;
    let _busy = spinner(exercise);
    let judgement = judge(folder, exercise, seed)?;
    let mut heading =
        format!("{}: {} ({})", exercise.capitalized(), exercise.title, exercise.file());
    let width = exercise.tasks.iter().map(|task| task.name.len()).fold(16, usize::max);
    for (task, trial) in exercise.tasks.iter().zip(&judgement.trials) {
        heading += &format!("\n{}", row(task, trial, width));
    }

    let mut parts = vec![heading];
    // The last row of the screen is for the prompt, or for the keys of `watch`.
    let room = |parts: &[String]| {
        (ROWS - 1).saturating_sub(parts.iter().map(|part| part.lines().count() + 1).sum())
    };
    match judgement.first_failure().map(|index| &judgement.trials[index]) {
        _ if !judgement.errors.is_empty() => {
            parts.push(compiler::first_error(&judgement.errors, room(&parts)));
        }
        Some(trial) if !trial.errors.is_empty() => {
            let detail = excerpt(trial.detail.trim_end());
            let error = compiler::first_error(
                &trial.errors,
                room(&parts).saturating_sub(detail.lines().count()),
            );
            parts.push(format!("{detail}\n{error}").trim_start().to_string());
        }
        Some(trial) => parts.extend(explain(exercise, trial, seed)),
        None => {
            let praise = praise(folder, exercise, &judgement)?;
            let room = room(&parts).saturating_sub(praise.lines().count() + 1);
            parts.extend([compiler::first_warning(&judgement.warnings, room), praise]);
        }
    }

    if judgement.errors.is_empty()
        && let failing @ [first, ..] = &failing_earlier_labs(folder, exercise)?[..]
    {
        parts.push(format!(
            "This lab runs on the code of {}, where there is still work to do.\n\
             Go back:        gridquest workshop check {}\n\
             Or skip ahead:  gridquest workshop catch-up {}",
            name_labs(failing),
            first.id(),
            exercise.id()
        ));
    }
    parts.retain(|part| !part.is_empty());
    Ok((judgement.passed(), parts.join("\n\n")))
}

fn row(task: &Task, trial: &Trial, width: usize) -> String {
    let waiting = format!("needs {} first", trial.cause.as_deref().unwrap_or("other code"));
    let state = match trial.verdict {
        Verdict::Passed if trial.filled_in => style("filled in").green(),
        Verdict::Passed => style("passed").green(),
        Verdict::Unwritten => style("not written yet").yellow(),
        Verdict::Waiting => style(waiting.as_str()).yellow(),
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
    let earns = trial.verdict == Verdict::Passed && !trial.filled_in;
    let (name, most) = (&task.name, task.points);
    let points = if earns { most } else { 0 };
    format!("  {name:<width$} {points}/{most}  {state}")
}

fn explain(exercise: &Exercise, trial: &Trial, seed: u64) -> Vec<String> {
    let id = exercise.id();
    let hint = format!("Stuck?          gridquest workshop hint {id}");
    let advice = match trial.verdict {
        Verdict::Unwritten | Verdict::Waiting | Verdict::WrongShape | Verdict::DoesNotCompile => {
            return vec![excerpt(&trial.detail), hint];
        }
        Verdict::Passed | Verdict::Wrong | Verdict::Panicked => "",
        Verdict::Endless => "It never came back, so it was stopped. What ends your loop?",
        Verdict::Flood => "It printed far too much, so it was stopped. What ends your loop?",
        Verdict::OutOfMemory => "It asked for too much memory. Does a list grow for ever?",
        Verdict::StackOverflow => {
            "It overflowed the stack. Do calls within calls ever reach a base case?"
        }
        Verdict::Exited => "It ended the whole program. Return a value instead.",
    };
    let mut parts = vec![excerpt(trial.detail.trim_end()), advice.to_string()];
    let mut printed: Vec<&str> = trial.printed.trim().lines().collect();
    if printed.len() > PRINTED {
        printed.splice(PRINTED / 2..=printed.len() - PRINTED / 2, ["..."]);
    }
    if !printed.is_empty() {
        let stream = if exercise.kind == Kind::Project { " to standard error" } else { "" };
        parts.push(format!("Your code printed{stream}:\n  {}", excerpt(&printed.join("\n  "))));
    }
    parts.push(match exercise.kind {
        Kind::Project => hint,
        _ => format!("Replay it:      gridquest workshop check {id} --seed {seed}\n{hint}"),
    });
    parts
}

fn praise(folder: &Folder, exercise: &Exercise, judgement: &Judgement) -> Outcome<String> {
    let (id, name) = (exercise.id(), &exercise.name);
    let score = if judgement.trials.iter().any(|trial| trial.filled_in) {
        format!("To earn what was filled in: gridquest workshop reset {id}")
    } else {
        format!("That is {} points.", exercise.max_points())
    };
    let mut play = String::new();
    if exercise.kind != Kind::Project {
        play += &format!("Play it:        cargo run --example {name}\n");
    }
    if exercise.kind != Kind::Lab && !folder.stamp.no_solutions {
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
