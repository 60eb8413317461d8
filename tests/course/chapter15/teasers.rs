//! The answers to the teasers of chapter 15. Its page includes them from here.

use gridquest::console::transcript;
use rand::SeedableRng;

use super::chapter::*;

fn average_shots(console: &mut Console, player: &mut dyn Player, rng: &mut GameRng) -> f64 {
    let own = Board::new(rng);
    let mut total = 0;
    for _ in 0..10 {
        let mut enemy = Board::new(rng);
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
        let mut rng = GameRng::seed_from_u64(1);
        let counter = average_shots(console, &mut Counter, &mut rng);
        let gambler = average_shots(console, &mut Gambler { rng: rng.clone() }, &mut rng);
        assert!(counter < 42.0 && gambler > 60.0, "{counter} {gambler}");
    });
}

struct Sweeper;

impl Player for Sweeper {
    fn name(&self) -> &str {
        "The sweeper"
    }

    fn aim(&mut self, _: &mut Console, _: &Board, shots: &[Shot]) -> Option<Cell> {
        let cells = LAYERS.map(cells_of).concat();
        cells.into_iter().find(|&cell| check_shot(cell, shots).is_ok())
    }
}

#[test]
fn a_new_player_duels_with_no_change_to_duel() {
    let text = transcript(1, "", |console| {
        duel(console, [&mut Sweeper, &mut Counter], &mut GameRng::seed_from_u64(1));
    });
    assert!(text.starts_with("The sweeper fires at (0, 0) Deep") && text.contains("wins"));
}
