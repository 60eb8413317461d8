//! Project: Sokoban
//!
//! What never changes is the `Level`, and what a move changes is a `State`. One function, `step`,
//! makes the next state from the last. To play is to keep a list of states, to undo is to drop the
//! last of them, and to solve is to search a graph whose nodes are states.

use std::collections::{HashSet, VecDeque};
use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

const USAGE: &str = "usage: sokoban play|solve FILE";

/// A large level has more states than any memory can hold.
const MOST_STATES: usize = 500_000;

/// An x and a y. They are signed, so that a step off the top or the left cannot overflow.
type Point = (i64, i64);

/// In alphabetical order, which decides between solutions of the same length.
const MOVES: [(char, Point); 4] = [('d', (0, 1)), ('l', (-1, 0)), ('r', (1, 0)), ('u', (0, -1))];

#[derive(Default)]
struct Level {
    /// The length of each row, for drawing.
    widths: Vec<i64>,
    /// Every cell that is not a wall. So whatever lies outside the rows is a wall too.
    floor: HashSet<Point>,
    goals: HashSet<Point>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct State {
    player: Point,
    /// Always sorted. The boxes are all alike, so two that change places make no new state.
    boxes: Vec<Point>,
}

fn parse(text: &str) -> Result<(Level, State), String> {
    let (mut level, mut players, mut boxes) = (Level::default(), Vec::new(), Vec::new());
    for (y, row) in (0..).zip(text.lines()) {
        for (x, tile) in (0..).zip(row.chars()) {
            match tile {
                '#' => continue,
                '@' | '+' => players.push((x, y)),
                '$' | '*' => boxes.push((x, y)),
                ' ' | '.' => {}
                _ => {
                    let (line, column, tile) = (y + 1, x + 1, tile.escape_debug());
                    return Err(format!("line {line}, column {column}: unknown tile '{tile}'"));
                }
            }
            level.floor.insert((x, y));
            if ".+*".contains(tile) {
                level.goals.insert((x, y));
            }
        }
        level.widths.push(row.len() as i64);
    }
    let [player] = players[..] else {
        return Err(format!("a level needs one player, but this has {}", players.len()));
    };
    if boxes.len() != level.goals.len() {
        let (boxes, goals) = (boxes.len(), level.goals.len());
        return Err(format!("a level needs as many boxes as goals, not {boxes} and {goals}"));
    }
    boxes.sort();
    Ok((level, State { player, boxes }))
}

impl Level {
    /// The state after a move, or `None` if the move is blocked.
    fn step(&self, state: &State, (dx, dy): Point) -> Option<State> {
        let player = (state.player.0 + dx, state.player.1 + dy);
        if !self.floor.contains(&player) {
            return None;
        }
        let mut boxes = state.boxes.clone();
        if let Some(pushed) = boxes.iter().position(|&cell| cell == player) {
            let beyond = (player.0 + dx, player.1 + dy);
            if !self.floor.contains(&beyond) || boxes.contains(&beyond) {
                return None;
            }
            boxes[pushed] = beyond;
            boxes.sort();
        }
        Some(State { player, boxes })
    }

    fn is_solved(&self, state: &State) -> bool {
        state.boxes.iter().all(|cell| self.goals.contains(cell))
    }

    fn draw(&self, state: &State) -> String {
        let mut text = String::new();
        for (y, &width) in (0..).zip(&self.widths) {
            for x in 0..width {
                let (plain, on_goal) = match (x, y) {
                    cell if cell == state.player => ('@', '+'),
                    cell if state.boxes.contains(&cell) => ('$', '*'),
                    cell if self.floor.contains(&cell) => (' ', '.'),
                    _ => ('#', '#'),
                };
                text.push(if self.goals.contains(&(x, y)) { on_goal } else { plain });
            }
            text.push('\n');
        }
        text
    }
}

/// A game in play. The number of moves is the length of the history, so undo cannot get it wrong.
struct Game {
    level: Level,
    state: State,
    history: Vec<State>,
}

impl Game {
    /// Carries out one line of input. A bad one changes nothing, since it is checked first.
    fn obey(&mut self, line: &str) -> Result<(), String> {
        if let Some(index) = line.chars().position(|letter| !"dlruz".contains(letter)) {
            return Err(format!("column {}: the letters are u, d, l, r and z", index + 1));
        }
        for letter in line.chars() {
            if self.level.is_solved(&self.state) {
                break;
            }
            if let Some(&(_, offset)) = MOVES.iter().find(|&&(name, _)| name == letter) {
                if let Some(next) = self.level.step(&self.state, offset) {
                    self.history.push(self.state.clone());
                    self.state = next;
                }
            } else if let Some(previous) = self.history.pop() {
                self.state = previous;
            }
        }
        Ok(())
    }

