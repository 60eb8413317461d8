//! Part III.

#[allow(dead_code)]
#[path = "../../examples/chapter18.rs"]
mod chapter;
use chapter::*;
use gridquest::window::{Button, Frame, Rect};

fn mirror(board: &Board) -> Board {
    let mut copy = board.clone();
    for row in &mut copy {
        row.reverse();
    }
    copy
}

#[test]
fn a_mirror_after_a_transpose_is_a_quarter_turn() {
    assert_eq!(mirror(&transpose(&read_board("xo .."))), read_board(".x .o"));
}

fn longest_run(line: &[Cell]) -> usize {
    let runs = line.chunk_by(|left, right| left == right);
    runs.filter(|run| run[0].is_some()).map(|run| run.len()).max().unwrap_or(0)
}

#[test]
fn blanks_make_no_run() {
    let lines = read_board("x....oox ....");
    assert_eq!([longest_run(&lines[0]), longest_run(&lines[1])], [2, 0]);
}

fn count_full_boards(side: usize, dice: &mut Dice) -> usize {
    solutions(&vec![vec![None; side]; side], usize::MAX, dice).len()
}

#[test]
fn there_are_72_full_boards_of_side_4() {
    assert_eq!(count_full_boards(4, &mut Dice::seed_from_u64(7)), 72);
}

fn dig_deeper(puzzle: &Board, dice: &mut Dice) -> Board {
    let mut puzzle = puzzle.clone();
    for point in Size::new(puzzle.len(), puzzle.len()).points() {
        let fewer = with(&puzzle, point, None);
        if solutions(&fewer, 2, dice).len() == 1 {
            puzzle = fewer;
        }
    }
    puzzle
}

#[test]
fn a_puzzle_that_is_dug_deeper_has_one_solution_but_needs_a_guess() {
    let mut dice = Dice::seed_from_u64(7);
    let deeper = dig_deeper(&read_board(PUZZLE), &mut dice);
    assert_eq!(solutions(&deeper, 2, &mut dice), [deduce(&read_board(PUZZLE))]);
    assert!(!blanks(&deduce(&deeper)).is_empty());
}

fn redo(game: &mut Game, undone: &mut Vec<Board>) {
    if let Some(later) = undone.pop() {
        game.history.push(game.board.clone());
        game.board = later;
    }
}

#[test]
fn a_move_that_is_redone_can_be_undone_again() {
    let mut game = Game::new(read_board(PUZZLE));
    game.click(Point::new(0, 0), Button::Right);
    let (after, mut undone) = (game.clone(), vec![game.board.clone()]);
    game.undo();
    redo(&mut game, &mut undone);
    assert_eq!(game, after);
}

fn tick(clock: &mut f32, game: &Game, frame: &Frame) -> String {
    if !blanks(&game.board).is_empty() {
        *clock += frame.seconds;
    }
    let seconds = *clock as usize;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[test]
fn the_clock_stops_at_a_win() {
    let (mut clock, mut frame) = (60.0, Frame::new(Rect::new(0.0, 0.0, 1.0, 1.0), []));
    frame.seconds = 5.5;
    assert_eq!(tick(&mut clock, &Game::new(read_board("x. ..")), &frame), "1:05");
    assert_eq!(tick(&mut clock, &Game::new(read_board("xo ox")), &frame), "1:05");
}
