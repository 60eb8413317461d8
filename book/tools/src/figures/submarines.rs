//! Figures about 3-D Submarines.

use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use gridquest::submarines::{Board, Cell, Layer, Lie, Piece};

use super::Figure;
use super::canvas::Fill::{Bad, Gold, Plain, Ring, Water};
use super::canvas::{CELL, Canvas, Fill, style};

pub const FIGURES: &[Figure] = &[
    ("three-layers", three_layers),
    ("quarter-turn", quarter_turn),
    ("dead-end", dead_end),
    ("signals", signals),
    ("private-board", private_board),
    ("one-trait", one_trait),
    ("heat", heat_map),
];

const SMALL: Size = Size::new(4, 4);

fn small_board() -> Board {
    let pieces = [
        (Piece::submarine(), Lie::AsDrawn, Point::new(0, 1)),
        (Piece::destroyer(), Lie::Turned, Point::new(0, 0)),
        (Piece::jet(), Lie::AsDrawn, Point::new(1, 0)),
    ];
    Board::arranged(SMALL, Cell::new(3, 0, Layer::Deep), &pieces).expect("they fit")
}

/// The initial of what is on a cell.
fn piece_style(board: &Board, cell: Cell) -> (Fill, String) {
    match board.pieces().find(|(_, cells)| cells.contains(&cell)) {
        Some((piece, _)) => style(Ring, &piece.name()[..1]),
        None if cell == board.general() => style(Ring, "G"),
        None => style(Water, ""),
    }
}

fn draw_layers(canvas: &mut Canvas, style: impl Fn(Cell) -> (Fill, String)) {
    let titles = ["0: the deep sea", "1: sea level", "2: the air"];
    for (layer, title) in Layer::ALL.into_iter().zip(titles) {
        let left = 30 + 160 * layer as usize;
        canvas.text((left + 2 * CELL, 12), title);
        canvas.board((left, 44), SMALL, |point| style(Cell { point, layer }));
    }
}

fn three_layers() -> String {
    let (board, mut canvas) = (small_board(), Canvas::default());
    draw_layers(&mut canvas, |cell| piece_style(&board, cell));
    let caption = "One board of 4 × 4, with a submarine, a destroyer, a jet and the General.";
    canvas.figure((470, 156), caption)
}

fn quarter_turn() -> String {
    let (jet, mut canvas) = (Piece::jet(), Canvas::default());
    let mut draw = |left, size, orientation, tail: Point| {
        canvas.board((left, 24), size, |point| match jet.shape(orientation).contains(&point) {
            true if point == tail => style(Gold, "T"),
            true => style(Ring, "#"),
            false => style(Plain, ""),
        });
    };
    draw(30, Size::new(3, 4), Lie::AsDrawn, Point::new(1, 3));
    draw(320, Size::new(4, 3), Lie::Turned, Point::new(0, 1));
    canvas.code((205, 48), "(x, y) → (3 − y, x)");
    canvas.arrow(&[(130, 70), (285, 70)]);
    canvas.figure((440, 136), "A quarter turn clockwise. The tail, T, goes from (1, 3) to (0, 1).")
}

fn dead_end() -> String {
    let across = |x, y| (Piece::submarine(), Lie::AsDrawn, Point { x, y });
    let down = |x, y| (Piece::submarine(), Lie::Turned, Point { x, y });
    let start = [across(1, 0), across(0, 1), across(0, 2)];
    let steps = [
        ("no room for E", vec![across(1, 3)]),
        ("take D back", vec![]),
        ("try another place", vec![down(3, 1), across(0, 3)]),
    ];
    let mut canvas = Canvas::default();
    for (step, (title, rest)) in steps.into_iter().enumerate() {
        let pieces = [&start[..], &rest].concat();
        let board = Board::arranged(SMALL, Cell::new(0, 0, Layer::Air), &pieces).expect("they fit");
        let left = 20 + 170 * step;
        canvas.cells((left, 6), SMALL, |point| {
            let cell = Cell { point, layer: Layer::Deep };
            match board.pieces().position(|(_, cells)| cells.contains(&cell)) {
                Some(3) if step == 0 => style(Bad, "D"),
                Some(ship) => style(if ship < 3 { Ring } else { Gold }, &"ABCDE"[ship..=ship]),
                None => style(Water, ""),
            }
        });
        canvas.text((left + 2 * CELL, 128), title);
        if step > 0 {
            canvas.arrow(&[(left - 52, 58), (left - 14, 58)]);
        }
    }
    canvas.figure((490, 142), "Five submarines fit on 4 × 4, but not after every start.")
}

