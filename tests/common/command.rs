//! Running the `gridquest` command as a user would.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// How a run ended.
#[derive(Debug)]
pub struct Done {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// The command with these arguments, with no display, and with pipes for all three streams.
pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridquest"));
    command.args(arguments).current_dir(folder).env_remove("COLUMNS");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(mut command: Command, typed: &[u8]) -> Done {
    let mut child = command.spawn().unwrap();
    // The command is free to end without reading all of it.
    let _ = child.stdin.take().unwrap().write_all(typed);
    let output = child.wait_with_output().unwrap();
    Done {
        status: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap().replace("gridquest.exe", "gridquest"),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs the command with arguments that are split at spaces.
pub fn gridquest(arguments: &str, typed: &[u8]) -> Done {
    let arguments: Vec<&str> = arguments.split_whitespace().collect();
    finish(command(Path::new("."), &arguments), typed)
}
