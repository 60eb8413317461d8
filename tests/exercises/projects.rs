//! What `check` and `reset` do with a project.

use gridquest::course::project::Case;
use tempfile::TempDir;

use crate::folder::{Workshop, state};

const MAIN: &str = "projects/minesweeper/src/main.rs";

/// A workshop in which Minesweeper has just been started.
fn begun() -> (Workshop, TempDir) {
    let (workshop, parent) = Workshop::for_judging();
    workshop.new_project("minesweeper");
    (workshop, parent)
}

/// The solution, with one piece of it replaced.
fn solution_but(workshop: &Workshop, old: &str, new: &str) -> String {
    let solution = workshop.solution("minesweeper");
    assert_eq!(solution.matches(old).count(), 1, "{old}");
    solution.replace(old, new)
}

fn check(workshop: &Workshop, code: &str, status: i32) -> String {
    workshop.write(MAIN, code);
    workshop.expect(status, "check minesweeper")
}

#[test]
fn a_project_that_does_not_exist_says_which_cargo_new_to_run() {
    let (workshop, _parent) = Workshop::fresh();
    for (command, name) in [("check", "minesweeper"), ("check", "life"), ("reset", "sokoban")] {
        let message = workshop.expect(2, &format!("{command} {name}"));
        assert!(message.contains(&format!("cargo new projects/{name}")), "{message}");
    }
}

#[test]
#[ignore = "slow"]
fn line_endings_and_trailing_spaces_do_not_matter_but_leading_spaces_do() {
    let (workshop, _parent) = begun();
    for (ending, status) in [(r"  \r\n", 0), (r"\n ", 1)] {
        let changed = format!(r#"io::stdout(), "{{}}", text.replace('\n', "{ending}")"#);
        check(&workshop, &solution_but(&workshop, r#"io::stdout(), "{text}""#, &changed), status);
    }
}

#[test]
#[ignore = "slow"]
fn a_report_shows_the_line_endings_that_a_program_trips_over() {
    let (workshop, _parent) = begun();
    let program = r#"fn main() {
        let text = std::fs::read_to_string("field.txt").unwrap_or_default();
        let rows: Vec<&str> = text.split_terminator('\n').collect();
        let mines = text.matches('*').count();
        println!("Width: {}\nHeight: {}\nMines: {mines}", rows[0].len(), rows.len());
    }"#;
    let report = check(&workshop, program, 1);
    assert!(report.contains("*..\\r\\n\n") && report.contains("Got:      Width: 4"), "{report}");

    let report = check(&workshop, r#"fn main() { print!("Width\r: 3") }"#, 1);
    assert!(report.contains(r"Got:      Width\r: 3"), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_program_that_runs_away_is_stopped_and_named() {
    let (workshop, _parent) = begun();
    for (body, name) in [
        ("loop { std::thread::park() }", "endless loop"),
        (r#"loop { println!("on and on") }"#, "endless output"),
        (r#"loop { eprintln!("\x1b[2J on and on") }"#, "endless output"),
        ("let mut all = Vec::new(); loop { all.push([1u8; 999]) }", "runaway memory"),
        ("main()", "stack overflow"),
        ("todo!()", "panicked"),
    ] {
        let report = check(&workshop, &format!("fn main() {{ {body} }}"), 1);
        assert_eq!(state(&report, "size"), name);
        assert!(report.contains("Command: minesweeper size field.txt"), "{report}");
        assert!(report.lines().count() < 40 && !report.contains('\x1b'), "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn a_failure_shows_the_input_and_the_first_difference() {
    let (workshop, _parent) = begun();
    let code = solution_but(&workshop, "Flagged => State::Hidden", "Flagged => State::Flagged");
    insta::assert_snapshot!("flag_stays", check(&workshop, &code, 1));

    let report = check(&workshop, &solution_but(&workshop, "io::stderr()", "io::stdout()"), 1);
    assert!(report.contains("whose message goes to standard error"), "{report}");

    let report = check(&workshop, &solution_but(&workshop, "usage", "Usage"), 1);
    assert!(report.contains("Capital letters count"), "{report}");

    let report = check(&workshop, r#"fn main() { print!("{}", "x".repeat(50_000)) }"#, 1);
    assert!(report.contains("Got:      xxx") && report.len() < 1000, "{report}");
}

#[test]
#[ignore = "slow"]
fn a_compile_error_is_shown_with_advice_that_fits_it() {
    let (workshop, _parent) = begun();
    let report = check(&workshop, "fn main() {\n    let mines: usize = \"three\";\n}\n", 1);
    for piece in ["error[E0308]", "main.rs:2:", "Fix it, and save"] {
        assert!(report.contains(piece), "{report}");
    }
    // A lint has a name in place of a code, and `rustc --explain` does not know it.
    let report = check(&workshop, "fn main() {\n    let _mines: u8 = 256;\n}\n", 1);
    assert!(report.contains("out of range") && !report.contains("--explain"), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_project_that_is_split_into_modules_passes() {
    let (workshop, _parent) = begun();
    let game = solution_but(&workshop, "fn main()", "pub fn start()");
    workshop.write("projects/minesweeper/src/game.rs", &game);
    check(&workshop, "mod game;\nfn main() -> std::process::ExitCode { game::start() }\n", 0);
    assert_eq!(workshop.progress()["projects"][0]["points"], 20);
}

#[test]
#[ignore = "slow"]
fn a_table_of_the_samples_earns_nothing() {
    let (workshop, _parent) = Workshop::for_judging();
    for name in ["minesweeper", "life", "sokoban"] {
        let cases =
            std::fs::read_to_string(format!("tests/course/{name}/tasks/cases.txt")).unwrap();
        let milestones = gridquest::course::project::parse(&cases).unwrap();
        let row = |case: &Case| {
            let file = case.files.first().map_or("", |(_, text)| text);
            let Case { arguments, input, output, error, status, .. } = case;
            format!(
                "({:?}, {file:?}, {input:?}) => ({output:?}, {error:?}, {status}),",
                arguments.join(" ")
            )
        };
        let table: String = milestones.iter().flat_map(|one| &one.cases).map(row).collect();
        let program = format!(
            r#"fn main() {{
                let words: Vec<String> = std::env::args().skip(1).collect();
                let file = std::fs::read_dir(".").unwrap().next();
                let file = file.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
                let input = std::io::read_to_string(std::io::stdin()).unwrap();
                let (output, error, status) = match (&*words.join(" "), &*file.unwrap_or_default(), &*input) {{
                    {table} _ => ("", "usage", 2),
                }};
                print!("{{output}}");
                eprint!("{{error}}");
                std::process::exit(status)
            }}"#
        );
        workshop.write(&workshop.new_project(name), program);
        for task in workshop.json(&format!("check {name}"))["tasks"].as_array().unwrap() {
            assert!(task["detail"].as_str().unwrap().contains(": a random case"), "{task}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn reset_keeps_the_work() {
    let (workshop, _parent) = begun();
    let (fresh, solution) = (workshop.read(MAIN), workshop.solution("minesweeper"));
    check(&workshop, &solution, 0);

    let message = workshop.expect(0, "reset minesweeper");
    let kept = message.split_once(" is kept in ").unwrap().1.split_once(".\n").unwrap().0;
    assert_eq!((workshop.read(kept), workshop.read(MAIN)), (solution, fresh));
    assert_eq!(state(&workshop.expect(1, "check minesweeper"), "size"), "not written yet");
    assert_eq!(workshop.progress()["projects"][0]["points"], 0);
}
