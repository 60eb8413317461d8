//! What one learner is told of their marks: in Markdown, or by Gradescope. It has nothing of anyone
//! else, and nothing of a hidden case.

use serde_json::{Value, json};

use super::marks::{Mark, Marks};
use crate::judge::TaskVerdict;
use crate::workshop::progress::State;
use crate::workshop::{errors, report};

/// How many rows a compiler's error may take.
const ROWS: usize = 40;

/// Why an exercise has no verdict.
fn without_verdict(mark: &Mark) -> &'static str {
    match mark.state {
        State::NotJudged => {
            "It could not be judged, through no fault of yours. It has no mark yet."
        }
        State::FilledIn => "It was filled in by catch-up, which earns no points.",
        State::Missing => "Its file is missing.",
        _ => "It is not begun.",
    }
}

/// The failing case or the compiler's error, if this task has one to show.
fn reason(mark: &Mark, task: &TaskVerdict) -> String {
    match task.trial.hidden {
        true => "It fails on a case that was not handed out, so your own check may pass.".into(),
        false => plain(&report::explain(mark.exercise, &task.trial, ROWS)),
    }
}

fn plain(text: &str) -> String {
    console::strip_ansi_codes(text).replace("\nFix it, and save.", "").trim().to_string()
}

/// The fence is longer than any in the text.
fn code_block(text: &str) -> String {
    let longest = text.split(|symbol| symbol != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("{fence}text\n{text}\n{fence}")
}

fn escaped(text: &str) -> String {
    let escape = |symbol: char| match symbol.is_ascii_punctuation() && !"-,'".contains(symbol) {
        true => format!("\\{symbol}"),
        false => symbol.to_string(),
    };
    gridquest::files::printable(text).chars().map(escape).collect()
}

fn score(points: Option<u32>, most: u32) -> String {
    points.map_or("no mark yet".into(), |points| format!("{points} of {most} points"))
}

pub fn markdown(name: &str, marks: &Marks) -> String {
    let most = marks.all.iter().map(|mark| mark.exercise.max_points()).sum();
    let mut parts = vec![format!("# {}: {}", escaped(name), score(marks.points(), most))];
    parts.extend(marks.commit.as_ref().map(|commit| {
        let changes =
            if commit.has_changes { ", with changes that were not committed" } else { "" };
        format!("This is for the commit `{}`{changes}.", commit.hash)
    }));
    if !marks.is_workshop {
        parts.push("No workshop was found in your folder: it has no `examples`.".into());
    }
    let (untouched, begun): (Vec<_>, Vec<_>) =
        marks.all.iter().partition(|mark| mark.state == State::Untouched);
    parts.extend(begun.into_iter().flat_map(section));
    if !untouched.is_empty() {
        let names =
            Vec::from_iter(untouched.iter().map(|mark| escaped(&mark.exercise.to_string())));
        parts.push(format!("## Not begun\n\nThese earn no points: {}.", names.join(", ")));
    }
    parts.join("\n\n") + "\n"
}

fn section(mark: &Mark) -> Vec<String> {
    let exercise = mark.exercise;
    let title = escaped(&format!("{}, {}", exercise.capitalized(), exercise.title));
    let mut parts = vec![format!("## {title}: {}", score(mark.points(), exercise.max_points()))];
    let Some(verdict) = &mark.verdict else {
        return [parts, vec![without_verdict(mark).into()]].concat();
    };
    let mut table = String::from("| task | points | result |\n|---|---|---|");
    for TaskVerdict { name, points, max_points, trial, .. } in &verdict.tasks {
        table += &format!("\n| `{name}` | {points} of {max_points} | {} |", trial.state.words());
    }
    parts.push(table);
    if !verdict.errors.is_empty() {
        parts.push(code_block(&plain(&errors::first_error(
            Some(mark.exercise),
            &verdict.errors,
            ROWS,
        ))));
    }
    let is_new = |task: &&TaskVerdict| {
        let is_shown = task
            .trial
            .errors
            .first()
            .zip(verdict.errors.first())
            .is_some_and(|(own, first)| own.text == first.text);
        verdict.built && !task.passed && task.trial.begun && !is_shown
    };
    for task in verdict.tasks.iter().filter(is_new) {
        parts.push(format!("### `{}`\n\n{}", task.name, code_block(&reason(mark, task))));
    }
    if verdict.tasks.iter().any(|task| !task.passed && !task.trial.hidden) {
        let command = format!("gridquest workshop check {} --seed {}", exercise.id(), verdict.seed);
        parts.push(format!("To try the same cases in your workshop:\n\n{}", code_block(&command)));
    }
    parts
}

/// Gradescope's `results.json`, with a test for each task.
pub fn gradescope(marks: &Marks) -> Value {
    let mut tests = Vec::new();
    for mark in &marks.all {
        for (index, task) in mark.exercise.tasks.iter().enumerate() {
            let (score, output) = match &mark.verdict {
                None => (0, without_verdict(mark).to_string()),
                Some(verdict) if !verdict.built => {
                    (0, plain(&errors::first_error(Some(mark.exercise), &verdict.errors, ROWS)))
                }
                Some(verdict) => {
                    let task = &verdict.tasks[index];
                    let output = format!("{}\n\n{}", task.trial.state.words(), reason(mark, task));
                    (task.points, output.trim_end().to_string())
                }
            };
            let name = format!("{}: {}", mark.exercise.capitalized(), task.name);
            tests.push(
                json!({"name": name, "score": score, "max_score": task.points, "output": output}),
            );
        }
    }
    json!({"tests": tests, "test_output_format": "text"})
}
