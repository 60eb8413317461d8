//! Where the enemy's pieces are likely to be, judging by the signals alone.
//!
//! List every place where a piece could still lie, and count for each cell the places that cover
//! it. Two things change what a place counts for:
//!
//! - A Hit must belong to some piece, so a place through one counts for far more.
//! - A Kill does not say how the wreck lies. So the places where it could lie are listed too, and a
//!   cell that is probably wreck makes the places through it count for less.

use super::shape::Place;
use super::{Cell, Chart, Dies, Layer, Piece, Signal};
use crate::grid::Grid;

/// How many times more a place counts for each Hit that it would explain.
const WORTH_OF_A_HIT: f64 = 50.0;

/// So much is as good as certain. Without a limit, a huge piece could overflow the count.
const CERTAIN: f64 = 1e100;

/// For each cell of a layer, the weight of the places through it.
pub fn weights(chart: &Chart, layer: Layer) -> Grid<f64> {
    let size = chart.size();
    let wreck = wreck_chances(chart, layer);
    let mut weights = Grid::new(size, 0.0);
    for (piece, count) in chart.fleet_in(layer) {
        let factors = Grid::from_fn(size, |point| match chart.signal_at(Cell { point, layer }) {
            None => 1.0 - wreck[point],
            Some(Signal::Hit) if piece.dies() == Dies::WhenAllHit => {
                (1.0 - wreck[point]) * WORTH_OF_A_HIT
            }
            Some(_) => 0.0,
        });
        for place in piece.places(size) {
            let times = |weight: f64, point| CERTAIN.min(weight * factors[point]);
            let weight = place.points().fold(*count as f64, times);
            if weight > 0.0 {
                place.points().for_each(|point| weights[point] += weight);
            }
        }
    }
    weights
}

/// For each cell of a layer, the chance that a wreck lies on it.
fn wreck_chances(chart: &Chart, layer: Layer) -> Grid<f64> {
    let mut chances = Grid::new(chart.size(), 0.0);
    for kill in chart.kills_in(layer) {
        let places = wreck_places(chart, kill);
        for point in places.iter().flat_map(|place| place.points()) {
            chances[point] = f64::min(1.0, chances[point] + 1.0 / places.len() as f64);
        }
    }
    chances
}

/// The places where the piece that gave this Kill could lie.
fn wreck_places(chart: &Chart, kill: Cell) -> Vec<Place<'_>> {
    let mut places = Vec::new();
    for (piece, _) in chart.fleet_in(kill.layer) {
        let fits = |point| could_be_wreck(chart, piece, kill, Cell { point, ..kill });
        for shape in piece.shapes() {
            let through_kill = |&part| shape.laid(part, kill.point, chart.size());
            let candidates = shape.points.iter().filter_map(through_kill);
            places.extend(candidates.filter(|place| place.points().all(fits)));
        }
    }
    places
}

/// Could a cell be part of the piece that gave this Kill?
fn could_be_wreck(chart: &Chart, piece: &Piece, kill: Cell, cell: Cell) -> bool {
    let came_before = chart.time_of(cell) < chart.time_of(kill);
    match (chart.signal_at(cell), piece.dies()) {
        _ if cell == kill => true,
        (None, Dies::AtFirstHit) => true,
        (Some(Signal::Miss), Dies::AtFirstHit) => !came_before,
        (Some(Signal::Hit), Dies::WhenAllHit) => came_before,
        _ => false,
    }
}
