//! Drawing a board as text.

use super::{Board, Game, Line, Spelling, Symbol};
use crate::console::{Console, Style};
use crate::coordinates::Point;

/// A board with its rulers and counts, and with brackets round the marked cells.
pub fn board(console: &Console, game: &Game, board: &Board, marked: &[Point]) -> String {
    let side = board.side().get();
    let across = |text: &dyn Fn(usize) -> String| (0..side).map(text).collect::<String>();
    let cell = |cell: Point| {
        let mark = Spelling::Letters.mark(board[cell]);
        let mark = match board[cell] {
            Some(_) if !game.is_given(cell) => {
                console.paint(Style::Faint, mark.to_ascii_lowercase())
            }
            _ => mark.to_string(),
        };
        if marked.contains(&cell) { format!("[{mark}]") } else { format!(" {mark} ") }
    };

    let mut lines = vec![format!("\n    {}   X  O", across(&|x| format!("{x:>2} ")))];
    for y in 0..side {
        let [os, xs] = Symbol::BOTH.map(|symbol| board.count(Line::Row(y), symbol));
        lines.push(format!("{y:>2} |{}|{xs:>3}{os:>3}", across(&|x| cell(Point::new(x, y)))));
    }
    for symbol in [Symbol::One, Symbol::Zero] {
        let counts = across(&|x| format!("{:>2} ", board.count(Line::Column(x), symbol)));
        lines.push(format!(" {}  {}", Spelling::Letters.mark(Some(symbol)), counts.trim_end()));
    }
    lines.join("\n") + "\n"
}
