//! `gridquest submarines` from the outside.

use crate::command::gridquest;
use crate::helpers::assert_refused;

#[test]
fn its_help_lists_the_flags() {
    insta::assert_snapshot!("help", gridquest("submarines --help", b"").out);
}

#[test]
fn every_flag_reaches_the_game() {
    let flags = "--width 12 --height 5 --submarines 3 --destroyers 0 --jets 1 --computer --seed 1";
    let done = gridquest(&format!("submarines {flags}"), b"show\n\xff\n11 5 0\n11 4 0\n");
    assert_eq!((done.status, done.err.as_str()), (Some(0), ""));
    for text in ["3 × Submarine", "1 × Jet", "to 11 and y from 0 to 4", "The computer fires"] {
        assert!(done.out.contains(text), "{text} is not in {}", done.out);
    }
    assert!(!done.out.contains("Destroyer"));
}

#[test]
fn a_pipe_gets_no_colour_and_no_wiping() {
    let done = gridquest("submarines --seed 1", b"show\n\nquit\n");
    assert!(done.out.contains("hide your fleet") && !done.out.contains('\x1b'));
}

#[test]
fn bad_flags_get_status_2_and_their_cause() {
    for (flags, cause) in [
        ("--width 0", "from 1 to 100"),
        ("--height 101", "from 1 to 100"),
        ("--jets -1", "from 0 to 10000"),
        ("--width 3 --height 3", "no room for the Destroyer"),
        ("--destroyers 26 --bot", "no room for the Destroyer (26 wanted)"),
        ("--computer --bot", "cannot be used with"),
        ("--json", "--bot"),
    ] {
        assert_refused(&gridquest(&format!("submarines {flags}"), b""), cause);
    }
}

#[test]
fn the_bot_needs_one_shot_for_a_submarine_that_fills_its_layer() {
    let flags = "--width 3 --height 1 --submarines 1 --destroyers 0 --jets 0";
    let done = gridquest(&format!("submarines {flags} --bot --games 5 --json --seed 1"), b"");
    let report: serde_json::Value = serde_json::from_str(&done.out).unwrap();
    assert_eq!((&report["games"], &report["mean_shots"]), (&5.into(), &1.0.into()));
}
