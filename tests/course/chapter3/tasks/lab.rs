//! Checks for chapter 3.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod boards;
}

use gridquest::grid::Grid;
use gridquest::lists;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use support::boards::*;

use super::chapter;
use crate::check::*;

/// An ocean has its size and a wave of its own in every cell.
pub fn check_new_ocean(task: Task) {
    let examples = [(sized(3, 2), 1), (sized(10, 8), 1)];
    let random = (sizes(14, 14), 0..1000_u64);
    task.check(examples, random, |case, (size, seed)| {
        case.show(format!("new_ocean for a board of {}, with seed {seed}", board(size)));
        let ocean = chapter::new_ocean(size, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        if Grid::from_rows(ocean.clone()).map(|grid| grid.size()) != Ok(board(size)) {
            let shape = format!("rows: {}, cells in each: {}", size.height, size.width);
            return wrong(shape, raw(&ocean));
        }
        if ocean.concat().iter().any(|wave| !"~`".contains(*wave)) {
            return wrong("only the waves ~ and `", raw(&ocean));
        }
        // On a board this large, chance alone makes all the lines alike once in 2^56 oceans.
        let all_alike = |lines: &[Vec<char>]| lines.iter().all(|line| *line == lines[0]);
        let columns = lists::transpose(&ocean).unwrap();
        if size.width.min(size.height) >= 8 && (all_alike(&ocean) || all_alike(&columns)) {
            return wrong("a fresh wave for every cell, not copies of one", raw(&ocean));
        }
        Ok(())
    });
}

/// A mark goes into row y at place x.
pub fn check_put(task: Task) {
    let examples = [(at(2, 0), sized(3, 3))];
    task.check(examples, points_on_boards(), |case, (point, size)| {
        let mark = if point.x % 2 == 0 { '@' } else { '$' };
        case.show(format!("put, with {mark} at {} on a board of {}", cell(point), board(size)));
        let marked = |x, y| if at(x, y) == point { mark } else { '~' };
        let mut ocean = lists::table(size.width, size.height, |_, _| '~');
        chapter::put(&mut ocean, point, mark);
        same(raw(&lists::table(size.width, size.height, marked)), raw(&ocean))
    });
}
