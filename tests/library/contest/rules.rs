//! A test for each rule. In a picture, `/` separates the rows.

use std::collections::HashSet;

use gridquest::contest::Outcome::{Draw, Loss, Win};
use gridquest::contest::bots::Idle;
use gridquest::contest::{Event, Game, Order, Outcome, Standings, View, play_match};
use gridquest::coordinates::Point;
use gridquest::path::Direction;

use super::{FailsOn, arena};

/// Plays turns that are written like `right, wait; up`. An order that is left out is to wait.
fn play_on(mut game: Game, turns: &str) -> Game {
    for turn in turns.split(';') {
        let (first, second) = turn.split_once(',').unwrap_or((turn, "wait"));
        game.play_turn([first.parse().unwrap(), second.parse().unwrap()]);
    }
    game
}

fn play(picture: &str, fuel: usize, turns: &str) -> Game {
    play_on(Game::new(&arena(picture).with_fuel(fuel)), turns)
}

/// What happened in the last turn.
fn events(game: &Game) -> Vec<Event> {
    let mut again = Game::new(game.arena());
    let mut turns: Vec<_> =
        game.orders().iter().map(|&orders| again.play_turn(orders).to_vec()).collect();
    turns.pop().unwrap()
}

/// For each stone that was gone in the last turn, where it flew from and to.
fn last_flights(game: &Game) -> Vec<(Point, Point)> {
    let flight = |event| match event {
        Event::StoneFlew { from, to, gone: true, .. } => Some((from, to)),
        _ => None,
    };
    events(game).into_iter().filter_map(flight).collect()
}

fn fuels(game: &Game) -> Vec<usize> {
    game.squirrels().iter().map(|squirrel| squirrel.fuel).collect()
}

fn outcomes(game: &Game) -> [Option<Outcome>; 2] {
    [game.outcome(0), game.outcome(1)]
}

fn at(x: usize, y: usize) -> Point {
    Point::new(x, y)
}

#[test]
fn a_move_costs_the_cell_that_it_enters() {
    assert_eq!(fuels(&play("1~.n", 50, "right")), [47]);
    assert_eq!(fuels(&play("1~.n", 50, "right; right")), [46]);
}

#[test]
fn a_throw_costs_3_and_its_stone_flies_two_cells_a_turn() {
    let game = play("1.....n", 50, "throw right");
    assert_eq!((game.view(0).you.at, game.view(0).stones[0].at), (at(0, 0), at(2, 0)));
    assert_eq!(fuels(&game), [47]);
    assert_eq!(play_on(game, "wait").view(0).stones[0].at, at(4, 0));
}

#[test]
fn waiting_and_bumping_are_free() {
    let game = play("1#n", 50, "wait; up; right");
    assert_eq!((game.view(0).you.at, fuels(&game)), (at(0, 0), vec![50]));
    assert!(matches!(events(&game)[..], [Event::Bumped { side: 0, .. }]));
}

#[test]
fn an_order_that_cannot_be_paid_for_is_free_and_does_nothing() {
    for order in ["right", "throw right"] {
        let game = play("1~..n", 2, order);
        assert!(matches!(events(&game)[..], [Event::CouldNotPay { side: 0, .. }]));
        let View { you, stones, .. } = game.view(0);
        assert_eq!((you.at, you.fuel, stones.len()), (at(0, 0), 2, 0));
    }
}

#[test]
fn squirrels_may_share_a_cell_and_both_get_what_is_there() {
    let game = play("1n2n", 50, "right, left");
    assert!(game.squirrels().iter().all(|one| one.nuts == 1 && one.at == at(1, 0)));
    assert_eq!(game.view(0).nuts, [at(3, 0)]);

    let game = play("1+2n", 50, "right, left; wait");
    assert_eq!((fuels(&game), game.view(0).packs.len()), (vec![64, 64], 0));
}

#[test]
fn a_pack_that_is_reached_on_the_last_fuel_keeps_a_squirrel_in() {
    let game = play("1+n", 1, "right");
    assert_eq!((fuels(&game), game.is_over()), (vec![15], false));
}

#[test]
fn a_ferret_walks_clockwise_round_a_square_of_5_steps() {
    let mut game = Game::new(&arena("f....../......./......./......./......./......./#n1####"));
    for corner in [at(5, 0), at(5, 5), at(0, 5), at(0, 0), at(5, 0)] {
        game = play_on(game, "wait; wait; wait; wait; wait");
        assert_eq!(game.view(0).ferrets, [corner]);
    }
}

