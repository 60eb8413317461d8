//! Upper bounds, which show by counting alone that some pieces cannot fit.
//!
//! The plain count is of cells: 26 destroyers need 104, and 10 × 10 has only 100.
//!
//! A colouring argument counts better. Wherever a destroyer lies on this board, it covers a `#`:
//!
//! ```text
//! . . . # . .
//! . . # . . .
//! . # . . . #
//! # . . . # .
//! . . . # . .
//! . . # . . .
//! ```
//!
//! There are eight of them, so nine destroyers cannot fit, though there are cells for nine.

use super::Request;
use crate::coordinates::{Point, Size};
use crate::submarines::Piece;

/// A kind of piece for which there is certainly no room. `None` proves nothing.
pub fn left_out<'a>(size: Size, requests: &[Request<'a>]) -> Option<Request<'a>> {
    let mut free = size.cells();
    for &request in requests {
        if request.count > free / request.piece.area()
            || request.count > upper_bound(request.piece, size)
        {
            return Some(request);
        }
        free -= request.count * request.piece.area();
    }
    None
}

/// No more than this many of a piece fit on an empty board.
fn upper_bound(piece: &Piece, size: Size) -> usize {
    let mut shapes = piece.shapes().to_vec();
    shapes.retain(|shape| shape.corners(size).cells() > 0);
    if shapes.is_empty() {
        return 0;
    }

    // Slanting, upright and level stripes, in as many colours as the piece has cells.
    let colours = piece.area();
    let mut upper_bound = usize::MAX;
    for (dx, dy) in [(1, 1), (1, 0), (0, 1)] {
        let colour = |point: Point| (dx * point.x + dy * point.y) % colours;
        // Moving a shape only swaps the colours round, so one placement speaks for all.
        let covers_every_colour = shapes
            .iter()
            .all(|shape| rarest(shape.points.iter().copied().map(colour), colours) > 0);
        if covers_every_colour {
            upper_bound = upper_bound.min(rarest(size.points().map(colour), colours));
        }
    }
    upper_bound
}

/// How many cells have the rarest colour.
fn rarest(cells: impl Iterator<Item = usize>, colours: usize) -> usize {
    let mut counts = vec![0; colours];
    for colour in cells {
        counts[colour] += 1;
    }
    counts.into_iter().min().unwrap_or(0)
}
