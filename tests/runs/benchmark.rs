//! The last chapter of Part IV.

#[path = "../../examples/chapter27.rs"]
mod chapter27;

use gridquest::console::transcript;

use super::{record, survives_odd_lines};

/// Records a run without its times, which never repeat. That is what the web page shows.
fn untimed(name: &str, typed: &str) -> String {
    let text = transcript(7, typed, chapter27::play);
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
fn chapter_27_takes_a_bet_and_counts_every_search() {
    assert!(untimed("chapter27", "2\n300\n").contains("You win"));
    assert!(untimed("chapter27_maze", "3\n100\n").contains("You lose"));
}

#[test]
#[ignore = "slow"]
fn chapter_27_does_not_trip_over_odd_lines() {
    survives_odd_lines(&[chapter27::play]);
}
