//! Compile errors: one at a time, on one screen, with a note from the course.

use std::collections::HashSet;
use std::fs;

use crate::folder::{Workshop, lab_file};

const NOTES: &str = include_str!("../../src/bin/gridquest/workshop/compiler/notes.txt");

#[track_caller]
pub fn assert_fits_the_screen(report: &str) {
    let is_narrow = report.lines().all(|line| line.chars().count() <= 80);
    assert!(is_narrow && report.lines().count() < 24, "{report}");
}

/// The text of the note of this name, on one line.
fn note(name: &str) -> String {
    let note = NOTES.split("\n\n").find(|note| note.starts_with(&format!("{name}, chapter ")));
    let lines = note.expect(name).lines().skip(1).filter(|line| !line.starts_with("if "));
    lines.collect::<Vec<_>>().join(" ")
}

/// Each paragraph of `mistakes.txt` is a program, under the name of the note that it must get.
#[test]
#[ignore = "slow"]
fn every_note_is_shown_for_a_real_mistake() {
    let (workshop, _turn) = Workshop::take_turn();
    let file = workshop.new_project("life");
    let (mut shown, mut wrong) = (HashSet::new(), String::new());
    for mistake in include_str!("mistakes.txt").split("\n\n") {
        let name = &mistake.lines().next().unwrap()["// ".len()..];
        workshop.write(&file, format!("fn main() {{}}\n{mistake}\n"));
        let report = workshop.expect(1, "check life");
        assert_fits_the_screen(&report);
        if !report.replace('\n', " ").contains(&note(name)) {
            wrong += &format!("{mistake}\n{report}\n");
        }
        shown.insert(name);
    }
    assert!(wrong.is_empty(), "{wrong}");
    assert_eq!(shown.len(), NOTES.split("\n\n").count());
}

#[test]
#[ignore = "slow"]
fn only_the_first_error_is_shown_and_hint_helps_with_it() {
    let (workshop, _turn) = Workshop::take_turn();
    workshop.solve(1);
    workshop.expect(0, "check");
    workshop.solve_but(1, "point.y < size.height", "point.y < size.height;");
    workshop.write(&lab_file(1), workshop.read(&lab_file(1)).replace("last_row - point.y", "None"));
    let report = workshop.expect(1, "check");
    assert!(report.contains("error[E0308]") && report.contains("1 more error"), "{report}");
    assert_eq!(report.matches("--> examples/chapter1.rs:").count(), 1);
    assert!(report.replace('\n', " ").contains(&note("stray semicolon")), "{report}");
    assert!(workshop.expect(0, "hint").starts_with("First, lab 1 must compile"));
    assert!(workshop.expect(0, "hint").starts_with("Hints for is_on_board"));

    let lab = &workshop.progress()["labs"][0];
    assert_eq!((&lab["state"], &lab["points"]), (&"does not compile".into(), &0.into()));

    workshop.solve_but(1, "pub fn flip", "fn flip");
    assert!(workshop.expect(1, "check").contains("to stay as it"));
    let long = format!("point.x < size.width && {} == \"\x1b[2J\"", "point.y + ".repeat(40) + "1");
    workshop.solve_but(1, "point.x < size.width && point.y < size.height", &long);
    let report = workshop.expect(1, "check");
    assert_fits_the_screen(&report);
    assert!(!report.contains('\x1b'));
}

#[test]
#[ignore = "slow"]
fn warnings_are_shown_after_a_pass() {
    let (workshop, _turn) = Workshop::take_turn();
    workshop.solve_but(1, "size.height - 1;", "(size.height - 1);");
    let report = workshop.expect(0, "check");
    assert!(report.contains("has a warning") && report.contains("(size.height - 1)"), "{report}");
    assert_fits_the_screen(&report);
}

#[test]
fn every_note_names_a_chapter_that_exists() {
    for note in NOTES.split("\n\n") {
        let (_, chapter) = note.lines().next().unwrap().split_once(", chapter ").unwrap();
        assert!(fs::exists(format!("book/src/chapter{chapter}.md")).unwrap(), "{note}");
    }
}
