//! Checks for challenge 8.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::yours;
use crate::check::*;

pub mod command {
    use super::*;

    // Wanted: an enum `Command` with just four variants: `Left` and `Right`, which carry nothing,
    // `Forward`, which carries one `usize`, and `Jump`, which carries two.
    pub fn name(command: yours::Command) -> String {
        match command {
            yours::Command::Left => "Left".to_string(),
            yours::Command::Right => "Right".to_string(),
            yours::Command::Forward(steps) => format!("Forward({steps})"),
            yours::Command::Jump(x, y) => format!("Jump({x}, {y})"),
        }
    }

    fn make(x: usize, y: usize) -> [yours::Command; 2] {
        [yours::Command::Forward(x), yours::Command::Jump(x, y)]
    }

    /// A command keeps its numbers.
    pub fn check(task: Task) {
        task.check([], (0..40_usize, 0..9_usize), |case, (x, y)| {
            case.show(format!("a Forward of {x}, and a Jump to {x} and {y}"));
            same(format!("Forward({x}) Jump({x}, {y})"), make(x, y).map(name).join(" "))
        });
    }
}

pub mod commanderror {
    use super::*;

    // Wanted: an enum `CommandError` with just four variants: `Empty`, `UnknownWord` and
    // `BadNumber`, which carry nothing, and `WrongCount`, which carries a `usize`.
    fn errors(count: usize) -> [yours::CommandError; 4] {
        use yours::CommandError as Error;
        [Error::Empty, Error::UnknownWord, Error::BadNumber, Error::WrongCount(count)]
    }

    pub fn name(error: yours::CommandError) -> String {
        match error {
            yours::CommandError::Empty => "Empty".to_string(),
            yours::CommandError::UnknownWord => "UnknownWord".to_string(),
            yours::CommandError::BadNumber => "BadNumber".to_string(),
            yours::CommandError::WrongCount(count) => format!("WrongCount({count})"),
        }
    }

    // Wanted: a function `explain` that takes a `CommandError`, not a reference, and returns a
    // `String`.
    fn explain(error: yours::CommandError) -> String {
        yours::explain(error)
    }

    /// Each error has a message of its own.
    pub fn check(task: Task) {
        task.check([2, 1, 0], 0..3_usize, |case, count| {
            case.show(format!("explain, for each error, with WrongCount({count})"));
            let (names, messages) = (errors(count).map(name), errors(count).map(explain));
            for (index, message) in messages.iter().enumerate() {
                if message.trim().is_empty() || messages[..index].contains(message) {
                    let expected = format!("a message of its own for {}", names[index]);
                    return wrong(expected, format!("{message:?}"));
                }
            }
            // The number may be spelt out, so it is enough that it changes the message.
            let [.., other] = errors((count + 1) % 3).map(explain);
            if messages[3] == other {
                let got = format!("{other:?}, as for WrongCount({})", (count + 1) % 3);
                return wrong(format!("a message that says {count}"), got);
            }
            Ok(())
        });
    }
}

pub mod parse_command {
    // Wanted: the enum of task 1.
    use super::command::name as command_name;
    // Wanted: the enum and the function of task 2.
    use super::commanderror::name as error_name;
    use super::*;

    // Wanted: a function `parse_command` that takes a `&str`, and returns a `Result` with a
    // `Command` or a `CommandError`.
    fn parse_command(text: &str) -> Result<String, String> {
        let result: Result<yours::Command, yours::CommandError> = yours::parse_command(text);
        result.map(command_name).map_err(error_name)
    }

    const COMMANDS: [(&str, &str, usize); 4] = [
        ("left", "Left", 0),
        ("right", "Right", 0),
        ("forward", "Forward", 1),
        ("jump", "Jump", 2),
    ];

    fn expected(text: &str) -> Result<String, String> {
        let mut words = text.split_whitespace();
        let first = words.next().ok_or("Empty")?;
        let &(_, name, count) = COMMANDS.iter().find(|row| row.0 == first).ok_or("UnknownWord")?;
        let numbers: Vec<&str> = words.collect();
        if numbers.len() != count {
            Err(format!("WrongCount({count})"))
        } else if numbers.iter().any(|word| word.parse::<usize>().is_err()) {
            Err("BadNumber".to_string())
        } else if count == 0 {
            Ok(name.to_string())
        } else {
            Ok(format!("{name}({})", numbers.join(", ")))
        }
    }

    fn describe(result: Result<String, String>) -> String {
        result.map_or_else(|error| format!("Err({error})"), |command| format!("Ok({command})"))
    }

    /// A command is a word and its numbers.
    pub fn check(task: Task) {
        let good = ["left", "right", "forward 5", "jump 3 4", "  jump  3  4 "];
        let bad = ["", " ", "fly", "forward", "left 1", "jump 3", "forward five", "jump x"];
        let near_misses = ["right 1", "forward 5 6", "jump 3 4 5", "jump x 4", "jump 3 x"];
        let examples = good.into_iter().chain(bad).chain(near_misses).map(String::from);
        let first = select(&["left", "right", "forward", "jump", "jump", "", "leftover", "5"]);
        let rest = vec(select(&[" 7", "  12", " 0", " x", " -1", " 99999999999999999999"]), 0..4);
        let random = (first, rest).prop_map(|(first, rest)| first.to_string() + &rest.concat());
        task.check(examples, random, |case, text| {
            case.show(format!("parse_command({text:?})"));
            same(describe(expected(&text)), describe(parse_command(&text)))
        });
    }
}

pub mod walk {
    use super::*;

    // Wanted: `walk`, with the signature that it was given.
    fn walk(x: usize, y: usize, heading: usize, steps: usize) -> String {
        let result: Result<Vec<yours::Turtle>, String> =
            yours::walk(yours::Turtle { x, y, heading }, steps);
        match result {
            Ok(trail) => describe(trail.iter().map(|turtle| (turtle.x, turtle.y)).collect()),
            Err(message) if message.trim().is_empty() => "Err, with an empty message".to_string(),
            Err(_) => REFUSED.to_string(),
        }
    }

    const REFUSED: &str = "Err, with a message";

    fn describe(trail: Vec<(usize, usize)>) -> String {
        format!("Ok, with the trail {trail:?}")
    }

    /// A walk off the paper is an error.
    pub fn check(task: Task) {
        let examples = [(2, 1, 1, 3), (2, 1, 1, 0)];
        // Up to each edge, and one step more.
        let edges = [(2, 1, 0), (38, 1, 1), (2, 7, 2), (1, 1, 3)];
        let edges = edges.map(|(x, y, heading)| [1, 2].map(|steps| (x, y, heading, steps)));
        let examples = examples.into_iter().chain(edges.concat());
        let random = (0..40_usize, 0..9_usize, 0..4_usize, 0..12_usize);
        task.check(examples, random, |case, (x, y, heading, steps)| {
            let (way, room) = [("up", y), ("right", 39 - x), ("down", 8 - y), ("left", x)][heading];
            case.show(format!("walk from ({x}, {y}), facing {way}, with steps = {steps}"));
            let after = |done| match way {
                "up" => (x, y - done),
                "right" => (x + done, y),
                "down" => (x, y + done),
                _ => (x - done, y),
            };
            if steps > room {
                return same(REFUSED, walk(x, y, heading, steps));
            }
            same(describe((1..=steps).map(after).collect()), walk(x, y, heading, steps))
        });
    }
}
