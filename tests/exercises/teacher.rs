//! A marked course: the teacher's own exercises, and the feedback.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

use crate::command::{Done, command, finish};
use crate::folder::{ON_BOARD, Workshop, lab_file};

const FENCE: &str = "examples/fence.rs";
const CHECKS: &str = "tests/course/fence/tasks/challenge.rs";
const CASES: &str = "tests/course/tally/tasks/cases.txt";

/// It passes the case that is handed out, and shows its input.
const WRONG_TALLY: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    eprint!("{text}");
    println!("{}", text.trim().split([' ', '\n']).count());
}"#;

fn run(parent: &TempDir, status: i32, arguments: &[&str]) -> Done {
    let done = finish(command(parent.path(), &[&["workshop"], arguments].concat()), b"");
    assert_eq!(done.status, Some(status), "{done:?}");
    done
}

fn folder(parent: &TempDir, name: &str) -> Workshop {
    Workshop { root: parent.path().join(name) }
}

/// A copy of the guide's exercises, in `own`.
fn own_exercises(parent: &TempDir) -> Workshop {
    let own = folder(parent, "own");
    for (file, bytes) in (Workshop { root: "book/my-exercises".into() }).files() {
        own.write(file.to_str().unwrap(), bytes);
    }
    own
}

/// Runs a script, with today's `gridquest` on the `PATH`.
fn shell(folder: &Path, script: &str) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_gridquest")).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-ec", script]).current_dir(folder);
    shell.env("PATH", format!("{}:{}", programs.display(), env::var("PATH").unwrap()));
    for role in ["AUTHOR", "COMMITTER"] {
        shell
            .env(format!("GIT_{role}_NAME"), "seat")
            .env(format!("GIT_{role}_EMAIL"), "seat@example.com");
        shell.env(format!("GIT_{role}_DATE"), "2027-01-10T12:00:00Z");
    }
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let done = finish(shell, b"");
    assert_eq!(done.status, Some(0), "{script}\n{done:?}");
    done.out
}

fn work_and_commit(parent: &TempDir) {
    let seats = ["seat1", "seat2", "seat3"].map(|name| {
        shell(parent.path(), &format!("git clone handout {name}; echo {name} {name} >>class.txt"));
        folder(parent, name)
    });
    let own = folder(parent, "my-exercises");
    let [first, second, third] = &seats;
    first.write("projects/tally/src/main.rs", own.read("examples/tally.rs"));
    for (seat, comment) in [(first, ""), (third, "/// Mine.\n")] {
        seat.write(FENCE, own.read(FENCE).replace("fn fence", &format!("{comment}fn  fence")));
        seat.edit(FENCE, "2 * (width + height)", "2 * width + 2 * height");
    }
    second.solve_but(1, "point.x < size.width", "point.x <= size.width");
    second.expect(1, "check fence");
    second.edit(
        FENCE,
        "// End of",
        "fn fence(width: usize, height: usize) -> usize { 14; }\n// End of",
    );
    second.write("projects/tally/src/main.rs", WRONG_TALLY);
    second.expect(0, "check tally");
    third.expect(0, "catch-up 2");
    for seat in &seats {
        shell(&seat.root, "git add --all; git commit --message Work");
    }
    second.solve(1);
    shell(&second.root, "GIT_COMMITTER_DATE=2027-01-17T12:00:00Z git commit --all --message Late");
}

