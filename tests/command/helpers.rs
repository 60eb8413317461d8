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

/// Runs the command in a folder, with no display, and with arguments that are split at spaces.
pub fn run_in(folder: &TempDir, arguments: &str, typed: &str) -> Done {
    let mut command = command(folder.path(), &arguments.split_whitespace().collect::<Vec<_>>());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    finish(command, typed.as_bytes())
}

/// The JSON that a run printed.
pub fn answer(done: &Done) -> Value {
    serde_json::from_str(&done.out).unwrap_or_else(|_| panic!("{done:?}"))
}
