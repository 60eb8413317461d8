//! Part III.

#[path = "../../examples/chapter16.rs"]
mod chapter16;
#[path = "../../examples/chapter17.rs"]
mod chapter17;
#[path = "../../examples/chapter18.rs"]
mod chapter18;

use gridquest::console::transcript;
use gridquest::window::{Button, Event, Frame, Key, Rect};

use crate::{snapshot, survives_odd_lines};

#[test]
fn chapter16_refuses_what_breaks_a_rule() {
    snapshot("chapter16", chapter16::play, "2 1 o/2 1 x/5 0 o/(1, 4) X/1 4 ./help/quit/");
}

#[test]
fn chapter16_can_be_won() {
    use chapter17::{PUZZLE, blanks, deduce, read_board};
    let puzzle = read_board(PUZZLE);
    let solution = deduce(&puzzle);
    let typed =
        |point: &chapter17::Point| format!("{point} {:?}\n", solution[point.y][point.x].unwrap());
    let moves: String = blanks(&puzzle).iter().map(typed).collect();
    assert!(transcript(7, &moves, chapter16::play).ends_with("Solved!\n"));
}

#[test]
fn chapter17_makes_a_puzzle_hints_and_solves() {
    snapshot("chapter17", chapter17::play, "hint/solve/quit/");
}

#[test]
fn chapter18_plays_in_the_console_when_there_is_no_window() {
    snapshot("chapter18", chapter18::play, "quit/");
}

#[test]
fn chapter18_is_won_by_following_its_hints_with_the_mouse() {
    use chapter18::*;
    let (window, mut dice) = (Rect::new(0.0, 0.0, 640.0, 480.0), Dice::seed_from_u64(7));
    let mut game = Game::new(new_puzzle(SIDE, &mut dice));
    let mut send = |game: &mut Game, event| update(game, &Frame::new(window, [event]), &mut dice);
    let mut log = String::new();
    while !blanks(&game.board).is_empty() {
        send(&mut game, Event::Key(Key::Char('h')));
        let spot = cell_rect(board_area(window), game.marked[0]).centre();
        log += &format!("{}\n", game.message);
        send(&mut game, Event::Press(Button::Left, spot));
        if !game.marked.is_empty() {
            log += &format!("  {}\n", game.message);
            send(&mut game, Event::Press(Button::Right, spot));
        }
    }
    crate::record("chapter18_hints", &log);
    assert!(paint(&game, window).texts().any(|(_, text)| text == "Solved!"));

    send(&mut game, Event::Key(Key::Char('u')));
    assert_eq!(blanks(&game.board).len(), 1);
    let old = game.puzzle.clone();
    send(&mut game, Event::Key(Key::Char('n')));
    assert!(game.puzzle != old && game.board == game.puzzle);
}

#[test]
fn odd_lines_trip_no_chapter() {
    survives_odd_lines(&[chapter16::play, chapter17::play]);
}