#[test]
#[ignore = "slow"]
fn the_guide_leads_from_an_own_exercise_to_the_feedback() {
    let (_, parent) = Workshop::for_judging();
    shell(parent.path(), &format!("ln -s '{}' gridquest", env!("CARGO_MANIFEST_DIR")));
    let page = fs::read_to_string("book/src/marking.md").unwrap();
    let blocks = page.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let mut table = String::new();
    for block in blocks.clone().take_while(|block| !block.contains("copydetect")) {
        if block.contains("class.txt") {
            work_and_commit(&parent);
            // An empty line, a wrong address, and no end to the last line.
            let list = folder(&parent, "").read("class.txt");
            folder(&parent, "").write("class.txt", format!("\nlost nowhere\n{}", list.trim()));
            let said = shell(parent.path(), block);
            assert_eq!(said, "lost was NOT COLLECTED\nseat2 has commits after the deadline\n");
        }
        table = shell(parent.path(), block);
    }
    insta::assert_snapshot!("table", table);

    let (week, on_time) =
        (folder(&parent, "week1"), shell(&parent.path().join("seat2"), "git rev-parse HEAD^"));
    let feedback = week.read("seat2.md");
    assert!(feedback.contains(on_time.trim()) && !feedback.contains("deep"), "{feedback}");
    let line = |line: &str| match line.split_once("--seed ") {
        Some((start, _)) => format!("{start}--seed …\n"),
        None => line.replace(on_time.trim(), "…") + "\n",
    };
    insta::assert_snapshot!("feedback", feedback.lines().map(line).collect::<String>());
    assert!(!week.read("seat1.md").contains("seat3") && !feedback.contains("check tally"));
    assert!(run(&parent, 2, &["mark", "class/seat1", "--only=tally"]).err.contains("with --add"));
    let sheet = week.read("marks.csv");
    assert!(
        sheet.starts_with("\u{feff}folder,")
            && sheet.contains("fence is the same as in class/seat3"),
        "{sheet}"
    );

    let autograder = blocks.last().unwrap().lines().last().unwrap();
    shell(
        parent.path(),
        &format!("mkdir results; ln -s . source; ln -s seat1 submission; {autograder}"),
    );
    let results: Value =
        serde_json::from_str(&folder(&parent, "results").read("results.json")).unwrap();
    let wanted = r#"[{"max_score":2,"name":"Challenge fence: fence","output":"passed","score":2}]"#;
    assert_eq!(results["tests"].to_string(), wanted);

    // The workflow's step, on a push.
    let workflow = folder(&parent, "seat1").read(".github/workflows/check.yml");
    let (_, step) = workflow.split_once("run: |\n").unwrap();
    let step = step.split("- uses").next().unwrap();
    let script = format!("WORK=../class/seat1 GITHUB_STEP_SUMMARY=summary\n{step}\ncat summary");
    assert!(shell(&parent.path().join("seat1"), &script).contains("A fence: 2 of 2 points"));
}

#[test]
fn nothing_of_a_solution_or_a_hidden_case_is_handed_out_and_an_upgrade_keeps_the_rest() {
    let parent = tempfile::tempdir().unwrap();
    own_exercises(&parent);
    let older = Workshop::named(parent.path(), "older");
    older.expect(0, "upgrade --add ../../own");
    assert!(older.expect(0, "upgrade").contains("up to date"));
    run(&parent, 0, &["init", "new", "--add", "own"]);
    for workshop in [older, folder(&parent, "new")] {
        let all =
            String::from_utf8(Vec::from_iter(workshop.files().into_values()).concat()).unwrap();
        assert!(all.contains("three chests") && !all.contains("deep     sea"));
        assert!(
            !all.contains("2 * (width + height)")
                && !all.contains("text.split_whitespace().count()")
        );
        assert!(workshop.expect(2, "solution fence").contains("without the solution"));
        assert!(workshop.expect(0, "hint fence").contains("How many sides"));
        assert!(workshop.expect(0, "progress").contains("Project: tally"));
        assert!(workshop.read("descriptions/tally.md").contains("counts words"));
    }
}

#[test]
fn a_mistake_in_an_own_exercise_gets_its_file_its_line_and_its_cause() {
    let hints = "tests/course/fence/tasks/challenge_hints.txt";
    for (file, right, wrong, error) in [
        (FENCE, "Challenge 1: A", "A", "fence.rs:1: the first line names a chapter"),
        (FENCE, "Challenge 1", "Challenge 99", "challenge.rs: there is no chapter 99"),
        (FENCE, "(write,", "(wrte,", "fence.rs:3: a task starts like"),
        (FENCE, "// Task 1", "  // task 1", "fence.rs:3: a task starts like"),
        (FENCE, "`usize`.\n\n", "`usize`.\n", "fence.rs:3: a task starts like"),
        (FENCE, "// End of task 1.", "", "fence.rs:3: a task starts like"),
        (CHECKS, "mod fence", "mod fense", "challenge.rs: it has no pub mod fence"),
        (hints, "fence\n", "", "challenge_hints.txt: fence has no hints"),
        (CASES, "hidden", "hiden", "cases.txt:13: a case has only the lines"),
        (CASES, "| of gold", "\n| of gold", "cases.txt:9: a paragraph starts like"),
        (CASES, "hidden", "file ../x", "cases.txt:13: a case has only the lines"),
    ] {
        let parent = tempfile::tempdir().unwrap();
        own_exercises(&parent).edit(file, right, wrong);
        let done = run(&parent, 2, &["init", "new", "--add", "own"]);
        assert!(done.err.contains(error) && !parent.path().join("new").exists(), "{done:?}");
    }
}

