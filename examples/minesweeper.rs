//! Project: Minesweeper
//!
//! The file has three parts. `parse` turns text into a `Field`. `Field` has the rules, and neither
//! reads nor prints, so the tests can drive it. The functions after it talk to the world outside.

use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

const USAGE: &str = "usage: minesweeper size|counts|play FILE";

/// What the player sees of a cell. Two `bool`s would allow a revealed cell with a flag on it.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Hidden,
    Flagged,
    Revealed,
}

#[derive(Clone, Copy)]
struct Cell {
    is_mine: bool,
    state: State,
}

/// The cells lie in one list, row after row, so a cell is named by its index.
struct Field {
    width: usize,
    height: usize,
    cells: Vec<Cell>,
}

fn parse(text: &str) -> Result<Field, String> {
    let mut field = Field { width: 0, height: 0, cells: Vec::new() };
    // `lines` takes off "\n" and "\r\n" alike, and needs neither after the last line.
    for (y, row) in text.lines().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            if symbol != '*' && symbol != '.' {
                // `escape_debug` spells out a character that a terminal would obey and not show.
                let (line, column, symbol) = (y + 1, x + 1, symbol.escape_debug());
                return Err(format!("line {line}, column {column}: '{symbol}' is not * or ."));
            }
            field.cells.push(Cell { is_mine: symbol == '*', state: State::Hidden });
        }
        if y == 0 {
            field.width = row.len();
        } else if row.len() != field.width {
            return Err(format!("line {} is not as long as the first", y + 1));
        }
        field.height += 1;
    }
    if field.cells.is_empty() {
        return Err("the field is empty".to_string());
    }
    Ok(field)
}

impl Field {
    /// The cells that touch this one. All the care about edges is here, and nowhere else.
    fn neighbours(&self, index: usize) -> Vec<usize> {
        let (x, y) = (index % self.width, index / self.width);
        let mut neighbours = Vec::new();
        // `saturating_sub` stops at 0, where a plain subtraction would overflow.
        for row in y.saturating_sub(1)..(y + 2).min(self.height) {
            for column in x.saturating_sub(1)..(x + 2).min(self.width) {
                if (column, row) != (x, y) {
                    neighbours.push(row * self.width + column);
                }
            }
        }
        neighbours
    }

    fn count(&self, index: usize) -> usize {
        self.neighbours(index).iter().filter(|&&other| self.cells[other].is_mine).count()
    }

    fn flag(&mut self, index: usize) {
        self.cells[index].state = match self.cells[index].state {
            State::Hidden => State::Flagged,
            State::Flagged => State::Hidden,
            State::Revealed => State::Revealed,
        };
    }

    /// A flood fill. The list holds the cells still to look at. Only a hidden cell adds to it, and
    /// is then no longer hidden, so the loop must end.
    fn reveal(&mut self, start: usize) {
        let mut waiting = vec![start];
        while let Some(index) = waiting.pop() {
            if self.cells[index].state == State::Hidden {
                self.cells[index].state = State::Revealed;
                if !self.cells[index].is_mine && self.count(index) == 0 {
                    // `extend` pushes every item of another list.
                    waiting.extend(self.neighbours(index));
                }
            }
        }
    }

    // These two are worked out from the cells each time. A stored count could get out of step.

    fn safe_cells_left(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_mine && cell.state != State::Revealed).count()
    }

    fn is_lost(&self) -> bool {
        self.cells.iter().any(|cell| cell.is_mine && cell.state == State::Revealed)
    }

    fn draw(&self) -> String {
        let mut text = String::new();
        for (index, cell) in self.cells.iter().enumerate() {
            match (cell.state, cell.is_mine, self.count(index)) {
                (State::Hidden, _, _) => text.push('#'),
                (State::Flagged, _, _) => text.push('F'),
                (State::Revealed, true, _) => text.push('*'),
                (State::Revealed, false, 0) => text.push('.'),
                (State::Revealed, false, count) => text.push_str(&count.to_string()),
            }
            if (index + 1) % self.width == 0 {
                text.push('\n');
            }
        }
        text
    }
}

/// Carries out one line of input. A bad one changes nothing, since the change comes last.
fn obey(field: &mut Field, line: &str) -> Result<(), String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    if words.len() != 3 {
        return Err("a command has three words, as in: reveal 2 0".to_string());
    }
    let x: usize = words[1].parse().map_err(|_| "x is not a column's number".to_string())?;
    let y: usize = words[2].parse().map_err(|_| "y is not a row's number".to_string())?;
    if x >= field.width || y >= field.height {
        return Err(format!("({x}, {y}) is outside the field"));
    }
    match words[0] {
        "reveal" => field.reveal(y * field.width + x),
        "flag" => field.flag(y * field.width + x),
        _ => return Err("the commands are reveal and flag".to_string()),
    }
    Ok(())
}

/// Prints the field and how the game stands, and returns whether it is over.
fn show(field: &Field) -> Result<bool, String> {
    let (news, is_over) = match (field.is_lost(), field.safe_cells_left()) {
        (true, _) => ("You lose.".to_string(), true),
        (false, 0) => ("You win.".to_string(), true),
        (false, left) => (format!("Safe cells left: {left}"), false),
    };
    print(&format!("{}{news}\n\n", field.draw()))?;
    Ok(is_over)
}

fn play(mut field: Field) -> Result<ExitCode, String> {
    let mut status = ExitCode::SUCCESS;
    if show(&field)? {
        return Ok(status);
    }
    for (index, line) in io::stdin().lines().enumerate() {
        let line = line.map_err(|why| format!("cannot read line {}: {why}", index + 1))?;
        match obey(&mut field, &line) {
            Err(why) => status = report(&format!("line {}: {why}", index + 1)),
            Ok(()) => {
                if show(&field)? {
                    break;
                }
            }
        }
    }
    Ok(status)
}

fn load(name: &str) -> Result<Field, String> {
    let shown = name.escape_debug();
    let text = fs::read_to_string(name).map_err(|why| format!("cannot read {shown}: {why}"))?;
    parse(&text).map_err(|why| format!("{shown}: {why}"))
}

fn run(arguments: &[String]) -> Result<ExitCode, String> {
    if arguments.len() != 2 {
        return Err(USAGE.to_string());
    }
    match arguments[0].as_str() {
        "size" => {
            let field = load(&arguments[1])?;
            let mines = field.cells.iter().filter(|cell| cell.is_mine).count();
            print(&format!("Width: {}\nHeight: {}\nMines: {mines}\n", field.width, field.height))?;
        }
        "counts" => {
            let mut field = load(&arguments[1])?;
            for cell in &mut field.cells {
                cell.state = State::Revealed;
            }
            print(&field.draw())?;
        }
        "play" => return play(load(&arguments[1])?),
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
    fn a_corner_has_three_neighbours() {
        let field = parse("...\n...\n...").unwrap();
        assert_eq!(field.neighbours(0), [1, 3, 4]);
        assert_eq!(field.neighbours(8), [4, 5, 7]);
    }

    #[test]
    fn the_flood_stops_at_a_number() {
        let mut field = parse("...*.").unwrap();
        field.reveal(0);
        assert_eq!(field.draw(), "..1##\n");
    }

    #[test]
    fn a_flag_protects_a_mine() {
        let mut field = parse("*.").unwrap();
        field.flag(0);
        field.reveal(0);
        assert!(!field.is_lost());
    }
}
