//! A strong computer player.
//!
//! The bot samples thousands of layouts of chests that fit the readings. For each cell it then
//! asks: what would a device read here, in each of them? A cell whose reading is hard to predict
//! teaches a lot, and a cell that often holds a chest ends the game sooner. It adds the two up.

mod layouts;

use std::collections::HashMap;

use rand::Rng;

use super::clues::Clues;
use super::{Status, View};
use crate::coordinates::{Point, Size};
use crate::distance;
use crate::grid::Grid;
use layouts::Layout;

/// How many layouts to sample for one move of the usual game.
const LAYOUTS: usize = 4_000;

/// How many bits of information a sure find is worth.
const FIND_BONUS: f64 = 8.0;

/// How many bits a sure "out of range" loses, since it leaves no ring to cross with the next.
const OUT_OF_RANGE_PENALTY: f64 = 1.0;

/// How many cells to score for one move. On a larger ocean they are those around one likely chest.
const MAX_CANDIDATES: usize = 900;

/// Here a reading is a small number: 0 for a find, then the distances, then this for out of range.
const OUT_OF_RANGE: u8 = 10;

/// For one cell, the chance of each reading.
type Chances = [f64; OUT_OF_RANGE as usize + 1];

/// Picks the cell for the next device, or `None` when the game is over.
///
/// The bot is given a [`View`], which does not hold the chests, so this cannot compile:
///
/// ```compile_fail,E0599
/// fn cheat(view: &gridquest::sonar::View) -> gridquest::coordinates::Point {
///     view.chests()[0]
/// }
/// ```
///
/// The [`sonar`](super) module shows the bot playing a whole game.
pub fn choose(view: &View, rng: &mut impl Rng) -> Option<Point> {
    if view.status() != Status::Playing {
        return None;
    }
    let clues = Clues::new(view);
    // More chests make fewer layouts, so that a move takes about as long on any board.
    let attempts = (3 * LAYOUTS / clues.chests).clamp(1, LAYOUTS);
    let layouts = layouts::sample(&clues, attempts, rng);
    let Some(first) = layouts.first() else {
        // The readings are too tangled to sample a layout. A crossing is still a fair choice.
        let open = clues.open.iter().copied();
        return open.max_by_key(|&cell| clues.rings_through[cell].len());
    };

    // A sure find beats anything, and spares the scoring of every cell.
    let is_sure = |chest: &&Point| layouts.iter().all(|layout| layout.chests.contains(chest));
    if let Some(&chest) = first.chests.iter().find(is_sure) {
        return Some(chest);
    }

    let cells = candidates(view.size(), first.chests[0]);
    let scores = chances(view, &cells, &layouts).into_iter().map(score);
    let best = cells.into_iter().zip(scores).max_by(|a, b| a.1.total_cmp(&b.1));
    best.map(|(cell, _)| cell)
}

/// The cells to score, those nearest to `centre` first.
fn candidates(size: Size, centre: Point) -> Vec<Point> {
    let mut radius = 0;
    while size.around(centre, radius).count() < MAX_CANDIDATES.min(size.cells()) {
        radius += 1;
    }
    let mut cells: Vec<Point> = size.around(centre, radius).collect();
    cells.sort_by_key(|&cell| distance::square(cell, centre));
    cells.truncate(MAX_CANDIDATES);
    cells
}

/// What a device would read on each of the candidates, over all the layouts.
fn chances(view: &View, cells: &[Point], layouts: &[Layout]) -> Vec<Chances> {
    // The same chest turns up in many layouts, so its distances are worked out only once.
    let by_difference = readings_by_difference(view);
    let mut cache = HashMap::new();
    let readings_of = |chest: Point| -> Vec<u8> {
        let difference =
            |cell: &Point| Point::new(cell.x.abs_diff(chest.x), cell.y.abs_diff(chest.y));
        let reading = |cell| by_difference.get(difference(cell)).copied().unwrap_or(OUT_OF_RANGE);
        cells.iter().map(reading).collect()
    };

    // On a large ocean, most chests are out of range of all the cells.
    let reach = distance::square(cells[0], cells[cells.len() - 1]) + view.range();
    let is_near = |chest: &&Point| distance::square(**chest, cells[0]) <= reach;

    let mut chances = vec![Chances::default(); cells.len()];
    for layout in layouts {
        let mut nearest = vec![OUT_OF_RANGE; cells.len()];
        for &chest in layout.chests.iter().filter(is_near) {
            let readings = cache.entry(chest).or_insert_with(|| readings_of(chest));
            for (nearest, &reading) in nearest.iter_mut().zip(readings.iter()) {
                *nearest = reading.min(*nearest);
            }
        }
        for (chances, reading) in chances.iter_mut().zip(nearest) {
            chances[usize::from(reading)] += layout.weight;
        }
    }
    chances
}

/// What a device reads of a chest that is x columns and y rows away.
fn readings_by_difference(view: &View) -> Grid<u8> {
    let side = view.range() + 1;
    Grid::from_fn(Size::new(side, side), |difference| {
        match view.rules().distance(Point::new(0, 0), difference) {
            distance if distance <= view.range() => distance as u8,
            _ => OUT_OF_RANGE,
        }
    })
}

/// The entropy of the reading, in bits, plus the bonus for a find, less the out-of-range penalty.
fn score(chances: Chances) -> f64 {
    let possible = chances.iter().filter(|&&chance| chance > 0.0);
    let entropy: f64 = possible.map(|chance| -chance * chance.log2()).sum();
    entropy + FIND_BONUS * chances[0] - OUT_OF_RANGE_PENALTY * chances[usize::from(OUT_OF_RANGE)]
}
