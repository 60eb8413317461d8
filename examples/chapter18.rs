//! Chapter 18: A window and a mouse

#[allow(dead_code)]
#[path = "chapter17.rs"]
mod chapter17;
pub use chapter17::*;

use gridquest::window::{self, Button, Colour, Event, Frame, Key, Picture, Rect, Shape, Spot};
use rand::SeedableRng;

const PAPER: Colour = Colour::hex(0xf6f3ec);
const INK: Colour = Colour::hex(0x1f3557);
const GOLD: Colour = Colour::hex(0xf3c969);
const RED: Colour = Colour::hex(0xb3261e);
const RULER: f32 = 24.0;

/// The square that the board fills. Around it is room for the rulers, the counts and the words.
pub fn board_area(window: Rect) -> Rect {
    let side = 0.66 * window.width.min(window.height);
    let middle = window.centre();
    Rect::new(middle.x - side / 2.0, middle.y - 0.52 * side, side, side)
}

/// Where a cell is drawn.
pub fn cell_rect(area: Rect, point: Point) -> Rect {
    let step = area.width / SIDE as f32;
    Rect::new(area.x + point.x as f32 * step, area.y + point.y as f32 * step, step, step)
}

/// The cell under a spot, or `None` outside the area. The right and bottom edges are outside.
pub fn cell_at(area: Rect, spot: Spot) -> Option<Point> {
    // `cell_at(Rect::new(0.0, 0.0, 60.0, 60.0), Spot { x: 25.0, y: 5.0 })`
    // gives `Some(Point { x: 2, y: 0 })`.
    // Lab (3 points): invert cell_rect. Mind the spots just above the board, and just to its left.
    let step = area.width / SIDE as f32;
    let x = (spot.x - area.x) / step;
    let y = (spot.y - area.y) / step;
    let inside = 0.0..SIDE as f32;
    if !inside.contains(&x) || !inside.contains(&y) {
        return None;
    }
    Some(Point { x: x as usize, y: y as usize })
}

/// What a cell holds after a click. X is the 1, and O is the 0.
pub fn after_click(cell: Cell, button: Button) -> Cell {
    // `after_click(None, Button::Left)` gives `Some(X)`.
    // Lab (1 point): left puts an X and right an O. The same click again clears the cell.
    let symbol = if button == Button::Left { Symbol::X } else { Symbol::O };
    if cell == Some(symbol) { None } else { Some(symbol) }
}

/// All that must be remembered from one frame to the next.
#[derive(Debug, Clone, PartialEq)]
pub struct Game {
    pub puzzle: Board,
    pub board: Board,
    /// The board as it was before each move, oldest first.
    pub history: Vec<Board>,
    pub message: String,
    /// The cells that the message is about.
    pub marked: Vec<Point>,
}

impl Game {
    pub fn new(puzzle: Board) -> Game {
        let message = String::from("Left click for a 1, right click for a 0.");
        Game { board: puzzle.clone(), puzzle, history: Vec::new(), message, marked: Vec::new() }
    }

    fn tell(&mut self, message: &str, cells: &[Point]) {
        self.message = message.to_string();
        self.marked = cells.to_vec();
    }

    /// Makes a move and marks nothing, or refuses it and marks the cells to blame.
    pub fn click(&mut self, point: Point, button: Button) {
        // After `let mut game = Game::new(read_board(".. .."));
        // game.click(Point { x: 1, y: 0 }, Button::Left);`,
        // `game.board[0]` gives `[None, Some(X)]`.
        // Lab (4 points): tell of a given or a broken rule. Else the old board joins the history.
        if self.puzzle[point.y][point.x].is_some() {
            self.tell("That is a given.", &[point]);
            return;
        }
        let cell = after_click(self.board[point.y][point.x], button);
        let next = with(&self.board, point, cell);
        if let Err(broken) = check(&next) {
            self.tell(&format!("That would make {}.", broken.reason), &broken.cells);
            return;
        }
        self.history.push(self.board.clone());
        self.board = next;
        self.tell("", &[]);
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) {
        // After `let mut game = Game::new(read_board(".. .."));
        // game.click(Point { x: 1, y: 0 }, Button::Left); game.undo();`,
        // `game.board[0]` gives `[None, None]`.
        // Lab (2 points): the last board in the history comes off it, and is the board again.
        if let Some(earlier) = self.history.pop() {
            self.board = earlier;
            self.tell("", &[]);
        }
    }
}

