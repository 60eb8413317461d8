//! Drawing boards and pieces as text.

use super::{Board, Cell, Chart, Layer, Lie, Piece, Signal};
use crate::console::{Console, Style};
use crate::coordinates::Size;
use crate::grid::Grid;
use crate::wording::count;

type Mark = (char, Style);

/// What the enemy knows of a board, and how many pieces are left in each layer.
pub fn shots(console: &Console, chart: &Chart) -> String {
    let layers = layers(console, chart.size(), |cell| mark(chart.signal_at(cell)));
    let left = Layer::ALL.map(|layer| format!("{} {layer}", chart.left_in(layer))).join(", ");
    format!("{layers}\no miss  * hit  X kill    Left: {left}, and the General\n")
}

/// A board with all its secrets, and the enemy's shots at it.
pub fn fleet(console: &Console, board: &Board) -> String {
    let chart = board.chart();
    let mark_at = |cell| match (chart.signal_at(cell), board.piece_at(cell)) {
        (Some(Signal::End), _) => mark(Some(Signal::End)),
        (_, Some((_, true))) => ('x', Style::Miss),
        (None, Some((piece, false))) => (initial(piece), Style::Good),
        (None, None) if cell == board.general() => ('G', Style::Clue),
        (signal, _) => mark(signal),
    };
    let layers = layers(console, chart.size(), mark_at);
    let mut legend = String::new();
    for (piece, _) in chart.fleet() {
        legend += &format!("{} {}  ", initial(piece), piece.name());
    }
    let last_shot = if chart.has_ended() { "  ! the last shot" } else { "" };
    format!("{layers}\n{legend}G General\no miss  * hit  x wreck{last_shot}\n")
}

/// Each kind of piece, with its number, its layer, the hits that it takes and its shape.
pub fn pieces(console: &Console, chart: &Chart) -> String {
    let mut cards = Vec::new();
    for (piece, number) in chart.fleet() {
        let hits = count(piece.lives(), "hit");
        let mut card = format!("{number} × {}\n{}, {hits}", piece.name(), piece.layer());
        let mut picture = Grid::new(piece.shapes()[0].size, ' ');
        for &point in piece.shape(Lie::AsDrawn) {
            picture[point] = initial(piece);
        }
        for row in picture.rows() {
            card.push('\n');
            card.extend(row);
        }
        cards.push(card);
    }
    cards.push("1 × General\nany layer\nG".to_string());
    console.side_by_side(&cards)
}

fn layers(console: &Console, size: Size, mark_at: impl Fn(Cell) -> Mark) -> String {
    let draw = |layer: Layer| {
        let grid = Grid::from_fn(size, |point| {
            let (symbol, style) = mark_at(Cell { point, layer });
            console.paint(style, symbol)
        });
        // Without its blank lines, a whole turn on 10 × 10 fits on a screen of 24 lines.
        let board = grid.with_rulers_within(console.room()).replace("\n\n", "\n");
        format!("   {} {layer}\n{board}", layer as usize)
    };
    console.side_by_side(&Layer::ALL.map(draw))
}

fn mark(signal: Option<Signal>) -> Mark {
    match signal {
        None => ('.', Style::Water),
        Some(Signal::Miss) => ('o', Style::Faint),
        Some(Signal::Hit) => ('*', Style::Clue),
        Some(Signal::Kill) => ('X', Style::Miss),
        Some(Signal::End) => ('!', Style::Miss),
    }
}

/// The first letter of a piece's name, or `#` if that is the General's or may not fit in a cell.
fn initial(piece: &Piece) -> char {
    let first = piece.name().chars().next().map(|letter| letter.to_ascii_uppercase());
    first.filter(|&letter| letter.is_ascii_uppercase() && letter != 'G').unwrap_or('#')
}
