//! What the tests of several commands share.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::command::{Done, command, finish};

/// A new folder that holds these files.
pub fn folder_with(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }
    folder
}

/// Runs the command in a folder, with arguments that are split at spaces.
pub fn run_in(folder: &TempDir, arguments: &str, typed: &str) -> Done {
    let arguments: Vec<&str> = arguments.split_whitespace().collect();
    finish(command(folder.path(), &arguments), typed.as_bytes())
}

/// The JSON that a run printed.
pub fn answer(done: &Done) -> Value {
    serde_json::from_str(&done.out).unwrap_or_else(|_| panic!("{done:?}"))
}

/// The run must have ended with status 2, no result, and an error that has this text.
#[track_caller]
pub fn assert_refused(done: &Done, cause: &str) {
    let is_refused = done.status == Some(2) && done.out.is_empty();
    assert!(is_refused && done.err.contains(cause), "expected {cause:?}: {done:?}");
}
