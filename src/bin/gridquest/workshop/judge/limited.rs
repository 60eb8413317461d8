//! Running a learner's program in a scratch folder, with limits on its time and its output.

use std::fs::{self, File};
use std::io::{self, Read};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// A right answer needs a small part of this, even on a slow computer.
const TIME_LIMIT: Duration = Duration::from_secs(10);
const OUTPUT_LIMIT: u64 = 1 << 20;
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

/// The three streams are files and not pipes, so no order of reading and writing can block.
pub fn run(mut command: Command, files: &[(String, String)], input: &str) -> io::Result<Run> {
    let (folder, streams) = (tempfile::tempdir()?, tempfile::tempdir()?);
    for (name, text) in files {
        fs::write(folder.path().join(name), text)?;
    }
    let [typed, output, errors] =
        ["input", "output", "errors"].map(|name| streams.path().join(name));
    fs::write(&typed, input)?;
    let mut child = command
        .current_dir(&folder)
        .env("RUST_BACKTRACE", "0")
        .stdin(File::open(&typed)?)
        .stdout(File::create(&output)?)
        .stderr(File::create(&errors)?)
        .spawn()?;

    let start = Instant::now();
    let size = |file| fs::metadata(file).map_or(0, |about| about.len());
    let ending = loop {
        if let Some(status) = child.try_wait()? {
            break Ending::Status(status.code());
        } else if size(&output) + size(&errors) > OUTPUT_LIMIT {
            break Ending::TooMuchOutput;
        } else if start.elapsed() > TIME_LIMIT {
            break Ending::TooSlow;
        }
        sleep(POLL_INTERVAL);
    };
    child.kill()?;
    child.wait()?;

    let read = |file| -> io::Result<String> {
        let mut bytes = Vec::new();
        File::open(file)?.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    };
    Ok(Run { ending, output: read(&output)?, errors: read(&errors)? })
}
