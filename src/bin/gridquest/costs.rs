//! The flags `--cost` and `--wall`, which say what the characters of a map mean.

use std::num::NonZeroU8;

use clap::Args;
use clap::builder::NonEmptyStringValueParser;
use gridquest::quest::{Map, Tiles};

use crate::terminal;

#[derive(Args)]
pub struct Costs {
    /// Make the cells written T open, at a cost from 1 to 255. May be repeated
    #[arg(long = "cost", value_name = "T=4", value_parser = cost, allow_hyphen_values = true)]
    pub given: Vec<(char, NonZeroU8)>,
    #[command(flatten)]
    walls: Walls,
}

#[derive(Args, Clone)]
pub struct Walls {
    /// Make these characters the walls of the map, and every other open. In a table of longer
    /// cells, give whole cells, like 12,395
    #[arg(long = "wall", value_name = "CHARS", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    walls: Vec<String>,
}

impl From<Walls> for Costs {
    fn from(walls: Walls) -> Costs {
        Costs { given: Vec::new(), walls }
    }
}

impl Costs {
    pub fn are_given(&self) -> bool {
        !self.given.is_empty() || !self.walls.walls.is_empty()
    }

    /// These tiles, with the costs and the walls that were given.
    pub fn tiles(&self, tiles: &Tiles) -> Tiles {
        let mut tiles = tiles.clone();
        self.given.iter().for_each(|&(letter, cost)| tiles.set_cost(letter, cost));
        if !self.walls.walls.is_empty() {
            tiles.set_walls(&self.walls.walls.join("\n"));
        }
        tiles
    }

    /// Tells how the map was read. A cost that no cell has is likely to be a typing mistake.
    pub fn show_notes(&self, map: &Map) {
        map.notes().iter().for_each(terminal::note);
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
