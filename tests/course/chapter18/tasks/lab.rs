//! Checks for chapter 18.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod puzzles;
}

use gridquest::binary_sudoku::{self as library, MoveError};
use gridquest::grid::Grid;
use gridquest::window::{Button, Rect, Spot, Tiling};
use proptest::collection::vec;
use proptest::prelude::*;
use support::puzzles::*;

use super::chapter::{self, Board, Game, PUZZLE, Point, SIDE, Size, Symbol, read_board};
use crate::check::*;

fn buttons() -> impl Strategy<Value = Button> {
    prop::sample::select(&[Button::Left, Button::Right])
}

/// A spot belongs to the cell that it is in.
pub fn check_cell_at(task: Task) {
    // The cell's side, the board's corner, and the spot in twentieths of a cell from that corner.
    let examples = [(30, 10), (-1, 10), (10, -1), (120, 10), (10, 120), (119, 119), (0, 0)];
    let examples = examples.map(|spot| (100, (200, 100), spot));
    let odd = || (-20..80).prop_map(|half: i32| 2 * half + 1);
    let random = (20..120, (0..300, 0..300), (odd(), odd()));
    task.check(examples, random, |case, (step, (left, top), (across, down))| {
        let (size, step) = (Size::new(SIDE, SIDE), step as f32);
        let area = Rect::new(left as f32, top as f32, step * SIDE as f32, step * SIDE as f32);
        let pixels = |twentieths: i32| twentieths as f32 * step / 20.0;
        let spot = Spot { x: area.x + pixels(across), y: area.y + pixels(down) };

        // The picture has a border of two cells around the board.
        let around = |place: i32| (place + 40) as usize / 20;
        let is_board = |p: Point| (2..SIDE + 2).contains(&p.x) && (2..SIDE + 2).contains(&p.y);
        let mark = |p| if is_board(p) { " ." } else { "  " };
        let mut picture = Grid::from_fn(Size::new(SIDE + 4, SIDE + 4), mark);
        picture[Point::new(around(across), around(down))] = " @";
        let rows: Vec<String> = picture.rows().map(|row| row.concat()).collect();
        let picture = rows.join("\n");
        case.show(format!("cell_at for {spot:?} (@)\nin {area:?}\n\n{}", picture.trim_end()));

        let expected = Tiling::fit(size, area).cell_at(spot);
        same(format!("{expected:?}"), format!("{:?}", chapter::cell_at(area, spot)))
    });
}

/// The same click again clears the cell.
pub fn check_after_click(task: Task) {
    task.check([], (cells(), buttons()), |case, (cell, button)| {
        case.show(format!("after_click with the {button:?} button on [{}]", spelled(&[cell])));
        let expected = match (button, cell) {
            (Button::Left, Some(Symbol::X)) | (Button::Right, Some(Symbol::O)) => None,
            (Button::Left, _) => Some(Symbol::X),
            (Button::Right, _) => Some(Symbol::O),
        };
        let got = chapter::after_click(cell, button);
        same(format!("[{}]", spelled(&[expected])), format!("[{}]", spelled(&[got])))
    });
}

fn state(board: &Board, history: &[Board]) -> String {
    let last = history.last().map_or("\n".into(), |last| format!(", ending with{}", drawn(last)));
    format!("this board{}and a history of length {}{last}", drawn(board), history.len())
}

/// A click makes a move or marks what it would break.
pub fn check_click(task: Task) {
    let (left, right) = (Button::Left, Button::Right);
    let examples = [
        vec![(0, 0, left)],
        vec![(0, 0, right), (0, 0, right)],
        vec![(5, 0, right)],
        vec![(2, 1, right), (2, 1, left)],
    ];
    let random = vec((0..SIDE, 0..SIDE, buttons()), 1..12);
    let start = library::Game::new(library_board(&read_board(PUZZLE))).unwrap();
    task.with_cases(150).check(examples, random, |case, clicks| {
        let (mut game, mut twin) = (Game::new(read_board(PUZZLE)), start.clone());
        for (x, y, button) in clicks {
            let (point, before, mut history) =
                (Point { x, y }, game.board.clone(), game.history.clone());
            let which = if twin.is_given(point) { "the given at " } else { "" };
            case.show(format!("click with {button:?} on {which}{point}\n{}", drawn(&before)));
            let symbol = Some(if button == left { Symbol::X } else { Symbol::O });
            let cell = symbol.filter(|_| symbol != before[y][x]);
            let refusal = twin.put(point, library_cell(cell)).err();
            history.extend(refusal.is_none().then(|| before.clone()));

            game.message.clear();
            game.click(point, button);
            same(state(&chapter_board(twin.board()), &history), state(&game.board, &game.history))?;
            let tried = chapter::check(&chapter::with(&before, point, cell));
            let blamed = match (refusal, tried) {
                (Some(MoveError::Given(_)), _) => vec![point],
                (_, Err(broken)) => broken.cells,
                (_, Ok(())) => Vec::new(),
            };
            same(marks(&blamed), marks(&game.marked))?;
            if !blamed.is_empty() && game.message.is_empty() {
                return wrong("a message that says why the move is refused", "no message");
            }
        }
        Ok(())
    });
}

fn marks(points: &[Point]) -> String {
    let mut names: Vec<String> = points.iter().map(Point::to_string).collect();
    names.sort();
    format!("marked: [{}]", names.join(", "))
}

/// Undo takes back the last move.
pub fn check_undo(task: Task) {
    let boards = ["x. ..", "xo ..", "xo o."].map(read_board);
    task.check([0, 1, 2], 0..3_usize, |case, moves| {
        let mut game = Game::new(boards[0].clone());
        (game.board, game.history) = (boards[moves].clone(), boards[..moves].to_vec());
        case.show(format!("undo with {}", state(&game.board, &game.history)));
        game.undo();
        let left = moves.saturating_sub(1);
        same(state(&boards[left], &boards[..left]), state(&game.board, &game.history))
    });
}
