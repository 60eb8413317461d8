//! Every task fails untouched, rejects its wrong answers, and passes its right ones.

use std::fs;

use gridquest::course::edits::edits;
use gridquest::course::{Task, Work, challenge, lab, project};

use crate::command::gridquest;
use crate::folder::Workshop;

fn prove(exercises: &str) {
    let done = gridquest(&format!("workshop prove . {exercises}"), b"");
    assert_eq!(done.status, Some(0), "{}{}", done.out, done.err);
}

#[test]
fn a_lab_and_a_challenge_pass_only_right_answers() {
    prove("lab7 challenge14");
}

#[test]
#[ignore = "slow"]
fn every_exercise_passes_only_right_answers() {
    prove("");
}

#[test]
fn a_mistyped_exercise_is_not_proven() {
    let done = gridquest("workshop prove . chalenge14", b"");
    assert!(done.status == Some(2) && done.err.contains("no exercise"), "{done:?}");
}

#[test]
#[ignore = "slow"]
fn a_wrong_answer_that_passes_and_a_right_one_that_fails_are_named() {
    let (course, _parent) = Workshop::for_judging();
    for file in ["tests/course/chapter1/tasks/lab.rs", "tests/course/chapter1/tasks/lab_hints.txt"]
    {
        course.write(file, fs::read(file).unwrap());
    }
    course.solve(1);
    let answers = "wrong flip\n- - 1;\n+ - 1 + 0;\n\nright flip\n- - 1;\n+ - 2;\n";
    course.write(
        "tests/course/chapter1/lab_answers.txt",
        answers.replace("- 1", "size.height - 1").replace("- 2", "size.height - 2"),
    );
    let report = course.expect(1, "prove ..");
    assert!(report.contains("lab_answers.txt:1 (wrong flip): it passes on seed 1"), "{report}");
    assert!(report.contains("lab_answers.txt:5 (right flip): it fails on seed 1"), "{report}");
}

/// The tasks of each exercise, with its file of hints and its file of answers.
pub fn all_exercises() -> Vec<(Vec<Task>, String, String)> {
    let read = |file: String| fs::read_to_string(&file).expect(&file);
    let mut all = Vec::new();
    for entry in fs::read_dir("tests/course").unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let mut add = |tasks, prefix: &str| {
            let hints = read(format!("tests/course/{name}/tasks/{prefix}hints.txt"));
            all.push((tasks, hints, read(format!("tests/course/{name}/{prefix}answers.txt"))));
        };
        if let Some(number) = name.strip_prefix("chapter") {
            add(lab::tasks(&read(format!("examples/{name}.rs"))), "lab_");
            add(challenge::tasks(&read(format!("examples/challenge{number}.rs"))), "challenge_");
            if let Ok(drill) = fs::read_to_string(format!("examples/drill{number}.rs")) {
                add(challenge::tasks(&drill), "drill_");
            }
        } else if let Ok(cases) = fs::read_to_string(format!("tests/course/{name}/tasks/cases.txt"))
        {
            let milestones = project::parse(&cases).unwrap();
            add(milestones.into_iter().map(|milestone| milestone.task).collect(), "");
        }
    }
    all
}

#[test]
fn every_task_has_points_and_two_or_three_hints_that_fit_the_screen() {
    for (tasks, hints, _) in all_exercises() {
        assert!(tasks.len() >= 2 && tasks.len() == hints.split("\n\n").count(), "{tasks:?}");
        for (task, hints) in tasks.iter().zip(hints.split("\n\n")) {
            assert!(task.points > 0 && hints.lines().next() == Some(&task.name), "{task:?}");
            assert!((2..=3).contains(&hints.matches("\n- ").count()), "{task:?}");
            assert!(hints.lines().all(|line| line.chars().count() < 80), "{hints}");
        }
    }
}

#[test]
fn every_task_has_two_wrong_answers_and_a_task_with_a_design_has_a_second_right_one() {
    for (tasks, _, answers) in all_exercises() {
        let answers = edits(&answers).unwrap();
        let is_project = answers.iter().any(|edit| edit.kind == "before");
        for (index, task) in tasks.iter().enumerate() {
            let count =
                |kind| answers.iter().filter(|e| e.task == task.name && e.kind == kind).count();
            let has_design =
                matches!(task.work, Work::Write | Work::Test) && task.instruction.contains('\n');
            assert!(count("wrong") >= 2 && (!has_design || count("right") >= 1), "{task:?}");
            assert_eq!(count("before"), usize::from(is_project && index > 0), "{task:?}");
        }
    }
}
