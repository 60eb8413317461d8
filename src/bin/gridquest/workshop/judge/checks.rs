//! Running the check of one task, in a process of its own, and reading how it ended.
//!
//! The other side of this is `tests/course/workshop/check.rs`, which also limits time and memory.

use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use super::{Trial, Verdict};
use crate::workshop::compiler::direct_paths;

/// The checks print these before and after what the learner's code prints in a case.
const CASE_STARTS: u8 = 0x1e;
const CASE_ENDS: char = '\x1f';

/// How many bytes are kept of the start of the last case's output, and of its end.
const KEPT: usize = 16 << 10;

/// `filter` picks the tests of the program that hold the checks.
pub fn run(program: &Path, filter: &[&str], task: &str, seed: u64) -> io::Result<Trial> {
    let scratch = tempfile::tempdir()?;
    let report = scratch.path().join("report");
    let (output, writer) = io::pipe()?;
    let mut child = Command::new(program)
        .args(["--nocapture", "--test-threads=1"])
        .args(filter)
        .env("GRIDQUEST_TASK", task)
        .env("GRIDQUEST_SEED", seed.to_string())
        .env("GRIDQUEST_REPORT", &report)
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(last_case(output)));
    child.wait()?;
    // A process that the learner's code started may hold the pipe open for ever.
    let output = receiver.recv_timeout(Duration::from_secs(2)).unwrap_or(Ok(String::new()))?;

    let report = fs::read_to_string(report).unwrap_or_default();
    let (word, detail) = report.split_once('\n').unwrap_or_default();
    let verdict = match word {
        "passed" => Verdict::Passed,
        "unwritten" => Verdict::Unwritten,
        "wrong" => Verdict::Wrong,
        "panicked" => Verdict::Panicked,
        "endless" => Verdict::Endless,
        _ => return Ok(Trial::new(why_it_died(&output), detail)),
    };
    let printed = direct_paths(output.split(CASE_ENDS).next().unwrap_or_default());
    Ok(Trial { printed, ..Trial::new(verdict, detail) })
}

/// A program that dies reports no verdict, so only its output can say why.
fn why_it_died(output: &str) -> Verdict {
    if output.contains("overflowed its stack") {
        Verdict::StackOverflow
    } else if output.contains("memory allocation of") {
        Verdict::OutOfMemory
    } else {
        Verdict::Exited
    }
}

/// Reads to the end, and keeps what follows the start of the last case. A loop that prints may print
/// a great deal, so the middle of that is dropped.
fn last_case(mut output: impl Read) -> io::Result<String> {
    let mut kept = Vec::new();
    while output.by_ref().take(1 << 16).read_to_end(&mut kept)? > 0 {
        if let Some(start) = kept.iter().rposition(|&byte| byte == CASE_STARTS) {
            kept.drain(..=start);
        }
        if kept.len() > 2 * KEPT {
            kept.drain(KEPT..kept.len() - KEPT);
        }
    }
    Ok(String::from_utf8_lossy(&kept).into_owned())
}