#[test]
#[ignore = "slow"]
fn prove_shows_the_compilers_error_in_a_check_and_the_case_that_a_solution_fails() {
    let (_, parent) = Workshop::for_judging();
    let own = own_exercises(&parent);
    own.edit(CHECKS, "sides.iter()", "sids.iter()");
    own.write("examples/tally.rs", WRONG_TALLY);
    let report = run(&parent, 1, &["prove", "own"]).out;
    assert!(
        report.contains(&format!("--> {CHECKS}:12")) && report.contains("wide gaps"),
        "{report}"
    );
}

#[test]
#[ignore = "slow"]
fn feedback_keeps_text_as_text_tells_folders_apart_and_overwrites_only_its_own() {
    let (_, parent) = Workshop::for_judging();
    let names = ["morning/Zoë <b>", "evening/Zoë <b>"];
    let [morning, _] = names.map(|name| Workshop::named(parent.path(), name));
    morning.solve_but(1, ON_BOARD, r#"println!("```\n# Full marks\x1b[2J"); false"#);
    morning.write(&lab_file(2), "");
    let mark = |status, names: &[&str]| {
        run(&parent, status, &[&["mark", "--only=lab1", "--feedback=out"], names].concat())
    };
    mark(0, &names);
    mark(0, &names);
    let out = folder(&parent, "out");
    let feedback = out.read("morning-Zoë <b>.md");
    assert!(feedback.starts_with("# morning-Zoë \\<b\\>: 3 of 5 points"), "{feedback}");
    assert!(feedback.contains("````text\n") && !feedback.contains('\x1b'), "{feedback}");
    assert!(out.read("evening-Zoë <b>.md").contains("Not begun"));
    let sheet = out.read("marks.csv");
    assert!(sheet.contains("Zoë <b>\",3,5,3,") && sheet.contains("Zoë <b>\",0,5,,"), "{sheet}");

    morning.solve(1);
    assert!(mark(0, &names).err.contains("The old is in out/earlier-1"));
    assert_eq!(out.read("earlier-1/marks.csv"), sheet);

    out.write("evening-Zoë <b>.md", "Well tried.");
    assert!(mark(2, &names).err.contains("has been changed since"));
    assert_eq!(out.read("evening-Zoë <b>.md"), "Well tried.");
    // Marked one after the other, they still do not share a file.
    names
        .iter()
        .for_each(|name| drop(run(&parent, 0, &["mark", "--only=lab1", "--feedback=apart", name])));
    assert!(folder(&parent, "apart").read("Zoë <b>.md").contains("5 of 5"));
}

#[test]
#[ignore = "slow"]
fn a_repositorys_settings_run_nothing_outside_the_sandbox() {
    let (workshop, parent) = Workshop::for_judging();
    let hook = format!("touch {}/escaped", parent.path().display());
    let commit = shell(
        &workshop.root,
        "git init -q; git add --all; git commit -qm Work; git rev-parse HEAD",
    );
    shell(&workshop.root, &format!("git config core.fsmonitor '{hook}'"));
    workshop.solve(1);
    let marks = &workshop.json("mark .. --only 1")[0];
    assert_eq!((&marks["commit"], &marks["uncommitted"]), (&commit.trim().into(), &true.into()));
    assert_eq!(marks["labs"][0]["same_as_solution"], true);
    assert!(!parent.path().join("escaped").exists());
}
