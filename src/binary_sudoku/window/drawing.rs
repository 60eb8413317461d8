//! Drawing the board. Shape carries every meaning, and colour only repeats it: a given is a square,
//! an entry is a disc, a 1 is dark, a 0 is light, and a cell in conflict is hatched and framed.

use super::layout::strip;
use super::theme::{BACKGROUND, ERROR, GOLD, GRID_LINE, MUTED, NAVY, SUCCESS};
use super::{Notice, Screen};
use crate::binary_sudoku::{Hint, Line, MoveError, Reason, Spelling, Symbol};
use crate::coordinates::Point;
use crate::window::{Align, Colour, Picture, Rect, Shape, Tiling};

pub fn board(screen: &Screen, tiling: Tiling) -> Picture {
    let mut picture = Picture::new(BACKGROUND);
    let game = &screen.game;
    let border = 1.0;
    picture.fill(tiling.area().inset(-border), GRID_LINE);
    for cell in game.board().size().points() {
        picture.fill(tiling.rect(cell).inset(border), Colour::WHITE);
    }

    let mut shown = game.board().clone();
    match screen.notice {
        Notice::Refused(cell, symbol, why) => {
            for conflict in game.conflicts(cell, symbol, why) {
                hatch(&mut picture, tiling.rect(conflict));
            }
            if matches!(why, MoveError::Breaks(_)) {
                shown[cell] = None;
            }
        }
        Notice::Hint(Hint::Mistake(cell)) => hatch(&mut picture, tiling.rect(cell)),
        _ => {}
    }
    for cell in shown.size().points() {
        if let Some(symbol) = shown[cell] {
            piece(&mut picture, tiling.rect(cell), symbol, game.is_given(cell));
        }
    }
    marks(&mut picture, screen, tiling);
    margins(&mut picture, screen, tiling);
    if game.is_won() {
        win_card(&mut picture, tiling.area());
    }
    picture
}

/// A symbol's colour, and that of the digit on it.
fn colours(symbol: Symbol) -> (Colour, Colour) {
    match symbol {
        Symbol::One => (NAVY, Colour::WHITE),
        Symbol::Zero => (GOLD, NAVY),
    }
}

fn digit(picture: &mut Picture, rect: Rect, symbol: Symbol, colour: Colour) {
    picture.label(rect, Spelling::Digits.mark(Some(symbol)), 0.55 * rect.width + 2.0, colour);
}

fn piece(picture: &mut Picture, rect: Rect, symbol: Symbol, is_given: bool) {
    let (face, text) = colours(symbol);
    let roundness = if is_given { 0.06 } else { 0.5 };
    picture.add(Shape::Fill(rect.inset(0.12 * rect.width), roundness * rect.width, face));
    digit(picture, rect, symbol, text);
}

/// Slanting lines behind a piece.
fn hatch(picture: &mut Picture, rect: Rect) {
    picture.fill(rect, ERROR.faded(30));
    let thickness = (rect.width / 45.0).max(1.0);
    for step in [0.2, 0.4, 0.6, 0.8, 1.0] {
        picture.add(Shape::Line(rect.at(step, 0.0), rect.at(0.0, step), thickness, ERROR));
        picture.add(Shape::Line(rect.at(step, 1.0), rect.at(1.0, step), thickness, ERROR));
    }
}

/// The frames that go on top of the pieces.
fn marks(picture: &mut Picture, screen: &Screen, tiling: Tiling) {
    let thickness = (tiling.side() / 22.0).clamp(2.0, 4.0);
    let mut frame = |rect, colour| picture.add(Shape::Outline(rect, thickness, colour));
    let last = screen.game.board().side().get() - 1;
    let whole = |line: Line| {
        let (first, corner) =
            (tiling.rect(line.cell(0)), tiling.rect(line.cell(last)).at(1.0, 1.0));
        Rect { width: corner.x - first.x, height: corner.y - first.y, ..first }
    };
    match screen.notice {
        Notice::Refused(cell, symbol, why) => {
            for conflict in screen.game.conflicts(cell, symbol, why) {
                frame(tiling.rect(conflict), ERROR);
            }
            if let (Some(symbol), MoveError::Breaks(_)) = (symbol, why) {
                refused(picture, tiling.rect(cell), symbol);
            }
        }
        Notice::Hint(Hint::Mistake(cell)) => frame(tiling.rect(cell), ERROR),
        Notice::Hint(hint) => {
            if let Hint::Step(step) = hint {
                frame(whole(step.line), SUCCESS);
                if let Reason::Twin(twin) = step.reason {
                    frame(whole(twin), SUCCESS);
                }
            }
            let rect = tiling.rect(hint.cell());
            picture.fill(rect, SUCCESS.faded(50));
            picture.label(rect, '?', 0.6 * rect.width, SUCCESS);
        }
        _ => {}
    }
    if screen.shows_cursor && !screen.game.is_won() {
        cursor(picture, tiling.rect(screen.cursor), 1.5 * thickness);
    }
}

