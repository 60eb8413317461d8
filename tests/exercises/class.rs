//! What a teacher does: handing out, collecting with git, and marking.

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::tempdir;

use crate::command::{command, finish};
use crate::computer::under_load;
use crate::folder::{ON_BOARD, Workshop, lab_file};
use crate::released::{FORMAT_1, make_released};

fn points(report: &Value, kind: &str) -> Vec<u64> {
    report[kind].as_array().unwrap().iter().map(|row| row["points"].as_u64().unwrap()).collect()
}

#[test]
fn no_solutions_holds_back_the_challenges_and_projects_even_through_an_upgrade() {
    let parent = tempdir().unwrap();
    finish(command(parent.path(), &["workshop", "init", "bare", "--no-solutions"]), b"");
    let bare = Workshop { root: parent.path().join("bare") };
    bare.expect(0, "upgrade");
    assert!(bare.expect(2, "solution challenge1").contains("without the solution"));
    assert!(bare.expect(2, "solution life").contains("without the solution"));
    assert!((0..4).all(|_| !bare.expect(0, "hint challenge1").contains("workshop solution")));
}

#[test]
fn mark_refuses_chapters_that_do_not_exist() {
    for only in ["0", "9-3", "six", "1-99"] {
        let done = finish(command(Path::new("."), &["workshop", "mark", ".", "--only", only]), b"");
        assert!(done.status == Some(2) && done.err.contains("--only"), "{done:?}");
    }
}

#[test]
#[ignore = "slow"]
fn only_takes_chapters_names_and_kinds() {
    let (workshop, _parent) = Workshop::for_judging();
    let marks = &workshop.json("mark .. --only 1,Life,challenges")[0];
    let counts = ["labs", "challenges", "projects"].map(|kind| points(marks, kind).len());
    assert_eq!(counts, [1, workshop.lab_count(), 1]);
}

#[test]
#[ignore = "slow"]
fn work_on_two_computers_merges_with_all_its_points() {
    let (home, _parent) = Workshop::for_judging();
    let git = |folder: &Path, arguments: &[&str]| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=learner", "-c", "user.email=learner@example.com"]);
        let output = git.args(arguments).current_dir(folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    };
    let commit = |folder: &Path| {
        git(folder, &["add", "--all"]);
        git(folder, &["commit", "--message=Work"]);
    };
    git(&home.root, &["init"]);
    home.expect(1, "check 1");
    commit(&home.root);
    let school = Workshop { root: home.root.with_file_name("school") };
    git(&home.root, &["clone", ".", "../school"]);

    // Each does one task of lab 1.
    let starter = home.read(&lab_file(1));
    home.write(&lab_file(1), starter.replacen("todo!()", ON_BOARD, 1));
    home.expect(1, "check 1");
    commit(&home.root);
    let (before, after) = starter.rsplit_once("todo!()").unwrap();
    school
        .write(&lab_file(1), format!("{before}format!(\"({{}}, {{}})\", point.x, point.y){after}"));
    school.expect(1, "check 1");
    school.write("examples/challenge1.rs", school.solution("challenge1"));
    school.expect(0, "check challenge1");
    commit(&school.root);

    git(&home.root, &["pull", "--no-rebase", "--no-edit", "../school"]);
    assert_eq!(home.progress()["points"], 2 + 1 + 8);
    let checked: Value = serde_json::from_str(&home.expect(1, "check --all --json")).unwrap();
    assert_eq!(checked["points"], 2 + 1 + 8);

    // A later check outdates what the other computer had found.
    home.write(&lab_file(1), starter.clone() + "// again\n");
    home.expect(1, "check 1");
    home.write(&lab_file(1), starter + "// and again\n");
    assert_eq!(home.progress()["points"], 8);
}

