//! Both ends of the protocol.

use std::io;

use gridquest::contest::bots::Greedy;
use gridquest::contest::{Bot, Game, Order, View, protocol};
use gridquest::path::Direction;
use proptest::prelude::*;

use super::{arena, lively_match};
use crate::seeded::cases;

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn the_text_of_a_view_reads_back_as_that_view(seed: u64) {
        let played = lively_match(seed);
        let side = seed as usize / 4 % played.squirrels().len();
        let mut game = Game::new(played.arena());
        let (mut input, mut games) = (protocol::opening(game.arena().map()), Vec::new());
        for &orders in played.orders() {
            input += &protocol::turn(&game.view(side));
            games.push(game.clone());
            game.play_turn(orders);
        }
        let mut games = games.iter();
        let mut bot = |view: &View| {
            assert_eq!(*view, games.next().unwrap().view(side));
            Order::Wait
        };
        protocol::serve(&mut bot, input.as_bytes(), io::sink())?;
        prop_assert_eq!(games.next(), None);
    }
}

#[test]
fn every_order_reads_back_and_nothing_else_is_one() {
    let orders = Direction::STRAIGHT.into_iter().flat_map(|d| [Order::Move(d), Order::Throw(d)]);
    for order in orders.chain([Order::Wait]) {
        assert_eq!(order.to_string().parse(), Ok(order));
        assert_eq!(format!(" {order}\r\n").to_uppercase().parse(), Ok(order));
    }
    for text in ["", "u", "throw", "throw wait", "up up", "throw up up", "up-left", "wait\0"] {
        assert!(text.parse::<Order>().is_err(), "{text}");
    }
}

/// The session that the book shows.
#[test]
fn session() {
    let mut game = Game::new(&arena("1.~~.n/..#.+./f....2"));
    let mut session = protocol::opening(game.arena().map());
    for rival in [Order::Throw(Direction::Left), Order::Wait] {
        let order = Greedy.order(&game.view(0));
        session += &format!("{}> {order}\n", protocol::turn(&game.view(0)));
        game.play_turn([order, rival]);
    }
    insta::assert_snapshot!(session);
}

fn serve(input: &str) -> Result<String, String> {
    let mut output = Vec::new();
    protocol::serve(&mut Greedy, input.as_bytes(), &mut output).map_err(|e| e.to_string())?;
    Ok(String::from_utf8(output).unwrap())
}

#[test]
fn a_served_bot_ignores_lines_and_words_that_it_does_not_know() {
    let input = "gridquest 1\r\nmap 2 1 flat\r\nGG\r\n\r\nturn 1\r\nowl 0 0\r\nyou 1 0 9 0 red\r\n\
                 nut 0 0\r\ngo\r\nturn 2\r\nyou 0 0 8 1\r\ngo";
    assert_eq!(serve(input).unwrap(), "left\nwait\n");
}

#[test]
fn a_served_bot_names_the_line_that_it_cannot_read() {
    for (input, error) in [
        ("gridquest 2", "line 1: this bot knows only version 1"),
        ("go", "line 1: `map` must come before `go`"),
        ("turn 4294967295", "line 1: the turn is 4294967295, and the limit is"),
        ("map 1 1\nG\nyou 0 0 4294967295 0", "line 3: the fuel is 4294967295, and the limit is"),
        ("map 0 1", "line 1: a map has 1 to 4096 cells a side"),
        ("map 2 1\nGGG", "line 2: expected a row of 2 letters G, M or B, but found \"GGG\""),
        ("map 1 1\nG\ngo", "line 3: `you` must come before `go`"),
        ("map 1 1\nG\nyou 0 0 9", "line 3: the number of nuts is missing"),
        ("map 1 1\nG\nnut 0 -1", "line 3: expected a whole number for y, but found \"-1\""),
        ("map 1 1\nG\nnut 1 0", "line 3: (1, 0) is off the map"),
        ("map 1 1\nG\nstone 0 0 2 0", "line 3: 2 0 is none of the eight directions"),
    ] {
        let found = serve(input).unwrap_err();
        assert!(found.starts_with(error), "{found}");
    }
}
