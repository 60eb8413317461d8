//! A folder of format 1, made by the released command itself, works with today's.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::folder::{Workshop, lab_file};

const RELEASE: &str = "e84bd2b";

/// The released command, built from the git history.
static RELEASED: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join(RELEASE);
    if !source.join("Cargo.toml").exists() {
        fs::create_dir_all(&source).unwrap();
        let archive = source.join("source.tar");
        succeed(Command::new("git").args(["archive", RELEASE, "--output"]).arg(&archive));
        succeed(Command::new("tar").args(["xf", "source.tar"]).current_dir(&source));
    }
    let build = ["build", "--quiet", "--locked", "--no-default-features", "--features=cli"];
    let only_the_command = ["--package=gridquest", "--target-dir=target"];
    succeed(Command::new("cargo").args(build).args(only_the_command).current_dir(&source));
    source.join("target/debug/gridquest")
});

fn succeed(command: &mut Command) -> String {
    let output = command.env_remove("CARGO_TARGET_DIR").output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn released(workshop: &Workshop, arguments: &[&str]) -> String {
    succeed(Command::new(&*RELEASED).arg("workshop").args(arguments).current_dir(&workshop.root))
}

/// Turns a workshop into one that the released command has just made, with these labs written.
pub fn make_released(workshop: &Workshop, written: impl IntoIterator<Item = usize>) {
    let fresh = workshop.root.with_file_name("released");
    let _ = fs::remove_dir_all(&fresh);
    released(workshop, &["init", fresh.to_str().unwrap()]);
    let _ = fs::rename(workshop.root.join("target"), fresh.join("target"));
    fs::remove_dir_all(&workshop.root).unwrap();
    fs::rename(fresh, &workshop.root).unwrap();
    for lab in written {
        let solution = released(workshop, &["solution", &lab.to_string()]);
        workshop.write(&lab_file(lab), solution + "// mine\n");
    }
}

fn course_files(workshop: &Workshop) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = workshop.files();
    files.retain(|file, _| !file.starts_with(".gridquest/local"));
    files
}

#[test]
#[ignore = "slow"]
fn a_released_folder_works_as_it_is_and_after_an_upgrade() {
    let (workshop, _turn) = Workshop::take_turn();
    make_released(&workshop, [1, 2, 3]);
    for arguments in [["check", "1"], ["check", "2"], ["hint", "4"]] {
        released(&workshop, &arguments);
    }
    assert_eq!(workshop.progress()["points"], 10);
    assert!(workshop.expect(0, "hint 4").contains("\n2. "));
    workshop.expect(0, "check 3");
    workshop.expect(1, "check 4");
    assert!(workshop.expect(2, "check challenge1").contains("workshop upgrade"));
    assert!(released(&workshop, &["progress"]).contains("15 of 207 points"));

    workshop.write("README.md", "My own notes");
    workshop.write("Cargo.toml", workshop.read("Cargo.toml") + "# mine\n");
    let (before, labs) = (workshop.files(), workshop.progress()["labs"].clone());
    assert!(workshop.expect(0, "upgrade").contains("labs 1 to 12"));
    assert!(workshop.expect(0, "upgrade").contains("up to date"));
    let after = workshop.files();
    let stays = |file: &str| before[Path::new(file)] == after[Path::new(file)];
    assert!(["README.md", "Cargo.toml", "examples/chapter3.rs"].into_iter().all(stays));
    assert!(["examples/chapter7.rs", ".gridquest/solutions/chapter7.rs"].into_iter().all(stays));
    assert!(stays("tests/chapter7.rs") && !stays("tests/chapter13.rs"));
    let upgraded = workshop.progress()["labs"].as_array().unwrap().clone();
    assert_eq!((&upgraded[..27], upgraded.len()), (&labs.as_array().unwrap()[..], 32));

    for exercise in ["chapter4", "chapter13", "challenge1", "chapter32", "challenge31"] {
        workshop.write(&format!("examples/{exercise}.rs"), workshop.solution(exercise));
        workshop.expect(0, &format!("check {exercise}"));
    }
    workshop.write("examples/scratch.rs", "fn main() { let _ = rand::rng(); }");
    let build = ["check", "--quiet", "--example=scratch"];
    succeed(Command::new("cargo").args(build).current_dir(&workshop.root));
}

#[test]
#[ignore = "slow"]
fn an_upgrade_that_is_killed_at_any_point_can_be_finished() {
    let (workshop, _parent) = Workshop::fresh();
    make_released(&workshop, [1, 16]);
    workshop.expect(0, "upgrade");
    let whole = course_files(&workshop);

    for milestone in [
        ".gridquest/challenges/challenge1",
        ".gridquest/challenges/challenge20",
        ".gridquest/projects",
        "tests/challenge.rs",
        "tests/checks",
    ] {
        make_released(&workshop, [1, 16]);
        let mut upgrade = workshop.command("upgrade").spawn().unwrap();
        while !workshop.root.join(milestone).exists() && upgrade.try_wait().unwrap().is_none() {}
        upgrade.kill().unwrap();
        upgrade.wait().unwrap();

        let meanwhile = workshop.run("progress");
        assert!(meanwhile.status == Some(0) || meanwhile.err.contains("workshop upgrade"));
        workshop.expect(0, "upgrade");
        assert!(course_files(&workshop) == whole, "killed at {milestone}");
    }
}
