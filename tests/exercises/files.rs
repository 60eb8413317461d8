//! Which of a learner's files the judge takes. `check` and `mark` must agree on that.

#[cfg(unix)]
use std::fs;

use serde_json::Value;

use crate::folder::{ON_BOARD, Workshop, lab_file};

const MAIN: &str = "projects/minesweeper/src/main.rs";
const MANIFEST: &str = "projects/minesweeper/Cargo.toml";

/// The verdict of `check`, whose points `mark` must give too.
#[track_caller]
fn verdict(workshop: &Workshop, exercise: &str) -> Value {
    let verdict = workshop.json(&format!("check {exercise}"));
    assert_eq!(workshop.json("mark ..")[0]["points"], verdict["points"], "{verdict}");
    verdict
}

#[track_caller]
fn assert_refused(workshop: &Workshop, exercise: &str, reason: &str) {
    let verdict = verdict(workshop, exercise);
    let report = verdict["report"].as_str().unwrap();
    assert!(verdict["points"] == 0 && report.replace('\n', " ").contains(reason), "{report}");
}

fn with_minesweeper() -> (Workshop, tempfile::TempDir) {
    let (workshop, parent) = Workshop::for_judging();
    workshop.write(&workshop.new_project("minesweeper"), workshop.solution("minesweeper"));
    (workshop, parent)
}

#[test]
#[ignore = "slow"]
fn a_lab_has_its_modules_and_included_files_and_nothing_else_changes_its_cases() {
    let (workshop, _parent) = Workshop::for_judging();
    workshop.write("examples/util/mod.rs", "mod inner;\npub use inner::below;");
    workshop.write(
        "examples/util/inner.rs",
        "pub fn below(a: usize, b: usize) -> bool { include!(\"../less.txt\") }",
    );
    workshop.write("examples/less.txt", "a < b");
    workshop.solve_but(1, ON_BOARD, "util::below(point.x, size.width) && point.y < size.height");
    workshop.edit(&lab_file(1), "fn main()", "mod util;\nfn main()");
    let first = verdict(&workshop, "1");
    assert_eq!(first["points"], 5);

    workshop.write("examples/video.mp4", vec![0; 40 << 20]);
    workshop.write(&lab_file(1), workshop.read(&lab_file(1)).replace('\n', "\r\n"));
    workshop.write(".cargo/config.toml", "build.rustflags = ['--no-such-flag']");
    workshop.write("rust-toolchain.toml", "toolchain.channel = '0.1'");
    assert_eq!(verdict(&workshop, "1"), first);
    workshop.write("examples/less.txt", "a <= b");
    assert_eq!(verdict(&workshop, "1")["points"], 3);
}

#[test]
#[ignore = "slow"]
fn what_the_judge_will_not_take_is_refused_at_home_with_the_reason() {
    let (workshop, _parent) = Workshop::for_judging();
    workshop.write("kept/answer.rs", workshop.solution(1));
    for (code, reason) in [
        (&b"#[path = \"../kept/answer.rs\"] mod s; pub use s::*;"[..], "in the folder examples"),
        (b"include!(concat!(\"../kept/\", \"answer.rs\"));", "couldn't read"),
        (b"// Monday\n// caf\xe9\n", "chapter1.rs:2: the file is not saved as UTF-8"),
        (&[b' '; 2 << 20], "larger than 1 MiB"),
        (&[[b'('; 100_000], [b')'; 100_000]].concat(), "more than 200 deep"),
    ] {
        workshop.write(&lab_file(1), code);
        assert_refused(&workshop, "1", reason);
    }
    #[cfg(unix)]
    {
        fs::remove_file(workshop.root.join(lab_file(1))).unwrap();
        std::os::unix::fs::symlink("../kept/answer.rs", workshop.root.join(lab_file(1))).unwrap();
        assert_refused(&workshop, "1", "by a link");
    }
}

#[test]
#[ignore = "slow"]
fn a_project_has_its_whole_package_and_crates_that_are_built_once() {
    let (workshop, _parent) = with_minesweeper();
    workshop.write("projects/minesweeper/usage.txt", "usage: minesweeper size|counts|play FILE");
    let usage = "include_str!(\"../usage.txt\"); use {rand as _, serde as _}";
    workshop.edit(MAIN, "\"usage: minesweeper size|counts|play FILE\"", usage);
    workshop.edit(MANIFEST, "[dependencies]", "[dependencies]\nrand = '0.10'\nserde = '1'");
    workshop.write("projects/minesweeper/build.rs", "fn main() {}");
    workshop.write("projects/minesweeper/.cargo/config.toml", "build.rustc = 'no-such-compiler'");
    assert_eq!(verdict(&workshop, "minesweeper")["points"], 20);
    workshop.write(MAIN, workshop.read(MAIN) + "// again");
    assert_eq!(workshop.run("check minesweeper").err, "");
}

#[test]
#[ignore = "slow"]
fn a_package_that_asks_for_what_cannot_be_had_is_refused() {
    let (workshop, _parent) = with_minesweeper();
    let manifest = workshop.read(MANIFEST);
    for (line, reason) in [
        ("[", "Cargo.toml"),
        ("mine = { git = 'file:///nowhere' }", "not from crates.io"),
        ("mine = { path = '../../../mine' }", "A package may depend on"),
        ("rand = { version = '0.10', features = ['no-such-feature'] }", "no-such-feature"),
    ] {
        workshop.write(MANIFEST, format!("{manifest}{line}"));
        assert_refused(&workshop, "minesweeper", reason);
    }
}

#[test]
#[ignore = "slow"]
fn nothing_in_the_folder_of_projects_keeps_a_lab_from_being_checked_or_run() {
    let (workshop, _parent) = with_minesweeper();
    workshop.write("projects/minesweeper-old/Cargo.toml", workshop.read(MANIFEST));
    workshop.write("projects/notes/monday.txt", "");
    workshop.write("projects/life/Cargo.toml", "[");
    workshop.write("src/main.rs", "fn main() {}");
    workshop.solve(1);
    workshop.expect(0, "check 1");
    workshop.expect(0, "check minesweeper");
    assert!(workshop.cargo("", "run --example chapter1").out.contains('@'));
}
