//! A workshop folder to test in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::command::{Done, command, finish};

pub struct Workshop {
    pub root: PathBuf,
}

impl Workshop {
    /// Makes a workshop inside `parent`, under a name with a space in it.
    pub fn init(parent: &Path) -> Workshop {
        let done = finish(command(parent, &["workshop", "init", "my labs"]), b"");
        assert_eq!(done.status, Some(0), "{done:?}");
        Workshop { root: parent.join("my labs") }
    }

    /// `gridquest workshop ...` in a subfolder, with the folder's own `target`.
    pub fn command(&self, arguments: &str) -> Command {
        let arguments: Vec<&str> = ["workshop"].into_iter().chain(arguments.split(' ')).collect();
        let mut command = command(&self.root.join("examples"), &arguments);
        command.env_remove("CARGO_TARGET_DIR");
        command
    }

    pub fn run(&self, arguments: &str) -> Done {
        finish(self.command(arguments), b"")
    }

    /// The output of a command that must end with this status.
    #[track_caller]
    pub fn expect(&self, status: i32, arguments: &str) -> String {
        let done = self.run(arguments);
        assert_eq!(done.status, Some(status), "{arguments}:\n{}{}", done.out, done.err);
        done.out + &done.err
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: impl AsRef<[u8]>) {
        fs::write(self.root.join(file), text).unwrap();
    }

    pub fn solution(&self, lab: usize) -> String {
        self.expect(0, &format!("solution {lab}"))
    }

    pub fn progress(&self) -> serde_json::Value {
        serde_json::from_str(&self.run("progress --json").out).unwrap()
    }

    pub fn lab_count(&self) -> usize {
        self.progress()["labs"].as_array().unwrap().len()
    }
}

pub fn lab_file(lab: usize) -> String {
    format!("examples/chapter{lab}.rs")
}
