//! How the ocean looks in the console.

use super::clues::Clues;
use super::{Assist, Status, View};
use crate::console::{Console, Style};
use crate::grid::Grid;

/// The shades for a cell that can hold a chest: on no ring, on one, and where rings cross.
const SHADES: [(char, Style); 3] = [('░', Style::Faint), ('▒', Style::Good), ('█', Style::Good)];

/// Draws the board with its rulers.
pub fn show(console: &mut Console, view: &View, assist: Assist) {
    let board = view.board();
    let mut chart = Grid::from_fn(view.size(), |cell| {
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
            chart[cell] = shades[clues.rings_through[cell].len().min(2)].clone();
        }
        let [none, one, more] = shades;
        legend = format!("A chest can be at: {none} open water  {one} a ring  {more} a crossing\n");
    }
    console.say(format!("\n{}\n\n{legend}", chart.with_rulers()).trim_end_matches('\n'));
    console.say("");
}