/// Starts a new puzzle. If that would throw moves away, it asks first.
fn new_game(game: &mut Game, rng: &mut GameRng) {
    let question = "Press N again to give up this puzzle.";
    if game.history.is_empty() || blanks(&game.board).is_empty() || game.message == question {
        *game = Game::new(new_puzzle(SIDE, rng));
    } else {
        game.tell(question, &[]);
    }
}

/// Carries out all that the player has done since the last frame.
pub fn update(game: &mut Game, frame: &Frame, rng: &mut GameRng) {
    for &event in &frame.events {
        match event {
            Event::Press(button, spot) => {
                if let Some(point) = cell_at(board_area(frame.area), spot) {
                    game.click(point, button);
                }
            }
            Event::Key(Key::Char('h')) => {
                let (advice, cells) = hint(&game.board);
                game.tell(&advice, &cells);
            }
            Event::Key(Key::Char('u')) => game.undo(),
            Event::Key(Key::Char('n')) => new_game(game, rng),
            _ => {}
        }
    }
}

fn paint_cell(picture: &mut Picture, game: &Game, point: Point, rect: Rect) {
    picture.fill(rect.inset(2.0), Colour::WHITE);
    if game.marked.contains(&point) {
        picture.add(Shape::Outline(rect, 0.08 * rect.width, RED));
    }
    let (digit, face, text) = match game.board[point.y][point.x] {
        Some(Symbol::X) => ('1', INK, Colour::WHITE),
        Some(Symbol::O) => ('0', GOLD, INK),
        None => return,
    };
    let radius = if game.puzzle[point.y][point.x].is_some() { 4.0 } else { rect.width };
    picture.add(Shape::Fill(rect.inset(0.14 * rect.width), radius, face));
    picture.label(rect, digit, 0.5 * rect.width, text);
}

/// Before each line, its number. Beyond its end, how many 1s and 0s it holds.
fn paint_margins(picture: &mut Picture, board: &Board, area: Rect) {
    let columns = transpose(board);
    let counts = |line: &[Cell]| format!("{} : {}", tally(line, Symbol::X), tally(line, Symbol::O));
    for index in 0..SIDE {
        let cell = cell_rect(area, Point { x: index, y: index });
        let size = 0.32 * cell.width;
        picture.label(Rect { x: area.x - RULER, width: RULER, ..cell }, index, size, INK);
        picture.label(Rect { y: area.y - RULER, height: RULER, ..cell }, index, size, INK);
        let beside = Point { x: SIDE, y: index };
        let below = Point { x: index, y: SIDE };
        picture.label(cell_rect(area, beside), counts(&board[index]), size, INK);
        picture.label(cell_rect(area, below), counts(&columns[index]), size, INK);
    }
    picture.label(cell_rect(area, Point { x: SIDE, y: SIDE }), "1s : 0s", 15.0, INK);
}

/// The whole window, drawn from nothing.
pub fn paint(game: &Game, window: Rect) -> Picture {
    let mut picture = Picture::new(PAPER);
    let area = board_area(window);
    for point in Size::new(SIDE, SIDE).points() {
        paint_cell(&mut picture, game, point, cell_rect(area, point));
    }
    paint_margins(&mut picture, &game.board, area);
    let (top, _) = window.split_top(area.y - RULER);
    let (_, bottom) = window.split_top(0.9 * window.height);
    let message = if blanks(&game.board).is_empty() { "Solved!" } else { &game.message };
    picture.label(top.inset(8.0), message, 24.0, INK);
    picture.label(bottom, "H: hint · U: undo · N: new game", 16.0, INK);
    picture
}

pub fn play(console: &mut Console) {
    let mut rng = GameRng::seed_from_u64(console.seed());
    let mut game = Game::new(new_puzzle(SIDE, &mut rng));
    let each_frame = move |frame: &Frame| {
        update(&mut game, frame, &mut rng);
        paint(&game, frame.area)
    };
    if !window::open(console, "Binary Sudoku", each_frame) {
        chapter17::play(console);
    }
}

fn main() {
    gridquest::console::run(play);
}
