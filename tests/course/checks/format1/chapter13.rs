//! A stand-in for chapter 13 or a later one of its part, with the names of format 1 added.

#[path = "today.rs"]
mod today;

pub use std::collections::HashSet;

pub use rand::SeedableRng;
pub use rand::seq::IndexedRandom;
pub use today::{GameRng as Dice, *};

impl Kind {
    pub fn plan(self) -> (Shape, Layer, char) {
        (self.shape(), self.layer(), ['S', 'D', 'J'][self as usize])
    }
}
