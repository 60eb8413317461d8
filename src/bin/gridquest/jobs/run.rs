//! Running a learner's program with the arguments and the input that they typed.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use super::build::{fail, own_files};
use crate::compiler::{Build, Diagnostic, Profile, UNUSED_IS_ALLOWED};
use crate::exercise::Kind;
use crate::outcome::Outcome;
use crate::sandbox::{Ending, Job, Limits, MIB};
use crate::sources::{Files, Sources, write_all};
use crate::terminal;
use crate::text::ROWS;
use crate::workshop::folder::Folder;
use crate::workshop::{errors, submission};

const LIMITS: Limits = Limits::program(Duration::from_secs(10), 1024 * MIB);
const MAX_OUTPUT: u64 = 64 << 10;

/// How many of the files that a project writes are handed back, and how large each may be.
const MAX_WRITTEN: usize = 20;
const MAX_WRITTEN_BYTES: u64 = 256 << 10;

#[derive(Deserialize)]
struct Request {
    arguments: Vec<String>,
    input: String,
    /// Run the file's tests, and not its `main`.
    tests: bool,
    /// What a small program finds in its current folder.
    files: BTreeMap<String, String>,
}

pub fn run(folder: &Folder, target: &str) -> Outcome {
    let request: Request = serde_json::from_reader(io::stdin().lock())?;
    let compiler = &folder.judge()?.compiler;
    let (building, running) = (compiler.sandbox.scratch()?, compiler.sandbox.scratch()?);
    let mut beside: Files = request.files.into_iter().map(|(f, text)| (f, text.into())).collect();
    let of_files = |files: &Files, root: &str, flags: &[&str]| {
        write_all(building.path(), files)?;
        let test: &[&str] = if request.tests { &["--test"] } else { &[] };
        compiler.program_of(building.path(), root, &[flags, test].concat())
    };

    let build = if target.starts_with("scratch/") {
        let mut sources = Sources::default();
        sources.add_with_modules(&folder.root, target, |_| false)?;
        sources
            .refusal
            .map_or_else(|| of_files(&sources.files, target, &[]), |why| Ok(Build::refused(why)))?
    } else {
        let exercise = folder.course.find(target)?;
        match own_files(submission::read(&folder.root, &folder.course, exercise)?) {
            Err(why) => return fail(None, &[Diagnostic::refusal(why)]),
            Ok(files) if exercise.kind == Kind::Project => {
                let top = format!("{}/", exercise.package());
                let within = |(file, bytes): (&String, &Vec<u8>)| {
                    Some((file.strip_prefix(&top)?.into(), bytes.clone()))
                };
                beside = files.iter().filter_map(within).collect();
                let profile = if request.tests { Profile::Test } else { Profile::Dev };
                compiler.package(&files, &exercise.package(), profile, building.path())?
            }
            Ok(files) => of_files(&files, &exercise.file(), &UNUSED_IS_ALLOWED)?,
        }
    };
    let Some(program) = build.program else {
        return fail(folder.course.find(target).ok(), &build.errors);
    };

    write_all(running.path(), &beside)?;
    let mut job = Job::new(program, running.path(), LIMITS);
    job.command.args(&request.arguments).env("INSTA_WORKSPACE_ROOT", ".").env("INSTA_UPDATE", "no");
    let run = compiler.sandbox.run(&job, &request.input, MAX_OUTPUT)?;
    let ending = match run.ending.in_view_of(&run.errors) {
        Ending::Status(status) => format!("It ended with status {status}."),
        Ending::Crashed => "It crashed.".to_string(),
        Ending::Exceeded(limit) => format!("It {limit}, and was stopped."),
    };
    terminal::show(json!({
        "output": run.output,
        "standard_error": run.errors,
        "ending": ending,
        "report": errors::first_warning(&build.warnings, ROWS),
        "written": written(running.path(), &beside),
    }))?;
    Ok(ExitCode::SUCCESS)
}

/// The text files in this folder that are new or changed.
fn written(folder: &Path, before: &Files) -> BTreeMap<String, String> {
    let read = |entry: std::fs::DirEntry| {
        // This does not follow a link.
        entry
            .metadata()
            .ok()
            .filter(|about| about.is_file() && about.len() <= MAX_WRITTEN_BYTES)?;
        let (name, mut text) = (entry.file_name().into_string().ok()?, String::new());
        std::fs::File::open(entry.path()).ok()?.read_to_string(&mut text).ok()?;
        (before.get(&name).is_none_or(|old| old != text.as_bytes())).then_some((name, text))
    };
    folder.read_dir().into_iter().flatten().flatten().filter_map(read).take(MAX_WRITTEN).collect()
}
