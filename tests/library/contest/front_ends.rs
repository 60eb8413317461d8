//! Playing and watching the contest, in the console and in a window.

use gridquest::console::transcript;
use gridquest::contest::bots::{Greedy, Idle};
use gridquest::contest::rules::{BITE_DAMAGE, START_FUEL, STONE_DAMAGE};
use gridquest::contest::{Bot, Game, Order, Practice, View, Viewer, play_match};
use gridquest::path::Direction::{self, Right};
use gridquest::window::{Button, Event, Frame, Key, Picture, Rect, Shape};

use super::{FailsOn, arena};

const DESKTOP: Rect = Rect::new(0.0, 0.0, 900.0, 720.0);
const PHONE: Rect = Rect::new(0.0, 0.0, 375.0, 562.0);

/// Types the lines, in which `/` is Enter. Gives the orders that were played, and the screen.
fn typed(mut practice: Practice, lines: &str) -> (String, String) {
    let text = transcript(7, &lines.replace('/', "\n"), |console| practice.play(console));
    (orders(practice.game()), text)
}

fn orders(game: &Game) -> String {
    game.orders().iter().map(|orders| orders[0].to_string()).collect::<Vec<_>>().join(", ")
}

fn keys(keys: &[Key]) -> Frame {
    Frame::new(DESKTOP, keys.iter().map(|&key| Event::Key(key)).collect::<Vec<_>>())
}

fn after(seconds: f32) -> Frame {
    let mut frame = keys(&[]);
    frame.seconds = seconds;
    frame
}

fn times_shown(picture: &Picture, wanted: impl ToString) -> usize {
    picture.texts().filter(|(_, text)| *text == wanted.to_string()).count()
}

#[test]
fn orders_are_typed_as_letters_or_as_words() {
    let (orders, _) = typed(Practice::new(arena("1.../...n")), "R2 d/ Throw  UP /tl/w/wait/left/");
    assert_eq!(orders, "right, right, down, throw up, throw left, wait, wait, left");
}

#[test]
fn a_refused_line_costs_no_turn() {
    let huge = format!("r{}", "9".repeat(5000));
    let lines = format!("/t/t r2/t r l/jump/r0/\x1b[2J/{huge}/help/r/quit/r/");
    let (orders, text) = typed(Practice::new(arena("1..n")), &lines);
    assert_eq!((orders.as_str(), text.matches("Sorry").count()), ("right", 8));
    assert!(text.ends_with("Goodbye.\n") && !text.contains('\x1b'));
}

#[test]
fn a_line_of_moves_stops_at_a_bump_and_before_danger() {
    let (orders, text) = typed(Practice::new(arena("1.#n")), "r999999999 u/");
    assert!(orders == "right, right" && text.contains("You bumped into a wall."));

    let (orders, text) = typed(Practice::new(arena("1..f#n")), "r9/");
    assert!(orders == "right, right" && text.contains("You stop short of danger."));
    assert!(text.contains(&format!("Careful! You would lose {BITE_DAMAGE} by going right.")));
}

#[test]
fn both_front_ends_show_where_a_stone_will_fly_and_what_it_did() {
    let thrower = || -> Box<dyn Bot> {
        Box::new(|view: &View| if view.turn == 1 { Order::Throw(Right) } else { Order::Wait })
    };
    let practice = || Practice::new(arena("2...1.n")).against("rival", thrower);
    let hit = format!("You lost {STONE_DAMAGE} fuel to a stone.");
    let (_, text) = typed(practice(), "w/w/");
    assert!(text.contains("&.o→@.$") && text.contains(&hit), "{text}");
    assert!(text.contains(&format!("You would lose {STONE_DAMAGE} by staying, or")));

    let mut practice = practice();
    assert_eq!(times_shown(&practice.frame(&keys(&[Key::Char(' ')])), STONE_DAMAGE), 2);
    let picture = practice.frame(&keys(&[Key::Char(' ')]));
    assert_eq!((times_shown(&picture, hit), times_shown(&picture, STONE_DAMAGE)), (1, 0));
}

#[test]
fn a_cell_that_two_stones_will_enter_shows_the_damage_of_both() {
    let thrower = || -> Box<dyn Bot> { Box::new(|_: &View| Order::Throw(Right)) };
    let mut practice = Practice::new(arena("2.....1n")).against("rival", thrower);
    let picture = practice.frame(&keys(&[Key::Char('a')]));
    assert_eq!([1, 2].map(|stones| times_shown(&picture, stones * STONE_DAMAGE)), [2, 1]);
}

#[test]
fn the_rival_plays_on_when_the_player_is_out() {
    let practice = || {
        let dawdler = || -> Box<dyn Bot> {
            Box::new(|view: &View| if view.turn < 9 { Order::Wait } else { Greedy.order(view) })
        };
        Practice::new(arena("1..n2").with_fuel(1)).against("late", dawdler)
    };
    let (_, text) = typed(practice(), "r/r/");
    assert!(text.contains("You ran out of fuel.") && text.contains("late won!"));
    assert!(text.contains("Sorry, this match is over."));

    let mut practice = practice();
    practice.frame(&keys(&[Key::Right]));
    assert_eq!(times_shown(&practice.frame(&after(5.0)), "late won!"), 1);
}

