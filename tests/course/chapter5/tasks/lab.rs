//! Checks for chapter 5.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod boards;
}

use gridquest::sonar::{Chests, Settings};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use support::boards::*;

use super::chapter;
use crate::check::*;

/// All cells come row by row.
pub fn check_all_cells(task: Task) {
    task.check([sized(3, 2)], sizes(6, 6), |case, size| {
        case.show(format!("all_cells for a board of {}\n{}", board(size), picture(size, &[])));
        let expected: Vec<_> = board(size).points().map(|p| at(p.x, p.y)).collect();
        same(list(&expected), list(&chapter::all_cells(size)))
    });
}

fn library_accepts(size: chapter::Size, chests: Chests) -> bool {
    let settings = Settings { size: board(size), chests, ..Settings::default() };
    settings.check().is_ok()
}

/// Chests get cells of their own and any cell can get one.
pub fn check_hide_chests(task: Task) {
    let examples = [1, 2, 3].map(|count| (count, sized(2, 1), 1));
    let random = (0..14_usize, sizes(4, 3), 0..1000_u64);
    task.with_cases(200).check(examples, random, |case, (count, size, seed)| {
        let on = board(size);
        case.show(format!(
            "hide_chests with a count of {count}, on a board of {on}, with seed {seed}\n{}",
            picture(size, &[])
        ));
        let fits = count == 0 || library_accepts(size, Chests::Random(count));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut used = Vec::new();
        // Chance alone leaves a cell out of all these tries less than once in 10^10 runs.
        for _ in 0..360 / count.max(1) {
            let chests = match chapter::hide_chests(count, size, &mut rng) {
                None if fits => return wrong("Some list, since the chests fit", "None"),
                None => return Ok(()),
                Some(chests) if !fits => {
                    return wrong("None, as they do not fit", list(&chests));
                }
                Some(chests) => chests,
            };
            let cells = Chests::At(chests.iter().copied().map(cell).collect());
            if chests.len() != count || (count > 0 && !library_accepts(size, cells)) {
                let expected = format!("a list of length {count}, on the board, no two alike");
                return wrong(expected, list(&chests));
            }
            used.extend(chests.into_iter().map(cell));
        }
        match on.points().find(|point| !used.contains(point)) {
            Some(never) if count > 0 => wrong(
                "that any cell can get a chest",
                format!("try after try with no chest at {never}"),
            ),
            _ => Ok(()),
        }
    });
}
