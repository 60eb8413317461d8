//! The flag `--cost`, which `solve` and `bench` share.

use std::num::NonZeroU8;

use clap::Args;
use gridquest::quest::{Map, Tiles};

use crate::terminal;

#[derive(Args, Default)]
pub struct Costs {
    /// Make the cells written T open, at a cost from 1 to 255. May be repeated
    #[arg(long = "cost", value_name = "T=4", value_parser = cost, allow_hyphen_values = true)]
    pub given: Vec<(char, NonZeroU8)>,
}

impl Costs {
    /// These tiles, with the costs that were given.
    pub fn tiles(&self, tiles: &Tiles) -> Tiles {
        let mut tiles = tiles.clone();
        self.given.iter().for_each(|&(letter, cost)| tiles.set_cost(letter, cost));
        tiles
    }

    /// Warns of a cost that no cell has, since its character is likely to be a typing mistake.
    pub fn note_unused(&self, map: &Map) {
        for (letter, cost) in &self.given {
            if !map.costs().rows().any(|row| row.contains(&cost.get())) {
                terminal::note(format!("No cell of the map gets the cost {cost} of {letter:?}."));
            }
        }
    }
}

fn cost(text: &str) -> Result<(char, NonZeroU8), &'static str> {
    let mut symbols = text.chars();
    let (Some(letter), Some('=')) = (symbols.next(), symbols.next()) else {
        return Err("write one character, = and its cost, like T=4");
    };
    let limits = "a cost must be a whole number from 1 to 255";
    Ok((letter, symbols.as_str().trim().parse().map_err(|_| limits)?))
}
