//! The answers to the teasers of chapter 18. Its page includes them from here.

use gridquest::window::{Button, Frame, Rect};

use super::chapter::*;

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
