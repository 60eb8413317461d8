//! Asking Cargo to build the checks of a lab.

use std::fs::File;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, SystemTime};

use indicatif::ProgressBar;
use serde_json::Value;

use super::{Folder, Lab};
use crate::Outcome;

pub enum Build {
    /// The program that holds the checks.
    Program(PathBuf),
    /// The compiler's errors.
    Errors(String),
}

pub fn compile(folder: &Folder, lab: &Lab) -> Outcome<Build> {
    let checks = format!("tests/chapter{}.rs", lab.number);
    // Cargo goes by the clock, and would miss an old copy of a lab that was moved back into place.
    File::options()
        .append(true)
        .open(folder.root.join(&checks))
        .and_then(|file| file.set_modified(SystemTime::now()))
        .map_err(|error| folder.damaged(&checks, error))?;

    let spinner =
        ProgressBar::new_spinner().with_message("Compiling. The first time takes longest.");
    spinner.enable_steady_tick(Duration::from_millis(120));
    let format = if console::colors_enabled() { "json-diagnostic-rendered-ansi" } else { "json" };
    let output = Command::new("cargo")
        .args(["test", "--quiet", "--no-run", "--message-format", format])
        .args(["--test", &format!("chapter{}", lab.number)])
        .current_dir(&folder.root)
        .output();
    spinner.finish_and_clear();
    let output =
        output.map_err(|error| format!("cannot run cargo ({error}). Is Rust installed?"))?;

    let mut errors = String::new();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let news: Value = serde_json::from_str(line).unwrap_or_default();
        if let Some(program) = news["executable"].as_str() {
            return Ok(Build::Program(program.into()));
        }
        if news["message"]["level"] == "error" {
            errors += news["message"]["rendered"].as_str().unwrap_or_default();
        }
    }
    if errors.is_empty() {
        let why = String::from_utf8_lossy(&output.stderr);
        return Err(format!("cargo could not build the workshop:\n{why}").into());
    }
    // The checks reach a lab by a roundabout path.
    Ok(Build::Errors(errors.replace("tests/../", "").replace("tests\\../", "")))
}
