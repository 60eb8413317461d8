//! `gridquest binary` from the outside.

use std::io::{BufRead, BufReader};
use std::path::Path;

use gridquest::binary_sudoku::{Board, Side};
use serde_json::{Value, json};

use crate::command::{command, gridquest};
use crate::helpers::assert_refused;

fn answer(arguments: &str, typed: &str) -> (Option<i32>, Value) {
    let done = gridquest(&format!("binary {arguments} --json"), typed.as_bytes());
    (done.status, serde_json::from_str(&done.out).unwrap())
}

#[test]
fn the_help_names_every_flag() {
    let help = |verb| gridquest(&format!("binary {verb} --help"), b"").out;
    insta::assert_snapshot!("help", ["play", "generate", "solve", "count"].map(help).join("\n"));
}

#[test]
fn solve_tells_none_from_one_from_many() {
    let (status, one) = answer("solve 2x2u:Ad", "");
    assert_eq!(
        (status, &one["solutions"], &one["grid"]),
        (Some(0), &json!("one"), &json!(["10", "01"]))
    );
    let (status, many) = answer("solve -", "..\n..");
    assert_eq!((status, &many["solutions"]), (Some(0), &json!("many")));
    let (status, none) = answer("solve -", "11\n..");
    assert_eq!(
        (status, &none["solutions"], &none["grid"]),
        (Some(1), &json!("none"), &Value::Null)
    );
}

#[test]
fn givens_that_break_a_rule_are_no_solution_and_the_rule_is_named() {
    for verb in ["solve", "count", "play --seed 1"] {
        let done = gridquest(&format!("binary {verb} -"), b"11\n..");
        assert_eq!(done.status, Some(1));
        assert!(
            (done.out + &done.err).contains("no solution: the givens have too many 1s in row 0")
        );
    }
}

#[test]
fn how_a_file_was_read_is_one_line_on_standard_error() {
    let done = gridquest("binary count -", b"10\nXX\n");
    let note = "standard input: X is read as a blank\n";
    assert_eq!((done.out.as_str(), done.err.as_str()), ("1\n", note));
}

#[test]
fn what_generate_prints_solve_and_count_can_read() {
    let made = gridquest("binary generate --size 8 --level hard --seed 1", b"").out;
    let solved = gridquest("binary solve -", made.as_bytes()).out;
    assert!(solved.starts_with("# There is one solution.\n"));
    assert_eq!(gridquest("binary count -", solved.as_bytes()).out, "1\n");

    let (_, list) = answer("generate --size 8 --level hard --seed 1 --count 2", "");
    assert!(made.contains(list[0]["id"].as_str().unwrap()) && list[0] != list[1]);
    let id = format!("{}\r\n", list[0]["id"].as_str().unwrap());
    assert_eq!(gridquest("binary solve -", id.as_bytes()).out, solved);
}

#[test]
fn an_id_without_a_u_is_solved_counted_and_played_with_duplicate_lines() {
    let (id, rows) = ("4x4:AaAaaAaAAaAae", ["1010", "0101", "1010", "0101"]);
    assert_eq!(answer(&format!("solve {id}"), "").1["grid"], json!(rows));
    assert_eq!(answer(&format!("solve {}", id.replace(':', "u:")), "").1["solutions"], "none");
    let solved = gridquest(&format!("binary solve {id}"), b"").out;
    assert_eq!(gridquest("binary count -", solved.as_bytes()).out, "1\n");
    assert_eq!(gridquest("binary count 6x6:zl", b"").out, "11222\n");

    let moves = b"0 3 o\n1 3 x\n2 3 o\n3 3 x\n";
    let played = gridquest(&format!("binary play --text --seed 1 {id}"), moves).out;
    assert!(played.contains("rows may be the same") && played.contains("Solved!"), "{played}");
}

#[test]
fn bad_input_ends_with_status_2_and_its_cause() {
    for (arguments, typed, cause) in [
        ("solve -", "1.\n.7".to_string(), "standard input:2:2: '7' is not a cell"),
        ("count -", ".".repeat(1 << 20), "larger than the limit"),
        ("solve no-such-file", String::new(), "no-such-file: cannot read"),
        ("play 2x2u:A!", String::new(), "id:1:7: '!' is not a letter"),
        ("generate --size 7", String::new(), "7 is odd"),
        ("generate --size 32", String::new(), "from 2 to 30"),
        ("generate --size 2 --count 9", String::new(), "only 8 different puzzles"),
    ] {
        assert_refused(&gridquest(&format!("binary {arguments}"), typed.as_bytes()), cause);
    }
}

#[test]
fn with_no_display_the_console_game_starts_with_a_note() {
    // These systems always have a display.
    let has_note = !cfg!(any(windows, target_os = "macos"));
    let flag = if has_note { "" } else { "--text" };
    let done = gridquest(&format!("binary play 2x2u:Aaab --seed 1 {flag}"), b"1 1 x\n");
    assert!(done.status == Some(0) && done.out.contains("Solved!"), "{done:?}");
    assert_eq!(done.err.contains("so this runs in the console"), has_note);
}

#[test]
fn an_endless_count_reports_its_progress() {
    let empty = Board::empty(Side::new(30).unwrap()).id();
    let mut count = command(Path::new("."), &["binary", "count", &empty]).spawn().unwrap();
    let first = BufReader::new(count.stderr.take().unwrap()).lines().next();
    count.kill().unwrap();
    count.wait().unwrap();
    assert!(first.unwrap().unwrap().ends_with("solutions so far. Ctrl+C stops the count."));
}
