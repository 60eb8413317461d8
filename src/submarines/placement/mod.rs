//! Finding room for a fleet.
//!
//! No piece leaves its layer, so each layer is a puzzle of its own. It gets three tries, from the
//! cheapest to the dearest:
//!
//! 1. [`proof`] counts cells, and may show at once that the pieces cannot fit.
//! 2. [`scatter`] drops each piece on any place that is still free. This nearly always works, and
//!    it can give every legal layout.
//! 3. [`search`] backtracks, for a layer so full that early pieces leave no room for later ones.

mod proof;
mod search;

use rand::Rng;
use rand::seq::SliceRandom;

use super::shape::Place;
use super::{Layer, Piece, SetupError};
use crate::coordinates::{Point, Size};
use crate::grid::Grid;

/// How often to scatter a layer before turning to the search.
const SCATTERINGS: usize = 10;

/// For each ship, the index of its kind and the cells that it covers.
type Layout = Vec<(usize, Vec<Point>)>;

/// One kind of piece, and how many of it need room.
#[derive(Clone, Copy)]
struct Order<'a> {
    kind: usize,
    piece: &'a Piece,
    count: usize,
}

/// Why there is no layout.
enum Failure {
    Impossible,
    OutOfSteps,
}

/// Finds a place for every piece of the fleet.
pub fn place(
    size: Size,
    fleet: &[(Piece, usize)],
    rng: &mut impl Rng,
) -> Result<Layout, SetupError> {
    let mut layout = Layout::new();
    for layer in Layer::ALL {
        let mut orders = Vec::new();
        for (kind, (piece, count)) in fleet.iter().enumerate() {
            if piece.layer() == layer {
                orders.push(Order { kind, piece, count: *count });
            }
        }
        // Large pieces go first, since small ones can fill the gaps between them.
        orders.sort_by_key(|order| std::cmp::Reverse(order.piece.area()));
        layout.extend(place_layer(size, &orders, rng)?);
    }
    Ok(layout)
}

fn place_layer(size: Size, orders: &[Order], rng: &mut impl Rng) -> Result<Layout, SetupError> {
    if let Some(order) = proof::left_out(size, orders) {
        return Err(blame(order, Failure::Impossible, size));
    }
    let mut outcome = scatter(size, orders, rng);
    for _ in 1..SCATTERINGS {
        outcome = outcome.or_else(|_| scatter(size, orders, rng));
    }
    outcome.or_else(|left_out| {
        search::pack(size, orders, rng).map_err(|failure| blame(left_out, failure, size))
    })
}

fn blame(order: Order, failure: Failure, size: Size) -> SetupError {
    let (piece, wanted) = (order.piece.name().to_string(), order.count);
    match failure {
        Failure::Impossible => SetupError::NoRoom { piece, wanted, size },
        Failure::OutOfSteps => SetupError::GaveUp { piece, wanted, size },
    }
}

/// Shuffles the places of each kind, and takes the first free ones. The error is what was left out.
fn scatter<'a>(size: Size, orders: &[Order<'a>], rng: &mut impl Rng) -> Result<Layout, Order<'a>> {
    let mut taken = Grid::new(size, false);
    let mut layout = Layout::new();
    for &order in orders {
        let mut places: Vec<Place> = order.piece.places(size).collect();
        places.shuffle(rng);
        let mut places = places.into_iter();
        for _ in 0..order.count {
            let place = places.find(|place| place.points().all(|point| !taken[point]));
            let points: Vec<Point> = place.ok_or(order)?.points().collect();
            for &point in &points {
                taken[point] = true;
            }
            layout.push((order.kind, points));
        }
    }
    Ok(layout)
}
