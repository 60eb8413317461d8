//! Finding room for a fleet.
//!
//! No piece leaves its layer, so each layer is a puzzle of its own. It gets three tries, from the
//! cheapest to the most costly:
//!
//! 1. [`bounds`] counts cells, and may show at once that the pieces cannot fit.
//! 2. [`place_randomly`] gives each piece any placement that is still free. This nearly always
//!    works, and it can give every legal layout.
//! 3. [`search`] backtracks, for a layer so full that early pieces leave no room for later ones.

mod bounds;
mod search;

use rand::Rng;
use rand::seq::SliceRandom;

use super::shape::Placement;
use super::{Layer, Piece, SetupError};
use crate::coordinates::{Point, Size};
use crate::grid::Grid;

/// How often to place a layer at random before turning to the search.
const RANDOM_ATTEMPTS: usize = 10;

/// For each ship, the index of its kind and the cells that it covers.
type Layout = Vec<(usize, Vec<Point>)>;

/// One kind of piece, and how many of it need room.
#[derive(Clone, Copy)]
struct Request<'a> {
    kind: usize,
    piece: &'a Piece,
    count: usize,
}

/// Why there is no layout.
enum Failure {
    Impossible,
    OutOfSteps,
}

/// Finds a placement for every piece of the fleet.
pub fn place_fleet(
    size: Size,
    fleet: &[(Piece, usize)],
    rng: &mut impl Rng,
) -> Result<Layout, SetupError> {
    let mut layout = Layout::new();
    for layer in Layer::ALL {
        let mut requests = Vec::new();
        for (kind, (piece, count)) in fleet.iter().enumerate() {
            if piece.layer() == layer {
                requests.push(Request { kind, piece, count: *count });
            }
        }
        // Large pieces go first, since small ones can fill the spaces between them.
        requests.sort_by_key(|request| std::cmp::Reverse(request.piece.area()));
        layout.extend(place_layer(size, &requests, rng)?);
    }
    Ok(layout)
}

fn place_layer(size: Size, requests: &[Request], rng: &mut impl Rng) -> Result<Layout, SetupError> {
    if let Some(request) = bounds::left_out(size, requests) {
        return Err(setup_error(request, Failure::Impossible, size));
    }
    let mut outcome = place_randomly(size, requests, rng);
    for _ in 1..RANDOM_ATTEMPTS {
        outcome = outcome.or_else(|_| place_randomly(size, requests, rng));
    }
    outcome.or_else(|left_out| {
        search::pack(size, requests, rng).map_err(|failure| setup_error(left_out, failure, size))
    })
}

fn setup_error(request: Request, failure: Failure, size: Size) -> SetupError {
    let (piece, wanted) = (request.piece.name().to_string(), request.count);
    match failure {
        Failure::Impossible => SetupError::NoRoom { piece, wanted, size },
        Failure::OutOfSteps => SetupError::GaveUp { piece, wanted, size },
    }
}

/// Shuffles each kind's placements, and takes the first free ones. The error is what was left out.
fn place_randomly<'a>(
    size: Size,
    requests: &[Request<'a>],
    rng: &mut impl Rng,
) -> Result<Layout, Request<'a>> {
    let mut occupied = Grid::new(size, false);
    let mut layout = Layout::new();
    for &request in requests {
        let mut placements: Vec<Placement> = request.piece.placements(size).collect();
        placements.shuffle(rng);
        let mut placements = placements.into_iter();
        for _ in 0..request.count {
            let placement =
                placements.find(|placement| placement.points().all(|point| !occupied[point]));
            let points: Vec<Point> = placement.ok_or(request)?.points().collect();
            for &point in &points {
                occupied[point] = true;
            }
            layout.push((request.kind, points));
        }
    }
    Ok(layout)
}
