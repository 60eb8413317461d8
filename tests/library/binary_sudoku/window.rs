//! The window, with no display.

use gridquest::binary_sudoku::Symbol::{One, Zero};
use gridquest::binary_sudoku::{Game, Level, Screen};
use gridquest::coordinates::Point;
use gridquest::window::{Button, Event, Frame, Key, Picture, Rect, Shape};

use super::{TRAPS, board, rng, side};

const AREA: Rect = Rect::new(0.0, 0.0, 900.0, 720.0);

fn screen(rows: &str) -> Screen {
    Screen::new(Game::new(board(rows)).unwrap(), Level::Easy, &mut rng(7))
}

fn look(screen: &mut Screen) -> Picture {
    screen.frame(&Frame::new(AREA, []))
}

fn click(screen: &mut Screen, button: Button, x: usize, y: usize) -> Picture {
    let spot = screen.place(Point::new(x, y), AREA).centre();
    screen.frame(&Frame::new(AREA, [Event::Press(button, spot)]))
}

fn push(screen: &mut Screen, caption: &str) -> Picture {
    let (rect, _) = look(screen).texts().find(|&(_, text)| text == caption).unwrap();
    screen.frame(&Frame::new(AREA, [Event::Press(Button::Left, rect.centre())]))
}

fn press(screen: &mut Screen, keys: &[Key]) -> Picture {
    screen.frame(&Frame::new(AREA, keys.iter().copied().map(Event::Key).collect::<Vec<_>>()))
}

fn says(picture: &Picture, words: &str) -> bool {
    picture.texts().any(|(_, text)| text.contains(words))
}

/// The cells that have a frame of their own, as a `#` each. No colour is looked at.
fn framed(screen: &mut Screen) -> String {
    let picture = look(screen);
    let mark = |x, y| {
        let place = screen.place(Point::new(x, y), AREA);
        let frames = |shape: &Shape| matches!(shape, Shape::Outline(rect, ..) if *rect == place);
        if picture.shapes.iter().any(frames) { '#' } else { '.' }
    };
    (0..6).map(|y| (0..6).map(|x| mark(x, y)).collect()).collect::<Vec<String>>().join("/")
}

#[test]
fn left_puts_a_1_right_puts_a_0_and_the_same_click_clears() {
    let (mut screen, cell) = (screen(TRAPS), Point::new(5, 3));
    let mut after = |button| {
        click(&mut screen, button, cell.x, cell.y);
        screen.game().board()[cell]
    };
    let clicks = [Button::Left, Button::Left, Button::Left, Button::Right, Button::Right];
    assert_eq!(clicks.map(&mut after), [Some(One), None, Some(One), Some(Zero), None]);

    push(&mut screen, "Swap");
    click(&mut screen, Button::Left, cell.x, cell.y);
    assert_eq!(screen.game().board()[cell], Some(Zero));
}

#[test]
fn each_refusal_is_framed_on_its_cells_or_on_both_whole_lines() {
    let mut screen = screen(TRAPS);
    assert!(says(&click(&mut screen, Button::Right, 0, 0), "is a given"));
    assert_eq!(framed(&mut screen), "#...../....../....../....../....../......");
    assert!(says(&click(&mut screen, Button::Left, 2, 4), "three 1s together in row 4"));
    assert_eq!(framed(&mut screen), "....../....../....../....../###.../......");
    assert!(says(&click(&mut screen, Button::Left, 5, 4), "too many 1s in row 4"));
    assert_eq!(framed(&mut screen), "....../....../....../....../##..##/......");
    assert_eq!(screen.game().board(), &board(TRAPS));

    click(&mut screen, Button::Left, 4, 2);
    assert!(!framed(&mut screen).contains('#'));
    assert!(says(&click(&mut screen, Button::Right, 5, 2), "row 0 the same as row 2"));
    assert_eq!(framed(&mut screen), "######/....../######/....../....../......");
}

#[test]
fn a_given_and_an_entry_differ_in_shape() {
    let mut screen = screen(TRAPS);
    let picture = click(&mut screen, Button::Left, 3, 1);
    let is_disc = |x, y| {
        let place = screen.place(Point::new(x, y), AREA);
        picture.shapes.iter().any(|shape| match shape {
            Shape::Fill(rect, radius, _) => {
                place.contains(rect.centre()) && 2.0 * radius >= rect.width
            }
            _ => false,
        })
    };
    assert!(is_disc(3, 1) && !is_disc(0, 0));
}

#[test]
fn each_line_has_its_counts_beyond_its_end() {
    let mut screen = screen(TRAPS);
    let picture = look(&mut screen);
    let corner = screen.place(Point::new(5, 5), AREA).at(1.0, 1.0);
    let line = screen.place(Point::new(1, 4), AREA).centre();
    let numbers = |is_there: &dyn Fn(Rect) -> bool| {
        let texts = picture.texts().filter(|&(rect, text)| text.len() == 1 && is_there(rect));
        texts.map(|(_, text)| text).collect::<Vec<_>>()
    };
    assert_eq!(numbers(&|rect| rect.x >= corner.x && rect.centre().y == line.y), ["3", "0"]);
    assert_eq!(numbers(&|rect| rect.y >= corner.y && rect.centre().x == line.x), ["1", "2"]);
}

#[test]
fn the_keyboard_alone_wins_and_starts_a_new_game() {
    let mut screen = screen("1./..");
    press(&mut screen, &[Key::Up, Key::Left, Key::Right, Key::Right, Key::Char('0'), Key::Erase]);
    assert_eq!(screen.game().board(), &board("1./.."));
    press(&mut screen, &[Key::Char('u'), Key::Down, Key::Down, Key::Char('x')]);
    assert!(says(&press(&mut screen, &[Key::Char('h')]), "(0, 1) is a 0"));
    assert!(says(&press(&mut screen, &[Key::Char('o')]), "Solved!"));
    assert!(!says(&press(&mut screen, &[Key::Enter]), "Solved!"));
}

#[test]
fn the_buttons_undo_redo_and_ask_before_they_throw_work_away() {
    let mut screen = screen(TRAPS);
    click(&mut screen, Button::Left, 3, 1);
    push(&mut screen, "Undo");
    assert_eq!(screen.game().board(), &board(TRAPS));
    for caption in ["Redo", "+", "+", "−", "Level: easy"] {
        push(&mut screen, caption);
    }
    assert!(says(&push(&mut screen, "New game"), "again"));
    assert_eq!(screen.game().board()[Point::new(3, 1)], Some(One));

    push(&mut screen, "New game");
    let puzzle = screen.game().puzzle();
    assert_eq!((puzzle.side(), Level::of(puzzle)), (side(8), Some(Level::Medium)));
}

#[test]
fn everything_stays_inside_a_window_of_any_shape() {
    for (width, height) in [(900.0, 720.0), (360.0, 640.0), (500.0, 500.0), (2400.0, 400.0)] {
        for rows in ["1./..".to_string(), vec![".".repeat(30); 30].join("/")] {
            let picture = screen(&rows).frame(&Frame::new(Rect::new(0.0, 0.0, width, height), []));
            for (rect, text) in picture.texts() {
                let corner = rect.at(1.0, 1.0);
                assert!(
                    rect.x.min(rect.y) >= 0.0 && corner.x <= width && corner.y <= height,
                    "{text}"
                );
            }
        }
    }
    let nothing = Frame::new(Rect::new(0.0, 0.0, 0.0, 0.0), [Event::Key(Key::Char('1'))]);
    assert!(says(&screen(TRAPS).frame(&nothing), "is a given"));
}
