//! Running Cargo, and reading its messages.

use std::io;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::Outcome;
use crate::limited::{self, Ending};

/// Cargo, for the package in this folder. Learners' packages have the same names, so in a shared
/// target folder each would run the other's program. This one builds into `target`.
pub fn command(package: &Path, target: &Path) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(package).env("CARGO_TARGET_DIR", target).env("CARGO_BUILD_BUILD_DIR", target);
    cargo
}

/// Runs a command that has `--message-format=json`. Gives its messages and its standard error.
pub fn run(cargo: Command, is_unattended: bool) -> Outcome<(Vec<Value>, String)> {
    let run = limited::build(cargo, is_unattended).map_err(cannot_run)?;
    if !matches!(run.ending, Ending::Status(_)) {
        return Err("the compiler did not finish, and was stopped".into());
    }
    let messages = run.output.lines().filter_map(|line| serde_json::from_str(line).ok());
    Ok((messages.collect(), run.errors))
}

pub fn cannot_run(error: io::Error) -> String {
    format!("cannot run cargo ({error}). Is Rust installed?")
}
