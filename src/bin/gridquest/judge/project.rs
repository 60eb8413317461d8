//! Judging a project from outside: by its arguments, input, output and exit status.
//!
//! Each milestone has its samples, and then random cases. For those, the course's solution is run
//! too, and says what is right.

use std::fs;
use std::path::Path;
use std::time::Duration;

use gridquest::course::project::{Case, Milestone};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::submission::{Built, Submission};
use super::verdict::{State, Trial};
use crate::compiler::{Compiler, Profile};
use crate::exercise::Exercise;
use crate::outcome::Outcome;
use crate::paths::unwritable;
use crate::sandbox::{Ending, Job, Limits, MIB, Run, Sandbox};
use crate::sources::{Files, Sources, write_all};
use crate::text::wrap;

/// Draws the arguments, the files and the input of a case of this milestone.
type Generator = fn(&str, &mut Xoshiro256PlusPlus) -> Case;
const GENERATORS: &[(&str, Generator)] = include!(concat!(env!("OUT_DIR"), "/generators.rs"));
const RANDOM_CASES: usize = 8;

const LIMITS: Limits = Limits::program(Duration::from_secs(10), 1024 * MIB);

/// How many lines of right output are shown above the first wrong one.
const CONTEXT: usize = 6;

/// How many characters of a wrong line are shown.
const WIDTH: usize = 100;

/// The status with which a Rust program ends when it panics.
const PANIC: i32 = 101;

pub fn build<'a>(compiler: &'a Compiler, submission: &'a Submission) -> Outcome<Built<'a>> {
    let (project, scratch) = (submission.exercise, compiler.sandbox.scratch()?);
    let files = with_manifest(project, &submission.own);
    let build = compiler.package(&files, &project.package(), Profile::Dev, scratch.path())?;
    let Some(program) = build.program else {
        return Ok(Built::failed(build.errors));
    };
    let generator = GENERATORS.iter().find(|(name, _)| *name == project.name);
    let mut random = None;
    if let Some(((_, generator), solution)) = generator.zip(project.solution.as_ref()) {
        let files = with_manifest(project, &Sources::one(&project.file(), solution));
        let built = compiler.kept_package(&files, &project.package(), Profile::Dev)?.program;
        random =
            Some((generator, built.ok_or(format!("the solution of {project} does not build"))?));
    }

    let is_untouched = submission.code() == project.starter;
    let try_task = move |index: usize, seed| {
        let milestone = &project.milestones[index];
        if is_untouched {
            let Milestone { task, .. } = milestone;
            let next = format!("Next, write the milestone {}: {}", task.name, task.instruction);
            return Ok(Trial::new(State::Unwritten, wrap(&next)));
        }
        let (sandbox, mut rng) = (&compiler.sandbox, Xoshiro256PlusPlus::seed_from_u64(seed));
        let drawn = random.iter().cycle().take(RANDOM_CASES).map(|(generator, solution)| {
            solved(sandbox, solution, generator(&milestone.task.name, &mut rng))
        });
        let mut samples = milestone.cases.clone();
        samples.sort_by_key(|case| case.is_hidden);
        for case in samples.into_iter().map(Ok).chain(drawn) {
            let case = case?;
            let (run, overwritten) = run(sandbox, &program, &case)?;
            if let Some((state, fault)) = fault(&case, &run, overwritten) {
                let (task, given) = (&milestone.task.name, describe(&project.name, &case));
                let detail = format!("{task}: {}\n\n{given}\n{fault}", case.name);
                return Ok(Trial {
                    printed: run.errors,
                    hidden: case.is_hidden,
                    ..Trial::new(state, detail)
                });
            }
        }
        Ok(Trial::new(State::Passed, ""))
    };
    let (try_task, warnings) = (Some(Box::new(try_task) as _), build.warnings);
    Ok(Built { try_task, warnings, _scratch: Some(scratch), ..Built::default() })
}

/// A project that was handed in without a manifest gets the solution's.
pub fn with_manifest(project: &Exercise, sources: &Sources) -> Files {
    let mut files = sources.files.clone();
    files.entry(project.manifest_file()).or_insert(project.manifest.clone().into());
    files
}

/// The case's last run, or the first that crashed. With it comes a file that was written into, if
/// the case forbids that.
fn run<'a>(sandbox: &Sandbox, program: &Path, case: &'a Case) -> Outcome<(Run, Option<&'a str>)> {
    let (scratch, links) = (sandbox.scratch()?, sandbox.scratch()?);
    let files = case.files.iter().map(|(file, text)| (file.clone(), text.clone().into()));
    write_all(scratch.path(), &files.collect())?;
    // A hard link changes when its file is written into, but not when the file is replaced.
    let mut guarded = Vec::new();
    for (file, text) in case.files.iter().filter(|_| case.is_atomic) {
        let link = links.path().join(guarded.len().to_string());
        fs::hard_link(scratch.path().join(file), &link).map_err(|why| unwritable(&link, why))?;
        guarded.push((file.as_str(), link, text));
    }

    let run_with = |arguments, input| {
        let mut job = Job::new(program, scratch.path(), LIMITS);
        job.command.args(arguments);
        sandbox.run(&job, input, MIB)
    };
    for arguments in &case.earlier_runs {
        let run = run_with(arguments, "")?;
        if !matches!(run.ending, Ending::Status(status) if status != PANIC) {
            return Ok((run, None));
        }
    }
    let run = run_with(&case.arguments, &case.input)?;
    guarded.retain(|(_, link, text)| !fs::read(link).is_ok_and(|now| now == text.as_bytes()));
    Ok((run, guarded.first().map(|&(file, ..)| file)))
}

