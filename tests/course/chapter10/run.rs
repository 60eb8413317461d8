//! Scripted runs of chapter 10. Its page shows parts of the snapshots.

use std::env;
use std::process::Command;

use super::chapter;
use crate::script::{asks_again, record, snapshot, survives_odd_lines};

#[test]
fn it_finds_the_planted_bug() {
    snapshot("run", chapter::play, "3/");
}

#[test]
fn it_shrinks_the_planted_bug() {
    let test = "chapter10::chapter::tests::careless_is_caught";
    let mut this_program = Command::new(env::current_exe().unwrap());
    let output = this_program.args(["--no-capture", "--exact", test]).output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stderr).unwrap().replace('\\', "/");
    let report = &text[text.find("Test failed").unwrap()..text.find("\tsuccesses").unwrap()];
    let (message, rest) = report.split_once(" at ").unwrap();
    record("shrunk", &format!("{message} at {}", &rest[rest.rfind("examples/").unwrap()..]));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(chapter::play, "3/", 0, "901");
}
