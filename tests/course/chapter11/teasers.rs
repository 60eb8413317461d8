//! The answers to the teasers of chapter 11. Its page includes them from here.

use super::chapter::*;

fn how_many<T: Copy + PartialEq>(grid: &Grid<T>, wanted: T) -> usize {
    let mut found = 0;
    for row in grid.rows() {
        for value in row {
            if value == wanted {
                found += 1;
            }
        }
    }
    found
}

#[test]
fn a_survey_finds_every_chest() {
    let game = Game::new(&mut new_rng(1));
    assert_eq!(how_many(&survey(&game.hunt), Reading::Found), 3);
}
