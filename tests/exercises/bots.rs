//! Bots that need more than Rust's standard library and this command: Cargo, a shell or Python.

#[cfg(unix)]
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::command::{command, finish};
#[cfg(unix)]
use crate::computer::{eventually, under_load};
use crate::folder::Workshop;

#[cfg(unix)]
pub const WAITS: &str = r#"while read -r word rest; do [ "$word" = go ] && echo wait; done"#;

#[cfg(unix)]
pub fn script(file: &Path, text: &str) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, format!("#!/bin/sh\n{text}\n")).unwrap();
    fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
}

pub fn tournament(folder: &Path, arguments: &str) -> Command {
    let arguments = format!("contest run idle {arguments} --rounds 1 --seed 1 --json");
    command(folder, &arguments.split(' ').collect::<Vec<_>>())
}

/// Why the bot first forfeited, or nothing.
#[track_caller]
pub fn forfeit_in(standings: &str, bot: &str) -> String {
    let json: Value = serde_json::from_str(standings).expect(standings);
    let row = json["standings"].as_array().unwrap().iter().find(|row| row["bot"] == bot).unwrap();
    row["first_forfeit"].as_str().unwrap_or_default().to_string()
}

#[cfg(unix)]
#[track_caller]
pub fn forfeit(folder: &Path, arguments: &str) -> String {
    let done = finish(tournament(folder, arguments), b"");
    assert_eq!(done.status, Some(0), "{done:?}");
    forfeit_in(&done.out, arguments.split(' ').next().unwrap())
}

#[test]
#[ignore = "slow"]
fn a_cargo_folder_is_built_first_and_one_that_does_not_build_forfeits() {
    let (class, _parent) = Workshop::fresh();
    let waits = r#"fn main() {
        for _ in std::io::stdin().lines().flatten().filter(|line| line == "go") { println!("wait") }
    }"#;
    let manifest = "[package]\nname = \"bot\"\nedition = \"2024\"\n[workspace]\n";
    for (name, manifest, code) in
        [("good", manifest, waits), ("typo", manifest, "fn main() { x }"), ("torn", "[", waits)]
    {
        class.write(&format!("{name}/Cargo.toml"), manifest);
        class.write(&format!("{name}/src/main.rs"), code);
    }
    let before = class.files();
    let done = finish(tournament(&class.root, "good typo torn --time 60"), b"");
    assert!(done.err.starts_with("Building good\nBuilding typo\nBuilding torn\n"), "{done:?}");
    let [good, typo, torn] = ["good", "typo", "torn"].map(|bot| forfeit_in(&done.out, bot));
    assert!(good.is_empty() && class.files() == before);
    assert!(typo.starts_with("it does not build: error[E0425]") && typo.contains("main.rs:1"));
    assert!(torn.starts_with("it does not build: error") && torn.contains("Cargo.toml"), "{torn}");
}

#[test]
#[ignore = "needs Python"]
#[cfg(unix)]
fn the_books_python_bot_plays() {
    assert_eq!(forfeit("tests/bots".as_ref(), "nearest.py --time 60"), "");
}

/// It takes about a second of its own for a match.
#[cfg(unix)]
fn thinker() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let thinks = "i=0; while [ $i -lt 2000 ]; do i=$((i + 1)); done; echo wait";
    script(
        &folder.path().join("thinker"),
        &WAITS.replace("echo wait", &format!("{{ {thinks}; }}")),
    );
    folder
}

#[test]
#[ignore = "slow"]
#[cfg(target_os = "linux")]
fn waiting_for_a_busy_computer_is_not_a_bots_own_time() {
    let folder = thinker();
    assert_eq!(under_load(|| forfeit(folder.path(), "thinker --time 4")), "");
    assert!(forfeit(folder.path(), "thinker --time 0.05").starts_with("it ran out of time"));
}

#[test]
#[ignore = "slow"]
#[cfg(target_os = "linux")]
fn a_tournament_that_is_suspended_gives_the_same_result_later() {
    let folder = thinker();
    let plain = finish(tournament(folder.path(), "thinker --time 4"), b"").out;
    let child = tournament(folder.path(), "thinker --time 4").spawn().unwrap();
    let signal = |name: &str| {
        assert!(
            Command::new("kill").args([name, &child.id().to_string()]).status().unwrap().success()
        )
    };
    eventually(|| is_running(&format!("/bin/sh\0{}", folder.path().display())));
    signal("-STOP");
    std::thread::sleep(std::time::Duration::from_secs(5));
    signal("-CONT");
    assert_eq!(child.wait_with_output().unwrap().stdout, plain.as_bytes());
}

/// Is there a process whose command line has this text?
#[cfg(target_os = "linux")]
pub fn is_running(text: &str) -> bool {
    let lines =
        fs::read_dir("/proc").unwrap().flat_map(|entry| fs::read(entry?.path().join("cmdline")));
    lines.into_iter().any(|line| String::from_utf8_lossy(&line).contains(text))
}
