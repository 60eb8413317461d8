//! Running the check of one task, in a process of its own, and reading how it ended.
//!
//! The other side of this is `tests/course/workshop/check.rs`, which also limits time and memory.

use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, mem};

use super::{Trial, Verdict};

/// How much of the end of the learner's own output is kept.
const TAIL: usize = 4096;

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
    let tail = tail(output)?;
    child.wait()?;

    let report = fs::read_to_string(report).unwrap_or_default();
    let (word, detail) = report.split_once('\n').unwrap_or_default();
    let mut printed = tail.rsplit_once('\x1e').map_or(&*tail, |(_, last)| last).to_string();
    let verdict = match word {
        "passed" => Verdict::Passed,
        "unwritten" => Verdict::Unwritten,
        "wrong" => Verdict::Wrong,
        "panicked" => Verdict::Panicked,
        "endless" => Verdict::Endless,
        // The program died, and only its last words can say why.
        _ => match mem::take(&mut printed) {
            words if words.contains("overflowed its stack") => Verdict::StackOverflow,
            words if words.contains("memory allocation of") => Verdict::OutOfMemory,
            _ => Verdict::Exited,
        },
    };
    Ok(Trial { printed, ..Trial::new(verdict, detail) })
}

/// Reads to the end, and keeps only the last of it: a loop that prints may print a great deal.
fn tail(mut output: impl Read) -> io::Result<String> {
    let mut kept = Vec::new();
    while output.by_ref().take(1 << 16).read_to_end(&mut kept)? > 0 {
        kept.drain(..kept.len().saturating_sub(TAIL));
    }
    Ok(String::from_utf8_lossy(&kept).into_owned())
}
