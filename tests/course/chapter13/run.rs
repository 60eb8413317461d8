//! Scripted runs of chapter 13. Its page shows parts of the snapshots.

use gridquest::console::transcript;

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_fills_the_air_with_jets() {
    let sweep: String = (0..64).map(|n| format!("{} {}/", n % 8, n / 8)).collect();
    let text = transcript(7, &sweep.replace('/', "\n"), chapter::play);
    assert!(text.contains("No jet fits") && text.contains("The air is full"));
    snapshot("run", chapter::play, "1 1/quit/");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
