//! The quest: its rules, its console and its window.

use gridquest::console::transcript;
use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use gridquest::path::Direction::*;
use gridquest::quest::{self, Game, GameError, Level, Map, Screen, Status, Tiles};
use gridquest::window::{Button, Event, Frame, Key, Picture, Rect, Shape, Spot};

const AREA: Rect = Rect::new(0.0, 0.0, 900.0, 720.0);

fn corridor(fuel: usize) -> Game {
    let map = Map::parse("GGG\nBGG", &Tiles::default()).unwrap();
    let (start, nut) = (Point::new(0, 0), Point::new(2, 0));
    Game::new(vec![Level { id: "corridor".into(), map, start, nut, fuel }]).unwrap()
}

fn field(side: usize) -> Game {
    let map = Map::from(Grid::new(Size::new(side, side), true));
    let (start, nut) = (Point::new(side / 2, side / 2), Point::new(side - 1, 0));
    Game::new(vec![Level { id: "field".into(), map, start, nut, fuel: 999 }]).unwrap()
}

fn built_in() -> Game {
    Game::new(Level::built_in()).unwrap()
}

#[test]
fn a_bump_is_free() {
    let mut game = corridor(2);
    assert!([Up, Left, Down, DownRight].into_iter().all(|direction| !game.walk(direction)));
    assert_eq!((game.squirrel(), game.fuel()), (Point::new(0, 0), 2));
}

#[test]
fn the_last_fuel_can_win_and_nothing_moves_afterwards() {
    for (fuel, status, x) in
        [(3, Status::Won, 2), (2, Status::Won, 2), (1, Status::Lost, 1), (0, Status::Lost, 0)]
    {
        let mut game = corridor(fuel);
        for direction in [Right, Right, Down] {
            game.walk(direction);
        }
        assert_eq!((game.status(), game.squirrel()), (status, Point::new(x, 0)));
    }
}

#[test]
fn a_game_needs_a_level() {
    assert_eq!(Game::new(Vec::new()).unwrap_err(), GameError::NoLevels);
}

#[test]
fn the_default_level_has_its_three_walls() {
    let Level { map, start, nut, fuel, .. } = Level::default();
    let letter = |cell: Point| match (cell.x, cell.y) {
        (10..=16, 3) | (3, 15..=19) => 'R',
        (0..=4, 12) => 'B',
        _ => 'G',
    };
    assert_eq!(map.letters(), &Grid::from_fn(Size::new(20, 20), letter));
    assert_eq!((start, nut, fuel), (Point::new(1, 13), Point::new(5, 5), 20));
}

#[test]
fn a_map_file_loads_as_the_map_that_it_draws() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/quest/levels/meadow.map");
    assert_eq!(Map::load(file.as_ref(), &Tiles::default()).unwrap(), Level::default().map);
}

#[test]
fn a_side_of_a_map_may_have_4096_cells_and_no_more() {
    let parse = |cell: &str, count| Map::parse(&cell.repeat(count), &Tiles::default());
    for (cell, size) in [("G", Size::new(4096, 1)), ("G\n", Size::new(1, 4096))] {
        assert_eq!(parse(cell, 4096).unwrap().size(), size);
        let error = parse(cell, 4097).unwrap_err().to_string();
        assert!(error.ends_with("the limit is 4096 cells a side"), "{error}");
    }
}

#[test]
fn every_built_in_level_but_the_last_can_be_won() {
    let mut game = built_in();
    for _ in 1..Level::built_in().len() {
        for direction in game.way().unwrap().moves {
            assert!(game.walk(direction), "{}", game.level().id);
        }
        assert_eq!(game.status(), Status::Won);
        game.next_level();
    }
    assert_eq!(game.way(), Err(quest::NoPath::WalledOff));
    game.next_level();
    assert_eq!(game.level(), &Level::default());
}

fn typed(game: Game, script: &str) -> String {
    transcript(7, &script.replace('/', "\n"), |console| quest::play(console, game))
}

#[test]
fn a_loss_and_then_a_win_are_told_in_full() {
    let script = "u/way/R d/l/restart/north//help/right 9/next/r u r/quit/";
    insta::assert_snapshot!(typed(corridor(2), script));
}

#[test]
fn moves_can_be_typed_in_many_ways() {
    for line in ["r4 u8", "rrrruuuuuuuu", " Right 4, UP 8 ", "r4u99999999", "\x1b[C4\x1b[A8"] {
        let text = typed(built_in(), line);
        assert!(text.contains("You win!") && !text.contains('\x1b'), "{line}");
    }
}

