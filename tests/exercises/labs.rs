//! What `check` and `watch` say about a lab.

use std::io::{BufRead, BufReader};
use std::{fs, thread, time};

use crate::folder::{ON_BOARD, Workshop, lab_file, state};

#[test]
#[ignore = "slow"]
fn an_untouched_workshop_builds_without_a_warning_or_a_network() {
    let (workshop, _parent) = Workshop::for_judging();
    let lock = workshop.read("Cargo.lock");
    insta::assert_snapshot!("unwritten", workshop.expect(1, "check"));
    assert!(lock == workshop.read("Cargo.lock"), "template/workshop.lock is out of date");
    workshop.write("examples/scratch.rs", "fn main() { let _ = rand::rng(); }");
    workshop.cargo("", "fetch --locked");
    assert_eq!(workshop.cargo("", "build --offline --locked --quiet --all-targets").err, "");
}

#[test]
#[ignore = "slow"]
fn a_failure_is_shrunk_drawn_and_can_be_replayed() {
    let (workshop, _parent) = Workshop::for_judging();
    workshop.expect(0, "catch-up 6");
    workshop.solve_but(6, "exact.round() as usize", "exact as usize");
    insta::assert_snapshot!("rounding", workshop.expect(1, "check --seed 7"));

    // No fixed example is this far across, so only a random case can find the fault.
    workshop.solve_but(6, "dx.max(dy)", "dx.min(7).max(dy)");
    for seed in [1, 2, 968_198] {
        let report = workshop.expect(1, &format!("check --seed {seed}"));
        assert!(report.contains("Expected: 8,") && report.contains("Got:      7,"), "{report}");
    }
    let first = workshop.expect(1, "check");
    let replay = first.split("Replay it:      gridquest workshop ").nth(1).unwrap();
    assert_eq!(workshop.expect(1, replay.lines().next().unwrap()), first);
}

