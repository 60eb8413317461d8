//! Checks for challenge 18.

use proptest::collection::vec;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

/// What the checks know of an event.
#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Push(usize),
    Undo,
    Deal { tiles: Vec<usize> },
}

fn trays() -> impl Strategy<Value = Vec<usize>> {
    Just((0..9).collect::<Vec<_>>()).prop_shuffle()
}

fn actions() -> impl Strategy<Value = Action> {
    prop_oneof![
        12 => (0..10_usize).prop_map(Action::Push),
        3 => Just(Action::Undo),
        1 => trays().prop_map(|tiles| Action::Deal { tiles }),
    ]
}

fn touch(a: usize, b: usize, side: usize) -> bool {
    (a % side).abs_diff(b % side) + (a / side).abs_diff(b / side) == 1
}

/// The numbers in rows, starting on a new line.
fn drawn(numbers: &[usize], side: usize) -> String {
    let line = |row: &[usize]| row.iter().map(|number| format!("{number:>3}")).collect::<String>();
    numbers.chunks(side).take(9).map(|row| format!("\n{}", line(row))).collect()
}

pub mod neighbours {
    use super::*;

    // Wanted: a function `neighbours` that takes a place and a side, and returns a `Vec` of
    // `usize`.
    fn neighbours(place: usize, side: usize) -> Vec<usize> {
        yours::neighbours(place, side)
    }

    /// The neighbours are one step away.
    pub fn check(task: Task) {
        let examples = (0..9).map(|place| (place, 3));
        let random = (1..7_usize).prop_flat_map(|side| (0..side * side, Just(side)));
        task.check(examples, random, |case, (place, side)| {
            let mut places: Vec<usize> = (0..side * side).collect();
            let tray = drawn(&places, side);
            case.show(format!("neighbours({place}, {side}), where the places are\n{tray}"));
            places.retain(|&other| touch(place, other, side));
            let mut got = neighbours(place, side);
            got.sort();
            same(format!("{places:?}"), format!("{got:?}"))
        });
    }
}

pub mod event {
    use super::*;

    // Wanted: an enum `Event` with the variants `Push`, which holds a `usize`, `Undo`, which holds
    // nothing, and `Deal`, whose named field `tiles` is a `Vec` of `usize`.
    pub fn make(action: Action) -> yours::Event {
        match action {
            Action::Push(tile) => yours::Event::Push(tile),
            Action::Undo => yours::Event::Undo,
            Action::Deal { tiles } => yours::Event::Deal { tiles },
        }
    }

    // Wanted: an `Event` with no variants but `Push`, `Undo` and `Deal`.
    fn read(event: yours::Event) -> Action {
        match event {
            yours::Event::Push(tile) => Action::Push(tile),
            yours::Event::Undo => Action::Undo,
            yours::Event::Deal { tiles } => Action::Deal { tiles },
        }
    }

    /// An event keeps its data.
    pub fn check(task: Task) {
        task.check([], actions(), |case, action| {
            case.show(format!("Event::{action:?}"));
            same(format!("{action:?}"), format!("{:?}", read(make(action.clone()))))
        });
    }
}

pub mod puzzle {
    // Wanted: the enum of task 2.
    use super::event::make;
    use super::*;

    // Wanted: a struct `Puzzle`, with a function `Puzzle::new` that takes a `Vec` of `usize`.
    fn new(tiles: Vec<usize>) -> yours::Puzzle {
        yours::Puzzle::new(tiles)
    }

    // Wanted: a method `tiles` that borrows the `Puzzle`, and returns a slice of `usize`.
    fn tiles(puzzle: &yours::Puzzle) -> &[usize] {
        puzzle.tiles()
    }

    // Wanted: a method `moves` that borrows the `Puzzle`, and returns a `usize`.
    fn moves(puzzle: &yours::Puzzle) -> usize {
        puzzle.moves()
    }

    // Wanted: a method `update` that borrows the `Puzzle` mutably, and takes an `Event` by value.
    fn update(puzzle: &mut yours::Puzzle, action: Action) {
        puzzle.update(make(action));
    }

    fn state(tiles: &[usize], moves: usize) -> String {
        format!("moves() is {moves}, and tiles() is{}", drawn(tiles, 3))
    }

    /// Each event is carried out or changes nothing.
    pub fn check(task: Task) {
        use Action::*;
        let start = vec![1, 2, 3, 0, 4, 5, 6, 7, 8];
        let examples = [
            vec![Push(4), Push(2), Undo, Undo, Undo],
            vec![Push(3), Push(0), Push(9), Push(1), Push(8), Undo],
            vec![Push(4), Deal { tiles: vec![8, 7, 6, 5, 4, 3, 2, 1, 0] }, Undo, Push(1)],
        ];
        let examples = examples.map(|actions| (start.clone(), actions));
        task.check(examples, (trays(), vec(actions(), 0..30)), |case, (mut tray, actions)| {
            let mut story = format!("Puzzle::new with these tiles{}\n", drawn(&tray, 3));
            case.show(story.trim_end().to_string());
            let mut puzzle = new(tray.clone());
            let mut swaps = Vec::new();
            same(state(&tray, 0), state(tiles(&puzzle), moves(&puzzle)))?;
            for action in actions {
                story += &format!("\nthen update with {action:?}");
                case.show(story.clone());
                update(&mut puzzle, action.clone());
                match action {
                    Push(tile) => {
                        let place = |tile| tray.iter().position(|&other| other == tile);
                        let pair = place(tile).zip(place(0));
                        if let Some((a, b)) = pair.filter(|&(a, b)| touch(a, b, 3)) {
                            tray.swap(a, b);
                            swaps.push((a, b));
                        }
                    }
                    Undo => swaps.pop().into_iter().for_each(|(a, b)| tray.swap(a, b)),
                    Deal { tiles } => (tray, swaps) = (tiles, Vec::new()),
                }
                same(state(&tray, swaps.len()), state(tiles(&puzzle), moves(&puzzle)))?;
            }
            Ok(())
        });
    }
}
