//! Binary Sudoku.

mod playing;
mod reading;
mod solving;
mod window;

use gridquest::binary_sudoku::{Board, Side};

use crate::seeded::rng;

/// A board from rows with a `/` between them.
fn board(rows: &str) -> Board {
    rows.replace('/', "\n").parse().unwrap()
}

fn side(cells: usize) -> Side {
    Side::new(cells).unwrap()
}

/// Holds the text to the snapshot of this name.
fn record(name: &str, text: &str) {
    insta::with_settings!({omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
}

/// One move away from each kind of refusal: a 1 at (2, 4) or at (5, 4), or 1 and 0 to end row 2.
const TRAPS: &str = "101010/....../1010../....../11..1./......";
