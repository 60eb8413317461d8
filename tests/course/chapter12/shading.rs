//! The library shades the cells that its clues leave open. The chapter's bot must agree with it.

use gridquest::console::transcript;
use gridquest::sonar::{self, Assist, Chests, Settings};

use super::chapter::*;

#[test]
fn the_open_cells_and_their_rings_are_those_that_the_library_shades() {
    for seed in 0..10 {
        // With far more chests than rings, the library can rule out no open cell.
        let mut rng = new_rng(seed);
        let chests = hide_chests(8, OCEAN, &mut rng).unwrap();
        let cells = chests.iter().map(|chest| (chest.x, chest.y).into()).collect();
        let settings = Settings { chests: Chests::At(cells), ..Settings::default() };
        let mut game = Game { hunt: new_hunt(Rules::Round, OCEAN, chests, &mut rng), supply: 3 };
        let mut typed = String::from("no\n");
        while let Some((point, _)) = bot_move(&mut game, &mut rng) {
            typed += &format!("{} {}\n", point.x, point.y);
        }
        let text = transcript(seed, &typed, |console| {
            sonar::play(console, &settings, Assist::On).unwrap();
        });

        let view = view_of(&game.hunt);
        for point in all_cells(OCEAN) {
            let label = format!("{:>2} ", point.y);
            let row = text.lines().rev().find_map(|line| line.strip_prefix(&label)).unwrap();
            let symbol = row.chars().nth(point.x).unwrap();
            let shade = "░▒█".chars().position(|shade| shade == symbol);
            let rings = is_open(&view, point).then(|| rings_through(&view, point).min(2));
            assert_eq!(rings, shade, "seed {seed}, at {}", name(point));
        }
    }
}
