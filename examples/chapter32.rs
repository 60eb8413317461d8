//! Chapter 32: Your own crate

#[allow(dead_code)]
#[path = "chapter31.rs"]
mod chapter31;
pub use chapter31::*;

use std::error::Error;

use gridquest::contest::protocol::{opening, turn};
use rand::SeedableRng;

pub mod protocol {
    //! The lines that the contest sends.

    use std::num::ParseIntError;
    use std::str::FromStr;

    /// A position: x, and then y.
    pub type Cell = (i32, i32);

    #[derive(Debug, Clone, Copy, PartialEq)]
    pub enum Ground {
        Grass,
        Mud,
        Wall,
    }

    impl From<char> for Ground {
        fn from(letter: char) -> Ground {
            // `protocol::Ground::from('M')` gives `Mud`.
            // Lab (1 point): G is grass, M is mud, and any other letter is a wall.
            match letter {
                'G' => Ground::Grass,
                'M' => Ground::Mud,
                _ => Ground::Wall,
            }
        }
    }

    #[derive(Debug, Clone, PartialEq)]
    pub enum Line {
        /// A row of the map: one word, of the letters G, M and B.
        Row(Vec<Ground>),
        /// `turn NUMBER`
        Turn,
        /// `you X Y FUEL NUTS`
        You(Cell),
        /// `nut X Y`
        Nut(Cell),
        Go,
        /// Any line that this bot has no use for.
        Other,
    }

    impl FromStr for Line {
        type Err = ParseIntError;

        fn from_str(text: &str) -> Result<Line, ParseIntError> {
            // `"you 3 4 87 2".parse::<protocol::Line>()` gives `Ok(You((3, 4)))`.
            // Lab (4 points): match on the words. Ignore any after those that a variant needs.
            let words: Vec<&str> = text.split_whitespace().collect();
            Ok(match words[..] {
                ["turn", ..] => Line::Turn,
                ["you", x, y, ..] => Line::You((x.parse()?, y.parse()?)),
                ["nut", x, y, ..] => Line::Nut((x.parse()?, y.parse()?)),
                ["go", ..] => Line::Go,
                [row] if row.chars().all(|letter| "GMB".contains(letter)) => {
                    Line::Row(row.chars().map(Ground::from).collect())
                }
                _ => Line::Other,
            })
        }
    }
}

pub mod brain {
    //! What the bot knows, and how it decides.

    use std::cmp::Reverse;
    use std::collections::{BinaryHeap, HashSet};

    use super::protocol::{Cell, Ground, Line};

    const MIDDLE: Cell = (10, 7);
    const MOVES: [(&str, Cell); 4] =
        [("right", (1, 0)), ("left", (-1, 0)), ("down", (0, 1)), ("up", (0, -1))];

    #[derive(Default)]
    pub struct Brain {
        rows: Vec<Vec<Ground>>,
        you: Cell,
        nuts: Vec<Cell>,
    }

    impl Brain {
        /// Takes in a line, and gives an order if the line asks for one.
        pub fn hear(&mut self, line: Line) -> Option<&'static str> {
            // `brain::Brain::default().hear(protocol::Line::Go)` gives `Some("wait")`.
            // Lab (3 points): store each fact. Turn forgets the nuts, and Go decides.
            match line {
                Line::Row(row) => self.rows.push(row),
                Line::Turn => self.nuts.clear(),
                Line::You(cell) => self.you = cell,
                Line::Nut(cell) => self.nuts.push(cell),
                Line::Go => return Some(self.decide()),
                Line::Other => {}
            }
            None
        }

        /// The fuel to enter a cell, or `None` for a wall or a cell off the map.
        fn cost(&self, (x, y): Cell) -> Option<u32> {
            let row = self.rows.get(usize::try_from(y).ok()?)?;
            match row.get(usize::try_from(x).ok()?)? {
                Ground::Grass => Some(1),
                Ground::Mud => Some(3),
                Ground::Wall => None,
            }
        }

        /// Dijkstra's algorithm, in which each cell carries the first move of the way to it.
        fn decide(&self) -> &'static str {
            let mut frontier = BinaryHeap::from([Reverse((0, self.you, "wait"))]);
            let (mut visited, mut choices) = (HashSet::new(), Vec::new());
            while let Some(Reverse((fuel, (x, y), first))) = frontier.pop() {
                if !visited.insert((x, y)) {
                    continue;
                }
                if self.nuts.contains(&(x, y)) {
                    choices.push((2 * fuel + x.abs_diff(MIDDLE.0) + y.abs_diff(MIDDLE.1), first));
                }
                for (name, (dx, dy)) in MOVES {
                    let Some(cost) = self.cost((x + dx, y + dy)) else { continue };
                    let first = if fuel == 0 { name } else { first };
                    frontier.push(Reverse((fuel + cost, (x + dx, y + dy), first)));
                }
            }
            choices.into_iter().min().map_or("wait", |(_score, first)| first)
        }
    }
}

/// Plays a match against Greedy, in which all that the brain hears and says is text.
fn play_by_text(console: &mut Console, arena: &Arena) -> Result<Game, Box<dyn Error>> {
    let (mut game, mut brain) = (Game::new(arena), brain::Brain::default());
    let mut text = opening(arena.map());
    while !game.is_over() {
        text += &turn(&game.view(0));
        let mut answer = None;
        for line in text.lines() {
            answer = brain.hear(line.parse()?);
        }
        let answer = answer.ok_or("there was no answer to go")?;
        if game.turns() == 0 {
            console.say(format!("The contest says:\n{text}The bot says:\n{answer}\n"));
        }
        let orders = [answer.parse()?, game.ask(1, &mut bots::Greedy)];
        game.play_turn(orders);
        text.clear();
    }
    Ok(game)
}

pub fn play(console: &mut Console) {
    let arena = Arena::draw(&mut GameRng::seed_from_u64(console.seed()));
    match play_by_text(console, &arena) {
        Ok(game) => Viewer::new(game, ["Nutcracker", "Greedy"]).watch(console),
        Err(error) => console.say(format!("The bot forfeits: {error}.")),
    }
}

fn main() {
    gridquest::console::run(play);
}
