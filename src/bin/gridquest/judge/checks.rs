//! Building a learner's file together with its checks, and running the check of one task.
//!
//! The other side of this is `tests/course/checks/check.rs`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::verdict::{State, Trial};
use crate::built_in::{self, SHARED_CHECKS};
use crate::compiler::{Build, Compiler, UNUSED_IS_ALLOWED};
use crate::outcome::Outcome;
use crate::sandbox::{Ending, Job, Limit, Limits, MIB, Sandbox};
use crate::sources::{Files, write_all};

/// Where the checks are put. From there they find what they share, as in the repository.
pub const CHECKS: &str = "tests/course/exercise/tasks/checks.rs";

/// For one case. A right answer needs a thousandth of this.
const CASE_TIME_LIMIT: Duration = Duration::from_secs(4);
pub const LIMITS: Limits = Limits::program(Duration::from_secs(60), 256 * MIB);

const CASE_STARTS: u8 = 0x1e;
const PICTURE_ENDS: char = '\x1d';
const CASE_ENDS: char = '\x1f';
const VERDICT_STARTS: char = '\x1c';

/// How many bytes are kept of the start of the last case's output, and of its end.
const KEPT: usize = 32 << 10;

/// A word that no learner's code can guess.
pub fn secret() -> String {
    let random = RandomState::new();
    format!("{:016x}{:016x}", random.hash_one(0), random.hash_one(1))
}

/// The call that lets the judge run these checks, each given as a task and the path of a function.
pub fn serve<'a>(checks: impl Iterator<Item = (&'a str, String)>) -> String {
    let list: String = checks.map(|(task, function)| format!("({task:?}, {function}), ")).collect();
    format!("::check::serve(&[{list}])")
}

/// Builds these files in `scratch`, with this text as the root of the crate.
pub fn compile(
    compiler: &Compiler,
    scratch: &Path,
    files: &Files,
    root: &str,
    flags: &[&str],
) -> Outcome<Build> {
    // The learner's code could include the root, if it knew the name.
    let name = format!("{}.rs", secret());
    let root = format!("extern crate check; #[path = {CHECKS:?}] mod checks;\n{root}");
    let shared =
        built_in::under(SHARED_CHECKS).map(|(file, text)| (format!("{SHARED_CHECKS}{file}"), text));
    let own = shared.chain([(name.clone(), root)]).map(|(file, text)| (file, text.into()));
    write_all(scratch, &own.collect())?;
    write_all(scratch, files)?;

    // With `unsafe`, it could read the password from the memory of the checks.
    compiler.program_of(
        scratch,
        &name,
        &[&["-Funsafe_code"], &UNUSED_IS_ALLOWED[..], flags].concat(),
    )
}

pub fn run(
    sandbox: &Sandbox,
    program: &Path,
    arguments: &[&str],
    task: &str,
    seed: u64,
) -> Outcome<Trial> {
    let (scratch, password) = (sandbox.scratch()?, secret());
    let mut job = Job::new(program, scratch.path(), LIMITS);
    job.command.args(arguments);
    let (output, writer) = io::pipe()?;
    let input = sandbox.input(&format!("{task} {seed} {password}"))?;
    let process = sandbox.start(&job, [input, writer.try_clone()?.into(), writer.into()])?;

    let (is_new_case, (sender, text)) = (Arc::new(AtomicBool::new(false)), mpsc::channel());
    let flag = is_new_case.clone();
    thread::spawn(move || sender.send(last_case(output, &flag)));
    let mut case_began = Duration::ZERO;
    let ending = loop {
        if let Some(ending) = process.wait_for(Duration::from_millis(50))? {
            break ending;
        } else if is_new_case.swap(false, Ordering::Relaxed) {
            case_began = process.time_used();
        } else if process.time_used() - case_began > CASE_TIME_LIMIT {
            process.stop(Some(Limit::Time));
        }
    };
    Ok(read_verdict(&sandbox.last_of(&text).unwrap_or_default(), ending, &password))
}

fn read_verdict(text: &str, ending: Ending, password: &str) -> Trial {
    let (case, verdict) = text.rsplit_once(VERDICT_STARTS).unwrap_or((text, ""));
    let (picture, printed) = case.split_once(PICTURE_ENDS).unwrap_or(("", case));
    let (word, detail) = verdict.split_once('\n').unwrap_or_default();
    let state = match (ending.in_view_of(text), word) {
        (Ending::Exceeded(Limit::Time), _) => State::Exceeded(Limit::Time),
        (Ending::Exceeded(limit), _) => return Trial::new(State::Exceeded(limit), picture),
        (Ending::Status(0), word) if word == password => return Trial::new(State::Passed, ""),
        (_, "unwritten") => State::Unwritten,
        (_, "wrong") => State::Wrong,
        (_, "panicked") => State::Panicked,
        _ if text.contains("overflowed its stack") => {
            return Trial::new(State::StackOverflow, picture);
        }
        _ => return Trial::new(State::Exited, picture),
    };
    let printed = printed.split(CASE_ENDS).next().unwrap_or_default().trim().to_string();
    let detail = if word.is_empty() { picture } else { detail.trim_end() };
    let trial = match detail.split_once("It stopped at tests/course/") {
        Some((picture, rest)) => {
            let why = rest.split_once('\n').unwrap_or_default().1;
            Trial::new(
                State::Wrong,
                format!("{picture}The check could not use what your code gave:\n{why}"),
            )
        }
        None => Trial::new(state, detail),
    };
    Trial { printed, ..trial }
}

/// Reads to the end, and keeps what follows the start of the last case. A loop that prints may
/// print a great deal, so the middle of that is dropped.
fn last_case(mut output: impl Read, is_new_case: &AtomicBool) -> String {
    let (mut kept, mut buffer) = (Vec::new(), vec![0; 1 << 16]);
    while let Ok(length @ 1..) = output.read(&mut buffer) {
        let mut news = &buffer[..length];
        if let Some(start) = news.iter().rposition(|&byte| byte == CASE_STARTS) {
            is_new_case.store(true, Ordering::Relaxed);
            kept.clear();
            news = &news[start + 1..];
        }
        kept.extend(news);
        if kept.len() > 2 * KEPT {
            kept.drain(KEPT..kept.len() - KEPT);
        }
    }
    String::from_utf8_lossy(&kept).into_owned()
}
