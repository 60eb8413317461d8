//! Judging the learner's own tests: they must pass a right function, and fail each of its mutants.
//!
//! A mutant is the function with one bug planted in it. All are built into one program, and an
//! environment variable says which of them runs.

use std::io;
use std::path::Path;
use std::process::Command;

use gridquest::course::edits::Edit;

use super::items::{Item, items};
use super::prune::COPY;
use super::{Trial, Verdict};
use crate::limited::{self, Ending};
use crate::terminal::wrap;
use crate::workshop::compiler::direct_paths;

fn of<'a>(function: &'a str, mutants: &'a [Edit]) -> impl Iterator<Item = (String, &'a Edit)> {
    let mutants = mutants.iter().filter(move |mutant| mutant.task == function);
    mutants.enumerate().map(move |(index, mutant)| (format!("{function} {index}"), mutant))
}

/// Replaces a function in a copy of the learner's file by the starter's, with its mutants inside.
pub fn plant(
    copy: &mut String,
    starter: &str,
    function: &str,
    mutants: &[Edit],
) -> Result<(), String> {
    let is_it = |item: &Item| item.defines(function) && !item.mentions("test");
    for item in items(copy).into_iter().filter(is_it) {
        item.blank_out(copy);
    }
    let right = items(starter).into_iter().find(is_it).ok_or(format!("{function} is not given"))?;
    let signature = &starter[right.bytes.start..right.body_start];
    let body = &starter[right.body_start..right.bytes.end];

    let mut arms = String::new();
    for (name, mutant) in of(function, mutants) {
        arms += &format!("Ok({name:?}) => {},\n", mutant.apply(body)?);
    }
    let choice = r#"std::env::var("GRIDQUEST_MUTANT").as_deref()"#;
    *copy += &format!("\n{signature} {{ match {choice} {{\n{arms}_ => {body} }} }}\n");
    Ok(())
}

pub fn run(program: &Path, function: &str, mutants: &[Edit], seed: u64) -> io::Result<Trial> {
    let test = |mutant: &str| {
        let mut command = Command::new(program);
        command.args(["--skip", "checks::", "--quiet"]).env("GRIDQUEST_MUTANT", mutant);
        command.env("PROPTEST_RNG_SEED", seed.to_string()).env("INSTA_UPDATE", "no");
        command.env("PROPTEST_DISABLE_FAILURE_PERSISTENCE", "1");
        if !mutant.is_empty() {
            command.env("PROPTEST_MAX_SHRINK_ITERS", "0");
        }
        limited::run(command, &[], "")
    };

    let right = test("")?;
    let context = format!("Your tests, on the right {function}.");
    match right.ending {
        Ending::Status(Some(0)) => {}
        Ending::TooSlow => {
            let detail = format!("{context} Does a test call something very slow?");
            return Ok(Trial::new(Verdict::Endless, wrap(&detail)));
        }
        Ending::TooMuchOutput => return Ok(Trial::new(Verdict::Flood, context)),
        Ending::Status(_) => {
            let alarm = "A test of yours fails on the right code, so that test is wrong:";
            let detail = format!("{alarm}\n\n{}", first_failure(&right.output, &right.errors));
            return Ok(Trial::new(Verdict::Wrong, detail));
        }
    }

    let mut missed = Vec::new();
    for (name, mutant) in of(function, mutants) {
        if test(&name)?.ending == Ending::Status(Some(0)) {
            missed.push(&mutant.note);
        }
    }
    let Some(first) = missed.first() else {
        return Ok(Trial::new(Verdict::Passed, ""));
    };
    let all = of(function, mutants).count();
    let caught = all - missed.len();
    let score = format!("Your tests catch {caught} of the {all} wrong versions of {function}.");
    let miss = wrap(&format!("They all pass on one that {first}"));
    Ok(Trial::new(Verdict::Wrong, format!("{score}\n{miss}\nAdd a test that fails on it.")))
}

/// The last panic of the first test that failed. A property test panics many times as it shrinks.
fn first_failure(output: &str, errors: &str) -> String {
    let Some(report) = output.split("\n---- ").nth(1) else {
        return errors.to_string();
    };
    let (name, report) = report.split_once(" stdout ----").unwrap_or_default();
    let report = report.split("\nfailures:").next().unwrap_or_default();
    let panic = report.rsplit(" panicked at ").next().unwrap_or_default();
    let lines = panic
        .lines()
        .skip(1)
        .filter(|line| !line.starts_with('\t') && !line.starts_with("note: run"));
    let message: Vec<&str> = lines.take(12).collect();
    let message = direct_paths(&message.join("\n")).replace(&format!("{COPY}:"), "line ");
    format!("{name}\n{}", message.trim_end())
}
