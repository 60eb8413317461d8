//! The answers to the teasers of chapter 9. Its page includes them from here.

use super::chapter::*;

impl Game {
    fn score(&self) -> usize {
        match self.status() {
            Status::Won => 100 + 10 * self.devices_left(),
            Status::Playing | Status::Lost => 0,
        }
    }
}

#[test]
fn only_a_win_scores() {
    let mut game = Game::new(&mut new_rng(1));
    for chest in game.hunt.chests.clone() {
        assert_eq!(game.score(), 0);
        drop_device(&mut game.hunt, chest);
    }
    assert_eq!(game.score(), 270);
}