#[test]
fn a_ferret_that_is_stopped_stays_and_still_turns_on_time() {
    let game = play("f.#1/..#n", 50, "wait; wait; wait; wait; wait");
    assert_eq!(game.view(0).ferrets, [at(1, 0)]);
    assert_eq!(play_on(game, "wait; wait").view(0).ferrets, [at(1, 1)]);
}

#[test]
fn a_ferret_throws_every_seventh_turn_in_a_direction_from_the_seed() {
    let throws = |seed| -> Vec<(usize, Direction)> {
        let mut game = Game::new(&arena("f#1n").with_seed(seed));
        let mut throws = Vec::new();
        for turn in 1..=200 {
            for event in game.play_turn([Order::Wait; 2]) {
                if let Event::FerretThrew { stone, .. } = event {
                    throws.push((turn, stone.direction));
                }
            }
        }
        throws
    };
    assert!(throws(1).iter().map(|throw| throw.0).eq((7..=200).step_by(7)));
    assert!(throws(1) == throws(1) && throws(1) != throws(2));
    let directions: HashSet<Direction> = (1..5).flat_map(throws).map(|throw| throw.1).collect();
    assert_eq!(directions.len(), 8);
}

#[test]
fn a_squirrel_that_shares_a_ferrets_cell_or_changes_places_with_it_loses_15() {
    assert_eq!(fuels(&play("f1.n", 50, "wait")), [35]);
    assert_eq!(fuels(&play("f1.n", 50, "left")), [34]);
    // It may run ahead of a ferret, or step into the cell that one leaves.
    assert_eq!(fuels(&play("f1.n", 50, "right")), [49]);
    assert_eq!(fuels(&play("1f.n", 50, "right")), [49]);
    // Each ferret bites, and each bites once.
    assert_eq!(fuels(&play("ff#/#1n", 50, "up")), [19]);
    assert_eq!(fuels(&play("f#/1n", 50, "up; wait")), [19]);
}

#[test]
fn a_stone_takes_20_in_either_of_its_cells_and_is_gone() {
    for picture in ["12..n", "1.2.n"] {
        let game = play(picture, 50, "throw right");
        assert_eq!((fuels(&game), game.view(0).stones.len()), (vec![47, 30], 0));
    }
    assert_eq!(fuels(&play("1..2n", 50, "throw right")), [47, 50]);
}

#[test]
fn squirrels_move_before_stones() {
    assert_eq!(fuels(&play("1.2/n..", 50, "throw right, down")), [47, 49]);
    assert_eq!(fuels(&play("1..2..n", 50, "throw right; wait, left")), [47, 49]);
}

#[test]
fn a_stone_is_gone_at_a_wall_or_the_edge() {
    for (picture, to) in [("1#2n", at(0, 0)), ("1.#2n", at(1, 0)), ("1./2n", at(1, 0))] {
        let game = play(picture, 50, "throw right");
        assert_eq!(last_flights(&game), [(at(0, 0), to)]);
        assert_eq!((fuels(&game), game.view(0).stones.len()), (vec![47, 50], 0));
    }
}

#[test]
fn a_squirrels_stone_takes_a_ferret_out() {
    let game = play("1f..n", 50, "throw right");
    let Some(Event::HitFerret { side: 0, at: cell, .. }) = events(&game).pop() else { panic!() };
    assert_eq!(cell, at(2, 0));
    assert!(game.view(0).ferrets.is_empty() && game.view(0).stones.is_empty());
}

#[test]
fn a_ferrets_stone_flies_through_a_ferret_and_hits_both_squirrels_on_a_cell() {
    // The edge stops the ferrets from going down, so on turn 7 they are at x 5 and 6.
    let turn_7 = |seed| {
        let game = Game::new(&arena("ff.....12n").with_seed(seed));
        play_on(game, "wait, left; wait; wait; wait; wait; wait; wait")
    };
    let is_wanted =
        |game: &Game| last_flights(game) == [(at(5, 0), at(7, 0)), (at(6, 0), at(6, 0))];
    let game = (0..100).map(turn_7).find(is_wanted).unwrap();
    assert_eq!((fuels(&game), game.view(0).ferrets.len()), (vec![80, 79], 2));
}

