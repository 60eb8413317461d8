//! What `check` and `watch` say about a lab.

use std::io::{BufRead, BufReader};
use std::process::Command;
use std::{fs, thread, time};

use crate::folder::{Workshop, lab_file, state};

/// Writes the solution into a lab, with one piece of it replaced.
fn solve_but(workshop: &Workshop, lab: usize, right: &str, wrong: &str) {
    let solution = workshop.solution(lab);
    assert_eq!(solution.matches(right).count(), 1, "lab {lab}: {right}");
    workshop.write(&lab_file(lab), solution.replace(right, wrong));
}

fn solve(workshop: &Workshop, lab: usize) {
    workshop.write(&lab_file(lab), workshop.solution(lab));
}

#[test]
#[ignore = "slow"]
fn an_untouched_workshop_builds_without_a_warning_or_a_network() {
    let (workshop, _turn) = Workshop::take_turn();
    insta::assert_snapshot!("unwritten", workshop.expect(1, "check"));
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--offline", "--locked", "--quiet", "--all-targets"]);
    let built = cargo.current_dir(&workshop.root).env_remove("CARGO_TARGET_DIR").output().unwrap();
    assert_eq!(String::from_utf8_lossy(&built.stderr), "");
    assert!(built.status.success());

    // Its lock file holds no version that the course's own does not.
    let lock = workshop.read("Cargo.lock");
    for line in lock.lines().filter(|line| line.starts_with("checksum")) {
        assert!(include_str!("../../Cargo.lock").contains(line));
    }
}

#[test]
#[ignore = "slow"]
fn a_failure_is_shrunk_drawn_and_can_be_replayed() {
    let (workshop, _turn) = Workshop::take_turn();
    workshop.expect(0, "catch-up 6");
    solve_but(&workshop, 6, "exact.round() as usize", "exact as usize");
    insta::assert_snapshot!("rounding", workshop.expect(1, "check --seed 7"));

    // No fixed example is this far across, so only a random case can find the fault.
    solve_but(&workshop, 6, "dx.max(dy)", "dx.min(7).max(dy)");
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
    let (workshop, _turn) = Workshop::take_turn();
    for (code, name) in [
        ("loop {}", "endless loop"),
        ("loop { println!(\"\\x1b[2J on and on\"); }", "endless loop"),
        ("let mut all = vec![]; loop { all.push([point; 99]); }", "runaway memory"),
        ("!is_on_board(point, size)", "stack overflow"),
        ("std::process::exit(0)", "ended the program"),
        ("[true][size.width]", "panicked"),
    ] {
        solve_but(&workshop, 1, "point.x < size.width && point.y < size.height", code);
        let report = workshop.expect(1, "check");
        assert_eq!((state(&report, "is_on_board"), state(&report, "flip")), (name, "passed"));
        assert!(report.contains("\n 0 @.. 0\n") && !report.contains('\x1b'), "{report}");
        assert!(report.lines().count() < 40, "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn a_compile_error_is_shown_as_rustc_wrote_it() {
    let (workshop, _turn) = Workshop::take_turn();
    solve_but(&workshop, 1, "point.y < size.height", "point.y < size.height;");
    let report = workshop.expect(1, "check");
    assert!(report.contains("error[E0308]") && report.contains("--> examples/chapter1.rs:"));
    solve_but(&workshop, 1, "pub fn flip", "fn flip");
    assert!(workshop.expect(1, "check").contains("to stay as it"));
}

#[test]
#[ignore = "slow"]
fn an_earlier_lab_that_broke_is_blamed_and_catch_up_replaces_only_that() {
    let (workshop, _turn) = Workshop::take_turn();
    workshop.expect(0, "catch-up 7");
    workshop.write(&lab_file(1), workshop.solution(1).replace('\n', "\r\n"));
    solve(&workshop, 6);
    workshop.expect(0, "check 6");
    solve_but(&workshop, 6, "exact.round() as usize", "exact as usize");
    let attempt = workshop.read(&lab_file(6));
    solve(&workshop, 7);

    let report = workshop.expect(1, "check 7 --seed 1");
    assert!(report.contains("code of lab 6,") && report.contains("catch-up 7"), "{report}");
    assert!(workshop.expect(0, "catch-up 7").contains("Filled in lab 6,"));
    assert_eq!(workshop.read("kept/chapter6-1.rs"), attempt);
    workshop.expect(0, "check 7");

    // A filled-in lab keeps what was earned before, and a check adds nothing.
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
    let (workshop, _turn) = Workshop::take_turn();
    let mut watch = workshop.command("watch").spawn().unwrap();
    let screen = BufReader::new(watch.stdout.take().unwrap());
    let (sender, lines) = std::sync::mpsc::channel();
    thread::spawn(move || screen.lines().try_for_each(|line| sender.send(line.unwrap())));
    let sees = |text: &str| {
        let next = || lines.recv_timeout(time::Duration::from_secs(300)).ok();
        std::iter::from_fn(next).any(|line| line.contains(text))
    };

    let mut seen = vec![sees("Next, write is_on_board")];
    solve_but(&workshop, 1, "point.x < size.width", "point.x <= size.width");
    seen.push(sees("wrong answer"));
    solve(&workshop, 1);
    seen.extend([sees("Lab 1 passed"), sees("Next, write Rectangle")]);
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert_eq!(seen, [true; 4]);
}
