//! A game, its hints, and the console.

use gridquest::binary_sudoku::Symbol::{One, Zero};
use gridquest::binary_sudoku::{Game, Hint, Level, NoSolution, Solutions, play, solve};
use gridquest::console::transcript;
use gridquest::coordinates::Point;

use super::{TRAPS, board, record, rng};

fn game(rows: &str) -> Game {
    Game::new(board(rows)).unwrap()
}

fn play_script(rows: &str, script: &str) -> String {
    let typed = script.replace('/', "\n");
    transcript(7, &typed, |console| play(console, game(rows), Level::Easy, &mut rng(7)))
}

#[test]
fn any_full_board_that_keeps_the_rules_and_the_givens_wins() {
    let puzzle = board("1.../..../..../....");
    let Solutions::Many(first, second) = solve(&puzzle) else { panic!() };
    for solution in [first, second] {
        let mut game = Game::new(puzzle.clone()).unwrap();
        for cell in puzzle.blanks() {
            assert!(!game.is_won() && !matches!(game.hint(), Some(Hint::Mistake(_))));
            game.put(cell, solution[cell]).unwrap();
        }
        assert!(game.is_won());
    }
}

#[test]
fn a_puzzle_with_no_solution_makes_no_game() {
    assert_eq!(Game::new(board("10../10../..0./..0.")).unwrap_err(), NoSolution::DeadEnd);
}

#[test]
fn only_a_move_that_changes_the_board_can_be_undone_and_it_ends_the_redos() {
    let (mut game, cell) = (game(TRAPS), Point::new(0, 1));
    game.put(cell, Some(Zero)).unwrap();
    game.put(cell, Some(Zero)).unwrap();
    game.put(Point::new(2, 4), Some(One)).unwrap_err();
    game.put(Point::new(0, 0), None).unwrap_err();
    assert_eq!((game.undo(), game.undo()), (Some(cell), None));
    assert_eq!(game.board(), game.puzzle());

    game.put(Point::new(1, 1), Some(One)).unwrap();
    assert_eq!(game.redo(), None);
}

#[test]
fn a_refused_move_prints_its_reason_in_digits() {
    let refusal = |x, y| game("1./..").put(Point::new(x, y), Some(One)).unwrap_err().to_string();
    assert_eq!(refusal(1, 0), "that would leave too many 1s in row 0");
    assert_eq!(refusal(0, 0), "(0, 0) is a given, and cannot be changed");
    assert_eq!(refusal(2, 0), "(2, 0) is off the board: x and y run from 0 to 1");
}

#[test]
fn a_hint_points_at_a_mistake_before_it_deduces_from_one() {
    let (mut game, cell) = (game("11../..11/1.1./...."), Point::new(1, 3));
    game.put(Point::new(2, 0), Some(Zero)).unwrap();
    game.put(cell, Some(Zero)).unwrap();
    assert_eq!(game.hint(), Some(Hint::Mistake(cell)));
}

#[test]
fn hints_finish_even_a_puzzle_that_needs_guesses() {
    let mut game = game("..../..../..../....");
    while let Some(hint) = game.hint() {
        match hint {
            Hint::Step(step) => game.put(step.cell, Some(step.symbol)).unwrap(),
            Hint::Peek(cell, symbol) => game.put(cell, Some(symbol)).unwrap(),
            _ => panic!("{hint:?}"),
        }
    }
    assert!(game.board().is_solved());
}

#[test]
fn the_console_shows_each_refusal_and_tells_a_win() {
    let refusals =
        "2 4 x/5 4 X/4 2 1/(5, 2) o/0 0 o/6 0 x/3 4/3 4 q/-1 0 x/redo/undo/hint/help/quit/";
    record("refusals", &play_script(TRAPS, refusals));
    record("win", &play_script("10/..", "undo/0 1 o/0 1 ./undo/1 1 x/y/new/"));
}

#[test]
fn odd_lines_cost_nothing() {
    let huge = "9".repeat(5000);
    let text = play_script("10/0.", &format!("/² 1 x/{huge} 1 x/1 1 \x1b[2J/1 1 xx/1 1 x/n/"));
    assert!(text.contains("Solved!") && !text.contains('\x1b') && !text.contains(&huge));
}