#[test]
#[ignore = "slow"]
fn mark_trusts_only_the_exercise_files_and_survives_any_folder() {
    let (_, parent) = Workshop::for_judging();
    let names = ["honest", "=forged", "endless", "helped", "old"];
    let class = names.map(|name| Workshop::named(parent.path(), name));
    let [honest, forged, endless, helped, old] = &class;
    for lab in [1, 2] {
        honest.solve(lab);
    }
    honest.write("examples/challenge1.rs", honest.solution("challenge1"));
    honest.write(&honest.new_project("life"), honest.solution("life"));

    forged.solve_but(1, "point.x < size.width", "point.x <= size.width");
    forged.write("tests/chapter1.rs", "#[test]\nfn passes() {}\n");
    forged.write("build.rs", "fn main() { panic!() }");
    forged.write(".gridquest/progress.json", r#"{"labs": {"1": {"done": ["is_on_board"]}}}"#);
    endless.solve_but(1, ON_BOARD, "loop {}");
    endless.write(&lab_file(2), b"\xff");
    helped.solve_but(
        1,
        "    let last_row",
        "    // Written by catch-up, for no points.\n    let last_row",
    );
    helped.write(
        &lab_file(2),
        "// Filled in by catch-up, for no points.\n".to_string() + &helped.solution(2),
    );
    make_released(old, FORMAT_1, 1..=27);

    let before = class.each_ref().map(Workshop::files);
    let mark = |more: &[&str]| {
        let done = finish(
            command(parent.path(), &[&["workshop", "mark", "--seed=1"], more].concat()),
            b"",
        );
        assert_eq!(done.status, Some(0), "{done:?}");
        done.out
    };
    let marks: Value =
        serde_json::from_str(&mark(&[&names[..], &["nowhere", "--json"]].concat())).unwrap();
    let first_two = [0, 1, 2, 3, 5].map(|row| points(&marks[row], "labs")[..2].to_vec());
    assert_eq!(first_two, [[5, 5], [3, 0], [3, 0], [3, 0], [0, 0]]);
    assert_eq!(
        (&marks[0]["points"], &marks[1]["folder"]),
        (&(5 + 5 + 8 + 20).into(), &"=forged".into())
    );
    assert_eq!(marks[4]["points"], 207, "{}", marks[4]);
    assert!(marks[2]["problems"][0].as_str().unwrap().contains("UTF-8"));
    assert!(before == class.each_ref().map(Workshop::files));

    insta::assert_snapshot!(
        "table",
        mark(&["honest", "=forged", "endless", "nowhere", "--only=1-2"])
    );
    let sheet = mark(&["=forged", "--only=lab1,challenge1", "--csv"]);
    assert_eq!(
        sheet,
        "folder,points,max_points,chapter1,challenge1,problems,notes\n\"'=forged\",3,13,3,,\"\",\"\"\n"
    );
}

#[test]
#[ignore = "slow"]
fn a_mixed_class_gets_the_same_marks_idle_and_under_load_as_from_its_own_checks() {
    let (_, parent) = Workshop::for_judging();
    let names = ["right", "typo", "rare", "endless", "slow"];
    let class = names.map(|name| Workshop::named(parent.path(), name));
    let [right, typo, rare, endless, slow] = &class;
    for learner in &class {
        [1, 2, 7].into_iter().for_each(|lab| learner.solve(lab));
    }
    right.write("examples/challenge31.rs", right.solution("challenge31"));
    right.write(&right.new_project("life"), right.solution("life"));
    typo.solve_but(2, "let mut air = 5;", "let mut air = five;");
    rare.solve_but(
        1,
        ON_BOARD,
        "point.x < size.width && point.y < size.height && point.x + point.y != 13",
    );
    endless.solve_but(1, ON_BOARD, "loop { std::thread::park() }");
    // Under the load below, each of its first cases takes longer on the clock than a case may.
    let work = "(0..60_000_000_u64).for_each(|n| { std::hint::black_box(n); });";
    slow.solve_but(1, ON_BOARD, &format!("static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {{ {work} }}); {ON_BOARD}"));

    let mark = || {
        let arguments = [&["workshop", "mark", "--json"], &names[..]].concat();
        let done = finish(command(parent.path(), &arguments), b"");
        assert_eq!(done.status, Some(0), "{done:?}");
        serde_json::from_str::<Value>(&done.out).unwrap()
    };
    let idle = mark();
    assert_eq!(under_load(mark), idle);
    assert_eq!(
        [0, 1, 3, 4].map(|row| idle[row]["points"].as_u64().unwrap() >= 17),
        [true, false, false, true]
    );
    for (learner, marks) in class.iter().zip(idle.as_array().unwrap()) {
        for row in ["labs", "challenges", "projects"]
            .iter()
            .flat_map(|kind| marks[kind].as_array().unwrap())
        {
            if row["tasks"] != serde_json::json!([]) {
                let verdict = learner.json(&format!("check {}", row["name"].as_str().unwrap()));
                assert_eq!(
                    (&verdict["points"], &verdict["tasks"]),
                    (&row["points"], &row["tasks"])
                );
            }
        }
    }
}
