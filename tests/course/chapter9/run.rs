//! Scripted runs of chapter 9. Its page shows parts of the snapshots.

use std::path::Path;
use std::process::Command;

use gridquest::console::transcript;

use super::chapter;
use crate::script::{record, snapshot, survives_odd_lines};

#[test]
fn it_is_won() {
    let text =
        snapshot("won", chapter::play, "yes///10 7/30 7/38 6/50 7/35 2/45 12/46 10/52 3/49 0/no/");
    assert!(text.contains("You win!"));
}

#[test]
fn it_is_lost() {
    let moves: String = (0..20).map(|turn| format!("{} 7/", 3 * turn)).collect();
    let text = transcript(7, &format!("no/{moves}no/").replace('/', "\n"), chapter::play);
    let last_turn = &text[text.rfind("You have").unwrap()..];
    record("lost", last_turn);
}

#[test]
fn the_program_in_two_files_runs() {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("two_files.exe");
    let arguments = ["--edition=2024", "tests/course/chapter9/two_files/main.rs", "-o"];
    assert!(Command::new("rustc").args(arguments).arg(&program).status().unwrap().success());
    assert_eq!(Command::new(program).output().unwrap().stdout, b"7 blocks\n");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
