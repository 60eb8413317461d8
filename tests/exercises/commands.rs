//! The workshop's commands, as far as they need no compiler.

use std::fs;

use crate::command::{command, finish, gridquest};
use crate::folder::{Workshop, init, lab_file};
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

#[test]
fn a_workshop_asks_for_the_same_crates_as_the_course() {
    let (workshop, _parent) = Workshop::fresh();
    let course = include_str!("../../Cargo.toml");
    let library = workshop.read(".gridquest/library/Cargo.toml");
    let lines = workshop.read("Cargo.toml")
        + &library
        + include_str!("../../src/bin/gridquest/compiler/checks.toml");
    let is_crate =
        |line: &&str| line.contains("= \"") && line.contains('.') && !line.contains("path");
    for line in lines.lines().filter(is_crate).filter(|line| !line.starts_with(['v', '['])) {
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
fn challenges_and_projects_give_at_least_half_of_the_points() {
    let (workshop, _parent) = Workshop::fresh();
    let progress = workshop.progress();
    let rows = |kind: &str| progress[kind].as_array().unwrap();
    let most = |kind| rows(kind).iter().map(|row| row["max_points"].as_u64().unwrap()).sum::<u64>();
    let released = rows("labs")[..27].iter().map(|row| row["max_points"].as_u64().unwrap());
    assert_eq!((released.sum::<u64>(), rows("challenges").len()), (207, rows("labs").len()));
    assert!(most("challenges") + most("projects") >= most("labs"));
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
    assert!(workshop.expect(2, "check 2").contains("gridquest workshop reset 2"));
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
fn a_lab_of_an_older_folder_is_reset_to_the_one_that_fits_its_other_labs() {
    let (workshop, _parent) = Workshop::fresh();
    let older = workshop.solution(1).replace("Coordinates", "An older title");
    workshop.write(".gridquest/solutions/chapter1.rs", &older);
    workshop.expect(0, "reset 1");
    assert_eq!(workshop.solution(1), older);
    assert!(workshop.read(&lab_file(1)).contains("An older title"));
}

#[test]
fn an_exercise_is_found_by_its_number_its_name_or_its_path() {
    let (workshop, _parent) = Workshop::fresh();
    for name in
        ["lab6", "Chapter6", "chapter6.rs", "examples/chapter6.rs", r"..\examples\chapter6.rs"]
    {
        assert_eq!(workshop.solution(name), workshop.solution(6));
    }
    for name in ["projects/life/", "/home/me/projects/games/projects/life/src/main.rs"] {
        assert_eq!(workshop.solution(name), workshop.solution("life"));
    }
}

#[test]
fn a_folder_of_a_later_format_or_with_a_damaged_stamp_is_refused() {
    let (workshop, _parent) = Workshop::fresh();
    workshop.write(".gridquest/workshop.json", r#"{"format": 4, "version": "9.0.0"}"#);
    assert!(workshop.expect(2, "reset 1").contains("newer gridquest"));
    workshop.write(".gridquest/workshop.json", "{");
    assert!(workshop.expect(2, "reset 1").contains("workshop.json"));
}

#[test]
fn upgrade_adds_what_is_missing_and_keeps_every_edit() {
    let (workshop, _parent) = Workshop::fresh();
    let (library, old) = (".gridquest/library/src/lists.rs", ".gridquest/hints/chapter20.txt");
    workshop.write(&lab_file(27), workshop.read(&lab_file(27)) + "// mine\n");
    workshop.write("tests/mine.rs", "// my own test");
    let mut whole = workshop.files();
    (28..=32).for_each(|lab| fs::remove_file(workshop.root.join(lab_file(lab))).unwrap());
    workshop.write(library, "// an edit");
    workshop.write(old, "- another");

    assert!(workshop.expect(0, "upgrade").contains("kept in kept/library/src/lists-1.rs"));
    whole.insert("kept/library/src/lists-1.rs".into(), "// an edit".into());
    whole.insert("kept/hints/chapter20-1.txt".into(), "- another".into());
    let mut upgraded = workshop.files();
    upgraded.retain(|file, _| !file.starts_with(".gridquest/local"));
    assert!(upgraded == whole);
    assert!(workshop.expect(0, "upgrade").contains("up to date"));
}
