//! The stage, with the searches of chapters 25 and 26 on it.

use std::iter;

use super::chapter::{AStar, Point, Ripple};
use gridquest::console::transcript;
use gridquest::quest::{Stage, Step};
use gridquest::window::{Button, Event, Frame, Key, Rect, Shape, Spot};

const AREA: Rect = Rect::new(0.0, 0.0, 900.0, 720.0);

fn race() -> Stage {
    let mut stage = Stage::new(7);
    stage.add("Breadth-first", |map, start, _| Ripple::new(map, start));
    stage.add("A*", AStar::new);
    stage
}

/// All the words in the window after these events and this much time.
fn after(stage: &mut Stage, events: &[Event], seconds: f32) -> String {
    let mut frame = Frame::new(AREA, events);
    frame.seconds = seconds;
    stage.frame(&frame).texts().map(|(_, text)| format!("{text}|")).collect()
}

fn press(stage: &mut Stage, key: Key) -> String {
    after(stage, &[Event::Key(key)], 0.0)
}

/// Where a cell of the last lane is, worked out from where its squirrel is drawn.
fn locator(stage: &mut Stage) -> impl Fn(f32, f32) -> Spot + use<> {
    let picture = stage.frame(&Frame::new(AREA, []));
    let mut images = picture.shapes.iter().rev().filter_map(|shape| match shape {
        Shape::Image(area, _) => Some(area.centre()),
        _ => None,
    });
    let (squirrel, nut) = (images.next().unwrap(), images.next().unwrap());
    let side = (nut.x - squirrel.x) / 11.0;
    move |x, y| Spot { x: squirrel.x + (x - 3.0) * side, y: squirrel.y + (y - 7.0) * side }
}

fn drag(stage: &mut Stage, from: Spot, to: Spot) -> String {
    let events =
        [Event::Press(Button::Left, from), Event::Move(to), Event::Release(Button::Left, to)];
    after(stage, &events, 0.0)
}

#[test]
fn on_a_phone_a_finger_that_just_misses_the_squirrel_picks_it_up() {
    let mut stage = race();
    let mut images = |events: &[Event]| {
        let picture = stage.frame(&Frame::new(Rect::new(0.0, 0.0, 375.0, 557.0), events));
        let centre = |shape: &Shape| match shape {
            Shape::Image(area, _) => Some(area.centre()),
            _ => None,
        };
        picture.shapes.iter().rev().filter_map(centre).collect::<Vec<Spot>>()
    };
    let before = images(&[]);
    let (squirrel, side) = (before[0], (before[1].x - before[0].x) / 11.0);
    let beside = Spot { x: squirrel.x + 10.0, ..squirrel };
    let below = Spot { y: squirrel.y + 3.0 * side, ..squirrel };
    let after = images(&[Event::Press(Button::Left, beside), Event::Move(below)]);
    assert_eq!((after[0], after.len()), (below, before.len()));
}

#[test]
fn it_plays_pauses_and_steps_both_ways() {
    let mut stage = race();
    assert!(after(&mut stage, &[], 1.0).contains("Step 16 of"));
    press(&mut stage, Key::Char(' '));
    let paused = after(&mut stage, &[], 5.0);
    assert!(paused.contains("Step 16 of") && paused.contains("16 visited"));
    assert!(press(&mut stage, Key::Right).contains("17 visited"));
    assert_eq!(press(&mut stage, Key::Left), paused);

    press(&mut stage, Key::Char('r'));
    assert!(press(&mut stage, Key::Left).contains("Step 0 of"));
    press(&mut stage, Key::Char(' '));
    assert_eq!(after(&mut stage, &[], 999.0).matches("Found the nut in 19 moves.").count(), 2);
}

#[test]
fn a_quick_drag_draws_a_wall_with_no_gaps_and_another_rubs_it_out() {
    let mut stage = race();
    let cell = locator(&mut stage);
    press(&mut stage, Key::Char('e'));
    assert_eq!(drag(&mut stage, cell(12.0, 0.0), cell(12.0, 14.0)).matches("no path").count(), 2);
    assert!(drag(&mut stage, cell(12.0, 3.0), cell(12.0, 4.0)).contains("in 19 moves"));
    assert!(after(&mut stage, &[Event::Move(cell(12.0, 3.0))], 0.0).contains("in 19 moves"));
    assert!(press(&mut stage, Key::Char('c')).contains("in 11 moves"));
}

#[test]
fn the_start_and_the_goal_can_be_dragged_but_not_onto_a_wall() {
    let mut stage = race();
    let cell = locator(&mut stage);
    press(&mut stage, Key::Char('e'));
    assert!(drag(&mut stage, cell(14.0, 7.0), cell(8.0, 7.0)).contains("in 5 moves"));
    assert!(drag(&mut stage, cell(3.0, 7.0), cell(10.0, 7.0)).contains("in 1 move."));
}

#[test]
fn a_search_that_strays_or_never_ends_is_stopped() {
    let mut stage = Stage::new(7);
    let cell = Point::new(usize::MAX, 99);
    stage.add("Lost", move |_, _, _| {
        iter::repeat(Step { cell, path: vec![cell], frontier: vec![cell] })
    });
    assert!(press(&mut stage, Key::Char('e')).contains("It never ends."));
    assert!(transcript(7, "", |console| stage.watch(console)).contains("It never ends."));
}

#[test]
fn the_console_can_change_the_map_too() {
    let last = |script: &str| {
        let text = transcript(7, script, |console| race().watch(console));
        text.rsplit("Step ").next().unwrap().to_string()
    };
    assert!(last("nut 9 7\nstart (8, 7)\n").contains("in 1 move."));
    assert!(last("wall 10 7\n").contains("in 11 moves."));
    assert_eq!(last("new\n"), last("new\n"));
    assert_ne!(last("new\n"), last("new\nnew\n"));
}
