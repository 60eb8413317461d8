//! The answers to the teasers of chapter 17. Its page includes them from here.

use rand::SeedableRng;

use super::chapter::*;

fn count_full_boards(side: usize, rng: &mut GameRng) -> usize {
    solutions(&vec![vec![None; side]; side], usize::MAX, rng).len()
}

#[test]
fn there_are_72_full_boards_of_side_4() {
    assert_eq!(count_full_boards(4, &mut GameRng::seed_from_u64(7)), 72);
}

fn dig_deeper(puzzle: &Board, rng: &mut GameRng) -> Board {
    let mut puzzle = puzzle.clone();
    for point in Size::new(puzzle.len(), puzzle.len()).points() {
        let fewer = with(&puzzle, point, None);
        if solutions(&fewer, 2, rng).len() == 1 {
            puzzle = fewer;
        }
    }
    puzzle
}

#[test]
fn a_puzzle_that_is_dug_deeper_has_one_solution_but_needs_a_guess() {
    let mut rng = GameRng::seed_from_u64(7);
    let deeper = dig_deeper(&read_board(PUZZLE), &mut rng);
    assert_eq!(solutions(&deeper, 2, &mut rng), [deduce(&read_board(PUZZLE))]);
    assert!(!blanks(&deduce(&deeper)).is_empty());
}
