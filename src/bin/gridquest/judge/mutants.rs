//! Judging the learner's own tests: they must pass a right function, and fail each of its mutants.
//!
//! A mutant is the function with one bug planted in it. All are built into one program, and an
//! environment variable says which of them runs. Its values are secret, so it tells a test nothing.

use std::path::Path;
use std::time::Duration;

use gridquest::course::edits::Edit;

use super::checks::{self, secret};
use super::items::{Item, items};
use super::verdict::{State, Trial};
use crate::outcome::Outcome;
use crate::sandbox::{Ending, Job, Limit, Limits, MIB, Sandbox};
use crate::text::wrap;

const LIMITS: Limits = Limits { time: Duration::from_secs(10), ..checks::LIMITS };

pub struct Mutants<'a> {
    /// Each with the value that makes it run.
    all: Vec<(String, &'a Edit)>,
}

impl<'a> Mutants<'a> {
    pub fn new(edits: &'a [Edit]) -> Mutants<'a> {
        Mutants { all: edits.iter().map(|edit| (secret(), edit)).collect() }
    }

    fn of(&self, function: &str) -> Vec<&(String, &'a Edit)> {
        self.all.iter().filter(|(_, mutant)| mutant.task == function).collect()
    }

    /// Takes a function out of a copy of the learner's file. Returns the starter's, with its
    /// mutants inside.
    pub fn plant(&self, copy: &mut String, starter: &str, function: &str) -> Outcome<String> {
        let is_it = |item: &Item| item.defines(function) && !item.mentions("test");
        for item in items(copy).into_iter().filter(is_it) {
            item.blank_out(copy);
        }
        let right = items(starter).into_iter().find(is_it);
        let right = right.ok_or(format!("{function} is not given"))?;
        let signature = &starter[right.bytes.start..right.body_start];
        let body = &starter[right.body_start..right.bytes.end];

        let mut arms = String::new();
        for (value, mutant) in self.of(function) {
            arms += &format!("Ok({value:?}) => {},\n", mutant.apply(body)?);
        }
        let choice = r#"::std::env::var("GRIDQUEST_MUTANT").as_deref()"#;
        Ok(format!("{signature} {{ match {choice} {{\n{arms}_ => {body} }} }}\n"))
    }

    /// `skipped` is the one test in the program that is not the learner's.
    pub fn run(
        &self,
        sandbox: &Sandbox,
        program: &Path,
        skipped: &str,
        function: &str,
        seed: u64,
    ) -> Outcome<Trial> {
        let test = |mutant: &str, shrinking_steps: &str| {
            let scratch = sandbox.scratch()?;
            let mut job = Job::new(program, scratch.path(), LIMITS);
            job.command.args(["--skip", skipped, "--quiet", "--test-threads=1"]).envs([
                ("GRIDQUEST_MUTANT", mutant),
                ("INSTA_UPDATE", "no"),
                ("INSTA_WORKSPACE_ROOT", "."),
                ("PROPTEST_DISABLE_FAILURE_PERSISTENCE", "1"),
                ("PROPTEST_MAX_SHRINK_ITERS", shrinking_steps),
                ("PROPTEST_RNG_SEED", &seed.to_string()),
            ]);
            sandbox.run(&job, "", MIB)
        };

        let right = test(&secret(), "0")?;
        let context = format!("Your tests, on the right {function}.");
        match right.ending.in_view_of(&right.errors) {
            Ending::Status(0) => {}
            Ending::Exceeded(Limit::Time) => {
                let detail = format!("{context} Does a test call something very slow?");
                return Ok(Trial::new(State::Exceeded(Limit::Time), wrap(&detail)));
            }
            Ending::Exceeded(limit) => return Ok(Trial::new(State::Exceeded(limit), context)),
            Ending::Status(_) | Ending::Crashed => {
                let shrunk = test(&secret(), "1000")?;
                let alarm = "A test of yours fails on the right code, so that test is wrong:";
                let failure = first_failure(&shrunk.output, &shrunk.errors);
                return Ok(Trial::new(State::Wrong, format!("{alarm}\n\n{failure}")));
            }
        }

        let (mutants, mut missed) = (self.of(function), Vec::new());
        for (value, mutant) in &mutants {
            if test(value, "0")?.ending == Ending::Status(0) {
                missed.push(&mutant.note);
            }
        }
        let Some(first) = missed.first() else {
            return Ok(Trial::new(State::Passed, ""));
        };
        let (all, caught) = (mutants.len(), mutants.len() - missed.len());
        let score = format!("Your tests catch {caught} of the {all} wrong versions of {function}.");
        let miss = wrap(&format!("They all pass on one that {first}"));
        Ok(Trial::new(State::Wrong, format!("{score}\n{miss}\nAdd a test that fails on it.")))
    }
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
    format!("{name}\n{}", message.join("\n").trim_end())
}
