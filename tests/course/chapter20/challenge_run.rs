//! Scripted runs of challenge 20. The chapter's page shows the first.

use gridquest::console::transcript;

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn a_rhyme_counts_out_all_but_one() {
    let text = snapshot("challenge", challenge::play, "Out you go/Eeny meeny miny moe/");
    assert!(text.ends_with("You win!\n"));
}

#[test]
fn a_short_rhyme_wins_from_every_place() {
    let rhymes: String = (1..=12).map(|beats| "la ".repeat(beats) + "\n").collect();
    for seed in 0..40 {
        assert!(transcript(seed, &rhymes, challenge::play).ends_with("You win!\n"), "{seed}");
    }
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
