//! A scripted run of challenge 30, which the chapter's page shows.

use gridquest::console::transcript;

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn a_note_is_cut_from_the_best_page() {
    let text = snapshot("challenge", challenge::play, "Leave six nuts by the gate/");
    assert!(text.contains("Letters: 21."));
}

#[test]
fn the_limit_counts_characters() {
    let run = |last| transcript(7, &format!("{}{last}\n", "é, a".repeat(15)), challenge::play);
    assert!(run("").contains("Letters: 15."));
    assert!(run("!").contains("up to 60 characters"));
}

#[test]
fn every_page_has_every_letter() {
    let text = transcript(7, "", challenge::play).to_lowercase();
    let pages: Vec<&str> = text.lines().filter(|line| line.starts_with("  ")).collect();
    assert_eq!(pages.len(), 3);
    for page in pages {
        assert!(('a'..='z').all(|letter| page.contains(letter)), "{page}");
    }
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