#[test]
fn a_refused_line_costs_nothing() {
    let huge = format!("r{}", "9".repeat(5000));
    for line in ["r4 x", "-1 0", "r²", "r-1", "r0", "4", "\x1b[2J", &huge] {
        let text = typed(built_in(), line);
        assert!(text.contains("Sorry") && text.matches("Fuel [").count() == 1, "{line}");
        assert!(!text.contains('\x1b') && text.len() < 2000);
    }
}

#[test]
fn the_console_shows_the_part_of_a_large_map_around_the_squirrel() {
    let text = typed(field(300), "way/");
    assert!(text.contains("This is (115, 140) to (184, 160) of a map of 300 × 300."));
    assert!(text.contains(&format!("\n{}@", ".".repeat(35))) && text.contains("299 moves"));
}

fn press(screen: &mut Screen, keys: &[Key]) -> Picture {
    screen.frame(&Frame::new(AREA, keys.iter().map(|&key| Event::Key(key)).collect::<Vec<_>>()))
}

fn click(screen: &mut Screen, area: Rect, spot: Spot) -> Picture {
    screen.frame(&Frame::new(area, [Event::Press(Button::Left, spot)]))
}

fn says(picture: &Picture, words: &str) -> bool {
    picture.texts().any(|(_, text)| text.contains(words))
}

fn images(picture: &Picture) -> usize {
    picture.shapes.iter().filter(|shape| matches!(shape, Shape::Image(..))).count()
}

#[test]
fn the_window_tells_of_a_loss_a_restart_a_win_and_the_next_level() {
    let mut screen = Screen::new(built_in());
    assert!(says(&press(&mut screen, &[Key::Left, Key::Right].repeat(10)), "out of fuel"));
    assert!(says(&press(&mut screen, &[Key::Char('r')]), "Fuel 20 of 20"));
    press(&mut screen, &[Key::Right; 4]);
    assert!(says(&press(&mut screen, &[Key::Up; 8]), "You win!"));
    assert!(says(&press(&mut screen, &[Key::Char('n')]), "garden"));
}

#[test]
fn the_way_is_shown_as_arrows_and_follows_the_squirrel() {
    let mut screen = Screen::new(built_in());
    let plain = images(&press(&mut screen, &[]));
    for (key, moves) in [(Key::Char('h'), 12), (Key::Right, 11), (Key::Down, 12)] {
        let picture = press(&mut screen, &[key]);
        assert!(says(&picture, &format!("has {moves} moves")));
        assert_eq!(images(&picture), plain + moves - 1);
    }
    assert_eq!(images(&press(&mut screen, &[Key::Char('h')])), plain);
}

#[test]
fn a_mouse_alone_can_play_in_a_wide_or_a_narrow_window() {
    for area in [AREA, Rect::new(0.0, 0.0, 360.0, 640.0)] {
        let mut screen = Screen::new(field(9));
        let picture = click(&mut screen, area, area.at(0.4, 0.02));
        assert_eq!(screen.game().squirrel(), Point::new(4, 3));
        let (restart, _) = picture.texts().find(|(_, text)| text.starts_with("Restart")).unwrap();
        click(&mut screen, area, restart.centre());
        assert_eq!(screen.game().squirrel(), Point::new(4, 4));
    }
}

#[test]
fn a_large_map_scrolls_and_costs_no_more_shapes_than_a_smaller_one() {
    let shapes = |side| press(&mut Screen::new(field(side)), &[]).shapes.len();
    assert!(shapes(400) < shapes(60) * 11 / 10);
}

#[test]
fn a_window_of_any_size_can_be_drawn() {
    for (width, height) in [(0.0, 0.0), (1.0, 900.0), (900.0, 1.0), (230.0, 215.0)] {
        let frame = Frame::new(Rect::new(0.0, 0.0, width, height), [Event::Key(Key::Char('h'))]);
        assert!(says(&Screen::new(built_in()).frame(&frame), "12 moves"));
    }
}

#[test]
fn a_level_with_no_path_says_so_before_the_first_move() {
    let warning = "This level cannot be won: walls cut the nut off from the squirrel.";
    for level in Level::built_in() {
        let is_vault = level.id == "vault";
        let game = Game::new(vec![level]).unwrap();
        let picture = Screen::new(game.clone()).frame(&Frame::new(AREA, []));
        assert_eq!(picture.texts().any(|(_, text)| text == warning), is_vault);
        let text = transcript(7, "", |console| quest::play(console, game));
        assert_eq!(text.contains(warning), is_vault);
    }
}
