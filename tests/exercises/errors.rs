//! Compile errors: one at a time, on one screen, with a note from the course.

use std::collections::HashSet;
use std::fs;

use crate::folder::{ON_BOARD, Workshop, lab_file, state};

const NOTES: &str = include_str!("../../src/bin/gridquest/workshop/notes.txt");

#[track_caller]
pub fn assert_fits_the_screen(report: &str) {
    let is_narrow = report.lines().all(|line| line.chars().count() <= 80);
    assert!(is_narrow && report.lines().count() < 24, "{report}");
}

struct Note {
    name: &'static str,
    /// The first one in which it is shown.
    chapter: usize,
    text: String,
}

fn notes() -> impl Iterator<Item = Note> {
    NOTES.split("\n\n").map(|note| {
        let (heading, rest) = note.split_once('\n').unwrap();
        let (name, chapter) = heading.split_once(", chapter ").unwrap_or((heading, "1"));
        let is_condition = |line: &&str| line.starts_with("if ") || line.starts_with("unless ");
        let text = Vec::from_iter(rest.lines().skip_while(is_condition)).join(" ");
        Note { name, chapter: chapter.parse().unwrap(), text }
    })
}

fn note(name: &str) -> Note {
    notes().find(|note| note.name == name).expect(name)
}

fn has_note(report: &str, name: &str) -> bool {
    report.replace('\n', " ").contains(&note(name).text)
}

/// Each paragraph of `mistakes.txt` is some code, under the name of the note that it must get. It
/// goes into the first task of the first lab that shows that note.
#[test]
#[ignore = "slow"]
fn every_note_is_shown_for_a_real_mistake() {
    let (workshop, _parent) = Workshop::for_judging();
    // These depend on the task's answer, and have a test of their own.
    let mut shown = HashSet::from(["reference to a local copy", "move before a clone"]);
    let mut wrong = String::new();
    for mistake in include_str!("mistakes.txt").split("\n\n") {
        let Note { name, chapter, .. } = note(&mistake.lines().next().unwrap()["// ".len()..]);
        let solution = fs::read_to_string(lab_file(chapter)).unwrap();
        let code = solution.replacen("// Lab (", &format!("{mistake}\n// Lab ("), 1);
        workshop.write(&lab_file(chapter), code);
        let report = workshop.run(&format!("check {chapter}")).out;
        fs::remove_file(workshop.root.join(lab_file(chapter))).unwrap();
        if report.contains("error") {
            assert_fits_the_screen(&report);
        }
        if !has_note(&report, name) {
            wrong += &format!("{mistake}\n{report}\n");
        }
        shown.insert(name);
    }
    assert!(wrong.is_empty(), "{wrong}");
    assert_eq!(shown, notes().map(|note| note.name).collect());
}

#[test]
#[ignore = "slow"]
fn an_error_goes_to_the_task_that_causes_it_and_the_note_suits_that_task() {
    let (workshop, _parent) = Workshop::for_judging();
    let file = "examples/challenge30.rs";
    let solution = workshop.solution("challenge30");
    let check_with = |right: &str, wrong: &str| {
        workshop.write(file, &solution);
        workshop.edit(file, right, wrong);
        workshop.expect(1, "check challenge30")
    };
    let report = check_with("message: &str) -> Vec", "message: &'a str) -> Vec");
    assert!(has_note(&report, "reference to a local copy"), "{report}");
    assert!(!report.contains("`String`"), "{report}");

    for wrong in ["spell(&mut self, message: &'a str)", "spell(&'a mut self, message: &str)"] {
        let report = check_with("spell(&mut self, message: &str)", wrong);
        assert_eq!(state(&report, "best_note"), "needs Note first", "{report}");
        assert!(report.contains("`spell`"), "{report}");
    }

    let moved = workshop.solution("drill3").replace("[row.clone(), row]", "[row, row.clone()]");
    workshop.write("examples/drill3.rs", moved);
    assert!(has_note(&workshop.expect(1, "check drill3"), "move before a clone"));
}

