//! Chapter 10: Testing the game

#[allow(dead_code)]
#[path = "chapter9.rs"]
mod chapter9;
pub use chapter9::*;

/// Hides chests with a bug in it: nothing keeps two of them off one cell.
pub fn hide_carelessly(count: usize, size: Size, rng: &mut GameRng) -> Vec<Point> {
    let mut chests = Vec::new();
    for _ in 0..count {
        chests.push(random_point(size, rng));
    }
    chests
}

/// A property: there are `count` chests, all on the board, and no two on one cell.
pub fn is_well_hidden(chests: &[Point], count: usize, size: Size) -> bool {
    // After `let chest = Point { x: 8, y: 1 };`,
    // `is_well_hidden(&[chest, chest], 2, OCEAN)` gives `false`.
    // Lab (3 points): true for every right way to hide the chests, false for every wrong one.
    let mut seen = Vec::new();
    for &chest in chests {
        if !is_on_board(chest, size) || contains(&seen, chest) {
            return false;
        }
        seen.push(chest);
    }
    chests.len() == count
}

/// A property: no device sits on a chest, and each shows the mark for what it hears now.
pub fn marks_are_true(hunt: &Hunt) -> bool {
    // After `let mut game = Game::new(&mut new_rng(7));
    // drop_device(&mut game.hunt, Point { x: 8, y: 1 });`,
    // `marks_are_true(&game.hunt)` gives `true`.
    // Lab (3 points): listen at each device. It must be on no chest, and match its mark.
    for &device in &hunt.devices {
        let reading = listen(hunt.rules, device, &hunt.chests);
        let shown = hunt.ocean[device.y][device.x];
        if reading == Reading::Found || shown != mark(hunt.rules, reading) {
            return false;
        }
    }
    true
}

pub fn play(console: &mut Console) {
    let mut rng = new_rng(console.seed());
    let count = console.ask_number_in("Hide how many chests carelessly (up to 900)?", 0..=900, 3);
    for game in 1..=10_000 {
        let chests = hide_carelessly(count, OCEAN, &mut rng);
        if !is_well_hidden(&chests, count, OCEAN) {
            console.say(reveal(&new_ocean(OCEAN, &mut rng), &chests));
            console.say(format!("The bug shows in game {game}. Count the chests!"));
            return;
        }
    }
    console.say("The bug did not show in 10,000 games.");
}

fn main() {
    gridquest::console::run(play);
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    #[test]
    fn finding_the_last_chest_with_the_last_device_wins() {
        let chest = Point { x: 8, y: 1 };
        let hunt = new_hunt(Rules::Round, OCEAN, vec![chest], &mut new_rng(1));
        let mut game = Game { hunt, supply: 1 };
        drop_device(&mut game.hunt, chest);
        assert_eq!(game.status(), Status::Won);
    }

    #[test]
    fn a_find_makes_every_device_listen_again() {
        let chests = vec![Point { x: 3, y: 1 }, Point { x: 9, y: 1 }];
        let size = Size { width: 14, height: 3 };
        let mut hunt = new_hunt(Rules::Round, size, chests, &mut new_rng(1));
        drop_device(&mut hunt, Point { x: 1, y: 1 });
        drop_device(&mut hunt, Point { x: 3, y: 1 });
        insta::assert_snapshot!(draw(&hunt.ocean), @"
                     1
           01234567890123

         0 ``~`~```~~`~~~ 0
         1 ~8`6``~`~~~`~` 1
         2 ```````~~```~~ 2

           01234567890123
                     1
        ");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(10),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn chests_are_well_hidden(count in 1..5_usize, width in 2..9_usize, seed in 0..99_u64) {
            let size = Size { width, height: 2 };
            let chests = hide_chests(count, size, &mut new_rng(seed)).expect("they fit");
            prop_assert!(is_well_hidden(&chests, count, size));
        }

        #[test]
        fn marks_stay_true(moves in vec![(0..20_usize, 0..10_usize); 30]) {
            let mut hunt = new_hunt(Rules::Round, OCEAN, three_chests(), &mut new_rng(1));
            for (x, y) in moves {
                drop_device(&mut hunt, Point { x, y });
                prop_assert!(marks_are_true(&hunt));
            }
        }

        #[test]
        #[should_panic]
        fn careless_is_caught(count in 1..5_usize, width in 2..9_usize, seed in 0..99_u64) {
            let size = Size { width, height: 2 };
            let chests = hide_carelessly(count, size, &mut new_rng(seed));
            prop_assert!(is_well_hidden(&chests, count, size), "{chests:?}");
        }
    }
}
