//! What all the ways to finish a line agree on, found by dynamic programming.
//!
//! A finished line is a chain of runs, each of one or two cells, with the symbols taking turns:
//!
//! ```text
//! 1 1 | 0 | 1 | 0 0
//! ```
//!
//! At a border between runs, all that matters is which symbol came last and how many 1s there have
//! been. One pass from the left finds the counts that can reach each border. One from the right
//! finds the counts that can go on from it to end with just half. Where the two share a count, the
//! border is possible, and so are the cells on its two sides. No run is longer than two, so every
//! cell touches a border.

use super::bits::{Bits, all};
use crate::binary_sudoku::{Side, Symbol};

/// The marks that every way to finish the line has. If there is no way, they all conflict.
pub fn forced(line: Bits, side: usize) -> Bits {
    // A set of counts is a mask too: bit n stands for n 1s. A 1 shifts the set, and a 0 does not.
    let ones_in = |symbol: Symbol| symbol as u32;
    let if_fits = |along: usize, symbol: Symbol, counts: u32| {
        if line[symbol.other()] & (1 << along) == 0 { counts } else { 0 }
    };

    // For each border and symbol, the counts with which a run of that symbol can end there.
    let mut ending = [Bits::default(); Side::MAX + 1];
    ending[0] = Bits::from_fn(|_| 1);
    let mut begun = Bits::default();
    for along in 0..side {
        let step = |symbol, counts: u32| if_fits(along, symbol, counts << ones_in(symbol));
        let first = Bits::from_fn(|symbol| step(symbol, ending[along][symbol.other()]));
        let second = Bits::from_fn(|symbol| step(symbol, begun[symbol]));
        ending[along + 1] = first | second;
        begun = first;
    }

    // Likewise backwards: the counts with which a run can start at the border in hand.
    let mut starting = Bits::from_fn(|_| 1 << (side / 2));
    let mut begun = Bits::default();
    let mut possible = Bits::default();
    for along in (0..side).rev() {
        let step = |symbol, counts: u32| if_fits(along, symbol, counts >> ones_in(symbol));
        let last = Bits::from_fn(|symbol| step(symbol, starting[symbol.other()]));
        let both = last | Bits::from_fn(|symbol| step(symbol, begun[symbol]));
        for symbol in Symbol::BOTH {
            let ends_a_run = ending[along + 1][symbol] & starting[symbol.other()];
            let starts_a_run = ending[along][symbol.other()] & both[symbol];
            possible[symbol] |= u32::from(ends_a_run | starts_a_run != 0) << along;
        }
        (starting, begun) = (both, last);
    }
    Bits::from_fn(|symbol| all(side) & !possible[symbol.other()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_just_what_listing_the_ways_finds_for_every_line_of_eight() {
        let has_three = |mask: u32| mask & (mask >> 1) & (mask >> 2) != 0;
        let ways: Vec<Bits> = (0..256_u32)
            .filter(|&ones| ones.count_ones() == 4 && !has_three(ones) && !has_three(255 - ones))
            .map(|ones| Bits([255 - ones, ones]))
            .collect();
        let lines = (0..256).flat_map(|zeros| (0..256).map(move |ones| Bits([zeros, ones])));
        for line in lines.filter(|line| !line.has_conflict()) {
            let fitting = || ways.iter().filter(|&&way| way | line == way);
            let shared =
                Bits::from_fn(|symbol| fitting().fold(255, |mask, way| mask & way[symbol]));
            assert_eq!(forced(line, 8), shared, "{line:?}");
        }
    }
}
