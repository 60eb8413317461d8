//! The rules, the solver and the generator.

use std::collections::HashSet;
use std::mem::discriminant;

use gridquest::binary_sudoku::Symbol::{One, Zero};
use gridquest::binary_sudoku::*;
use gridquest::coordinates::Point;
use proptest::prelude::*;

use super::{board, record, rng, side};
use crate::seeded;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// Counts with nothing but the rules: no deduction, and no bits.
fn plain_count(board: &mut Board) -> u64 {
    if board.check().is_err() {
        return 0;
    }
    let Some(cell) = board.blanks().next() else { return 1 };
    let mut total = 0;
    for symbol in [Zero, One] {
        board[cell] = Some(symbol);
        total += plain_count(board);
    }
    board[cell] = None;
    total
}

fn solves(solution: &Board, puzzle: &Board) -> bool {
    let is_kept = |cell| puzzle[cell].is_none() || puzzle[cell] == solution[cell];
    solution.is_solved() && puzzle.size().points().all(is_kept)
}

fn givens(puzzle: &Board) -> Vec<Point> {
    puzzle.size().points().filter(|&cell| puzzle[cell].is_some()).collect()
}

/// A generated puzzle of side 6 with a few cells changed, which may leave it any number of
/// solutions. Half of them allow duplicate lines.
fn spoilt_puzzles() -> impl Strategy<Value = Board> {
    let cells = prop_oneof![Just(Some(Zero)), Just(Some(One)), Just(None), Just(None)];
    let changes = prop::collection::vec((0..36_usize, cells), 0..8);
    (any::<u64>(), "u?:", changes).prop_map(|(seed, options, changes)| {
        let id = generate(side(6), Level::Hard, &mut rng(seed)).id();
        let mut puzzle = Id::read(&id.replace("u:", &options)).unwrap().puzzle;
        for (index, cell) in changes {
            puzzle[Point::new(index % 6, index / 6)] = cell;
        }
        puzzle
    })
}

proptest! {
    #![proptest_config(seeded::cases(60))]

    #[test]
    fn the_solver_agrees_with_plain_backtracking(puzzle in spoilt_puzzles()) {
        let total = plain_count(&mut puzzle.clone());
        prop_assert_eq!(count(&puzzle), total);
        prop_assert_eq!(count(&puzzle.transposed()), total);
        match solve(&puzzle) {
            Solutions::None => prop_assert_eq!(total, 0),
            Solutions::One(only) => prop_assert!(total == 1 && solves(&only, &puzzle)),
            Solutions::Many(a, b) => prop_assert!(a != b && solves(&a, &puzzle) && solves(&b, &puzzle)),
        }
    }

    #[test]
    fn no_solution_goes_against_a_deduction(mut puzzle in spoilt_puzzles()) {
        let total = count(&puzzle);
        while let Some(step) = deduce(&puzzle) {
            puzzle[step.cell] = Some(step.symbol);
        }
        prop_assert_eq!(plain_count(&mut puzzle), total);
    }
}

#[test]
fn a_check_says_which_rule_is_broken_and_where() {
    let three = board("....../....../..0.../..0.../..0.../......");
    let broken = three.check().unwrap_err();
    assert_eq!(broken, Broken::ThreeAlike { line: Line::Column(2), start: 2, symbol: Zero });
    assert_eq!(broken.cells(&three), [2, 3, 4].map(|y| Point::new(2, y)));

    let many = board("..../1.11/..../....");
    assert_eq!(many.check(), Err(Broken::TooMany { line: Line::Row(1), symbol: One }));

    let twins = board("1..1/0..0/1..1/0..0");
    let broken = twins.check().unwrap_err();
    assert_eq!(broken, Broken::Twins(Line::Column(0), Line::Column(3)));
    assert_eq!(broken.cells(&twins).len(), 8);
    assert_eq!(board("10../10../..../....").check(), Ok(()));
}

#[test]
fn there_are_2_72_and_4140_full_boards() {
    assert_eq!([2, 4, 6].map(|cells| count(&Board::empty(side(cells)))), [2, 72, 4140]);
}

#[test]
#[ignore = "slow"]
fn there_are_4_111_116_full_boards_of_side_8() {
    assert_eq!(count(&Board::empty(side(8))), 4_111_116);
}