#[test]
#[ignore = "slow"]
fn code_that_runs_away_is_stopped_and_named() {
    let (workshop, _parent) = Workshop::for_judging();
    for (code, name) in [
        ("loop {}", "endless loop"),
        ("loop { println!(\"\\x1b[2J on and on\"); }", "endless loop"),
        ("let mut all = vec![]; loop { all.push([point; 99]); }", "runaway memory"),
        ("!is_on_board(point, size)", "stack overflow"),
        ("std::process::exit(0)", "ended the program"),
        ("[true][size.width]", "panicked"),
    ] {
        workshop.solve_but(1, ON_BOARD, code);
        let report = workshop.expect(1, "check");
        assert_eq!((state(&report, "is_on_board"), state(&report, "flip")), (name, "passed"));
        assert!(report.contains("\n 0 @.. 0\n") && !report.contains('\x1b'), "{report}");
        assert!(report.lines().count() < 40, "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn the_report_points_at_the_one_cause_and_shows_what_the_code_said() {
    let (workshop, _parent) = Workshop::for_judging();
    workshop.expect(0, "catch-up 8");
    workshop.solve_but(6, "exact.round() as usize", "dbg!(exact) as usize");
    let report = workshop.expect(1, "check 6");
    let printed = report.split("Your code printed:\n").nth(1).expect(&report);
    assert!(printed.starts_with("  [examples/chapter6.rs:") && printed.contains("exact = 2.8"));
    assert_eq!(printed.matches("exact =").count(), 1);
    workshop.solve(6);

    for body in ["text.is_empty()", "todo!()"] {
        workshop.solve_but(8, "!text.is_empty()", body);
        let report = workshop.expect(1, "check 8");
        assert_eq!(state(&report, "read_point"), "needs all_digits first", "{report}");
        assert!(!report.contains("read_point for"), "{report}");
    }
    workshop.solve_but(8, "words.len() != 2", "words.len() != 3");
    assert!(workshop.expect(1, "check 8").contains("Err(\"A move is two numbers"));
}

#[test]
#[ignore = "slow"]
fn catch_up_fills_in_only_the_tasks_that_fail() {
    let (workshop, _parent) = Workshop::for_judging();
    let mine = "size.width > point.x && size.height > point.y";
    let lab = workshop.read(&lab_file(1)).replacen("todo!()", mine, 1);
    workshop.write(&lab_file(1), lab.replacen("todo!()", "point.z", 1));
    workshop.write(&lab_file(2), workshop.solution(2) + "fn broken(");
    let report = workshop.expect(0, "catch-up 3");
    assert!(
        report.contains("flip, name of lab 1") && report.contains("Restored all of lab 2 but"),
        "{report}"
    );
    assert!(workshop.read(&lab_file(1)).contains(mine));
    assert!(workshop.read("kept/chapter1-1.rs").contains("point.z"));
    assert_eq!(state(&workshop.expect(0, "check 1"), "flip"), "filled in");
    assert_eq!(workshop.progress()["points"], 2 + 5);
}

#[test]
#[ignore = "slow"]
fn a_lab_stands_alone_and_catch_up_keeps_the_right_answers_beside_a_typo() {
    let (workshop, _parent) = Workshop::for_judging();
    workshop.solve(3);
    workshop.solve_but(2, "let mut air = 5;", "let mut air = 5; console.sya(air);");
    workshop.edit(&lab_file(2), "for &point in list {", "for &point in list { // mine");
    fs::remove_file(workshop.root.join(lab_file(1))).unwrap();
    let report = workshop.expect(0, "check 3");
    assert!(report.contains("will not run until you finish labs 1 and 2"), "{report}");

    assert!(workshop.expect(0, "catch-up 3").contains("Restored play of lab 2."));
    assert!(workshop.read(&lab_file(2)).contains("// mine"));
    assert_eq!(workshop.json("check 2")["points"], 5);
    assert!(!workshop.expect(0, "check 3").contains("will not run"));
}

#[test]
#[ignore = "slow"]
fn a_lab_may_use_what_the_learner_added_to_an_earlier_one() {
    let (workshop, _parent) = Workshop::for_judging();
    workshop.write(
        &lab_file(1),
        workshop.solution(1) + "pub fn same(a: Point, b: Point) -> bool { a == b }",
    );
    workshop.write(&lab_file(2), workshop.solution(2) + "fn typo(");
    workshop.write(&lab_file(3), workshop.solution(3) + "fn mine(a: Point) -> bool { same(a, a) }");
    assert_eq!(workshop.json("check 3")["points"], 5);
}

#[test]
#[ignore = "slow"]
fn code_cannot_give_itself_a_verdict() {
    let (workshop, _parent) = Workshop::for_judging();
    let repeats = r#"let typed = std::io::read_to_string(std::io::stdin()).unwrap();
        for word in typed.split(' ').chain(["passed"]) { println!("\x1c{word}"); }
        std::process::exit(0)"#;
    let calls = "check::Task::for_test().check([], proptest::strategy::Just(0), |_, _| Ok(())); std::process::exit(0)";
    for code in [
        repeats,
        calls,
        "unsafe { *std::ptr::null() }",
        "crate::checks::check_flip(check::Task::for_test()); true",
    ] {
        workshop.solve_but(1, ON_BOARD, code);
        assert_eq!(workshop.json("check 1")["tasks"][0]["points"], 0, "{code}");
    }
}

#[test]
#[ignore = "slow"]
fn an_earlier_lab_that_broke_is_named_and_catch_up_replaces_only_that() {
    let (workshop, _parent) = Workshop::for_judging();
    workshop.expect(0, "catch-up 7");
    workshop.write(&lab_file(1), workshop.solution(1).replace('\n', "\r\n"));
    workshop.solve(6);
    workshop.expect(0, "check 6");
    workshop.solve_but(6, "exact.round() as usize", "exact as usize");
    let attempt = workshop.read(&lab_file(6));
    workshop.solve(7);

    let report = workshop.expect(0, "check 7 --seed 1");
    assert!(report.contains("finish lab 6.") && report.contains("catch-up 7"), "{report}");
    assert!(workshop.expect(0, "catch-up 7").contains("Filled in round_distance of lab 6,"));
    assert_eq!(workshop.read("kept/chapter6-1.rs"), attempt);
    workshop.expect(0, "check 7");

    // What was filled in earns nothing, even when it is checked.
    workshop.expect(0, "check 6");
    let labs = &workshop.progress()["labs"];
    assert_eq!([0, 1, 5, 6].map(|lab| labs[lab]["points"].as_u64().unwrap()), [5, 0, 2, 7]);
    insta::assert_snapshot!("progress", workshop.expect(0, "progress"));

    // The copy is older than the last build, and still it is what gets checked.
    fs::rename(workshop.root.join("kept/chapter6-1.rs"), workshop.root.join(lab_file(6))).unwrap();
    workshop.expect(1, "check 6");
}

#[test]
#[ignore = "slow"]
fn watch_checks_on_save_and_moves_on() {
    let (workshop, _parent) = Workshop::for_judging();
    let mut watch = workshop.command("watch").spawn().unwrap();
    let screen = BufReader::new(watch.stdout.take().unwrap());
    let (sender, lines) = std::sync::mpsc::channel();
    thread::spawn(move || screen.lines().try_for_each(|line| sender.send(line.unwrap())));
    let sees = |text: &str| {
        let next = || lines.recv_timeout(time::Duration::from_secs(300)).ok();
        std::iter::from_fn(next).any(|line| line.contains(text))
    };

    let mut seen = vec![sees("Next, write is_on_board")];
    workshop.solve_but(1, "point.x < size.width", "point.x <= size.width");
    seen.push(sees("wrong answer"));
    workshop.solve(1);
    seen.extend([sees("Lab 1 passed"), sees("Next, write Rectangle")]);
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert_eq!(seen, [true; 4]);
}
