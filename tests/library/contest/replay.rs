//! The replay file.

use gridquest::contest::bots::Greedy;
use gridquest::contest::{Replay, play_match};
use proptest::prelude::*;

use super::{FailsOn, arena, lively_match};
use crate::seeded::cases;

fn sample() -> Replay {
    let game = play_match(&arena("1.~.n/+#f.2"), [&mut Greedy, &mut FailsOn(3, "it gave up")]);
    let mut replay = Replay::new(game, ["greedy", "bots/my bot"]);
    replay.logs[1] = vec!["looking for a nut".into(), "".into(), "  found none".into()];
    replay
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn a_replay_reproduces_its_match(seed: u64) {
        let replay = Replay::new(lively_match(seed), ["a", "b"]);
        prop_assert_eq!(Replay::parse(&replay.to_string())?, replay);
    }
}

/// The file that the book shows.
#[test]
fn file() {
    assert_eq!(Replay::parse(&sample().to_string()).unwrap(), sample());
    insta::assert_snapshot!(sample().to_string().replace(" \n", "\n"));
}

#[test]
fn blank_lines_and_spaces_at_the_ends_of_lines_change_nothing() {
    let text = sample().to_string();
    for spaced in [text.replace('\n', " \t\n\n"), text.replace(" \n", "\n")] {
        assert_eq!(Replay::parse(&spaced).unwrap(), sample());
    }
}

#[test]
fn names_and_logs_stay_text_and_on_their_own_lines() {
    let mut replay = sample();
    replay.names[0] = "a\nresult 9 9".into();
    replay.logs[0].push("\x1b[2J".into());
    let read = Replay::parse(&replay.to_string().replace("my bot", "\x07")).unwrap();
    assert_eq!(read.names, [r"a\nresult 9 9", r"bots/\u{7}"]);
    assert_eq!(read.logs[0], [r"\u{1b}[2J"]);
}

#[test]
fn a_damaged_replay_gets_the_line_and_the_cause() {
    let text = sample().to_string();
    let damages = [
        ("gridquest replay 1", "#!/bin/sh"),
        ("replay 1", "replay 2"),
        ("bot greedy\n", ""),
        ("seed 0", "seed -1"),
        ("fuel 100", "fuel 1 00"),
        ("fuel 100", "fuel 1000000001"),
        ("map 5 2", "map 5 5000"),
        ("GGMGG", "GGMG"),
        ("start 0 0\nstart 4 1\n", ""),
        ("start 4 1", "start 4 1\nstart 3 1"),
        ("nut 4 0", "nut 5 0"),
        ("pack 0 1", "pack 1 1"),
        ("turn 1 right, wait\n", ""),
        ("turn 2 right, wait", "turn 2 right wait"),
        ("turn 2 right", "turn 2 sideways"),
        ("turn 2 right", "turn 2 wait"),
        ("nut 4 0", "nut 1 0"),
        ("forfeit 2", "forfeit 3"),
        ("forfeit 2", "forfiet 2"),
        ("result 0 96 0 85\n", ""),
        ("0 85\n", "0 85\nturn 3 up, up"),
    ];
    let errors = damages.map(|(right, wrong)| {
        assert!(text.contains(right), "{right}");
        Replay::parse(&text.replace(right, wrong)).unwrap_err().to_string()
    });
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_replay_that_is_cut_anywhere_is_refused_with_a_line() {
    let text = sample().to_string();
    for length in 0..text.trim_end().len() {
        assert!(Replay::parse(&text[..length]).unwrap_err().line().is_some());
    }
}
