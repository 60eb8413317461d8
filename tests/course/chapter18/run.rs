//! Scripted runs of chapter 18. Its page shows parts of the snapshots.

use gridquest::window::{Button, Event, Frame, Key, Rect};
use rand::SeedableRng;

use super::chapter;
use crate::script::{record, snapshot};

#[test]
fn it_plays_in_the_console_when_there_is_no_window() {
    snapshot("run", chapter::play, "quit/");
}

#[test]
fn it_is_won_by_following_its_hints_with_the_mouse() {
    use chapter::*;
    let (window, mut rng) = (Rect::new(0.0, 0.0, 640.0, 480.0), GameRng::seed_from_u64(7));
    let mut game = Game::new(new_puzzle(SIDE, &mut rng));
    let mut send = |game: &mut Game, event| update(game, &Frame::new(window, [event]), &mut rng);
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
    record("hints", &log);
    assert!(paint(&game, window).texts().any(|(_, text)| text == "Solved!"));

    send(&mut game, Event::Key(Key::Char('u')));
    assert_eq!(blanks(&game.board).len(), 1);
    let old = game.puzzle.clone();
    send(&mut game, Event::Key(Key::Char('n')));
    assert!(game.puzzle != old && game.board == game.puzzle);
}
