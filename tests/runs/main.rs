//! A seeded, scripted run of every chapter. The book's pages show parts of these snapshots.

// Each chapter brings its own copy of the ones before it.
#![allow(dead_code, clippy::duplicate_mod)]

mod benchmark;
mod binary_sudoku;
mod dllist;
mod quest;
mod sonar;
mod submarines;

use gridquest::console::{Console, transcript};

/// Plays with seed 7, and records the run. Each `/` in the script is a press of Enter.
fn snapshot(name: &str, play: fn(&mut Console), script: &str) -> String {
    let text = transcript(7, &script.replace('/', "\n"), play);
    record(name, &text);
    text
}

/// Holds the text to `tests/snapshots/runs__NAME.snap`.
fn record(name: &str, text: &str) {
    insta::with_settings!({snapshot_path => "../snapshots", omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
}

/// Types lines that no chapter may trip over, whichever question they answer.
fn survives_odd_lines(chapters: &[fn(&mut Console)]) {
    let (most, huge) = (usize::MAX.to_string(), "9".repeat(5000));
    for play in chapters {
        for word in ["", "0", "quit", "help", "-1 0", "² 1", "\x1b[2J", &most, &huge] {
            for line in [word.to_string(), format!("{word} {word}")] {
                let text = transcript(7, &format!("{line}\n").repeat(6), play);
                assert!(!text.is_empty() && !text.contains('\x1b') && !text.contains(&huge));
            }
        }
    }
}