/// The symbol that was tried, struck out.
fn refused(picture: &mut Picture, rect: Rect, symbol: Symbol) {
    let disc = rect.inset(0.12 * rect.width);
    let thickness = (rect.width / 22.0).max(1.5);
    picture.add(Shape::Fill(disc, rect.width, ERROR));
    picture.add(Shape::Fill(disc.inset(thickness), rect.width, Colour::WHITE));
    digit(picture, rect, symbol, NAVY);
    picture.add(Shape::Line(disc.at(0.16, 0.16), disc.at(0.84, 0.84), thickness, ERROR));
}

/// Four corners, which hide neither a piece nor a frame.
fn cursor(picture: &mut Picture, rect: Rect, thickness: f32) {
    let arm = 0.3 * rect.width;
    for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        for (width, height) in [(arm, thickness), (thickness, arm)] {
            let x = rect.x + across * (rect.width - width);
            let y = rect.y + down * (rect.height - height);
            picture.fill(Rect::new(x, y, width, height), Colour::BLACK);
        }
    }
}

/// Each line's number before it, and its counts of 1s and of 0s after it.
fn margins(picture: &mut Picture, screen: &Screen, tiling: Tiling) {
    let board = screen.game.board();
    let (side, area, strip) = (board.side().get(), tiling.area(), strip(tiling.side()));
    let size = 0.35 * strip + 5.0;
    // The area that lies so many strips beyond the end of a line, or before its start.
    let beside = |line: Line, strips: f32| {
        let offset = if strips < 0.0 { strips * strip } else { area.width + strips * strip + 4.0 };
        let cell = tiling.rect(line.cell(0));
        match line {
            Line::Row(_) => Rect { x: cell.x + offset, width: strip, ..cell },
            Line::Column(_) => Rect { y: cell.y + offset, height: strip, ..cell },
        }
    };
    for line in Line::all(side) {
        let (Line::Row(number) | Line::Column(number)) = line;
        picture.text(beside(line, -1.0), number, size, MUTED, Align::Centre);
        for (symbol, strips) in [(Symbol::One, 0.0), (Symbol::Zero, 1.0)] {
            let (rect, count) = (beside(line, strips), board.count(line, symbol));
            let (face, text) = colours(symbol);
            let is_complete = count == side / 2;
            if is_complete {
                let badge = 0.9 * strip.min(tiling.side());
                picture.add(Shape::Fill(Rect::around(rect.centre(), badge, badge), 4.0, face));
            }
            picture.label(rect, count, size, if is_complete { text } else { MUTED });
        }
    }
    let first = tiling.rect(Point::new(0, 0));
    for (heading, strips) in [("1s", 0.0), ("0s", 1.0)] {
        let over = Rect { y: first.y - strip, height: strip, ..beside(Line::Row(0), strips) };
        let before = Rect { x: first.x - strip, width: strip, ..beside(Line::Column(0), strips) };
        picture.label(over, heading, size, NAVY);
        picture.label(before, heading, size, NAVY);
    }
}

fn win_card(picture: &mut Picture, board: Rect) {
    picture.fill(board, BACKGROUND.faded(110));
    let corner = board.at(0.14, 0.35);
    let card = Rect::new(corner.x, corner.y, 0.72 * board.width, 0.3 * board.height);
    picture.add(Shape::Fill(card.inset(-4.0), 18.0, Colour::WHITE));
    picture.add(Shape::Fill(card, 14.0, SUCCESS));
    let (upper, lower) = card.inset(0.1 * card.height).split_top(0.55 * card.height);
    picture.label(upper, "Solved!", 56.0, Colour::WHITE);
    picture.text(lower, "Press New game for another.", 20.0, Colour::WHITE, Align::Centre);
}
