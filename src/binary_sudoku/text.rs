//! Drawing a board as text.

use super::{Board, Game, Line, Spelling, Symbol};
use crate::console::{Console, Style};
use crate::coordinates::Point;

/// The columns of a row that are not cells: its number, two bars and two counts.
const MARGINS: usize = 11;

/// A board with its rulers and counts, and with brackets round the marked cells.
pub fn board(console: &Console, game: &Game, board: &Board, marked: &[Point]) -> String {
    let side = board.side().get();
    let mark = |cell: Point| {
        let mark = Spelling::Letters.mark(board[cell]);
        match board[cell] {
            Some(_) if !game.is_given(cell) => {
                console.paint(Style::Faint, mark.to_ascii_lowercase())
            }
            _ => mark.to_string(),
        }
    };
    let lines = match console.room().saturating_sub(MARGINS) / side {
        3.. => wide(board, mark, marked),
        2 => narrow(board, mark, marked, " "),
        _ => narrow(board, mark, marked, ""),
    };
    format!("\n{}\n", lines.join("\n"))
}

fn wide(board: &Board, mark: impl Fn(Point) -> String, marked: &[Point]) -> Vec<String> {
    let side = board.side().get();
    let across = |text: &dyn Fn(usize) -> String| (0..side).map(text).collect::<String>();
    let cell = |cell: Point| {
        let mark = mark(cell);
        if marked.contains(&cell) { format!("[{mark}]") } else { format!(" {mark} ") }
    };

    let mut lines = vec![format!("    {}   X  O", across(&|x| format!("{x:>2} ")))];
    for y in 0..side {
        let cells = across(&|x| cell(Point::new(x, y)));
        lines.push(format!("{y:>2} |{cells}|{}", row_counts(board, y)));
    }
    for symbol in [Symbol::One, Symbol::Zero] {
        let counts = across(&|x| format!("{:>2} ", board.count(Line::Column(x), symbol)));
        lines.push(format!(" {}  {}", Spelling::Letters.mark(Some(symbol)), counts.trim_end()));
    }
    lines
}

/// For a terminal with no room for brackets. A column's numbers are read downwards, and `>` and
/// `^` point at the rows and columns of the marked cells.
fn narrow(
    board: &Board,
    mark: impl Fn(Point) -> String,
    marked: &[Point],
    gap: &str,
) -> Vec<String> {
    let side = board.side().get();
    let across = |text: &dyn Fn(usize) -> String| (0..side).map(text).collect::<Vec<_>>().join(gap);
    let downwards = |label: char, number: &dyn Fn(usize) -> usize| {
        let digit = |x, place| format!("{:>2}", number(x))[place..=place].to_string();
        [
            format!("   {}", across(&|x| digit(x, 0))),
            format!(" {label} {}", across(&|x| digit(x, 1))),
        ]
    };

    let mut lines = Vec::from(downwards(' ', &|x| x));
    lines[1] += "   X  O";
    for y in 0..side {
        let edge = if marked.iter().any(|cell| cell.y == y) { '>' } else { '|' };
        let cells = across(&|x| mark(Point::new(x, y)));
        lines.push(format!("{y:>2}{edge}{cells}|{}", row_counts(board, y)));
    }
    let pointer = |x| if marked.iter().any(|cell| cell.x == x) { "^" } else { " " }.to_string();
    lines.push(format!("   {}", across(&pointer)));
    for symbol in [Symbol::One, Symbol::Zero] {
        let label = Spelling::Letters.mark(Some(symbol));
        lines.extend(downwards(label, &|x| board.count(Line::Column(x), symbol)));
    }
    lines.retain(|line| !line.trim().is_empty());
    lines
}

fn row_counts(board: &Board, y: usize) -> String {
    let [os, xs] = Symbol::BOTH.map(|symbol| board.count(Line::Row(y), symbol));
    format!("{xs:>3}{os:>3}")
}
