//! A workshop folder to test in.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Once;

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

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

    /// The same, for a test that compiles. The crates are built by then, so no note says so.
    pub fn for_judging() -> (Workshop, TempDir) {
        static CRATES: Once = Once::new();
        CRATES.call_once(|| {
            let (workshop, _parent) = Workshop::fresh();
            workshop.expect(1, "check 1");
        });
        Workshop::fresh()
    }

    /// Cargo, in this folder of the workshop. The tests share what it builds of the crates.
    pub fn cargo(&self, folder: &str, arguments: &str) -> Done {
        let mut cargo = Command::new("cargo");
        cargo.args(arguments.split(' ')).current_dir(self.root.join(folder));
        cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("learner"));
        cargo.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let done = finish(cargo, b"");
        assert_eq!(done.status, Some(0), "cargo {arguments}:\n{}{}", done.out, done.err);
        done
    }

    /// Runs `cargo new` as the book says, and returns the file to write.
    pub fn new_project(&self, name: &str) -> String {
        self.cargo("", &format!("new projects/{name} --vcs none"));
        format!("projects/{name}/src/main.rs")
    }

    /// `gridquest workshop ...` in a subfolder.
    pub fn command(&self, arguments: &str) -> Command {
        let arguments: Vec<&str> = ["workshop"].into_iter().chain(arguments.split(' ')).collect();
        command(&self.root.join("examples"), &arguments)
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
        let path = self.root.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Replaces a piece of a file that stands in it once.
    #[track_caller]
    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert_eq!(text.matches(old).count(), 1, "{file}: {old}");
        self.write(file, text.replace(old, new));
    }

    /// What a command prints with `--json`.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        let done = self.run(&format!("{arguments} --json"));
        serde_json::from_str(&done.out).unwrap_or_else(|_| panic!("{done:?}"))
    }

    /// Every file outside `target`, with its bytes.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let all = WalkDir::new(&self.root).into_iter().filter_entry(|e| e.file_name() != "target");
        let files = all.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
        let name = |path: &Path| path.strip_prefix(&self.root).unwrap().to_path_buf();
        files.map(|path| (name(&path), fs::read(path).unwrap())).collect()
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
        self.solve(lab);
        self.edit(&lab_file(lab), right, wrong);
    }

    pub fn progress(&self) -> Value {
        self.json("progress")
    }

    pub fn lab_count(&self) -> usize {
        self.progress()["labs"].as_array().unwrap().len()
    }
}

/// The body of lab 1's first task.
pub const ON_BOARD: &str = "point.x < size.width && point.y < size.height";

pub fn lab_file(lab: usize) -> String {
    format!("examples/chapter{lab}.rs")
}

/// What a report says about one task.
#[track_caller]
pub fn state<'a>(report: &'a str, task: &str) -> &'a str {
    let row = report.lines().find(|line| line.starts_with(&format!("  {task} ")));
    row.unwrap_or_else(|| panic!("{report}")).rsplit("  ").next().unwrap()
}
