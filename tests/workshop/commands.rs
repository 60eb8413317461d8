//! The workshop's commands, as far as they need no compiler.

use std::fs;

use crate::command::{command, finish, gridquest};
use crate::folder::{Workshop, init, lab_file};
use gridquest::course::{Task, challenge, lab, project};
use tempfile::tempdir;

#[test]
fn the_help_lists_every_command() {
    insta::assert_snapshot!("help", gridquest("workshop --help", b"").out);
}

#[test]
fn a_lab_is_its_chapter_with_the_marked_bodies_cut_out() {
    let (workshop, _parent) = Workshop::fresh();
    insta::assert_snapshot!("lab2", workshop.read(&lab_file(2)));
    let chapters = (1..).map_while(|lab| fs::read_to_string(lab_file(lab)).ok());
    assert_eq!(workshop.lab_count(), chapters.clone().count());
    for (lab, chapter) in (1..).zip(chapters) {
        assert_eq!(workshop.solution(lab), chapter);
        let stubs = workshop.read(&lab_file(lab)).matches("todo!()").count();
        assert_eq!(stubs, chapter.matches("// Lab").count());
    }
}

/// Each task must have a paragraph of two or three hints that fit the screen.
fn assert_has_hints(workshop: &Workshop, exercise: &str, tasks: &[Task]) {
    let hints = workshop.read(&format!(".gridquest/hints/{exercise}.txt"));
    assert_eq!(tasks.len(), hints.split("\n\n").count(), "{exercise}");
    for (task, hints) in tasks.iter().zip(hints.split("\n\n")) {
        assert_eq!(hints.lines().next(), Some(task.name.as_str()));
        assert!((2..=3).contains(&hints.matches("\n- ").count()), "{task:?}");
        assert!(hints.lines().all(|line| line.chars().count() < 80), "{hints}");
    }
}

#[test]
fn every_task_has_points_a_check_and_two_or_three_hints() {
    let (workshop, _parent) = Workshop::fresh();
    for lab in 1..=workshop.lab_count() {
        let checks = workshop.read(&format!("tests/chapter{lab}.rs"));
        let tasks = lab::tasks(&workshop.solution(lab));
        assert_has_hints(&workshop, &format!("chapter{lab}"), &tasks);
        for task in tasks {
            assert!(task.points > 0 && task.instruction.ends_with(['.', '?']), "{task:?}");
            assert!(checks.contains(&format!("\"{}\",", task.name)), "{task:?}");
        }
    }
}

#[test]
fn a_workshop_asks_for_the_same_crates_as_the_course() {
    let (workshop, _parent) = Workshop::fresh();
    let course = include_str!("../../Cargo.toml");
    let library = workshop.read(".gridquest/library/Cargo.toml");
    let lines = workshop.read("Cargo.toml") + &library;
    let is_crate =
        |line: &&str| line.contains("= \"") && line.contains('.') && !line.contains("path");
    for line in lines.lines().filter(is_crate).filter(|line| !line.starts_with("version")) {
        // A workshop has all of rand, which the course's pages could not build.
        assert!(
            course.contains(&line.replace("rand = ", "rand = { version = "))
                || course.contains(line),
            "{line}"
        );
    }
    // Its lock files hold no version that the course's own does not.
    let locks = workshop.read("Cargo.lock") + &workshop.read("race/Cargo.lock");
    for line in locks.lines().filter(|line| line.starts_with("checksum")) {
        assert!(include_str!("../../Cargo.lock").contains(line), "{line}");
    }
    assert!(library.contains(&format!("version = \"{}\"", env!("CARGO_PKG_VERSION"))));
}

#[test]
fn challenges_and_projects_have_hints_and_give_at_least_half_of_the_points() {
    let (workshop, _parent) = Workshop::fresh();
    let progress = workshop.progress();
    let rows = |kind: &str| progress[kind].as_array().unwrap();
    let most = |kind| rows(kind).iter().map(|row| row["max_points"].as_u64().unwrap()).sum::<u64>();
    let released = rows("labs")[..27].iter().map(|row| row["max_points"].as_u64().unwrap());
    assert_eq!((released.sum::<u64>(), rows("challenges").len()), (207, rows("labs").len()));
    assert!(most("challenges") + most("projects") >= most("labs"));

    for row in rows("challenges").iter().chain(rows("projects")) {
        let name = row["name"].as_str().unwrap();
        let tasks = match fs::read_to_string(format!("tests/course/{name}/workshop/cases.txt")) {
            Ok(cases) => {
                project::parse(&cases).unwrap().milestones.into_iter().map(|m| m.task).collect()
            }
            Err(_) => challenge::tasks(&workshop.solution(name)),
        };
        assert!(tasks.len() >= 2, "{name}");
        assert_has_hints(&workshop, name, &tasks);
    }
}

