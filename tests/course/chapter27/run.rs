//! Scripted runs of chapter 27. Its page shows parts of the snapshots.

use gridquest::console::transcript;

use super::chapter;
use crate::script::{record, survives_odd_lines};

/// Records a run without its times, which never repeat. That is what the web page shows.
fn untimed(name: &str, typed: &str) -> String {
    let text = transcript(7, typed, chapter::play);
    assert_eq!(text.matches(" found in ").count(), 7);
    let without_time = |line: &str| match line.split_once(" found in ") {
        Some((count, _time)) => format!("{count} found\n"),
        None => format!("{line}\n"),
    };
    let text: String = text.lines().map(without_time).collect();
    record(name, &text);
    text
}

#[test]
fn it_takes_a_bet_and_counts_every_search() {
    assert!(untimed("run", "2\n300\n").contains("You win"));
    assert!(untimed("maze", "3\n100\n").contains("You lose"));
}

#[test]
#[ignore = "slow"]
fn it_does_not_trip_over_odd_lines() {
    survives_odd_lines(chapter::play);
}
