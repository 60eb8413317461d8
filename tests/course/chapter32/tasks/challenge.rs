//! Checks for challenge 32.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::yours::{self, Command, Heading};
use crate::check::*;

pub mod fromstr {
    use super::*;

    // Wanted: a `Command` that `parse` can make.
    fn _is_command(text: &str) -> bool {
        text.parse::<Command>().is_ok()
    }

    // Wanted: a `String` as the error of that `parse`.
    fn parse(text: &str) -> Result<Command, String> {
        text.parse()
    }

    /// Looks for the text among all the commands that there are.
    fn expected(text: &str) -> Option<Command> {
        let tidy = text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let turns = [("left".to_string(), Command::Left), ("right".to_string(), Command::Right)];
        let moves = (0..=255).map(|steps| (format!("forward {steps}"), Command::Forward(steps)));
        turns.into_iter().chain(moves).find(|(name, _)| *name == tidy).map(|found| found.1)
    }

    /// Only the three commands parse.
    pub fn check(task: Task) {
        let good = ["left", "right", "forward 12", " Forward  3 ", "forward 0", "forward 255"];
        let bad = ["", "forward", "left 3", "forward 256", "forward -1", "forward 3 4"];
        let first = select(&["forward", "forward", "LEFT", "right", "rightly", "7", ""]);
        let rest = vec(select(&[" 0", "  7", " 255", " 256", " -1", " left", " "]), 0..3);
        let texts = (first, rest).prop_map(|(first, rest)| first.to_string() + &rest.concat());
        task.check(good.into_iter().chain(bad).map(String::from), texts, |case, text| {
            case.show(format!("{text:?}.parse::<Command>()"));
            match (expected(&text), parse(&text)) {
                (Some(command), got) => same(format!("Ok({command:?})"), format!("{got:?}")),
                (None, Err(message)) if !message.trim().is_empty() => Ok(()),
                (None, got) => wrong("an Err with a message", format!("{got:?}")),
            }
        });
    }
}

pub mod from {
    use super::*;

    // Wanted: an `impl` of `From`, not of `Into`, that turns a `Heading` into an `(i32, i32)`.
    fn step(heading: Heading) -> (i32, i32) {
        <(i32, i32)>::from(heading)
    }

    /// Each heading is a quarter turn from the last.
    pub fn check(task: Task) {
        let headings = [Heading::North, Heading::East, Heading::South, Heading::West];
        task.check(0..4, 0..4_usize, |case, turns| {
            case.show(format!("Heading::{:?}.into()", headings[turns]));
            let expected = (0..turns).fold((0, -1), |(x, y), _| (-y, x));
            same(format!("{expected:?}"), format!("{:?}", step(headings[turns])))
        });
    }
}

pub mod repeat {
    use super::*;

    // Wanted: a macro `repeat` that fits its uses in `stairs` and `spiral`, and gives a `Vec`.
    fn shapes(count: u8) -> [Vec<Command>; 2] {
        [yours::stairs(count), yours::spiral(count)]
    }

    /// Each round works the expressions out afresh.
    pub fn check(task: Task) {
        use Command::{Forward, Left, Right};
        task.check([2, 1, 0], 0..6_u8, |case, count| {
            case.show(format!("stairs({count}) and spiral({count}), which use repeat!"));
            let stairs = [Forward(2), Right, Forward(2), Left].repeat(count.into());
            let spiral: Vec<Command> =
                (1..=count).flat_map(|side| [Forward(side), Right]).collect();
            let [got_stairs, got_spiral] = shapes(count);
            same(format!("stairs {stairs:?}"), format!("stairs {got_stairs:?}"))?;
            same(format!("spiral {spiral:?}"), format!("spiral {got_spiral:?}"))
        });
    }
}

pub mod walk {
    use super::*;

    // Wanted: a function `walk` that takes a `&[Command]`, and returns a `Vec<(i32, i32)>`.
    fn walk(commands: &[Command]) -> Vec<(i32, i32)> {
        yours::walk(commands)
    }

    /// Rust looks for a field here only if the turtle's own is private.
    #[allow(dead_code)]
    pub struct Hidden {
        cell: (),
        turns: (),
        trail: (),
    }

    // Wanted: a public struct `Turtle`, in the module `turtle`.
    impl std::ops::Deref for yours::turtle::Turtle {
        type Target = Hidden;

        fn deref(&self) -> &Hidden {
            &Hidden { cell: (), turns: (), trail: () }
        }
    }

    // Wanted: a `Turtle` whose fields are all private.
    fn _fields(turtle: &yours::turtle::Turtle) -> [(); 3] {
        [turtle.cell, turtle.turns, turtle.trail]
    }

    /// The trail has every cell in order.
    pub fn check(task: Task) {
        use Command::{Forward, Left, Right};
        let examples = [vec![Forward(2), Right, Forward(1)], vec![]];
        let commands = vec(select(vec![Forward(1), Forward(3), Left, Right]), 0..6);
        task.check(examples, commands, |case, commands| {
            case.show(format!("walk({commands:?})"));
            let (mut expected, mut dx, mut dy) = (vec![(0, 0)], 1, 0);
            for &command in &commands {
                let (x, y) = expected[expected.len() - 1];
                match command {
                    Forward(steps) => {
                        expected.extend((1..=steps.into()).map(|n: i32| (x + n * dx, y + n * dy)))
                    }
                    Left => (dx, dy) = (dy, -dx),
                    Right => (dx, dy) = (-dy, dx),
                }
            }
            same(format!("{expected:?}"), format!("{:?}", walk(&commands)))
        });
    }
}