#[test]
fn init_takes_an_empty_folder_and_changes_nothing_in_any_other() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(".notes"), "mine").unwrap();
    for name in [".", ".notes", ".notes/labs", ""] {
        assert_eq!(init(folder.path(), name).status, Some(2), "{name}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join(".notes")).unwrap(), "mine");

    fs::remove_file(folder.path().join(".notes")).unwrap();
    assert_eq!(init(folder.path(), ".").status, Some(0));
}

#[test]
fn outside_a_workshop_the_message_says_how_to_make_one() {
    let folder = tempdir().unwrap();
    let done = finish(command(folder.path(), &["workshop", "check"]), b"");
    assert_eq!(done.status, Some(2));
    assert!(done.err.contains("gridquest workshop init DIR"));
}

#[test]
fn an_unknown_exercise_is_told_the_kinds_of_name_that_there_are() {
    let (workshop, _parent) = Workshop::fresh();
    for command in ["check", "watch", "hint", "solution", "reset", "catch-up"] {
        for lab in ["0", "99", "six", "challenge0", "99999999999999999999999"] {
            let error = workshop.expect(2, &format!("{command} {lab}"));
            assert!(
                ["labs 1 to", "challenge1 to", "sokoban"].iter().all(|kind| error.contains(kind))
            );
        }
    }
}

#[test]
fn hints_come_one_at_a_time() {
    let (workshop, _parent) = Workshop::fresh();
    let hints = [(); 4].map(|()| workshop.expect(0, "hint"));
    insta::assert_snapshot!("hints", hints[1]);
    assert!(!hints[0].contains("\n2. ") && hints[2].contains("workshop solution 1"));
    assert_eq!(hints[2], hints[3]);
}

#[test]
fn reset_keeps_every_attempt_byte_for_byte() {
    let (workshop, _parent) = Workshop::fresh();
    let untouched = workshop.read(&lab_file(6));
    for (copy, work) in [(1, &b"// Monday\r\n"[..]), (2, b"\xff\xfe/\0/\0")] {
        workshop.write(&lab_file(6), work);
        let kept = format!("kept/chapter6-{copy}.rs");
        assert!(workshop.expect(0, "reset 6").contains(&kept));
        assert_eq!(fs::read(workshop.root.join(kept)).unwrap(), work);
        assert_eq!(workshop.read(&lab_file(6)), untouched);
    }
}

#[test]
fn work_that_cannot_be_kept_is_not_written_over() {
    let (workshop, _parent) = Workshop::fresh();
    workshop.write("kept", "a file where the folder should be");
    workshop.write(&lab_file(6), "// an evening of work");
    assert!(workshop.expect(2, "reset 6").contains("kept"));
    assert_eq!(workshop.read(&lab_file(6)), "// an evening of work");
}

#[test]
fn a_lab_saved_on_windows_is_still_untouched() {
    let (workshop, _parent) = Workshop::fresh();
    let resaved = format!("\u{feff}{}", workshop.read(&lab_file(1)).replace('\n', "\r\n"));
    workshop.write(&lab_file(1), resaved);
    assert_eq!(workshop.progress()["labs"][0]["state"], "not started");
}

#[test]
fn a_deleted_lab_is_named_and_reset_brings_it_back() {
    let (workshop, _parent) = Workshop::fresh();
    fs::remove_file(workshop.root.join(lab_file(2))).unwrap();
    assert!(workshop.expect(2, "check 5").contains("gridquest workshop reset 2"));
    assert_eq!(workshop.progress()["labs"][1]["state"], "missing");
    workshop.expect(0, "reset 2");
    assert_eq!(workshop.progress()["labs"][1]["state"], "not started");
}

#[test]
fn catch_up_fills_in_earlier_labs_for_no_points() {
    let (workshop, _parent) = Workshop::fresh();
    assert!(workshop.expect(0, "catch-up 4").contains("labs 1, 2 and 3"));
    assert!(workshop.read(&lab_file(3)).ends_with(&workshop.solution(3)));
    assert!(workshop.read(&lab_file(4)).contains("todo!()"));
    assert!(workshop.expect(0, "hint").contains("in lab 4"));
    assert!(workshop.expect(0, "catch-up 4").contains("nothing to fill in"));
    assert_eq!(workshop.progress()["points"], 0);
    workshop.expect(0, "catch-up 14");
    assert!(workshop.expect(0, "hint").contains("in lab 14"));
}

#[test]
fn a_damaged_progress_file_is_kept_and_replaced() {
    let (workshop, _parent) = Workshop::fresh();
    for (copy, damage) in [(1, ""), (2, "{\"labs\": {\"1\": {\"do"), (3, "{\"labs\": 7}")] {
        workshop.write(".gridquest/progress.json", damage);
        assert!(workshop.expect(0, "progress").contains("was damaged"));
        assert_eq!(workshop.read(&format!("kept/progress-{copy}.json")), damage);
        assert!(!workshop.expect(0, "progress").contains("was damaged"));
    }
}

#[test]
fn a_progress_file_of_format_1_opens_whole() {
    let (workshop, _parent) = Workshop::fresh();
    workshop.write(&lab_file(2), "// at work");
    let record = r#"{"done": ["contains"], "stuck_on": "remove_first", "passed": false,
        "checked": 1, "hints": {"remove_first": 1}}"#;
    workshop.write(".gridquest/progress.json", format!(r#"{{"labs": {{"2": {record}}}}}"#));
    let expected = serde_json::json!({
        "name": "chapter2", "chapter": 2, "title": "Lists", "state": "started", "points": 2, "max_points": 5, "hints": 1,
    });
    assert_eq!(workshop.progress()["labs"][1], expected);
}

#[test]
fn commands_use_the_folders_own_copies() {
    let (workshop, _parent) = Workshop::fresh();
    let older = workshop.solution(1).replace("Coordinates", "An older title");
    workshop.write(".gridquest/solutions/chapter1.rs", &older);
    workshop.expect(0, "reset 1");
    assert_eq!(workshop.solution(1), older);
    assert!(workshop.read(&lab_file(1)).contains("An older title"));
}

#[test]
fn a_folder_of_a_later_format_or_with_parts_missing_is_refused() {
    let (workshop, _parent) = Workshop::fresh();
    fs::remove_file(workshop.root.join(".gridquest/solutions/chapter3.rs")).unwrap();
    assert!(workshop.expect(2, "progress").contains("chapter3.rs: it is missing"));
    workshop.write(".gridquest/workshop.json", r#"{"format": 3, "version": "9.0.0"}"#);
    assert!(workshop.expect(2, "reset 1").contains("newer gridquest"));
    workshop.write(".gridquest/workshop.json", "{");
    assert!(workshop.expect(2, "reset 1").contains("workshop.json"));
}

/// A folder of today's format that was made before Part V has no file of its chapters.
#[test]
fn upgrade_adds_a_new_part_and_leaves_the_begun_ones() {
    let (workshop, _parent) = Workshop::fresh();
    workshop.write(&lab_file(27), workshop.read(&lab_file(27)) + "// mine\n");
    let whole = workshop.files();
    for file in whole.keys() {
        let name = file.to_str().unwrap();
        if name.contains("contest") || (28..=32).any(|new| name.contains(&new.to_string())) {
            fs::remove_file(workshop.root.join(file)).unwrap();
        }
    }
    assert_eq!(workshop.lab_count(), 27);
    for (status, arguments) in [(0, "progress"), (2, "check 28"), (2, "watch challenge32")] {
        assert!(
            workshop
                .expect(status, arguments)
                .contains("newer chapters:\n  gridquest workshop upgrade")
        );
    }

    assert!(workshop.expect(0, "upgrade").contains("labs 19 to 27"));
    assert!(!workshop.expect(0, "progress").contains("upgrade"));
    let upgraded = workshop.files();
    assert!(whole.iter().all(|(file, bytes)| upgraded.get(file) == Some(bytes)));
}
