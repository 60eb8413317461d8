//! Every task fails untouched, rejects its wrong answers, and passes its right ones.
//!
//! `EXERCISES=6,challenge6,life` proves those alone, and `--nocapture` shows each report.

use std::{env, fs};

use gridquest::course::edits::{Edit, edits};
use gridquest::course::{Work, challenge, lab, project};

use crate::folder::{Workshop, lab_file, state};

fn is_wanted(id: &str) -> bool {
    env::var("EXERCISES").map_or(true, |wanted| wanted.split(',').any(|one| one == id))
}

/// The edits of one task that are of one kind.
fn answers(file: &str, kind: &str, task: &str) -> Vec<Edit> {
    let text = fs::read_to_string(format!("tests/course/{file}")).expect(file);
    let mut answers = edits(&text).unwrap();
    answers.retain(|edit| edit.kind == kind && edit.task == task);
    answers
}

/// Saves the code, checks it, and returns the report.
#[track_caller]
fn check(workshop: &Workshop, id: &str, file: &str, code: &str, status: i32) -> String {
    workshop.write(file, code);
    let report = workshop.expect(status, &format!("check {id} --seed 1"));
    println!("{report}{}", "─".repeat(80));
    report
}

#[test]
#[ignore = "slow"]
fn every_lab_passes_only_right_answers() {
    let (workshop, _turn) = Workshop::take_turn();
    for number in 1..=workshop.lab_count() {
        let (id, file, solution) =
            (number.to_string(), lab_file(number), workshop.solution(number));
        if !is_wanted(&id) {
            workshop.write(&file, &solution);
            continue;
        }
        let untouched = check(&workshop, &id, &file, &workshop.read(&file), 1);
        for task in lab::tasks(&solution) {
            assert_eq!(state(&untouched, &task.name), "not written yet");
            let wrongs = answers(&format!("chapter{number}/lab_answers.txt"), "wrong", &task.name);
            assert!(wrongs.len() >= 2, "{} needs wrong answers", task.name);
            for wrong in wrongs {
                let report = check(&workshop, &id, &file, &wrong.apply(&solution).unwrap(), 1);
                let state = state(&report, &task.name);
                assert!(["wrong answer", "panicked"].contains(&state), "{wrong:?}: {report}");
            }
            for right in answers(&format!("chapter{number}/lab_answers.txt"), "right", &task.name) {
                check(&workshop, &id, &file, &right.apply(&solution).unwrap(), 0);
            }
        }
        check(&workshop, &id, &file, &solution, 0);
    }
}

#[test]
#[ignore = "slow"]
fn every_challenge_of_parts_1_and_2_passes_only_right_answers() {
    let (workshop, _turn) = Workshop::take_turn();
    (1..=15).for_each(|number| prove_challenge(&workshop, number));
}

#[test]
#[ignore = "slow"]
fn every_later_challenge_passes_only_right_answers() {
    let (workshop, _turn) = Workshop::take_turn();
    (16..=workshop.lab_count()).for_each(|number| prove_challenge(&workshop, number));
}

fn prove_challenge(workshop: &Workshop, number: usize) {
    let id = format!("challenge{number}");
    if !is_wanted(&id) {
        return;
    }
    let (file, solution) = (format!("examples/{id}.rs"), workshop.solution(&id));
    let starter = workshop.read(&format!(".gridquest/challenges/{id}/starter.rs"));
    let (solved, unsolved) = (challenge::sections(&solution), challenge::sections(&starter));

    // The tasks are done in order. Each earns its points at once, and none before its time.
    for (done, next) in unsolved.iter().enumerate() {
        let code =
            format!("{}{}", &solution[..solved[done].code.start], &starter[next.code.start..]);
        let report = check(workshop, &id, &file, &code, 1);
        assert!(!report.contains("checks.rs") && report.contains("\nNext, "), "{report}");
        for (index, section) in solved.iter().enumerate() {
            assert_eq!(state(&report, &section.task.name) == "passed", index < done, "{report}");
        }
        let expected: &[&str] = match next.task.work {
            Work::Write | Work::Test => &["not written yet"],
            Work::Fix => &["does not compile"],
            Work::Debug => &["wrong answer", "panicked"],
        };
        assert!(expected.contains(&state(&report, &next.task.name)), "{report}");
    }
    check(workshop, &id, &file, &solution, 0);

    for task in challenge::tasks(&solution) {
        let of_kind =
            |kind| answers(&format!("chapter{number}/challenge_answers.txt"), kind, &task.name);
        let (wrongs, rights) = (of_kind("wrong"), of_kind("right"));
        assert!(wrongs.len() >= 2, "{} needs two wrong answers", task.name);
        let has_design = matches!(task.work, Work::Write | Work::Test);
        assert!(!has_design || !rights.is_empty(), "{} needs a second right answer", task.name);
        for wrong in wrongs {
            let report =
                check(workshop, &id, &file, &challenge::edited(&solution, &wrong).unwrap(), 1);
            // A wrong answer with a compile error in it would prove nothing.
            let is_proof = !["passed", "does not compile"].contains(&state(&report, &task.name));
            assert!(is_proof && !report.contains("checks.rs"), "{wrong:?}: {report}");
        }
        for right in rights {
            check(workshop, &id, &file, &challenge::edited(&solution, &right).unwrap(), 0);
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_project_passes_only_right_answers() {
    let (workshop, _turn) = Workshop::take_turn();
    for row in workshop.progress()["projects"].as_array().unwrap() {
        let name = row["name"].as_str().unwrap();
        if !is_wanted(name) {
            continue;
        }
        let file = workshop.new_project(name);
        let solution = workshop.solution(name);
        let cases = workshop.read(&format!(".gridquest/projects/{name}.txt"));
        let silent = check(&workshop, name, &file, "fn main() {}", 1);
        let milestones = project::parse(&cases).unwrap().milestones;
        let tasks: Vec<&str> = milestones.iter().map(|one| one.task.name.as_str()).collect();
        let of_kind = |kind, task| answers(&format!("{name}/answers.txt"), kind, task);
        for task in &tasks {
            assert_eq!(state(&silent, task), "wrong answer");
            let wrongs = of_kind("wrong", task);
            assert!(wrongs.len() >= 2, "{task} needs two wrong answers");
            for wrong in wrongs {
                let report = check(&workshop, name, &file, &wrong.apply(&solution).unwrap(), 1);
                assert_ne!(state(&report, task), "passed", "{wrong:?}");
            }
        }

        // Each milestone earns its points without the later ones, and none before its time.
        let mut code = solution.clone();
        for done in (1..tasks.len()).rev() {
            let edit = of_kind("before", tasks[done]).pop().expect(tasks[done]);
            code = edit.apply(&code).unwrap();
            let report = check(&workshop, name, &file, &code, 1);
            for (index, task) in tasks.iter().enumerate() {
                assert_eq!(state(&report, task) == "passed", index < done, "{report}");
            }
        }
        let other = fs::read_to_string(format!("tests/course/{name}/other_solution.rs")).unwrap();
        check(&workshop, name, &file, &other, 0);
        check(&workshop, name, &file, &solution, 0);
    }
}
