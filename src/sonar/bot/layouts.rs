//! Sampling the ways in which the chests could lie.
//!
//! Scattering chests at random and keeping what fits would almost never fit. So a layout is built
//! to fit: take a ring that has no chest yet, put one on it, and repeat. That makes some layouts
//! come up more often than they should, so each gets a weight that corrects the bias. The trick
//! is called importance sampling.

use rand::Rng;
use rand::distr::{Distribution, weighted::WeightedIndex};
use rand::seq::IndexedRandom;

use crate::coordinates::Point;
use crate::sonar::clues::Clues;

/// A cell is tried this many times more often for each further ring that it would explain.
const CROSSING_BIAS: f64 = 20.0;

/// Cells for all the hidden chests that agree with every reading.
pub struct Layout {
    pub chests: Vec<Point>,
    /// How much this layout should count. The weights of a sample add up to 1.
    pub weight: f64,
}

/// Makes this many attempts at a layout, and returns the different ones that it found.
pub fn sample(clues: &Clues, attempts: usize, rng: &mut impl Rng) -> Vec<Layout> {
    let mut found: Vec<Layout> = (0..attempts).filter_map(|_| attempt(clues, rng)).collect();
    let total: f64 = found.iter().map(|layout| layout.weight).sum();

    // Late in a game the same few layouts come up again and again.
    found.sort_by(|a, b| a.chests.cmp(&b.chests));
    let merge = |same: &[Layout]| Layout {
        chests: same[0].chests.clone(),
        weight: same.iter().map(|layout| layout.weight / total).sum(),
    };
    found.chunk_by(|a, b| a.chests == b.chests).map(merge).collect()
}

fn attempt(clues: &Clues, rng: &mut impl Rng) -> Option<Layout> {
    let mut chests = Vec::new();
    let mut weight = 1.0;
    let mut explained = vec![false; clues.rings.len()];
    let mut chosen_rings = Vec::new();

    while let Some(ring) = explained.iter().position(|&done| !done) {
        if chests.len() == clues.chests {
            return None;
        }
        let bias = |cell: &Point| -> f64 {
            let rings = clues.rings_through[*cell].iter();
            rings.filter(|&&other| !explained[other]).map(|_| CROSSING_BIAS).product()
        };
        let cells = &clues.rings[ring];
        let proposal = WeightedIndex::new(cells.iter().map(bias)).ok()?;
        let cell = cells[proposal.sample(rng)];

        // How likely was it that a chest lies just here, against how likely we were to pick it?
        let target_chance =
            (clues.chests - chests.len()) as f64 / (clues.open.len() - chests.len()) as f64;
        let proposal_chance = bias(&cell) / proposal.total_weight();
        weight *= target_chance / proposal_chance;

        for &other in &clues.rings_through[cell] {
            explained[other] = true;
        }
        chosen_rings.push(ring);
        chests.push(cell);
    }

    // The chests that no ring needs can be on any other open cell.
    if chests.len() < clues.chests {
        let mut spare: Vec<Point> = clues.open.sample(rng, clues.chests).copied().collect();
        spare.retain(|cell| !chests.contains(cell));
        chests.extend(&spare[..clues.chests - chests.len()]);
    }

    // A ring that ended up with two chests could have been explained by either one.
    for ring in chosen_rings {
        let on_ring = |cell: &&Point| clues.rings_through[**cell].contains(&ring);
        weight /= chests.iter().filter(on_ring).count() as f64;
    }
    Some(Layout { chests, weight })
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::coordinates::Size;
    use crate::sonar::{Chests, Game, Settings};

    #[test]
    fn the_weights_give_each_cell_its_true_chance_of_a_chest() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let size = Size::new(7, 4);
        let hidden = vec![Point::new(3, 1), Point::new(6, 3), Point::new(2, 3)];
        let settings = Settings { size, chests: Chests::At(hidden), ..Settings::default() };
        let mut game = Game::new(&settings, &mut rng).unwrap();
        for (x, y) in [(1, 0), (5, 1), (3, 3)] {
            game.drop_device(Point::new(x, y)).unwrap();
        }
        let clues = Clues::new(game.view());

        let mut fitting = Vec::new();
        for (i, &a) in clues.open.iter().enumerate() {
            for (j, &b) in clues.open[..i].iter().enumerate() {
                fitting.extend(clues.open[..j].iter().map(|&c| [a, b, c]));
            }
        }
        let has_chest =
            |ring: &Vec<Point>, chests: &[Point]| chests.iter().any(|c| ring.contains(c));
        fitting.retain(|chests| clues.rings.iter().all(|ring| has_chest(ring, chests)));

        let layouts = sample(&clues, 150_000, &mut rng);
        for cell in size.points() {
            let count = fitting.iter().filter(|all| all.contains(&cell)).count();
            let exact = count as f64 / fitting.len() as f64;
            let here = layouts.iter().filter(|layout| layout.chests.contains(&cell));
            let sampled: f64 = here.map(|layout| layout.weight).sum();
            assert!((exact - sampled).abs() < 0.02, "{cell}: {exact} {sampled}");
        }
    }
}