#[test]
fn a_restart_brings_a_new_bot_and_next_a_new_arena() {
    let counter = || -> Box<dyn Bot> {
        let mut asked = 0;
        Box::new(move |view: &View| {
            asked += 1;
            assert_eq!(asked, view.turn);
            Order::Wait
        })
    };
    let second = arena("2.n.1");
    let mut practice = Practice::new(arena("1.n.2")).against("counter", counter);
    practice = practice.followed_by([second.clone()]);
    practice.frame(&keys(&[Key::Right, Key::Char('r'), Key::Char('r'), Key::Char(' ')]));
    assert_eq!(orders(practice.game()), "wait");
    practice.frame(&keys(&[Key::Char('n'), Key::Char('n')]));
    assert_eq!(practice.game(), &Game::new(&second));
}

#[test]
fn a_stray_key_does_not_give_a_match_up() {
    let mut practice = Practice::new(arena("1....n"));
    let picture = practice.frame(&keys(&[Key::Right, Key::Char('r')]));
    assert_eq!(times_shown(&picture, "Press R again, or play on."), 1);
    let picture = practice.frame(&keys(&[Key::Char('n'), Key::Right, Key::Char('n'), Key::Right]));
    assert_eq!(times_shown(&picture, "Give up this match?"), 0);
    assert_eq!(orders(practice.game()), "right, right, right");
}

#[test]
fn on_a_phone_every_order_has_a_button_large_enough_for_a_finger() {
    let new = || Practice::new(arena(".../.1./..n"));
    let mut given = Vec::new();
    for shape in new().frame(&Frame::new(PHONE, [])).shapes {
        let Shape::Fill(area, ..) = shape else { continue };
        let mut practice = new();
        practice.frame(&Frame::new(PHONE, [Event::Press(Button::Left, area.centre())]));
        if area.width.min(area.height) >= 44.0 && area.width < 100.0 {
            given.extend(practice.game().orders().first().map(|orders| orders[0]));
        }
    }
    assert!(given.contains(&Order::Wait));
    for direction in Direction::STRAIGHT {
        assert!(
            given.contains(&Order::Move(direction)) && given.contains(&Order::Throw(direction))
        );
    }
}

#[test]
fn a_window_of_any_size_can_be_drawn() {
    let wide = arena(&format!("1f+2{}n", ".".repeat(300)));
    for (width, height) in [(0.0, 0.0), (1.0, 900.0), (900.0, 1.0), (3840.0, 2160.0)] {
        let frame = Frame::new(Rect::new(0.0, 0.0, width, height), [Event::Key(Key::Right)]);
        let played = Practice::new(wide.clone()).frame(&frame);
        let game = play_match(&wide, [&mut Greedy, &mut Idle]);
        let watched = Viewer::new(game, ["a", "b"]).frame(&frame);
        assert_eq!((times_shown(&played, "Turn 1"), times_shown(&watched, "Turn 1")), (1, 1));
    }
}

fn forfeited() -> Viewer {
    let game = play_match(&arena("1.....n2"), [&mut Greedy, &mut FailsOn(3, "it said \x1b[2J")]);
    Viewer::new(game, ["greedy", "\x1b[31m"])
}

const FORFEIT: &str = r"\u{1b}[31m forfeited: it said \u{1b}[2J.";

#[test]
fn a_replay_plays_pauses_steps_and_goes_back() {
    let mut viewer = forfeited();
    let mut shows = |frame: Frame, text: &str| times_shown(&viewer.frame(&frame), text) == 1;
    assert!(shows(after(0.5), "Turn 0") && shows(after(0.6), "Turn 1"));
    assert!(shows(keys(&[Key::Char(' ')]), "right") && shows(after(9.0), "Turn 1"));
    assert!(shows(keys(&[Key::Left, Key::Left]), "Turn 0"));
    assert!(shows(keys(&[Key::Right, Key::Right, Key::Right]), FORFEIT));
    assert!(shows(keys(&[]), &format!("Fuel {}", START_FUEL - 2)));
    assert!(!shows(keys(&[Key::Left]), FORFEIT));
    assert!(shows(keys(&[Key::Char('e'), Key::Char(' ')]), "Turn 0") && shows(after(9.0), FORFEIT));
}

#[test]
fn a_replay_as_text_shows_each_order_and_the_forfeit() {
    let lines = "\nback\n3\n-1\nlist\nend\n\n";
    let text = transcript(7, lines, |console| forfeited().watch(console));
    let turns: Vec<&str> = text.split("After ").skip(1).map(|rest| &rest[..1]).collect();
    assert_eq!(turns, ["0", "1", "0", "2"]);
    assert!(text.contains("   2  right        wait\n") && text.contains(FORFEIT));
    assert!(text.matches("Sorry").count() == 3 && !text.contains('\x1b'));
}

#[test]
fn two_bots_of_one_name_are_told_apart() {
    let game = play_match(&arena("1..n.2"), [&mut Greedy, &mut Greedy]);
    let text = transcript(7, "", |console| Viewer::new(game, ["bot", "bot"]).watch(console));
    assert!(text.contains("bot 2 won!"));
}
