//! What `check` says about a challenge that is on its way.

use crate::errors::assert_fits_the_screen;
use crate::folder::{Workshop, state};

const FILE: &str = "examples/challenge1.rs";
const RECTANGLE: &str = "#[derive(Clone, Copy)]\n\
    struct Rectangle { left: usize, top: usize, width: usize, height: usize }\n";

#[test]
#[ignore = "slow"]
fn a_missing_or_misshapen_item_gets_one_sentence_and_other_tasks_keep_their_points() {
    let (workshop, _parent) = Workshop::for_judging();
    assert!(!workshop.root.join(FILE).exists());
    insta::assert_snapshot!("unwritten", workshop.expect(1, "check challenge1"));
    let starter = workshop.read(FILE);
    let with = |code: &str| {
        workshop.write(FILE, format!("{starter}{RECTANGLE}{code}"));
        workshop.expect(1, "check")
    };

    let report = with("fn overlap(a: &Rectangle) -> usize { a.left }");
    insta::assert_snapshot!("wrong_shape", report);
    assert_eq!(workshop.progress()["challenges"][0]["points"], 2);

    let report = with("fn overlap(a: Rectangle, b: Rectangle) -> bool { a.left and b.left }");
    assert_eq!(
        [state(&report, "Rectangle"), state(&report, "overlap")],
        ["passed", "does not compile"]
    );
    assert!(report.contains("--> examples/challenge1.rs:") && report.contains("`&&`"), "{report}");
    assert_fits_the_screen(&report);

    let report = with("fn overlap(a: Rectangle, b: Rectangle) -> bool { dbg!(a.left) == b.left");
    assert!(report.contains("unclosed") && !report.contains("yours"), "{report}");
    let report = with("fn overlap(a: Rectangle, b: Rectangle) -> bool { dbg!(a.left) == b.left }");
    assert!(report.contains("[examples/challenge1.rs:"), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_bracket_or_a_quote_with_no_match_costs_only_its_own_task() {
    let (workshop, _parent) = Workshop::for_judging();
    let solution = workshop.solution("challenge7");
    for (typo, error) in [("{", "unclosed"), (")", "closing delimiter"), ("\"", "E0765")] {
        let line = "let mut boots = 0;";
        workshop.write("examples/challenge7.rs", solution.replace(line, &format!("{line} {typo}")));
        let report = workshop.expect(1, "check challenge7");
        let states = ["Catch", "haul", "price", "takings"].map(|task| state(&report, task));
        assert_eq!(states, ["passed", "passed", "passed", "does not compile"], "{report}");
        assert!(report.contains(error) && !report.contains("yours"), "{report}");
    }

    workshop.write("examples/challenge7.rs", solution.replace("=> count * kilos,", "=> (count"));
    let report = workshop.expect(1, "check challenge7");
    let states = ["haul", "price", "takings"].map(|task| state(&report, task));
    assert_eq!(states, ["passed", "does not compile", "needs price first"], "{report}");
    assert!(!report.contains("more error"), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_test_cannot_tell_a_mutant_by_its_environment() {
    let (workshop, _parent) = Workshop::for_judging();
    workshop.expect(1, "check challenge10");
    let peeks = r#"#[test] fn peeks() { let _ = (pack, unpack);
        assert!(std::env::var("GRIDQUEST_MUTANT").unwrap_or_default().len() % 32 == 0); }"#;
    workshop.write("examples/challenge10.rs", workshop.read("examples/challenge10.rs") + peeks);
    assert!(workshop.expect(1, "check challenge10").contains("Your tests catch 0 of"));
}

#[test]
#[ignore = "slow"]
fn a_challenge_with_no_markers_left_and_saved_on_windows_passes() {
    let (workshop, _parent) = Workshop::for_judging();
    let solution = workshop.solution("challenge1");
    let code: Vec<&str> = solution.lines().filter(|line| !line.starts_with("// ")).collect();
    workshop.write(FILE, format!("\u{feff}//! Mine\r\n#![allow(unused)]\r\n{}", code.join("\r\n")));
    workshop.expect(0, "check challenge1");
}
