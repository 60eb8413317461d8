//! Running a program with limits on its time and its output.
//!
//! Its streams are files and not pipes, so no order of reading and writing can block.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::process_group::ProcessGroup;

/// A right answer needs a small part of this, even on a slow computer.
const TIME_LIMIT: Duration = Duration::from_secs(10);
const OUTPUT_LIMIT: u64 = 1 << 20;

/// For a build that nobody is watching. The first one compiles all the crates.
const BUILD_TIME_LIMIT: Duration = Duration::from_secs(300);
const BUILD_OUTPUT_LIMIT: u64 = 256 << 20;

const POLL_INTERVAL: Duration = Duration::from_millis(2);

#[derive(PartialEq, Eq)]
pub enum Ending {
    /// It ended by itself. There is no status if a signal ended it.
    Status(Option<i32>),
    TooSlow,
    TooMuchOutput,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

/// Runs a learner's program in a scratch folder that holds these files.
pub fn run(mut command: Command, files: &[(String, String)], input: &str) -> io::Result<Run> {
    let folder = tempfile::tempdir()?;
    for (name, text) in files {
        fs::write(folder.path().join(name), text)?;
    }
    command.current_dir(&folder).env("RUST_BACKTRACE", "0");
    limit(command, input, TIME_LIMIT, OUTPUT_LIMIT, true)
}

/// Runs Cargo. A learner can stop it with Ctrl+C, so only an unattended build has a time limit.
pub fn build(cargo: Command, is_unattended: bool) -> io::Result<Run> {
    // On Windows, Cargo's compilers end with it, and its linker's server must outlive it.
    let in_group = is_unattended && cfg!(unix);
    let time = if is_unattended { BUILD_TIME_LIMIT } else { Duration::MAX };
    limit(cargo, "", time, BUILD_OUTPUT_LIMIT, in_group)
}

fn limit(
    mut command: Command,
    input: &str,
    time: Duration,
    bytes: u64,
    in_group: bool,
) -> io::Result<Run> {
    let (mut typed, output, errors) =
        (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    typed.write_all(input.as_bytes())?;
    typed.rewind()?;
    command.stdin(typed).stdout(output.try_clone()?).stderr(errors.try_clone()?);
    let (_group, mut child) = match in_group {
        true => ProcessGroup::spawn(&mut command).map(|(group, child)| (Some(group), child))?,
        false => (None, command.spawn()?),
    };

    let start = Instant::now();
    let ending = loop {
        if let Some(status) = child.try_wait()? {
            break Ending::Status(status.code());
        } else if output.metadata()?.len() + errors.metadata()?.len() > bytes {
            break stop(&mut child, Ending::TooMuchOutput)?;
        } else if start.elapsed() > time {
            break stop(&mut child, Ending::TooSlow)?;
        }
        sleep(POLL_INTERVAL);
    };

    let read = |mut file: File| -> io::Result<String> {
        let mut text = Vec::new();
        file.rewind()?;
        file.take(bytes).read_to_end(&mut text)?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    };
    Ok(Run { ending, output: read(output)?, errors: read(errors)? })
}

fn stop(child: &mut Child, why: Ending) -> io::Result<Ending> {
    child.kill()?;
    child.wait().map(|_| why)
}
