//! What is to be run, what it may use, and how it can end.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub const MIB: u64 = 1 << 20;

/// Each is for the program and all that it starts, together.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Time on the processor, and time asleep. Waiting for a busy computer does not count.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    /// The bytes in its writable folder.
    pub disk: u64,
    pub processes: usize,
}

impl Limits {
    /// For a project, a bot or a check.
    pub const fn program(time: Duration, memory: u64) -> Limits {
        Limits { time, memory, disk: 64 * MIB, processes: 16 }
    }
}

pub struct Job {
    /// Its program, arguments, variables and current folder. That folder is `writable` by default.
    pub command: Command,
    /// The files and folders that it may read and run, besides the system's programs.
    pub readable: Vec<PathBuf>,
    pub writable: PathBuf,
    pub limits: Limits,
}

impl Job {
    pub fn new(program: impl AsRef<OsStr>, writable: &Path, limits: Limits) -> Job {
        let readable = vec![program.as_ref().into()];
        Job { command: Command::new(program), readable, writable: writable.into(), limits }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    Time,
    Memory,
    Disk,
    Processes,
    Output,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Status(i32),
    /// A signal ended it, or it was told to stop.
    Crashed,
    Exceeded(Limit),
}

/// The error for a file that the system will not run. Any other error is a fault of the computer.
#[derive(Debug)]
pub struct CannotStart(pub String);

impl Display for CannotStart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for CannotStart {}

/// The exit status of a command that could not start its program, as in a shell.
pub const CANNOT_START: u8 = 127;

impl Ending {
    /// A Rust program that is refused memory says so, and then crashes.
    pub fn in_view_of(self, errors: &str) -> Ending {
        let has_failed = !matches!(self, Ending::Status(0) | Ending::Exceeded(_));
        match has_failed && errors.contains("memory allocation of") {
            true => Ending::Exceeded(Limit::Memory),
            false => self,
        }
    }
}

impl Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Limit::Time => "ran out of time",
            Limit::Memory => "used too much memory",
            Limit::Disk => "wrote too much to the disk",
            Limit::Processes => "started too many processes or threads",
            Limit::Output => "printed too much",
        })
    }
}
