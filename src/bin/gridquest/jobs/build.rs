//! Building a learner's game for their page, and formatting their code.

use std::fs;
use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::json;

use crate::compiler::Diagnostic;
use crate::exercise::Exercise;
use crate::judge::Submission;
use crate::outcome::Outcome;
use crate::sandbox::{Ending, MIB};
use crate::sources::{Files, write_all};
use crate::terminal;
use crate::text::{ROWS, excerpt};
use crate::workshop::folder::Folder;
use crate::workshop::{errors, submission};

/// A page plays its game again from the seed for each line, so it has no other randomness.
const UNSEEDED: [&str; 2] = ["rand::rng(", "rand::random"];

/// Tells the learner the first of these errors.
pub fn fail(exercise: Option<&Exercise>, errors: &[Diagnostic]) -> Outcome {
    terminal::show(
        json!({"report": errors::first_error(exercise, errors, ROWS), "errors": errors}),
    )?;
    Ok(ExitCode::from(1))
}

/// The files that Cargo would take at home: the exercise's own, and the learner's earlier labs.
pub fn own_files(submission: Submission) -> Result<Files, String> {
    let mut files = Files::new();
    for mut sources in submission.earlier.into_iter().map(|(_, lab)| lab).chain([submission.own]) {
        sources.refusal.map_or(Ok(()), Err)?;
        files.append(&mut sources.files);
    }
    Ok(files)
}

pub fn game(folder: &Folder, name: &str) -> Outcome {
    let (exercise, compiler) = (folder.course.find(name)?, &folder.judge()?.compiler);
    let mut files = match own_files(submission::read(&folder.root, &folder.course, exercise)?) {
        Ok(files) => files,
        Err(why) => return fail(None, &[Diagnostic::refusal(why)]),
    };
    // At the end of the file, this moves no line.
    files.entry(exercise.file()).or_default().extend(b"\n#[macro_use] extern crate page_macros;");
    let scratch = compiler.sandbox.scratch()?;
    write_all(scratch.path(), &files)?;
    let build = compiler.web_program_of(scratch.path(), &exercise.file())?;
    match build.program {
        Some(game) => io::stdout().write_all(&fs::read(game)?)?,
        None if UNSEEDED.iter().any(|call| build.errors[0].line.contains(call)) => {
            let why = "In a page, a game has no rand::rng(). Use the generator that it is given.";
            return fail(None, &[Diagnostic::refusal(why)]);
        }
        None => return fail(Some(exercise), &build.errors),
    }
    Ok(ExitCode::SUCCESS)
}

pub fn format(folder: &Folder) -> Outcome {
    let compiler = &folder.judge()?.compiler;
    let scratch = compiler.sandbox.scratch()?;
    let settings = include_str!("../../../../.rustfmt.toml");
    write_all(scratch.path(), &[("rustfmt.toml".into(), settings.into())].into())?;
    let mut job = compiler.job("rustfmt", scratch.path(), 10);
    job.command.args(["--edition=2024", "--color=never"]);
    let run = compiler.sandbox.run(&job, &io::read_to_string(io::stdin())?, MIB);
    let run = run.map_err(|error| format!("{error}. Add it with: rustup component add rustfmt"))?;
    if run.ending != Ending::Status(0) {
        let first = run.errors.split("\n\n").next().unwrap_or_default();
        let why = format!("Only code with no syntax error can be formatted.\n\n{}", excerpt(first));
        return fail(None, &[Diagnostic::refusal(why)]);
    }
    terminal::show(json!({"text": run.output}))?;
    Ok(ExitCode::SUCCESS)
}
