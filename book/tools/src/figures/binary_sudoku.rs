//! Figures about Binary Sudoku.

#[allow(dead_code)]
#[path = "../../../../examples/chapter18.rs"]
mod chapter18;

use gridquest::binary_sudoku::{Board, Game, Level, Reason, Screen, Spelling, Symbol, deduce};
use gridquest::coordinates::{Point, Size};
use gridquest::window::{Button, Event, Frame, Key, Rect};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::Figure;
use super::canvas::Fill::{Bad, Gold, Plain, Ring, Water};
use super::canvas::{CELL, Canvas, Fill, Position, style};
use super::window::screenshot;

pub const FIGURES: &[Figure] = &[
    ("three-rules", three_rules),
    ("windows", windows),
    ("transposing", transposing),
    ("forced", forced),
    ("guessing", backtracking),
    ("digging", digging),
    ("sudoku-window", sudoku_window),
    ("frame-loop", frame_loop),
    ("pixels-to-cells", pixels_to_cells),
    ("sudoku-finished", sudoku_finished),
];

fn board(rows: &str) -> Board {
    rows.replace(' ', "\n").parse().expect("the figure's board can be read")
}

fn letter(cell: Option<Symbol>) -> String {
    cell.map_or(String::new(), |_| Spelling::Letters.mark(cell).to_string())
}

/// A board with these cells highlighted.
fn draw(canvas: &mut Canvas, at: Position, board: &Board, highlighted: &[Point], fill: Fill) {
    canvas.cells(at, board.size(), |cell| match board[cell] {
        symbol if highlighted.contains(&cell) => style(fill, letter(symbol)),
        None => style(Plain, ""),
        symbol => style(Water, letter(symbol)),
    });
}

fn three_rules() -> String {
    let mut canvas = Canvas::default();
    let boards = [
        ("three alike", "...... .xxx.. ...... ...o.. x..... ....o."),
        ("too many", "....o. .x..o. ...... ....o. x..... ....o."),
        ("twins", "...... xoxoox ...... ..o... xoxoox ......"),
    ];
    for (index, (name, rows)) in boards.into_iter().enumerate() {
        let (left, board) = (10 + 200 * index, board(rows));
        let broken = board.check().expect_err("the board breaks a rule");
        draw(&mut canvas, (left, 4), &board, &broken.cells(&board), Bad);
        canvas.text((left + 3 * CELL, 178), name);
    }
    canvas.figure((576, 192), "The three ways to go wrong. Each holds for rows and for columns.")
}

fn windows() -> String {
    let (mut canvas, line) = (Canvas::default(), ["X", "X", "O", "O", "O", ""]);
    canvas.list((130, 22), 40, &line.map(|mark| (Water, mark)));
    canvas.code((60, 35), "line");
    for (start, three) in line.windows(3).enumerate() {
        let (top, is_alike) = (62 + 32 * start, three == [three[0]; 3]);
        canvas.code((60, top + 13), format!("&line[{start}..{}]", start + 3));
        for (offset, mark) in three.iter().enumerate() {
            let fill = if is_alike { Bad } else { Plain };
            canvas.boxed((130 + 40 * (start + offset), top), 40, fill, mark);
        }
    }
    canvas.figure((380, 190), "Four slices of one line. The one that starts at 2 has three alike.")
}

fn transposing() -> String {
    let (mut canvas, before) = (Canvas::default(), board(".xo. .o.. .x.. oo.x"));
    for (left, board, is_transposed) in
        [(24, before.clone(), false), (264, before.transposed(), true)]
    {
        canvas.board((left, 22), board.size(), |cell| {
            let index = if is_transposed { cell.y } else { cell.x };
            style(if index == 1 { Gold } else { Plain }, letter(board[cell]))
        });
    }
    canvas.arrow(&[(145, 74), (230, 74)]);
    canvas.code((187, 58), "transpose");
    canvas.figure((380, 132), "Transposing swaps x and y, so column 1 becomes row 1.")
}

/// The board after every step that chapter 17 can take.
fn deduced(mut board: Board) -> Board {
    while let Some(step) = deduce(&board)
        && matches!(step.reason, Reason::Pair | Reason::Gap | Reason::Half(_))
    {
        board[step.cell] = Some(step.symbol);
    }
    board
}

fn forced() -> String {
    let mut canvas = Canvas::default();
    let rows = [("..xx..", "beside a pair"), (".o.o..", "in a gap"), ("x.oxox", "X has its half")];
    for (index, (row, name)) in rows.into_iter().enumerate() {
        let before = board(&format!("{row}{}", " ......".repeat(5)));
        let (after, left) = (deduced(before.clone()), 10 + 200 * index);
        canvas.cells((left, 4), Size::new(6, 1), |cell| match (before[cell], after[cell]) {
            (_, None) => style(Plain, ""),
            (None, new) => style(Gold, letter(new).to_lowercase()),
            (given, _) => style(Water, letter(given)),
        });
        canvas.text((left + 3 * CELL, 48), name);
    }
    canvas.figure((576, 62), "The small letters are forced: the other symbol would break a rule.")
}