    fn show(&self) -> Result<(), String> {
        let news = if self.level.is_solved(&self.state) { "Solved!\n" } else { "" };
        print(&format!("{}Moves: {}\n{news}\n", self.level.draw(&self.state), self.history.len()))
    }

    fn play(&mut self) -> Result<ExitCode, String> {
        let mut status = ExitCode::SUCCESS;
        let mut lines = (1..).zip(io::stdin().lines());
        self.show()?;
        while !self.level.is_solved(&self.state) {
            let Some((number, line)) = lines.next() else { break };
            let line = line.map_err(|why| format!("cannot read line {number}: {why}"))?;
            match self.obey(&line) {
                Ok(()) => self.show()?,
                Err(why) => status = report(&format!("line {number}, {why}")),
            }
        }
        Ok(status)
    }
}

/// The fewest moves that solve the level, if any do, by breadth-first search.
///
/// The queue is in order of length, and within one length in alphabetical order, since `MOVES` is.
/// So the first solution to leave it is the one that is wanted.
fn solve(level: &Level, start: State) -> Result<Option<String>, String> {
    let mut visited = HashSet::from([start.clone()]);
    // Each state carries its whole path. That is plainer than parents, and the paths are short.
    let mut frontier = VecDeque::from([(start, String::new())]);
    while let Some((state, path)) = frontier.pop_front() {
        if level.is_solved(&state) {
            return Ok(Some(path));
        }
        if visited.len() > MOST_STATES {
            return Err(format!("the level is too large: gave up after {MOST_STATES} states"));
        }
        for (letter, offset) in MOVES {
            let Some(next) = level.step(&state, offset) else { continue };
            if visited.insert(next.clone()) {
                frontier.push_back((next, format!("{path}{letter}")));
            }
        }
    }
    Ok(None)
}

fn load(name: &str) -> Result<(Level, State), String> {
    let shown = name.escape_debug();
    let text = fs::read_to_string(name).map_err(|why| format!("cannot read {shown}: {why}"))?;
    parse(&text).map_err(|why| format!("{shown}: {why}"))
}

fn run(arguments: &[String]) -> Result<ExitCode, String> {
    match arguments {
        [command, name] if command == "play" => {
            let (level, state) = load(name)?;
            Game { level, state, history: Vec::new() }.play()
        }
        [command, name] if command == "solve" => {
            let (level, start) = load(name)?;
            let (text, status) = match solve(&level, start)? {
                Some(path) => (format!("Fewest moves: {}\n{path}\n", path.len()), 0),
                None => ("No solution.\n".to_string(), 1),
            };
            print(&text)?;
            Ok(ExitCode::from(status))
        }
        _ => Err(USAGE.to_string()),
    }
}

/// `print!` panics if the output is a pipe that has been closed. `write!` returns an error.
fn print(text: &str) -> Result<(), String> {
    write!(io::stdout(), "{text}").map_err(|why| format!("cannot print: {why}"))
}

/// Like `eprintln!`, but a failure is ignored, since there is nowhere left to report it. Returns
/// the status for bad input.
fn report(message: &str) -> ExitCode {
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(2)
}

fn main() -> ExitCode {
    // `args` panics on an argument that is not Unicode, and `args_os` does not.
    let words = env::args_os().skip(1).map(|word| word.to_string_lossy().to_string());
    let arguments: Vec<String> = words.collect();
    match run(&arguments) {
        Ok(status) => status,
        Err(why) => report(&why),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawing_gives_back_what_was_parsed() {
        let text = "  ####\n#+$ *#\n###\n";
        let (level, state) = parse(text).unwrap();
        assert_eq!(level.draw(&state), text);
    }

    #[test]
    fn two_boxes_in_a_row_do_not_move() {
        let (level, state) = parse("@$$..").unwrap();
        assert_eq!(level.step(&state, (1, 0)), None);
    }

    #[test]
    fn the_solver_walks_round_a_box_to_push_it_back() {
        let (level, start) = parse("    \n.@$ ").unwrap();
        assert_eq!(solve(&level, start), Ok(Some("urrdll".to_string())));
    }
}