/// A random case, with the output and the status that the solution gives for it.
fn solved(sandbox: &Sandbox, solution: &Path, case: Case) -> Outcome<Case> {
    match run(sandbox, solution, &case)?.0 {
        Run { ending: Ending::Status(status @ 0..=2), output, .. } => {
            Ok(Case { name: "a random case".into(), output, status, ..case })
        }
        Run { errors, .. } => Err(format!("the course's own solution failed. {errors}").into()),
    }
}

/// All that the program was given.
fn describe(name: &str, case: &Case) -> String {
    let indented = |text: &str| {
        let text = text.replace("\r\n", "\\r\\n\n");
        text.lines().map(|line| format!("  {line}\n")).collect::<String>()
    };
    let mut text = String::new();
    for arguments in case.earlier_runs.iter().chain([&case.arguments]) {
        text += &(format!("Command: {name} {}", arguments.join(" ")).trim_end().to_string() + "\n");
    }
    for (file, contents) in &case.files {
        text += &match contents.as_str() {
            "" => format!("File {file} is empty.\n"),
            _ => format!("File {file}:\n{}", indented(contents)),
        };
    }
    if !case.input.is_empty() {
        text += &format!("Input:\n{}", indented(&case.input));
    }
    if case.input.contains('\r') || case.files.iter().any(|(_, text)| text.contains('\r')) {
        text += "The lines end in \\r\\n, as on Windows, and the last has no ending.\n";
    }
    text
}

fn fault(case: &Case, run: &Run, overwritten: Option<&str>) -> Option<(State, String)> {
    let status = match run.ending.in_view_of(&run.errors) {
        Ending::Exceeded(limit) => return Some((State::Exceeded(limit), String::new())),
        _ if run.errors.contains("overflowed its stack") => {
            return Some((State::StackOverflow, String::new()));
        }
        Ending::Status(PANIC) => return Some((State::Panicked, String::new())),
        Ending::Status(status) => Some(status),
        Ending::Crashed => None,
    };
    let fault = if let Some(difference) = difference(&case.output, &run.output) {
        match case.error.as_str() {
            "" => difference,
            _ => format!("This is bad input, whose message goes to standard error.\n{difference}"),
        }
    } else if status != Some(case.status) {
        let got = status.map_or("none, since it crashed".to_string(), |code| code.to_string());
        format!(
            "The output is right, but the exit status is not.\nExpected: {}\nGot:      {got}",
            case.status
        )
    } else if !run.errors.contains(&case.error) {
        let exactly = "Capital letters count.";
        format!("Standard error should hold a message with {:?} in it.\n{exactly}", case.error)
    } else if let Some(file) = overwritten {
        format!(
            "The output is right, but the program wrote into {file}.\n\
             A crash would spoil it. Write a new file, and then rename that."
        )
    } else {
        return None;
    };
    Some((State::Wrong, fault))
}

/// The first place at which two outputs differ, apart from line endings and spaces at their ends.
fn difference(expected: &str, got: &str) -> Option<String> {
    let [expected, got] =
        [expected, got].map(|text| text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>());
    let line = (0..expected.len().max(got.len())).find(|&i| expected.get(i) != got.get(i))?;

    let mut text = format!("The output first differs on line {}:\n", line + 1);
    for same in &expected[line.saturating_sub(CONTEXT)..line] {
        text += &format!("          {same}\n");
    }
    for (label, lines) in [("Expected:", &expected), ("Got:     ", &got)] {
        let shown = match lines.get(line..).unwrap_or_default() {
            [] => "(the end of the output)".to_string(),
            // What follows the empty line may be the real difference.
            ["", rest @ ..] => match rest.iter().find(|line| !line.is_empty()) {
                Some(next) => format!("(an empty line, and then more: {next})"),
                None => "(an empty line)".to_string(),
            },
            [text, ..] => text.to_string(),
        };
        // A carriage return inside a line would be invisible.
        text += &format!("{label} {:.WIDTH$}\n", shown.replace('\r', "\\r"));
    }
    if let (Some(expected), Some(got)) = (expected.get(line), got.get(line)) {
        let column = expected.chars().zip(got.chars()).take_while(|(a, b)| a == b).count();
        text += &format!("          {}^", " ".repeat(column));
    }
    Some(text)
}
