//! Asking Cargo to build a program, and reading what the compiler says.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use indicatif::ProgressBar;
use serde_json::Value;

use crate::Outcome;

pub enum Build {
    Program(PathBuf),
    Errors(Vec<Diagnostic>),
}

/// One error of the compiler's.
#[derive(Clone)]
pub struct Diagnostic {
    /// As the compiler prints it.
    pub text: String,
    /// The file and the line that it is about, and then those of the macro calls around that.
    pub places: Vec<(String, usize)>,
}

/// All the errors, as the compiler prints them.
pub fn render<'a>(errors: impl IntoIterator<Item = &'a Diagnostic>) -> String {
    errors.into_iter().map(|error| error.text.as_str()).collect()
}

/// Runs a Cargo command in a folder, and finds the program of this name that it builds.
pub fn build(folder: &Path, arguments: &[&str], target: Option<&str>) -> Outcome<Build> {
    let spinner =
        ProgressBar::new_spinner().with_message("Compiling. The first time takes longest.");
    spinner.enable_steady_tick(Duration::from_millis(120));
    let format = if console::colors_enabled() { "json-diagnostic-rendered-ansi" } else { "json" };
    let output = Command::new("cargo")
        .args([arguments[0], "--quiet", "--message-format", format])
        .args(&arguments[1..])
        .current_dir(folder)
        .output();
    spinner.finish_and_clear();
    let output =
        output.map_err(|error| format!("cannot run cargo ({error}). Is Rust installed?"))?;

    let (mut program, mut errors) = (None, Vec::new());
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let news: Value = serde_json::from_str(line).unwrap_or_default();
        if let Some(path) = news["executable"].as_str()
            && target.is_none_or(|name| news["target"]["name"] == name)
        {
            program = Some(path.into());
        } else if news["message"]["level"] == "error" {
            errors.push(diagnostic(&news["message"]));
        }
    }
    match program {
        _ if !errors.is_empty() => Ok(Build::Errors(errors)),
        Some(program) => Ok(Build::Program(program)),
        None => {
            let why = String::from_utf8_lossy(&output.stderr);
            Err(format!("cargo could not build {}:\n{why}", folder.display()).into())
        }
    }
}

fn diagnostic(message: &Value) -> Diagnostic {
    let mut places = Vec::new();
    let mut spans = message["spans"].as_array().into_iter().flatten();
    let mut span = spans.find(|span| span["is_primary"] == true).unwrap_or(&Value::Null);
    while let (Some(file), Some(line)) = (span["file_name"].as_str(), span["line_start"].as_u64()) {
        places.push((file.replace('\\', "/"), line as usize));
        span = &span["expansion"]["span"];
    }
    // The checks reach the learner's file by a roundabout path.
    let text = message["rendered"].as_str().unwrap_or_default();
    Diagnostic { text: text.replace("tests/../", "").replace("tests\\../", ""), places }
}
