//! The answers to the teasers of chapter 19. Its page includes them from here.

use gridquest::coordinates::Point;

use super::chapter::*;

fn trail_along(length: usize) -> Trail {
    let mut trail = Trail { head: None };
    for x in 0..length {
        trail.push(Point::new(x, 0));
    }
    trail
}

fn turned_round(mut trail: Trail) -> Trail {
    let mut turned = Trail { head: None };
    while let Some(cell) = trail.pop() {
        turned.push(cell);
    }
    turned
}

#[test]
fn a_turned_trail_starts_with_its_oldest_footprint() {
    assert_eq!(turned_round(trail_along(3)).cells(), [0, 1, 2].map(|x| Point::new(x, 0)));
}

impl Drop for Trail {
    fn drop(&mut self) {
        while self.pop().is_some() {}
    }
}

#[test]
fn a_million_footprints_are_freed_without_recursion() {
    let trail = trail_along(1_000_000);
    assert_eq!(trail.cells().len(), 1_000_000);
    drop(trail);
}