#[test]
fn fuel_stops_at_0_and_a_squirrel_with_none_is_out() {
    let game = play("1.2+n", 10, "throw right");
    assert_eq!(fuels(&game), [7, 0]);
    assert!(matches!(events(&game)[..], [.., Event::Out { side: 1, .. }]));

    // It takes no orders, and stones fly past it.
    let game = play_on(game, "throw right, right");
    assert_eq!((game.squirrels()[1].at, game.orders()[1][1]), (at(2, 0), Order::Wait));
    assert_eq!((game.view(0).stones.len(), game.is_over()), (1, false));
    assert_eq!(game.clone().ask(1, &mut |_: &View| panic!("it is out")), Order::Wait);
}

#[test]
fn the_match_ends_with_the_last_nut_and_then_nothing_happens() {
    let game = play("1n.2", 50, "right");
    assert_eq!(outcomes(&game), [Some(Win), Some(Loss)]);
    assert_eq!(play_on(game.clone(), "left, left"), game);
}

#[test]
fn the_match_ends_when_every_squirrel_is_out() {
    assert_eq!(outcomes(&play("1.n.2", 1, "right")), [None, None]);
    assert_eq!(outcomes(&play("1.n.2", 1, "right, left")), [Some(Draw), Some(Draw)]);
}

#[test]
fn the_match_ends_after_200_turns() {
    let game = play_match(&arena("1.n.2"), [&mut Idle, &mut Idle]);
    assert_eq!((game.turns(), outcomes(&game)), (200, [Some(Draw), Some(Draw)]));
}

#[test]
fn more_nuts_wins_even_for_a_squirrel_that_is_out_and_then_more_fuel() {
    assert_eq!(outcomes(&play("1n.2", 1, "right")), [Some(Win), Some(Loss)]);
    assert_eq!(outcomes(&play("1~n.2", 50, "right, left; right, left")), [Some(Loss), Some(Win)]);
}

#[test]
fn a_squirrel_alone_wins_only_with_every_nut() {
    assert_eq!(play("1nn", 2, "right; right").outcome(0), Some(Win));
    assert_eq!(play("1nn", 1, "right; right").outcome(0), Some(Loss));
}

#[test]
fn a_forfeit_ends_the_match_and_is_a_loss_even_for_both() {
    let game = play_match(&arena("1.n.2"), [&mut FailsOn(3, "tired"), &mut FailsOn(4, "tired")]);
    assert_eq!((game.turns(), outcomes(&game)), (2, [Some(Loss), Some(Win)]));
    assert_eq!((game.forfeit(0), game.forfeit(1)), (Some("tired"), None));

    let game = play_match(&arena("1.n.2"), [&mut FailsOn(3, "tired"), &mut FailsOn(3, "tired")]);
    assert_eq!(outcomes(&game), [Some(Loss), Some(Loss)]);
}

#[test]
fn a_diagonal_moves_nothing_and_a_bot_that_orders_one_forfeits() {
    let (arena, diagonal) = (arena("1./.n"), Order::Move(Direction::DownRight));
    assert_eq!(Game::new(&arena).play_turn([diagonal; 2]), []);
    let game = play_match(&arena, [&mut |_: &View| diagonal, &mut Idle]);
    assert_eq!(game.forfeit(0), Some("down-right is a diagonal"));
}

#[test]
fn in_the_standings_a_win_is_worth_two_draws_and_nuts_break_a_tie() {
    let (win, draw) = (play("1n.2", 9, "right"), play("1n2", 9, "right, left"));
    let mut standings = Standings::new(["wins", "draws", "other", "quits"]);
    standings.record([0, 2], &win);
    standings.record([1, 2], &draw);
    standings.record([2, 1], &draw);
    standings.record(
        [3, 3],
        &play_match(&arena("1n2"), [&mut FailsOn(1, "tired"), &mut FailsOn(1, "tired")]),
    );
    standings.record([0, 1], &Game::new(&arena("1n2")));

    let ranked = standings.ranked();
    let rows = ranked.iter().map(|row| (row.bot.as_str(), row.points(), row.played, row.forfeits));
    let expected = [("draws", 2, 2, 0), ("other", 2, 3, 0), ("wins", 2, 1, 0), ("quits", 0, 2, 2)];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}
