//! Drawing the ocean as text.

use super::clues::Clues;
use super::{Assist, Status, View};
use crate::console::{Console, Style};
use crate::grid::Grid;

/// The shades for a cell that can hold a chest: on no ring, on one, and where rings cross.
const SHADES: [(char, Style); 3] = [('░', Style::Faint), ('▒', Style::Good), ('█', Style::Good)];

/// The board with its rulers, and a legend for any shades.
pub fn board(console: &Console, view: &View, assist: Assist) -> String {
    let board = view.board();
    let mut grid = Grid::from_fn(view.size(), |cell| {
        let style = match board[cell] {
            '~' | '`' => Style::Water,
            '1'..='9' => Style::Clue,
            _ => Style::Miss,
        };
        console.paint(style, board[cell])
    });

    let mut legend = String::new();
    if assist == Assist::On && view.status() == Status::Playing {
        let shades = SHADES.map(|(shade, style)| console.paint(style, shade));
        let clues = Clues::new(view);
        for cell in clues.possible() {
            grid[cell] = shades[clues.rings_through[cell].len().min(2)].clone();
        }
        let [none, one, more] = shades;
        legend =
            format!("\nA chest can be at: {none} open water  {one} a ring  {more} a crossing\n");
    }
    format!("\n{}\n{legend}", grid.with_rulers_within(console.room()))
}
