//! Scripted runs of chapter 18. Its page shows parts of the snapshots.

use gridquest::window::{Button, Event, Frame, Key, Rect, Spot};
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
}

#[test]
fn a_new_game_asks_first_if_moves_would_be_lost() {
    use chapter::*;
    let mut rng = GameRng::seed_from_u64(7);
    let mut press = |game: &mut Game, keys: &str| {
        let events: Vec<Event> = keys.chars().map(|key| Event::Key(Key::Char(key))).collect();
        update(game, &Frame::new(Rect::new(0.0, 0.0, 640.0, 480.0), events), &mut rng);
    };
    let mut game = Game::new(read_board(PUZZLE));
    game.click(Point::new(0, 0), Button::Right);
    let begun = game.board.clone();
    press(&mut game, "nhn");
    assert_eq!(game.board, begun);
    assert_eq!(game.message, "Press N again to give up this puzzle.");

    for _ in 0..2 {
        let old = game.puzzle.clone();
        press(&mut game, "n");
        assert!(game.puzzle != old && game.board == game.puzzle);
    }
}

#[test]
fn each_row_and_column_has_its_number_before_it() {
    use chapter::*;
    let window = Rect::new(0.0, 0.0, 640.0, 480.0);
    let (picture, area) = (paint(&Game::new(read_board(PUZZLE)), window), board_area(window));
    for index in 0..SIDE {
        let Spot { x, y } = cell_rect(area, Point::new(index, index)).centre();
        for spot in [Spot { x, y: area.y - 5.0 }, Spot { x: area.x - 5.0, y }] {
            let found = picture.texts().find(|(rect, _)| rect.contains(spot));
            assert_eq!(found.unwrap().1, index.to_string());
        }
    }
}
