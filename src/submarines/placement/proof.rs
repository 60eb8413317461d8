//! Showing by counting alone that some pieces cannot fit.
//!
//! The plain count is of cells: 26 destroyers need 104, and 10 × 10 has only 100.
//!
//! Stripes count better. Wherever a destroyer lies on this board, it covers a `#`:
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

use super::Order;
use crate::coordinates::{Point, Size};
use crate::submarines::Piece;

/// A kind of piece for which there is certainly no room. `None` proves nothing.
pub fn left_out<'a>(size: Size, orders: &[Order<'a>]) -> Option<Order<'a>> {
    let mut free = size.cells();
    for &order in orders {
        if order.count > free / order.piece.area() || order.count > most(order.piece, size) {
            return Some(order);
        }
        free -= order.count * order.piece.area();
    }
    None
}

/// No more than this many of a piece fit on an empty board.
fn most(piece: &Piece, size: Size) -> usize {
    let mut shapes = piece.shapes().to_vec();
    shapes.retain(|shape| shape.corners(size).cells() > 0);
    if shapes.is_empty() {
        return 0;
    }

    // Slanting, upright and level stripes, in as many colours as the piece has cells.
    let colours = piece.area();
    let mut most = usize::MAX;
    for (across, down) in [(1, 1), (1, 0), (0, 1)] {
        let colour = |point: Point| (across * point.x + down * point.y) % colours;
        // Moving a shape only swaps the colours round, so one place speaks for all.
        let covers_every_colour = shapes
            .iter()
            .all(|shape| rarest(shape.points.iter().copied().map(colour), colours) > 0);
        if covers_every_colour {
            most = most.min(rarest(size.points().map(colour), colours));
        }
    }
    most
}

/// How many cells have the rarest colour.
fn rarest(cells: impl Iterator<Item = usize>, colours: usize) -> usize {
    let mut counts = vec![0; colours];
    for colour in cells {
        counts[colour] += 1;
    }
    counts.into_iter().min().unwrap_or(0)
}
