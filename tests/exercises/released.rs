//! A folder that a released command has made works with today's.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::folder::{Workshop, lab_file};

/// The commits that make each format.
pub const FORMAT_1: &str = "e84bd2b";
const FORMAT_2: &str = "b49da1d";

/// A released command, built from the git history.
fn released_command(release: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("released");
    let (source, program) = (folder.join(release), folder.join(format!("gridquest-{release}")));
    fs::create_dir_all(&source).unwrap();
    let lock = File::create(folder.join("lock")).unwrap();
    lock.lock().unwrap();
    if !program.exists() {
        let archive = source.join("source.tar");
        succeed(Command::new("git").args(["archive", release, "--output"]).arg(&archive));
        // With today's date on the files, Cargo takes neither release for the other.
        succeed(Command::new("tar").args(["xmf", "source.tar"]).current_dir(&source));
        let build = ["build", "--quiet", "--locked", "--no-default-features", "--features=cli"];
        let only_the_command = ["--package=gridquest", "--target-dir=../target"];
        succeed(Command::new("cargo").args(build).args(only_the_command).current_dir(&source));
        fs::rename(folder.join("target/debug/gridquest"), &program).unwrap();
    }
    program
}

fn succeed(command: &mut Command) -> String {
    let output = command.env_remove("CARGO_TARGET_DIR").output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn released(workshop: &Workshop, release: &str, arguments: &str) -> String {
    let mut command = Command::new(released_command(release));
    succeed(command.arg("workshop").args(arguments.split(' ')).current_dir(&workshop.root))
}

/// Turns a workshop into one that a released command has just made, with these labs written.
pub fn make_released(workshop: &Workshop, release: &str, written: impl IntoIterator<Item = usize>) {
    fs::remove_dir_all(&workshop.root).unwrap();
    fs::create_dir(&workshop.root).unwrap();
    released(workshop, release, "init .");
    for lab in written {
        let solution = released(workshop, release, &format!("solution {lab}"));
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
    for release in [FORMAT_1, FORMAT_2] {
        let (workshop, _parent) = Workshop::for_judging();
        make_released(&workshop, release, [1, 2, 3]);
        for arguments in ["check 1", "check 2", "hint 4"] {
            released(&workshop, release, arguments);
        }
        assert_eq!(workshop.progress()["points"], 10);
        assert!(workshop.expect(0, "hint 4").contains("\n2. "));
        workshop.expect(0, "check 3");
        workshop.expect(1, "check 4");
        assert!(workshop.expect(0, "progress").contains("workshop upgrade"));
        assert!(released(&workshop, release, "progress").contains("\n15 of "));

        workshop.write("README.md", "My own notes");
        workshop.write("Cargo.toml", workshop.read("Cargo.toml") + "# mine\n");
        workshop.write("tests/chapter9.rs", "// my own check");
        let (before, labs) = (workshop.files(), workshop.progress()["labs"].clone());
        assert!(workshop.expect(0, "upgrade").contains("upgraded"));
        assert!(workshop.expect(0, "upgrade").contains("up to date"));
        let after = workshop.files();
        let stays = |file: &str| before[Path::new(file)] == after[Path::new(file)];
        assert!(["README.md", "Cargo.toml", &lab_file(3), &lab_file(7)].into_iter().all(stays));
        let kept: Vec<_> = after.keys().filter(|file| file.starts_with("kept")).collect();
        assert_eq!(kept, [Path::new("kept/tests/chapter9-1.rs")]);
        assert!(
            !workshop.root.join("tests").exists()
                && !workshop.root.join(".gridquest/hints").exists()
        );
        assert_eq!(
            workshop.progress()["labs"].as_array().unwrap()[..27],
            labs.as_array().unwrap()[..27]
        );

        for exercise in ["chapter4", "chapter13", "challenge1", "chapter32", "challenge31"] {
            workshop.write(&format!("examples/{exercise}.rs"), workshop.solution(exercise));
            workshop.expect(0, &format!("check {exercise}"));
        }
        workshop.cargo("", "check --quiet --examples");
    }
}

#[test]
#[ignore = "slow"]
fn all_released_answers_earn_their_points_even_beside_labs_that_are_broken() {
    let (workshop, _parent) = Workshop::for_judging();
    make_released(&workshop, FORMAT_2, 1..=32);
    for name in (1..=32).map(|number| format!("challenge{number}")) {
        let solution = released(&workshop, FORMAT_2, &format!("solution {name}"));
        workshop.write(&format!("examples/{name}.rs"), solution);
    }
    let marks = &workshop.json("mark ..")[0];
    for row in ["labs", "challenges"].iter().flat_map(|kind| &marks[kind].as_array().unwrap()[..32])
    {
        assert_eq!(row["points"], row["max_points"], "{row}");
    }

    make_released(&workshop, FORMAT_1, 1..=27);
    for lab in 1..=27 {
        let row = &workshop.json(&format!("mark .. --only {lab}"))[0]["labs"][0];
        assert_eq!(row["points"], row["max_points"], "{row}");
        workshop.write(&lab_file(lab), workshop.read(&lab_file(lab)) + "fn typo(");
    }
}

#[test]
#[ignore = "slow"]
fn an_upgrade_that_is_killed_at_any_point_can_be_finished() {
    let (workshop, _parent) = Workshop::fresh();
    make_released(&workshop, FORMAT_2, [1, 16]);
    workshop.expect(0, "upgrade");
    let whole = course_files(&workshop);

    let hints = |name| format!(".gridquest/hints/{name}.txt");
    for gone in
        [hints("challenge1"), hints("chapter20"), "tests/chapter1.rs".into(), "tests".into()]
    {
        make_released(&workshop, FORMAT_2, [1, 16]);
        let mut upgrade = workshop.command("upgrade").spawn().unwrap();
        while workshop.root.join(&gone).exists() && upgrade.try_wait().unwrap().is_none() {}
        upgrade.kill().unwrap();
        upgrade.wait().unwrap();

        let meanwhile = workshop.run("progress");
        assert!(meanwhile.status == Some(0) || meanwhile.err.contains("workshop upgrade"));
        workshop.expect(0, "upgrade");
        assert!(course_files(&workshop) == whole, "killed at {gone}");
    }
}