#[test]
fn a_puzzle_that_another_generator_called_unique_has_28_solutions() {
    let puzzle = board("....1.0./....0.1./..1..0.0/0...1.../11.0.1../...10.1./0...010./....1...");
    assert_eq!(count(&puzzle), 28);
    assert!(matches!(solve(&puzzle), Solutions::Many(..)));
    assert_eq!(Level::of(&puzzle), None);
}

#[test]
fn an_empty_board_of_any_side_has_many_solutions() {
    for cells in (2..=30).step_by(2) {
        let Solutions::Many(first, second) = solve(&Board::empty(side(cells))) else { panic!() };
        assert!(first.is_solved() && second.is_solved() && first != second);
    }
}

#[test]
fn a_full_board_that_breaks_a_rule_has_no_solution_and_no_level() {
    for rows in ["1010/0101/1010/0101", "11/00", "111000/000111/101010/010101/110100/001011"] {
        assert_eq!((solve(&board(rows)), Level::of(&board(rows))), (Solutions::None, None));
    }
}

/// The level of the hardest step on the way, and where the steps lead.
fn step_through(puzzle: &Board) -> (Level, Board) {
    let (mut hardest, mut board) = (Level::Easy, puzzle.clone());
    while let Some(step) = deduce(&board) {
        board[step.cell] = Some(step.symbol);
        hardest = hardest.max(match step.reason {
            Reason::Pair | Reason::Gap | Reason::Half(_) => Level::Easy,
            Reason::LastOne(_) => Level::Medium,
            _ => Level::Hard,
        });
    }
    (hardest, board)
}

#[test]
fn a_generated_puzzle_has_one_solution_and_needs_just_its_level_and_all_its_givens() {
    for (cells, seed) in [(6, 1), (6, 2), (6, 3), (8, 4), (8, 5), (12, 6)] {
        for level in LEVELS {
            let puzzle = generate(side(cells), level, &mut rng(seed));
            let (hardest, end) = step_through(&puzzle);
            assert_eq!((hardest, solve(&puzzle)), (level, Solutions::One(end)), "{puzzle}");
            for cell in givens(&puzzle) {
                let mut fewer = puzzle.clone();
                fewer[cell] = None;
                assert!(Level::of(&fewer).is_none_or(|needed| needed > level), "{fewer}");
            }
        }
    }
}

#[test]
fn a_board_too_small_for_a_level_gets_an_easy_puzzle() {
    let made = |cells| LEVELS.map(|level| Level::of(&generate(side(cells), level, &mut rng(1))));
    assert_eq!(made(2), [Some(Level::Easy); 3]);
    assert_eq!(made(4), [Level::Easy, Level::Easy, Level::Hard].map(Some));
}

#[test]
fn each_reason_is_put_into_words() {
    let (mut seen, mut text) = (HashSet::new(), String::new());
    for seed in 0..3 {
        let mut board = generate(side(10), Level::Hard, &mut rng(seed));
        while let Some(step) = deduce(&board) {
            if seen.insert(discriminant(&step.reason)) {
                let line =
                    board.line(step.line).into_iter().map(|cell| Spelling::Digits.mark(cell));
                text += &format!("{}  {}\n", String::from_iter(line), step.words(Spelling::Digits));
            }
            board[step.cell] = Some(step.symbol);
        }
    }
    assert_eq!(seen.len(), 6);
    record("reasons", &text);
}

#[test]
#[ignore = "slow"]
fn every_side_and_level_is_generated_and_solved_for_many_seeds() {
    for cells in (2..=30).step_by(2) {
        for (seed, level) in (0..12).zip(LEVELS.into_iter().cycle()) {
            let mut puzzle = generate(side(cells), level, &mut rng(seed));
            assert!(matches!(solve(&puzzle), Solutions::One(only) if solves(&only, &puzzle)));

            // With one given turned over, there is real searching to do.
            let cell = givens(&puzzle)[0];
            puzzle[cell] = puzzle[cell].map(Symbol::other);
            if let Solutions::One(found) | Solutions::Many(found, _) = solve(&puzzle) {
                assert!(solves(&found, &puzzle));
            }
        }
    }
}
