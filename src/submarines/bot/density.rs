//! A probability density map: where the enemy's pieces are likely to be, by the signals alone.
//!
//! List every placement that a piece could still have, and count for each cell the placements that
//! cover it. Two things change the weight of a placement:
//!
//! - A Hit must belong to some piece, so a placement through one weighs far more.
//! - A Kill does not say how the wreck lies. So its possible placements are listed too, and a cell
//!   that is probably wreck makes the placements through it weigh less.

use crate::grid::Grid;
use crate::submarines::shape::Placement;
use crate::submarines::{Cell, Chart, Dies, Layer, Piece, Signal};

/// How many times more a placement weighs for each Hit that it would explain.
const HIT_WEIGHT: f64 = 50.0;

/// So much is as good as certain. Without a limit, a huge piece could overflow the count.
const MAX_WEIGHT: f64 = 1e100;

/// For each cell of a layer, the weight of the placements through it.
pub fn weights(chart: &Chart, layer: Layer) -> Grid<f64> {
    let size = chart.size();
    let wreck = wreck_chances(chart, layer);
    let mut weights = Grid::new(size, 0.0);
    for (piece, count) in chart.fleet_in(layer) {
        let factors = Grid::from_fn(size, |point| match chart.signal_at(Cell { point, layer }) {
            None => 1.0 - wreck[point],
            Some(Signal::Hit) if piece.dies() == Dies::WhenAllHit => {
                (1.0 - wreck[point]) * HIT_WEIGHT
            }
            Some(_) => 0.0,
        });
        for placement in piece.placements(size) {
            let times = |weight: f64, point| MAX_WEIGHT.min(weight * factors[point]);
            let weight = placement.points().fold(*count as f64, times);
            if weight > 0.0 {
                placement.points().for_each(|point| weights[point] += weight);
            }
        }
    }
    weights
}

/// For each cell of a layer, the chance that a wreck lies on it.
fn wreck_chances(chart: &Chart, layer: Layer) -> Grid<f64> {
    let mut chances = Grid::new(chart.size(), 0.0);
    for kill in chart.kills_in(layer) {
        let placements = wreck_placements(chart, kill);
        for point in placements.iter().flat_map(|placement| placement.points()) {
            chances[point] = f64::min(1.0, chances[point] + 1.0 / placements.len() as f64);
        }
    }
    chances
}

/// The placements that the piece that gave this Kill could have.
fn wreck_placements(chart: &Chart, kill: Cell) -> Vec<Placement<'_>> {
    let mut placements = Vec::new();
    for (piece, _) in chart.fleet_in(kill.layer) {
        let fits = |point| could_be_wreck(chart, piece, kill, Cell { point, ..kill });
        for shape in piece.shapes() {
            let through_kill = |&part| shape.placed_at(part, kill.point, chart.size());
            let candidates = shape.points.iter().filter_map(through_kill);
            placements.extend(candidates.filter(|placement| placement.points().all(fits)));
        }
    }
    placements
}

/// Could a cell be part of the piece that gave this Kill?
fn could_be_wreck(chart: &Chart, piece: &Piece, kill: Cell, cell: Cell) -> bool {
    let came_before = chart.shot_index(cell) < chart.shot_index(kill);
    match (chart.signal_at(cell), piece.dies()) {
        _ if cell == kill => true,
        (None, Dies::AtFirstHit) => true,
        (Some(Signal::Miss), Dies::AtFirstHit) => !came_before,
        (Some(Signal::Hit), Dies::WhenAllHit) => came_before,
        _ => false,
    }
}
