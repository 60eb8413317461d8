//! Scripted runs of chapter 29. Its page shows a part of the snapshot.

use gridquest::contest::Event;
use rand::SeedableRng;

use super::chapter::{self, *};
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn a_match_is_played_in_the_console() {
    let text = snapshot("run", chapter::play, "r/");
    assert!(text.contains("& Rascal") && text.contains("last order: right"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}

/// A ferret's new stone flies at once, so no view foretells it. On each turn with no such
/// stone, the danger of a cell is just what the library takes from a squirrel that goes there.
#[test]
fn the_danger_is_what_the_library_takes() {
    let mut hurt = 0;
    for seed in 0..40 {
        let mut rng = GameRng::seed_from_u64(seed);
        let mut game = Game::new(&Arena::draw(&mut rng).alone());
        let mut bot = bots::Random::new(&mut rng);
        while !game.is_over() {
            let view = game.view(0);
            let (expected, turn) = (danger(&threats(&view), &view), view.turn);
            let order = if seed % 2 == 0 { bots::Greedy.order(&view) } else { bot.order(&view) };
            let damage = |event: &Event| match event {
                Event::Bitten { .. } => rules::BITE_DAMAGE,
                Event::Hit { .. } => rules::STONE_DAMAGE,
                _ => 0,
            };
            let lost: usize = game.play_turn([order, Order::Wait]).iter().map(damage).sum();
            if turn % rules::FERRET_THROW_INTERVAL != 0 {
                assert_eq!(expected.get(&game.squirrels()[0].at).unwrap_or(&0), &lost);
                hurt += usize::from(lost > 0);
            }
        }
    }
    assert!(hurt > 10, "only {hurt} turns had any danger");
}

#[test]
fn the_page_has_the_librarys_numbers() {
    let page = include_str!("../../../book/src/chapter29.md");
    for words in [
        format!("You start with {}", rules::START_FUEL),
        format!("a throw {} |", rules::THROW_COST),
        format!("a pack gives {} |", rules::PACK_FUEL),
        format!("a bite takes {} |", rules::BITE_DAMAGE),
        format!("a hit takes {} |", rules::STONE_DAMAGE),
    ] {
        assert!(page.contains(&words), "{words}");
    }
}