#[test]
#[ignore = "slow"]
fn a_near_miss_gets_did_you_mean_and_none_of_the_checks_code() {
    let (workshop, _parent) = Workshop::for_judging();
    let misspelt = workshop.solution("challenge4").replace("with_commas", "with_comas");
    workshop.write("examples/challenge4.rs", misspelt);
    workshop.write(&lab_file(1), workshop.solution(1).replace("flip", "flipp"));
    for (exercise, wanted) in [("challenge4", "with_commas"), ("1", "flip")] {
        let report = workshop.expect(1, &format!("check {exercise}"));
        assert!(report.contains(&format!("Did you mean `{wanted}`?")), "{report}");
        assert!(!report.contains("yours::") && !report.contains("task.check"), "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn only_the_first_error_is_shown_and_hint_helps_with_it() {
    let (workshop, _parent) = Workshop::for_judging();
    workshop.solve(1);
    workshop.expect(0, "check");
    workshop.solve_but(1, "point.y < size.height", "point.y < size.height;");
    workshop.write(&lab_file(1), workshop.read(&lab_file(1)).replace("last_row - point.y", "None"));
    let report = workshop.expect(1, "check");
    assert!(report.contains("error[E0308]") && report.contains("1 more error"), "{report}");
    assert_eq!(report.matches("--> examples/chapter1.rs:").count(), 1);
    assert!(has_note(&report, "stray semicolon"), "{report}");
    assert!(workshop.expect(0, "hint").starts_with("First, lab 1 must compile"));
    assert!(workshop.expect(0, "hint").starts_with("Hints for is_on_board"));

    let lab = &workshop.progress()["labs"][0];
    assert_eq!((&lab["state"], &lab["points"]), (&"does not compile".into(), &0.into()));

    workshop.solve_but(1, "pub fn flip", "fn flip");
    assert!(workshop.expect(1, "check").contains("to stay as it"));
    let long = format!("point.x < size.width && {} == \"\x1b[2J\"", "point.y + ".repeat(40) + "1");
    workshop.solve_but(1, ON_BOARD, &long);
    let report = workshop.expect(1, "check");
    assert_fits_the_screen(&report);
    assert!(!report.contains('\x1b'));
}

#[test]
#[ignore = "slow"]
fn warnings_are_shown_after_a_pass() {
    let (workshop, _parent) = Workshop::for_judging();
    workshop.solve_but(1, "size.height - 1;", "(size.height - 1);");
    let report = workshop.expect(0, "check");
    assert!(report.contains("has a warning") && report.contains("(size.height - 1)"), "{report}");
    assert_fits_the_screen(&report);
}

#[test]
#[ignore = "slow"]
fn clippy_advises_after_a_pass_and_only_on_the_learners_lines() {
    let (workshop, _parent) = Workshop::for_judging();
    workshop.solve(1);
    assert!(!workshop.expect(0, "check 1").contains("Clippy"));
    workshop.solve_but(1, ON_BOARD, &format!("return {ON_BOARD};"));
    let report = workshop.expect(0, "check 1");
    assert!(report.contains("Clippy") && report.contains("unneeded `return`"), "{report}");
    assert_fits_the_screen(&report);
}

#[test]
fn no_note_names_an_idea_before_its_chapter() {
    let ideas = [
        (3, "move trait owner clone"),
        (5, "Option Some match unwrap"),
        (8, "Result Ok Err"),
        (11, "bound generic"),
        (12, "closure iterator iterators iter"),
        (15, "dyn"),
        (18, "lifetime"),
        (19, "Rc RefCell"),
        (28, "HashMap"),
        (31, "thread threads Mutex"),
    ];
    for Note { name, chapter, text } in notes() {
        assert!(fs::exists(lab_file(chapter)).unwrap(), "{name}");
        let words = Vec::from_iter(text.split(|c: char| !c.is_alphabetic()));
        let later = ideas.iter().filter(|(taught, _)| *taught > chapter);
        for word in later.flat_map(|(_, terms)| terms.split(' ')) {
            assert!(!words.contains(&word), "{name} has {word}");
        }
    }
}
