//! Project: Life
//!
//! The plane has no edges, so no grid can hold it. A pattern is the set of its live cells instead,
//! and the work of a step depends on how many there are, and not on how far apart they lie.

use std::collections::HashSet;
use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

const USAGE: &str = "usage: life show FILE, life step FILE N, or life period FILE N";
const MOST_STEPS: usize = 1000;

/// An x and a y. They are signed, since a pattern can grow to the left and upwards.
type Cell = (i64, i64);
type Pattern = HashSet<Cell>;

fn parse(text: &str) -> Result<Pattern, String> {
    let mut pattern = Pattern::new();
    // A comment is a line but not a row, so the two are counted apart.
    let mut y = 0;
    for (index, row) in text.lines().enumerate() {
        if row.starts_with('!') {
            continue;
        }
        for (x, symbol) in row.chars().enumerate() {
            if symbol == 'O' {
                pattern.insert((x as i64, y));
            } else if symbol != '.' {
                // `escape_debug` spells out a character that a terminal would obey and not show.
                let (line, column, symbol) = (index + 1, x + 1, symbol.escape_debug());
                return Err(format!("line {line}, column {column}: '{symbol}' is not O or ."));
            }
        }
        y += 1;
    }
    Ok(pattern)
}

fn neighbours((x, y): Cell) -> [Cell; 8] {
    let offsets = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    offsets.map(|(dx, dy)| (x + dx, y + dy))
}

/// The next generation. It is a new set, so every cell is judged by the old one.
fn step(pattern: &Pattern) -> Pattern {
    // A cell with no live neighbour will be dead, whatever it is. So only these need a look.
    let mut next = Pattern::new();
    for &cell in pattern {
        next.extend(neighbours(cell));
    }
    next.retain(|&cell| {
        let count = neighbours(cell).iter().filter(|&other| pattern.contains(other)).count();
        count == 3 || (count == 2 && pattern.contains(&cell))
    });
    next
}

/// The top left corner of the bounding box. That cell itself may well be dead.
fn corner(pattern: &Pattern) -> Cell {
    let left = pattern.iter().map(|&(x, _)| x).min().unwrap_or(0);
    let top = pattern.iter().map(|&(_, y)| y).min().unwrap_or(0);
    (left, top)
}

/// The pattern, moved so that its corner is (0, 0). Patterns of one shape then compare equal.
fn shape(pattern: &Pattern) -> Pattern {
    let (left, top) = corner(pattern);
    pattern.iter().map(|&(x, y)| (x - left, y - top)).collect()
}

fn draw(pattern: &Pattern, generation: usize) -> String {
    let mut text = format!("Generation {generation}, population {}\n", pattern.len());
    if pattern.is_empty() {
        return text;
    }
    let (left, top) = corner(pattern);
    let right = pattern.iter().map(|&(x, _)| x).max().unwrap_or(0);
    let bottom = pattern.iter().map(|&(_, y)| y).max().unwrap_or(0);
    text.push_str(&format!("Top left: ({left}, {top})\n"));
    for y in top..=bottom {
        for x in left..=right {
            text.push(if pattern.contains(&(x, y)) { 'O' } else { '.' });
        }
        text.push('\n');
    }
    text
}

/// Describes the first generation, up to the limit, that has the shape of an earlier one.
fn first_repeat(mut pattern: Pattern, limit: usize) -> Option<String> {
    // A pattern need not come back to where it began, so every generation is remembered.
    let mut shapes: Vec<Pattern> = Vec::new();
    let mut corners: Vec<Cell> = Vec::new();
    for later in 0..=limit {
        let (current, (x, y)) = (shape(&pattern), corner(&pattern));
        if let Some(earlier) = shapes.iter().position(|old| *old == current) {
            let mut text = format!("Generation {later} repeats generation {earlier}.\n");
            text.push_str(&format!("Period: {}\n", later - earlier));
            let (dx, dy) = (x - corners[earlier].0, y - corners[earlier].1);
            if (dx, dy) != (0, 0) {
                text.push_str(&format!("Moves by: ({dx}, {dy})\n"));
            }
            return Some(text);
        }
        shapes.push(current);
        corners.push((x, y));
        pattern = step(&pattern);
    }
    None
}

fn load(name: &str) -> Result<Pattern, String> {
    let shown = name.escape_debug();
    let text = fs::read_to_string(name).map_err(|why| format!("cannot read {shown}: {why}"))?;
    parse(&text).map_err(|why| format!("{shown}: {why}"))
}

fn read_steps(word: &str) -> Result<usize, String> {
    match word.parse() {
        Ok(steps) if steps <= MOST_STEPS => Ok(steps),
        _ => Err(format!("N must be from 0 to {MOST_STEPS}, not '{}'", word.escape_debug())),
    }
}

fn run(arguments: &[String]) -> Result<ExitCode, String> {
    let words: Vec<&str> = arguments.iter().map(|word| word.as_str()).collect();
    // A slice pattern checks the command and the number of arguments at once.
    match words[..] {
        ["show", name] => print(&draw(&load(name)?, 0))?,
        ["step", name, number] => {
            let (mut pattern, steps) = (load(name)?, read_steps(number)?);
            for _ in 0..steps {
                pattern = step(&pattern);
            }
            print(&draw(&pattern, steps))?;
        }
        ["period", name, number] => {
            let limit = read_steps(number)?;
            let Some(text) = first_repeat(load(name)?, limit) else {
                print(&format!("No repeat up to generation {limit}.\n"))?;
                return Ok(ExitCode::from(1));
            };
            print(&text)?;
        }
        _ => return Err(USAGE.to_string()),
    }
    Ok(ExitCode::SUCCESS)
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
    fn a_comment_is_not_a_row() {
        assert_eq!(parse("! one cell\n.O").unwrap(), Pattern::from([(1, 0)]));
    }

    #[test]
    fn a_blinker_grows_above_the_first_row() {
        assert_eq!(step(&parse("OOO").unwrap()), Pattern::from([(1, -1), (1, 0), (1, 1)]));
    }

    #[test]
    fn a_glider_has_its_shape_again_after_four_steps() {
        let glider = parse(".O.\n..O\nOOO").unwrap();
        let later = step(&step(&step(&step(&glider))));
        assert_eq!((shape(&later), corner(&later)), (glider, (1, 1)));
    }
}
