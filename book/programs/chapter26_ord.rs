use std::cmp::Ordering;
use std::collections::BinaryHeap;

#[derive(PartialEq, Eq)]
struct Nut {
    grams: u32,
    moves_away: u32,
}

impl Ord for Nut {
    /// The heavier nut is the greater. Of two as heavy, the nearer is.
    fn cmp(&self, other: &Nut) -> Ordering {
        let by_weight = self.grams.cmp(&other.grams);
        let by_nearness = other.moves_away.cmp(&self.moves_away);
        by_weight.then(by_nearness)
    }
}

impl PartialOrd for Nut {
    fn partial_cmp(&self, other: &Nut) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn main() {
    let mut nuts = BinaryHeap::new();
    for (grams, moves_away) in [(5, 1), (8, 9), (8, 4)] {
        nuts.push(Nut { grams, moves_away });
    }
    while let Some(nut) = nuts.pop() {
        println!("{} grams, {} away", nut.grams, nut.moves_away);
    }
}
