//! Running a program that is not trusted, within limits. It knows no exercise.
//!
//! | part | does | on |
//! |---|---|---|
//! | `linux` | takes away the program's access to files, the network and other processes | Linux |
//! | `process` | stops it when it passes a limit, and stops all that it started | every system |
//! | `cleaner` | clears up after this command, however that ends | every system |

mod cleaner;
mod group;
mod job;
#[cfg(target_os = "linux")]
mod linux;
mod process;
mod usage;

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{env, thread};

use tempfile::{NamedTempFile, TempDir};

use crate::outcome::Outcome;
use crate::paths::at;
use cleaner::Cleaner;
pub use job::{CannotStart, Ending, Job, Limit, Limits, MIB};
pub use process::Process;

/// The commands that the sandbox itself runs.
#[derive(clap::Subcommand)]
pub enum Helper {
    CleanUp {
        folder: PathBuf,
    },
    #[cfg(target_os = "linux")]
    Enter(linux::Options),
}

pub fn run_helper(helper: Helper) -> Outcome {
    match helper {
        Helper::CleanUp { folder } => cleaner::run(&folder),
        #[cfg(target_os = "linux")]
        Helper::Enter(options) => linux::enter(&options),
    }
}

/// Why this computer has no sandbox, if it has none. Programs then run with the limits alone.
pub fn why_unavailable() -> Option<&'static str> {
    #[cfg(target_os = "linux")]
    return (!linux::is_available())
        .then_some("it needs 64-bit Linux 6.2 or later, with Landlock enabled");
    #[cfg(not(target_os = "linux"))]
    Some("it needs Linux")
}

/// A finished job, with what it printed.
pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

pub struct Sandbox {
    cleaner: Arc<Cleaner>,
    is_confining: bool,
}

impl Sandbox {
    pub fn new() -> Outcome<Sandbox> {
        let cleaner = Cleaner::start().map_err(no_scratch)?;
        Ok(Sandbox { cleaner: Arc::new(cleaner), is_confining: why_unavailable().is_none() })
    }

    /// An empty folder, which is removed when it is dropped or when this command ends.
    pub fn scratch(&self) -> Outcome<TempDir> {
        Ok(tempfile::tempdir_in(&self.cleaner.folder).map_err(no_scratch)?)
    }

    /// An error if the disk is full. Ask before blaming a program for its failure.
    pub fn require_space(&self) -> Outcome<()> {
        let write = || tempfile::tempfile_in(&self.cleaner.folder)?.write_all(&vec![1; 4 << 20]);
        Ok(write().map_err(no_scratch)?)
    }

    /// Starts a job with these as its standard input, output and error.
    pub fn start(&self, job: &Job, [input, output, errors]: [Stdio; 3]) -> Outcome<Process> {
        let failure = NamedTempFile::new_in(&self.cleaner.folder).map_err(no_scratch)?;
        #[cfg(target_os = "linux")]
        let mut command =
            linux::command(job, self.is_confining, failure.path(), &self.cleaner.input())?;
        #[cfg(not(target_os = "linux"))]
        let mut command = Command::new(job.command.get_program());
        command.args(job.command.get_args()).stdin(input).stdout(output).stderr(errors);
        command.current_dir(job.command.get_current_dir().unwrap_or(&job.writable));
        self.set_environment(&mut command, job);
        let process = Process::start(command, job, failure, self.cleaner.clone());
        process.map_err(|error| match at(job.command.get_program().as_ref(), error) {
            // There, what did not start was this command itself.
            why if cfg!(target_os = "linux") => why.into(),
            why => CannotStart(why).into(),
        })
    }

    fn set_environment(&self, command: &mut Command, job: &Job) {
        command.env_clear();
        if self.is_confining {
            command.envs(env::var_os("PATH").map(|path| ("PATH", path)));
            command.env("HOME", &job.writable).env("LANG", "C.UTF-8");
        } else {
            // The linkers of macOS and Windows need much of it. Rust's settings would change
            // verdicts.
            let is_rusts =
                |name: &str| ["CARGO", "RUST", "PROPTEST"].iter().any(|s| name.starts_with(s));
            command.envs(env::vars_os().filter(|(name, _)| !is_rusts(&name.to_string_lossy())));
        }
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &job.writable)));
        command.envs(job.command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    }

    /// Runs a job to its end. It is stopped if it prints more than `most` bytes to either stream.
    pub fn run(&self, job: &Job, input: &str, most: u64) -> Outcome<Run> {
        let ((output, output_end), (errors, errors_end)) = (io::pipe()?, io::pipe()?);
        let typed = self.input(input)?;
        let process = Arc::new(self.start(job, [typed, output_end.into(), errors_end.into()])?);
        let [output, errors] = [output, errors].map(|stream| {
            let (process, (sender, text)) = (process.clone(), mpsc::channel());
            thread::spawn(move || {
                let mut bytes = Vec::new();
                if stream.take(most).read_to_end(&mut bytes).is_ok_and(|read| read as u64 == most) {
                    process.stop(Some(Limit::Output));
                }
                let _ = sender.send(String::from_utf8_lossy(&bytes).into_owned());
            });
            text
        });
        process.wait()?;
        let [output, errors] = [output, errors].map(|text| self.last_of(&text).unwrap_or_default());
        Ok(Run { ending: process.wait()?, output, errors })
    }

    /// A standard input that holds this text.
    pub fn input(&self, text: &str) -> io::Result<Stdio> {
        let ((reader, mut writer), text) = (io::pipe()?, text.to_string());
        // A program is free to end without reading all of it.
        thread::spawn(move || writer.write_all(text.as_bytes()));
        Ok(reader.into())
    }

    /// What the reader of a finished job's output sends at the end of it. Without confinement, a
    /// process that got away may hold that output open for ever.
    pub fn last_of<T>(&self, reader: &mpsc::Receiver<T>) -> Option<T> {
        match self.is_confining {
            true => reader.recv().ok(),
            false => reader.recv_timeout(Duration::from_secs(10)).ok(),
        }
    }
}

fn no_scratch(error: io::Error) -> String {
    at(&env::temp_dir(), format!("cannot write scratch files there: {error}"))
}
