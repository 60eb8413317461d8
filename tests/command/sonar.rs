//! `gridquest sonar` from the outside, and the command's own help.

use std::io::Write;
use std::path::Path;

use crate::command::{command, gridquest};
use crate::helpers::assert_refused;

#[test]
fn with_no_arguments_it_lists_what_there_is() {
    let done = gridquest("", b"");
    assert_eq!(done.status, Some(0));
    insta::assert_snapshot!("help", done.out);
    insta::assert_snapshot!("help_sonar", gridquest("sonar --help", b"").out);
}

#[test]
fn a_drawn_seed_is_told_and_gives_the_same_game_again() {
    let first = gridquest("sonar", b"n\n30 7\n");
    let seed = first.err.split([' ', '.']).nth(1).unwrap();
    let again = gridquest(&format!("sonar --seed {seed}"), b"n\n30 7\n");
    assert_eq!((again.out, again.err), (first.out, String::new()));
}

#[test]
fn every_flag_reaches_the_game() {
    let flags = "--rules square --width 12 --height 3 --devices 7 --range 2 --chests-at 5,2;11,0;";
    let done = gridquest(&format!("sonar --assist {flags}"), b"n\n3 0\n0 0\n");
    for text in ["7 devices left, and 2 chests", "is 2 away", "\n 0 O", "▒", "012345678901\n"] {
        assert!(done.out.contains(text), "{text} is not in {}", done.out);
    }
    assert!(gridquest("sonar --chests 1", b"n\n").out.contains("and 1 chest to find"));
}

#[test]
fn bad_flags_get_status_2_and_their_cause() {
    for (flags, cause) in [
        ("--width 0", "from 1 to 200"),
        ("--height -3", "from 1 to 200"),
        ("--range 10", "from 1 to 9"),
        ("--devices 99999999999999999999999", "from 1 to 40000"),
        ("--width 2 --height 2 --chests 5", "from 1 to 4, not 5"),
        ("--chests-at 1,1;2", "cell 2 of the list"),
        ("--chests-at -1,1", "negative"),
        ("--chests-at 1,1 --chests 2", "--chests-at names 1"),
        ("--bot --games 0", "from 1 to"),
        ("--seed -1", "from 0 to"),
        ("--rules oval", "round, square"),
        ("--json", "--bot"),
    ] {
        assert_refused(&gridquest(&format!("sonar {flags}"), b""), cause);
    }
}

#[test]
fn refused_lines_cost_nothing_and_stay_text() {
    let long = "9".repeat(100_000);
    let typed =
        [b"\xef\xbb\xbfno\r\n\xff\xfe 1\n\x1b[2J\n", long.as_bytes(), b"\n 3 4 \r\n"].concat();
    let done = gridquest("sonar --seed 1", &typed);
    assert_eq!(done.status, Some(0));
    for text in ["not UTF-8", "too long", "19 devices left"] {
        assert!(done.out.contains(text), "{text}");
    }
    assert!(!done.out.contains("18 devices") && !done.out.contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_the_game_cleanly_though_input_goes_on() {
    let mut child = command(Path::new("."), &["sonar", "--seed", "1"]).spawn().unwrap();
    drop(child.stdout.take());
    let mut keyboard = child.stdin.take().unwrap();
    while keyboard.write_all(b"n\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_bots_report_counts_lost_games_too() {
    let flags = "--width 3 --height 1 --chests 3 --bot --games 2 --seed 1";
    for (devices, wins) in [(3, 2), (2, 0)] {
        let done = gridquest(&format!("sonar {flags} --devices {devices} --json"), b"");
        let report: serde_json::Value = serde_json::from_str(&done.out).unwrap();
        assert_eq!((&report["games"], &report["wins"]), (&2.into(), &wins.into()));
        assert_eq!(report["mean_devices"], f64::from(devices));
    }
}

#[test]
fn the_bot_is_refused_only_a_run_that_is_too_long() {
    let huge = "sonar --bot --width 200 --height 200 --chests 5000 --seed 1";
    let refused = gridquest(&format!("{huge} --devices 40000"), b"");
    assert_refused(&refused, "100000 in all. Use --games 18 or fewer");

    let few_devices = gridquest(&format!("{huge} --devices 2 --games 2"), b"");
    assert!(few_devices.out.contains("Games won: 0 of 2"), "{few_devices:?}");
}
