//! Mud in the quest, and on the stage.

use gridquest::console::transcript;
use gridquest::coordinates::Point;
use gridquest::path::Direction::*;
use gridquest::quest::{self, Game, Level, Map, Screen, Stage, Status, Step, Tiles};
use gridquest::window::{Event, Frame, Key, Rect};

/// From the top left corner to the top right one.
fn game(map: &str, fuel: usize) -> Game {
    let map = Map::parse(map, &Tiles::default()).unwrap();
    let (start, nut) = (Point::new(0, 0), Point::new(map.size().width - 1, 0));
    Game::new(vec![Level { id: "bog".into(), map, start, nut, fuel }]).unwrap()
}

#[test]
fn a_move_costs_what_the_cell_that_it_enters_costs() {
    let mut game = game("MGMM", 7);
    let fuel = [Right; 3].map(|direction| game.walk(direction).then(|| game.fuel()));
    assert_eq!((fuel, game.status()), ([Some(6), Some(3), Some(0)], Status::Won));
    game.restart();
    assert_eq!(game.fuel(), 7);
}

#[test]
fn a_move_that_cannot_be_paid_for_is_refused_and_free() {
    let mut game = game("GMG\nGGG", 2);
    assert!(!game.walk(Right));
    assert_eq!((game.fuel(), game.status()), (2, Status::Playing));
    assert!(game.walk(Down));
}

#[test]
fn the_level_is_lost_when_the_fuel_pays_for_no_move() {
    assert_eq!(game("GMG", 2).status(), Status::Lost);
    assert_eq!(game("GMG", 3).status(), Status::Playing);
}

#[test]
fn the_way_goes_round_mud_where_that_is_cheaper() {
    assert_eq!(game("GMMG\nGGGG", 9).way().unwrap().moves, [Down, Right, Right, Right, Up]);
}

#[test]
fn the_console_counts_moves_and_fuel_apart() {
    let typed = |game, script| transcript(7, script, |console| quest::play(console, game));
    let text = typed(game("GMMG\nGGGG", 5), "way\nr2\n");
    assert!(text.contains("@~~$") && text.contains("has 5 moves, and takes 5 fuel."), "{text}");
    assert!(text.contains("That move costs 3 fuel, and you have only 2."));
    assert!(typed(game("GMBG", 9), "r2\n").contains("blocked after 1 move."));
    assert!(typed(game("GMMG", 9), "r3\n").contains("took 3 moves, with 2 fuel left"));
    assert!(typed(game("MMMG", 5), "r3\n").contains("The 2 fuel left pays for no move."));
}

#[test]
fn the_window_says_what_mud_costs_and_why_a_move_is_refused() {
    let mut screen = Screen::new(game("GMMG\nGGGG", 5));
    let mut says = |key, words| {
        let frame = Frame::new(Rect::new(0.0, 0.0, 900.0, 720.0), [Event::Key(key)]);
        screen.frame(&frame).texts().any(|(_, text)| text.contains(words))
    };
    assert!(says(Key::Right, "or 3 in mud"));
    assert!(says(Key::Right, "you have only 2"));
    assert!(says(Key::Char('h'), "The cheapest path has"));
}

#[test]
fn only_a_stage_with_mud_lets_the_watcher_change_it() {
    let watch = |mut stage: Stage, typed| {
        stage.add("Straight on", |_map, start, goal| {
            let path = (start.x..=goal.x).map(|x| Point::new(x, start.y)).collect();
            std::iter::once(Step { cell: goal, path, frontier: vec![] })
        });
        transcript(7, typed, |console| stage.watch(console))
    };
    let text = watch(Stage::with_mud(7), "mud 4 7\nmud 9 7\nmud 10 7\nclear\nnew\n");
    let costs: Vec<&str> = text.split("moves, for ").skip(1).map(|rest| &rest[..2]).collect();
    assert_eq!(costs[1..6], ["25", "27", "25", "23", "11"]);
    assert!(text.rsplit("Step ").next().unwrap().contains('~'), "a new map has mud");

    let text = watch(Stage::new(7), "mud 4 7\nnew\n");
    assert!(text.contains("is no step") && !text.contains('~'));
}