fn backtracking() -> String {
    let (mut canvas, start) = (Canvas::default(), board("xoxo xo.. oxox ox.."));
    let cell = start.blanks().next().expect("there is a blank");
    draw(&mut canvas, (188, 4), &start, &[cell], Gold);
    for (symbol, left, from) in [(Symbol::One, 28, 180), (Symbol::Zero, 348, 300)] {
        let mut guess = start.clone();
        guess[cell] = Some(symbol);
        let end = deduced(guess);
        let middle = left + 2 * CELL;
        canvas.arrow(&[(from, 56), (middle, 56), (middle, 116)]);
        canvas.text(((from + middle) / 2, 42), format!("guess {}", letter(Some(symbol))));
        match end.check() {
            Ok(()) => draw(&mut canvas, (left, 120), &end, &[cell], Gold),
            Err(broken) => draw(&mut canvas, (left, 120), &end, &broken.cells(&end), Bad),
        }
        canvas.text((middle, 240), if end.is_solved() { "a solution" } else { "a dead end" });
    }
    canvas.figure((480, 254), "No cell is forced, so we try both symbols, and deduce after each.")
}

fn digging() -> String {
    let (mut canvas, mut rng) = (Canvas::default(), Xoshiro256PlusPlus::seed_from_u64(7));
    let empty = vec![vec![None; 6]; 6];
    let full = chapter18::solutions(&empty, 1, &mut rng).remove(0);
    let mut order = chapter18::blanks(&empty);
    order.shuffle(&mut rng);
    for (index, tried) in [0, 24, 36].into_iter().enumerate() {
        let (puzzle, left) = (chapter18::dig(&full, &order[..tried]), 10 + 200 * index);
        canvas.cells((left, 4), Size::new(6, 6), |cell| match puzzle[cell.y][cell.x] {
            None => style(Plain, ""),
            Some(symbol) if order[..tried].contains(&cell) => style(Gold, format!("{symbol:?}")),
            Some(symbol) => style(Water, format!("{symbol:?}")),
        });
        canvas.text((left + 3 * CELL, 178), format!("{tried} cells tried"));
    }
    canvas.figure((576, 192), "Digging. A gold cell was tried, and had to be put back.")
}

fn sudoku_window() -> String {
    let area = Rect::new(0.0, 0.0, 640.0, 520.0);
    let mut game =
        chapter18::Game::new(chapter18::new_puzzle(6, &mut Xoshiro256PlusPlus::seed_from_u64(7)));
    for (x, y, button) in [(1, 2, Button::Left), (1, 1, Button::Right), (2, 2, Button::Left)] {
        game.click(Point::new(x, y), button);
    }
    game.click(Point::new(1, 4), Button::Left);
    let caption = "Squares are given, and discs are yours. A 1 at (1, 4) has just been refused.";
    screenshot(&chapter18::paint(&game, area), area, caption)
}

fn frame_loop() -> String {
    let mut canvas = Canvas::default();
    let steps = [("events", Plain), ("update", Water), ("paint", Water), ("screen", Plain)];
    for (index, (step, fill)) in steps.into_iter().enumerate() {
        canvas.boxed((20 + 150 * index, 40), 80, fill, step);
    }
    for (left, name) in [(100, "Frame"), (250, ""), (400, "Picture")] {
        canvas.arrow(&[(left, 53), (left + 67, 53)]);
        canvas.ruler((left + 33, 42), name);
    }
    canvas.arrow(&[(510, 40), (510, 12), (60, 12), (60, 37)]);
    canvas.boxed((245, 110), 80, Ring, "Game");
    canvas.arrow(&[(210, 66), (210, 123), (242, 123)]);
    canvas.arrow(&[(325, 123), (360, 123), (360, 69)]);
    canvas.ruler((180, 96), "changes");
    canvas.ruler((402, 96), "is read by");
    canvas.figure((570, 144), "One frame. Only the Game is kept for the next.")
}

fn pixels_to_cells() -> String {
    let mut canvas = Canvas::default();
    let (area, click) = (Rect::new(200.0, 0.0, 300.0, 300.0), 335.0);
    let hit = chapter18::cell_at(area, gridquest::window::Spot { x: click, y: 0.0 });
    // The picture starts 100 pixels into the window.
    let figure_x = |x: f32| x as usize - 100;
    for x in 0..=chapter18::SIDE {
        let (cell, fill) =
            (Point::new(x, 0), if hit == Some(Point::new(x, 0)) { Gold } else { Water });
        let rect = chapter18::cell_rect(area, cell);
        canvas.ruler((figure_x(rect.x), 84), rect.x);
        if x < chapter18::SIDE {
            canvas.boxed((figure_x(rect.x), 46), rect.width as usize, fill, x);
        }
    }
    canvas.text((50, 59), "cell");
    canvas.text((50, 84), "pixel");
    canvas.arrow(&[(figure_x(click), 22), (figure_x(click), 43)]);
    let cells = (click - area.x) / 50.0;
    canvas.code((figure_x(click), 10), format!("({click} − {}) / 50 = {cells}", area.x));
    canvas.figure((430, 96), "A click at pixel 335 is 2.7 cells along, and so it is in cell 2.")
}

fn sudoku_finished() -> String {
    let (area, mut rng) = (Rect::new(0.0, 0.0, 800.0, 620.0), Xoshiro256PlusPlus::seed_from_u64(7));
    let side = gridquest::binary_sudoku::Side::new(10).expect("10 is even");
    let puzzle = gridquest::binary_sudoku::generate(side, Level::Hard, &mut rng);
    let mut game = Game::new(puzzle).expect("the puzzle has a solution");
    while let Some(step) = deduce(game.board())
        && !matches!(step.reason, Reason::LastOne(_))
    {
        game.put(step.cell, Some(step.symbol)).expect("a deduction breaks no rule");
    }
    let mut screen = Screen::new(game, Level::Hard, &mut rng);
    let picture = screen.frame(&Frame::new(area, [Event::Key(Key::Char('h'))]));
    screenshot(&picture, area, "The library's game, giving a hint that looks at a whole line.")
}
