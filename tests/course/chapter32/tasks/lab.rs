//! Checks for chapter 32.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::chapter::brain::Brain;
use super::chapter::protocol::{Ground, Line};
use crate::check::*;

const GROUNDS: [(char, Ground); 3] =
    [('G', Ground::Grass), ('M', Ground::Mud), ('B', Ground::Wall)];

/// A letter is a kind of ground.
pub fn check_from(task: Task) {
    task.check(['G', 'M', 'B', 'R'], select(vec!['G', 'M', 'B', 'g', '#']), |case, letter| {
        case.show(format!("Ground::from({letter:?})"));
        let known = GROUNDS.into_iter().find(|known| known.0 == letter);
        let expected = known.map_or(Ground::Wall, |known| known.1);
        same(format!("{expected:?}"), format!("{:?}", Ground::from(letter)))
    });
}

/// How many kinds of line `line` makes.
const KINDS: usize = 21;

/// A line of the protocol, and its meaning. One with a bad number has none.
fn lines() -> impl Strategy<Value = (String, Option<Line>)> {
    (0..KINDS, 0..30, 0..30, vec(select(&GROUNDS[..]), 1..5)).prop_map(|(kind, x, y, row)| {
        let (letters, row): (String, Vec<Ground>) = row.into_iter().unzip();
        line(kind, (x, y), letters, row)
    })
}

fn line(
    kind: usize,
    cell: (i32, i32),
    letters: String,
    row: Vec<Ground>,
) -> (String, Option<Line>) {
    let (x, y) = cell;
    match kind {
        0 => ("go".to_string(), Some(Line::Go)),
        1 => (format!("turn {x}"), Some(Line::Turn)),
        2 => (format!("nut {x} {y}"), Some(Line::Nut(cell))),
        3 => (format!("pack {x} {y}"), Some(Line::Other)),
        4 => (format!("nut {x} {y} large"), Some(Line::Nut(cell))),
        5 => (format!("you {x} {y} 87 2"), Some(Line::You(cell))),
        6 => (letters, Some(Line::Row(row))),
        7 => (format!("rival {x} {y} 90 1"), Some(Line::Other)),
        8 => ("hello".to_string(), Some(Line::Other)),
        9 => (String::new(), Some(Line::Other)),
        10 => (format!("weather {x} fine"), Some(Line::Other)),
        11 => (format!("nut {x} many"), None),
        12 => (format!("nut many {y}"), None),
        13 => (format!("you {x} here 87 2"), None),
        14 => (format!("you here {y} 87 2"), None),
        15 => ("go now".to_string(), Some(Line::Go)),
        16 => (format!("turn {x} slowly"), Some(Line::Turn)),
        17 => (format!("nutshell {x} {y}"), Some(Line::Other)),
        18 => ("gold".to_string(), Some(Line::Other)),
        19 => (format!("x{letters}"), Some(Line::Other)),
        _ => (letters + "x", Some(Line::Other)),
    }
}

/// Each line of the protocol parses.
pub fn check_from_str(task: Task) {
    let row = GROUNDS.map(|known| known.1);
    let examples = (0..KINDS).map(|kind| line(kind, (3, 14), "GMB".to_string(), row.to_vec()));
    task.check(examples, lines(), |case, (text, expected)| {
        case.show(format!("{text:?}.parse::<Line>()"));
        let shown =
            |line: Option<Line>| line.map_or("an Err".into(), |line| format!("Ok({line:?})"));
        same(shown(expected), shown(text.parse().ok()))
    });
}

/// In a corridor of 9 cells: the x of the squirrel, and of each nut.
type Turn = (i32, Vec<i32>);

/// The orders that lead to a best nut. The middle of the arena is beyond the corridor's right end.
fn best_orders((you, nuts): &Turn) -> Vec<&'static str> {
    let score = |nut: &i32| 2 * (nut - you).abs() - nut;
    let best = nuts.iter().filter(|nut| nuts.iter().all(|other| score(nut) <= score(other)));
    let order = |nut: &i32| ["left", "wait", "right"][((nut - you).signum() + 1) as usize];
    if nuts.is_empty() { vec!["wait"] } else { best.map(order).collect() }
}

/// Only go is answered and each turn starts afresh.
pub fn check_hear(task: Task) {
    let examples =
        [vec![(4, vec![6])], vec![(4, vec![5]), (4, vec![0])], vec![(4, vec![6, 1]), (8, vec![6])]];
    let turns = vec((0..9, vec(0..9, 0..3)), 1..3);
    task.check(examples, turns, |case, turns| {
        let (mut brain, mut heard) = (Brain::default(), Vec::new());
        let mut hear = |line: Line, expected: &[Option<&str>]| {
            heard.push(format!("{line:?}"));
            case.show(format!("the last of these calls of hear:\n  {}", heard.join("\n  ")));
            match brain.hear(line) {
                got if expected.contains(&got) => Ok(()),
                got => wrong(format!("{:?}", expected[0]), format!("{got:?}")),
            }
        };
        hear(Line::Row(vec![Ground::Grass; 9]), &[None])?;
        hear(Line::Row(vec![Ground::Wall; 9]), &[None])?;
        for turn in turns {
            let mut lines = vec![Line::Turn, Line::You((turn.0, 0))];
            lines.extend(turn.1.iter().map(|&x| Line::Nut((x, 0))));
            lines.push(Line::Other);
            lines.into_iter().try_for_each(|line| hear(line, &[None]))?;
            hear(Line::Go, &best_orders(&turn).into_iter().map(Some).collect::<Vec<_>>())?;
        }
        Ok(())
    });
}