fn signals() -> String {
    let (mut board, mut canvas) = (small_board(), Canvas::default());
    let shots = ["1 2 sea", "0 1 deep", "0 1 sea", "3 0 deep"].map(|line| line.parse().unwrap());
    for (index, cell) in shots.into_iter().enumerate() {
        let signal = board.fire(cell).expect("the shot is legal");
        let at = (125 + 230 * (index / 2), 174 + 22 * (index % 2));
        canvas.code(at, format!("{}. {cell}: {signal:?}", index + 1));
    }
    draw_layers(&mut canvas, |cell| match shots.iter().position(|&shot| shot == cell) {
        Some(index) => style(Gold, index + 1),
        None => piece_style(&board, cell),
    });
    canvas.figure((470, 210), "Four shots at the board of chapter 13. The General is under the 4.")
}

fn private_board() -> String {
    let mut canvas = Canvas::default();
    canvas.text((85, 12), "any other code");
    canvas.text((265, 12), "public methods");
    canvas.text((445, 12), "private fields");
    let methods = [("reveal", "the owner"), ("fire", "the game loop"), ("shots", "the enemy")];
    for (row, ((method, user), field)) in
        methods.iter().zip(["ships", "general", "shots"]).enumerate()
    {
        let top = 32 + 40 * row;
        canvas.text((85, top + CELL / 2), user);
        canvas.arrow(&[(145, top + CELL / 2), (205, top + CELL / 2)]);
        canvas.boxed((210, top), 110, Gold, method);
        canvas.line(&[(320, top + CELL / 2), (370, top + CELL / 2)]);
        canvas.boxed((390, top), 110, Water, field);
    }
    canvas.line(&[(370, 24), (520, 24), (520, 146), (370, 146), (370, 24)]);
    canvas.figure((530, 154), "Other code reaches the private fields only through public methods.")
}

fn one_trait() -> String {
    let mut canvas = Canvas::default();
    canvas.boxed((165, 4), 110, Plain, "duel");
    canvas.arrow(&[(220, 30), (220, 58)]);
    canvas.text((275, 44), "knows only");
    canvas.boxed((125, 60), 190, Gold, "Player: name, aim");
    for (index, name) in ["Person", "Gambler", "Counter"].into_iter().enumerate() {
        let middle = 70 + 150 * index;
        canvas.boxed((middle - 55, 128), 110, Ring, name);
        canvas.arrow(&[(middle, 128), (180 + 40 * index, 89)]);
    }
    canvas.figure((440, 160), "Three types implement one trait. The game needs only the trait.")
}

/// For each cell, how many placements of a submarine cover it and none of the misses.
fn placements_over(size: Size, misses: &[Point]) -> Grid<usize> {
    let mut counts = Grid::new(size, 0);
    for corner in size.points() {
        for orientation in [Lie::AsDrawn, Lie::Turned] {
            let pieces = [(Piece::submarine(), orientation, corner)];
            let Ok(board) = Board::arranged(size, Cell::new(0, 0, Layer::Air), &pieces) else {
                continue;
            };
            let cells = board.pieces().flat_map(|(_, cells)| cells);
            let points: Vec<Point> = cells.map(|cell| cell.point).collect();
            if !points.iter().any(|point| misses.contains(point)) {
                points.into_iter().for_each(|point| counts[point] += 1);
            }
        }
    }
    counts
}

fn heat_map() -> String {
    let (size, mut canvas) = (Size::new(6, 6), Canvas::default());
    let missed = [Point::new(2, 2), Point::new(3, 3)];
    for (left, title, misses) in [(24, "at the start", &[][..]), (244, "after two misses", &missed)]
    {
        let counts = placements_over(size, misses);
        let most = size.points().map(|point| counts[point]).max();
        canvas.board((left, 22), size, |point| match counts[point] {
            _ if misses.contains(&point) => style(Plain, "o"),
            count if Some(count) == most => style(Gold, count),
            count => style(Water, count),
        });
        canvas.text((left + 3 * CELL, 196), title);
    }
    canvas
        .figure((420, 210), "How many places of a submarine cover each cell. Fire at the largest.")
}
