//! A workshop folder to test in.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::command::{Done, command, finish};

pub struct Workshop {
    pub root: PathBuf,
}

/// Runs `gridquest workshop init` in a folder.
pub fn init(parent: &Path, name: &str) -> Done {
    finish(command(parent, &["workshop", "init", name]), b"")
}

impl Workshop {
    pub fn named(parent: &Path, name: &str) -> Workshop {
        let done = init(parent, name);
        assert_eq!(done.status, Some(0), "{done:?}");
        Workshop { root: parent.join(name) }
    }

    /// A new workshop with no `target`, and the folder around it. Its name has a space in it.
    pub fn fresh() -> (Workshop, TempDir) {
        let parent = tempfile::tempdir().unwrap();
        (Workshop::named(parent.path(), "my labs"), parent)
    }

    /// A new workshop for a test that compiles. Such tests take turns in two places, and hand on
    /// the `target` that is there, so that the crates are built only twice.
    pub fn take_turn() -> (Workshop, File) {
        let (parent, turn) = free_place();
        let (target, parked) = (parent.join("my labs/target"), parent.join("parked"));
        let _ = fs::rename(&target, &parked);
        let _ = fs::remove_dir_all(parent.join("my labs"));
        let workshop = Workshop::named(&parent, "my labs");
        let _ = fs::rename(&parked, &target);
        (workshop, turn)
    }

    /// Runs `cargo new` as the book says, and returns the file to write.
    pub fn new_project(&self, name: &str) -> String {
        let mut cargo = Command::new("cargo");
        cargo.args(["new", "--quiet", &format!("projects/{name}")]).current_dir(&self.root);
        assert!(cargo.status().unwrap().success());
        format!("projects/{name}/src/main.rs")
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

    /// Every file outside `target`, with its bytes.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let (mut files, mut folders) = (BTreeMap::new(), vec![self.root.clone()]);
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                if path.is_file() {
                    let file = path.strip_prefix(&self.root).unwrap();
                    files.insert(file.to_path_buf(), fs::read(&path).unwrap());
                } else if !path.ends_with("target") {
                    folders.push(path);
                }
            }
        }
        files
    }

    pub fn solution(&self, exercise: impl Display) -> String {
        self.expect(0, &format!("solution {exercise}"))
    }

    pub fn solve(&self, lab: usize) {
        self.write(&lab_file(lab), self.solution(lab));
    }

    /// Writes the solution into a lab, with one piece of it replaced.
    #[track_caller]
    pub fn solve_but(&self, lab: usize, right: &str, wrong: &str) {
        let solution = self.solution(lab);
        assert_eq!(solution.matches(right).count(), 1, "lab {lab}: {right}");
        self.write(&lab_file(lab), solution.replace(right, wrong));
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

/// A folder that no other test is using, and the lock that keeps it so.
fn free_place() -> (PathBuf, File) {
    loop {
        for place in ["first", "second"] {
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(place);
            fs::create_dir_all(&folder).unwrap();
            let lock = File::create(folder.join("lock")).unwrap();
            if lock.try_lock().is_ok() {
                return (folder, lock);
            }
        }
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
}

/// What a report says about one task.
#[track_caller]
pub fn state<'a>(report: &'a str, task: &str) -> &'a str {
    let row = report.lines().find(|line| line.starts_with(&format!("  {task} ")));
    row.unwrap_or_else(|| panic!("{report}")).rsplit("  ").next().unwrap()
}
