//! Drawn arenas, and how the built-in bots play.

use std::collections::HashSet;

use gridquest::contest::bots::{Champion, Greedy, Idle};
use gridquest::contest::{Arena, Bot, Event, Game, Order, Outcome, Standings, View, play_match};
use gridquest::coordinates::{Point, Size};
use gridquest::path::Direction;
use gridquest::quest::Pathfinder;
use gridquest::rand::RngExt;
use proptest::prelude::*;

use super::{arena, rng};
use crate::seeded::cases;

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_drawn_arena_is_the_same_from_both_sides_and_has_a_way_to_every_nut(seed: u64) {
        let game = Game::new(&Arena::draw(&mut rng(seed)));
        let View { map, you, rival, nuts, packs, ferrets, .. } = game.view(0);
        let opposite = |cell: Point| Point::new(20 - cell.x, 14 - cell.y);
        prop_assert_eq!((map.size(), you.fuel), (Size::new(21, 15), 100));
        prop_assert_eq!(rival.unwrap().at, opposite(you.at));
        for cell in map.size().points() {
            prop_assert_eq!(map.costs()[cell], map.costs()[opposite(cell)]);
        }
        for cells in [nuts, packs, ferrets] {
            prop_assert!(!cells.is_empty());
            prop_assert!(cells.iter().all(|&cell| cells.contains(&opposite(cell))));
        }
        let all = [nuts, packs, ferrets, &[you.at, opposite(you.at)]].concat();
        prop_assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len());
        prop_assert!(all.iter().all(|&cell| map.open()[cell]));

        let mut pathfinder = Pathfinder::new(map.open());
        prop_assert!(nuts.iter().all(|&nut| pathfinder.can_solve(you.at, nut)));
    }
}

fn first_order(bot: &mut dyn Bot, picture: &str) -> String {
    bot.order(&Game::new(&arena(picture)).view(0)).to_string()
}

#[test]
fn greedy_goes_round_mud_where_that_is_cheaper_and_ignores_ferrets() {
    assert_eq!(first_order(&mut Greedy, "1~~n/...."), "down");
    assert_eq!(first_order(&mut Greedy, "nf1....n"), "left");
}

#[test]
fn a_bot_with_no_way_to_a_nut_waits() {
    assert_eq!(first_order(&mut Greedy, "1.#n"), "wait");
    assert_eq!(first_order(&mut Champion::default(), "1.#n"), "wait");
}

#[test]
fn the_champion_steps_out_of_a_ferrets_way() {
    let arena = arena("nf..1/.....");
    let fuel = |bot: &mut dyn Bot| play_match(&arena, [bot, &mut Idle]).squirrels()[0].fuel;
    assert_eq!((fuel(&mut Greedy), fuel(&mut Champion::default())), (81, 94));
}

#[test]
fn the_champion_throws_at_a_rival_that_would_win_the_race() {
    let arena = arena("12.......n").with_fuel(20);
    let game = play_match(&arena, [&mut Champion::default(), &mut Greedy]);
    assert_eq!(game.orders()[0][0], Order::Throw(Direction::Right));
    let mut again = Game::new(&arena);
    let first_turn = again.play_turn(game.orders()[0]);
    assert!(first_turn.iter().any(|event| matches!(event, Event::Out { side: 1, .. })));
    assert_eq!(game.outcome(0), Some(Outcome::Win));
}

/// The margin of error of so few matches is wide. The book has the figure for many.
#[test]
fn one_champion_wins_match_after_match_against_greedy() {
    let (mut rng, mut champion) = (rng(2), Champion::default());
    let mut standings = Standings::new(["champion", "greedy"]);
    for _ in 0..20 {
        let arena = Arena::draw(&mut rng);
        standings.record([0, 1], &play_match(&arena, [&mut champion, &mut Greedy]));
        standings.record([1, 0], &play_match(&arena, [&mut Greedy, &mut champion]));
    }
    let best = standings.ranked()[0];
    assert!(best.bot == "champion" && best.wins >= 30, "{best:?}");
}

#[test]
fn equal_bots_are_as_far_apart_as_the_margin_in_about_one_tournament_in_twenty() {
    let mut won = Game::new(&arena("1n.2"));
    won.play_turn([Order::Move(Direction::Right), Order::Wait]);
    let mut rng = rng(1);
    let mut is_apart = |bots: usize| {
        let mut standings = Standings::new(vec![""; bots]);
        for (a, b) in (0..bots).flat_map(|a| (0..a).flat_map(move |b| [(a, b); 40])) {
            standings.record(if rng.random() { [a, b] } else { [b, a] }, &won);
        }
        let points = |bot| standings.ranked().iter().find(|row| row.index == bot).unwrap().points();
        points(0).abs_diff(points(1)) >= standings.margin()
    };
    for bots in [2, 4] {
        let apart = (0..1000).filter(|_| is_apart(bots)).count();
        assert!((25..=70).contains(&apart), "{apart} of 1,000 with {bots} bots");
    }
}
