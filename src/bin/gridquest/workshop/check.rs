//! `check`: judging a lab, and telling the learner what happened and what to do next.

use std::process::ExitCode;

use console::style;

use super::judge::{Judgement, first_failure, fresh_seed, judge, weak_foundations};
use super::progress::{self, State};
use super::trial::{Trial, Verdict};
use super::{ALL_FINISHED, Folder, Lab, chosen, name_labs};
use crate::Outcome;
use crate::terminal::{self, printable};
use gridquest::course::tasks::Task;

pub fn run(folder: &Folder, number: Option<&str>, seed: Option<u64>) -> Outcome {
    let (passed, text) = match chosen(folder, number)? {
        Some(lab) => check(folder, lab, seed.unwrap_or_else(fresh_seed))?,
        None => (true, ALL_FINISHED.to_string()),
    };
    terminal::show(text)?;
    Ok(ExitCode::from(u8::from(!passed)))
}

/// Whether the lab passed, and the report.
pub fn check(folder: &Folder, lab: &Lab, seed: u64) -> Outcome<(bool, String)> {
    let judgement = judge(folder, lab, seed)?;
    let filled_in = progress::standing(folder, lab)?.state == State::FilledIn;
    let mut parts = vec![format!("Lab {}: {} ({})", lab.number, lab.title(), lab.file())];
    match &judgement {
        Judgement::DoesNotCompile(errors) => {
            parts.push(errors.trim_end().to_string());
            parts.push(compile_advice(errors).to_string());
        }
        Judgement::Tried(trials) => {
            let results = lab.tasks.iter().zip(trials);
            let rows: Vec<_> = results.map(|(task, trial)| row(task, trial, filled_in)).collect();
            parts.push(rows.join("\n"));
            match first_failure(lab, trials) {
                Some((task, trial)) => parts.extend(explain(lab, task, trial, seed)),
                None => parts.push(praise(folder, lab, filled_in)?),
            }
        }
    }

    let weak = weak_foundations(folder, lab)?;
    if let Some(first) = weak.first() {
        parts.push(format!(
            "This lab runs on the code of {}, where there is still work to do.\n\
             Go back:        gridquest workshop check {}\n\
             Or skip ahead:  gridquest workshop catch-up {}",
            name_labs(&weak),
            first.number,
            lab.number
        ));
    }
    Ok((judgement.passed(), parts.join("\n\n")))
}

fn compile_advice(errors: &str) -> &'static str {
    if errors.contains("tests/") || errors.contains("tests\\") {
        "It does not compile. The checks in tests/ need each name, `pub` and type to stay as it\n\
         was. Change only what is between a function's braces."
    } else {
        "It does not compile yet. Mend the first error, and check again."
    }
}

fn row(task: &Task, trial: &Trial, filled_in: bool) -> String {
    let state = match trial.verdict {
        Verdict::Passed => style("passed").green(),
        Verdict::Unwritten => style("not written yet").yellow(),
        Verdict::Wrong => style("wrong answer").red(),
        Verdict::Panicked => style("panicked").red(),
        Verdict::Endless => style("endless loop").red(),
        Verdict::OutOfMemory => style("runaway memory").red(),
        Verdict::StackOverflow => style("stack overflow").red(),
        Verdict::Exited => style("ended the program").red(),
    };
    let earns = trial.verdict == Verdict::Passed && !filled_in;
    let (name, most) = (&task.name, task.points);
    let points = if earns { most } else { 0 };
    format!("  {name:<16} {points}/{most}  {state}")
}

fn explain(lab: &Lab, task: &Task, trial: &Trial, seed: u64) -> Vec<String> {
    let (number, name) = (lab.number, &task.name);
    let hint = format!("Stuck?          gridquest workshop hint {number}");
    let advice = match trial.verdict {
        Verdict::Unwritten => {
            let place = format!("examples/{}", printable(&trial.detail));
            if !place.starts_with(&lab.file()) {
                return vec![format!(
                    "{name} needs the code at {place}, which is still a todo!()."
                )];
            }
            let next = format!("Next, write {name}. Replace the todo!() at {place}:");
            return vec![format!("{next}\n  {}", task.instruction), hint];
        }
        Verdict::Passed | Verdict::Wrong | Verdict::Panicked => None,
        Verdict::Endless => Some("It never came back, so it was stopped. What ends your loop?"),
        Verdict::OutOfMemory => Some("It asked for too much memory. Does a list grow for ever?"),
        Verdict::StackOverflow => Some("It overflowed the stack. Does a function call itself?"),
        Verdict::Exited => Some("It ended the whole program. Return a value instead."),
    };
    let mut parts = vec![printable(trial.detail.trim_end())];
    parts.extend(advice.map(String::from));
    let printed: Vec<&str> = trial.printed.trim().lines().collect();
    if !printed.is_empty() {
        let last = printed[printed.len().saturating_sub(10)..].join("\n  ");
        parts.push(format!("Your code printed:\n  {}", printable(&last)));
    }
    parts.push(format!("Replay it:      gridquest workshop check {number} --seed {seed}\n{hint}"));
    parts
}

fn praise(folder: &Folder, lab: &Lab, filled_in: bool) -> Outcome<String> {
    let number = lab.number;
    let score = if filled_in {
        format!("It was filled in for you. To earn its points: gridquest workshop reset {number}")
    } else {
        format!("That is {} points.", lab.max_points())
    };
    let next = match progress::next_lab(folder, number)? {
        Some(next) => format!("Next lab:       {} ({})", next.file(), next.title()),
        None => ALL_FINISHED.to_string(),
    };
    let passed = style(format!("Lab {number} passed.")).green().bold();
    Ok(format!("{passed} {score}\nPlay it:        cargo run --example chapter{number}\n{next}"))
}
