//! Part II.

#[allow(dead_code)]
#[path = "../../examples/chapter15.rs"]
mod chapter;
use chapter::*;

use gridquest::console::transcript;
use gridquest::submarines::Settings;

fn all_turns(shape: Shape) -> Vec<Shape> {
    let mut turns = Vec::new();
    let mut next = shape;
    while !turns.contains(&next) {
        let after = turn(&next);
        turns.push(next);
        next = after;
    }
    turns
}

#[test]
fn a_jet_has_four_turns_a_bar_two_and_a_square_one() {
    let turns = |drawing| all_turns(read_shape(drawing)).len();
    assert_eq!([".#.\n###\n.#.\n.#.", "###", "##\n##"].map(turns), [4, 2, 1]);
}

fn hide_patiently(kinds: &[Kind], size: Size, dice: &mut Dice) -> Option<Vec<Ship>> {
    for _ in 0..100 {
        let ships = hide_ships(kinds, size, dice);
        if ships.is_some() {
            return ships;
        }
    }
    None
}

#[test]
fn starting_again_places_a_fleet_that_one_try_often_does_not() {
    let (five, size, mut dice) = ([Kind::Submarine; 5], Size::new(4, 4), Dice::seed_from_u64(1));
    assert!((0..20).any(|_| hide_ships(&five, size, &mut dice).is_none()));
    assert!((0..20).all(|_| hide_patiently(&five, size, &mut dice).is_some()));
}

#[test]
fn a_submarine_has_96_places_and_only_two_cover_a_corner() {
    let all = places(Kind::Submarine, BOARD);
    let over = |x, y| {
        let cell = Cell { point: Point { x, y }, layer: Layer::Deep };
        all.iter().filter(|place| place.cells.contains(&cell)).count()
    };
    assert_eq!((all.len(), over(0, 0), over(3, 3)), (96, 2, 6));
}

// It needs a keyboard, so it is only compiled.
#[allow(dead_code)]
fn start_a_game() {
    let settings = Settings::new(12, 8).submarines(3).destroyers(1).jets(2);
    settings.start().expect("this fleet fits");
}

fn accuracy(board: &Board) -> Option<f64> {
    let shots = board.shots();
    if shots.is_empty() {
        return None;
    }
    let good = shots.iter().filter(|&&(_, signal)| signal != Signal::Miss).count();
    Some(good as f64 / shots.len() as f64)
}

#[test]
fn a_kill_and_a_shot_at_its_wreck_are_half_right() {
    let mut board = Board::new(&mut Dice::seed_from_u64(1));
    assert_eq!(accuracy(&board), None);
    for (cell, _) in board.reveal().into_iter().take(2) {
        board.fire(cell).unwrap();
    }
    assert_eq!(accuracy(&board), Some(0.5));
}

fn average_shots(console: &mut Console, player: &mut dyn Player, dice: &mut Dice) -> f64 {
    let own = Board::new(dice);
    let mut total = 0;
    for _ in 0..10 {
        let mut enemy = Board::new(dice);
        while !enemy.is_beaten() {
            let cell = player.aim(console, &own, enemy.shots()).expect("a bot never leaves");
            enemy.fire(cell).expect("a bot's shots are legal");
            total += 1;
        }
    }
    total as f64 / 10.0
}

#[test]
fn the_counter_needs_far_fewer_shots_than_the_gambler() {
    transcript(1, "", |console| {
        let mut dice = Dice::seed_from_u64(1);
        let counter = average_shots(console, &mut Counter, &mut dice);
        let gambler = average_shots(console, &mut Gambler { dice: dice.clone() }, &mut dice);
        assert!(counter < 42.0 && gambler > 60.0, "{counter} {gambler}");
    });
}

struct Sweeper;

impl Player for Sweeper {
    fn name(&self) -> &str {
        "The sweeper"
    }

    fn aim(&mut self, _: &mut Console, _: &Board, shots: &[Shot]) -> Option<Cell> {
        LAYERS.map(cells_of).concat().into_iter().find(|&cell| check_shot(cell, shots).is_ok())
    }
}

#[test]
fn a_new_player_duels_with_no_change_to_duel() {
    let text = transcript(1, "", |console| {
        duel(console, [&mut Sweeper, &mut Counter], &mut Dice::seed_from_u64(1));
    });
    assert!(text.starts_with("The sweeper fires at (0, 0) Deep") && text.contains("wins"));
}
