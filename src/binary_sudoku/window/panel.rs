//! Drawing the panel: the message and the buttons.

use super::layout::{Control, Layout};
use super::theme::{BACKGROUND, ERROR, GRID_LINE, MUTED, NAVY, SUCCESS};
use super::{Notice, Screen};
use crate::binary_sudoku::Spelling;
use crate::window::{Align, Colour, Picture, Shape};

const KEYS: &str =
    "Arrows move, 1 and 0 fill, and Space clears. A button's key is its first letter.";

pub fn draw(picture: &mut Picture, screen: &Screen, layout: &Layout) {
    picture.fill(layout.panel, Colour::WHITE);
    if layout.title.height > 0.0 {
        picture.label(layout.title, "Binary Sudoku", 27.0, NAVY);
        picture.text(layout.keys.inset(4.0), KEYS, 14.0, MUTED, Align::Centre);
    }

    let (text, colour) = message(screen);
    let card = layout.message.inset(4.0);
    picture.add(Shape::Fill(card, 8.0, BACKGROUND));
    picture.text(card.inset(10.0), text, 17.0, colour, Align::Left);

    picture.label(layout.next_side, format!("{0} × {0}", screen.next.0.get()), 18.0, NAVY);
    for (control, rect) in layout.controls {
        let is_pointed_at = screen.pointer.is_some_and(|position| rect.contains(position));
        let (face, text) = match (control, is_pointed_at) {
            (Control::New, false) => (NAVY, Colour::WHITE),
            (Control::New, true) => (NAVY.faded(215), Colour::WHITE),
            (_, false) => (GRID_LINE.faded(130), NAVY),
            (_, true) => (GRID_LINE, NAVY),
        };
        picture.add(Shape::Fill(rect, 8.0, face));
        picture.label(rect.inset(4.0), caption(screen, control), 18.0, text);
    }
}

fn message(screen: &Screen) -> (String, Colour) {
    let digits = Spelling::Digits;
    match screen.notice {
        Notice::Refused(_, _, why) => (format!("Refused: {}.", why.words(digits)), ERROR),
        Notice::Hint(hint) => (format!("{}.", hint.words(digits)), SUCCESS),
        Notice::Message(text) => (text.into(), NAVY),
        Notice::ConfirmNew => ("Press New game again to give up this puzzle.".into(), NAVY),
        Notice::None if screen.game.is_won() => ("Every line keeps the rules.".into(), SUCCESS),
        Notice::None => {
            let (left, right) = (digits.one(screen.left), digits.one(screen.left.other()));
            let rules = "Each line is half 1s and half 0s, with no three alike together.";
            let lines = match screen.game.puzzle().allows_duplicates() {
                true => "In this puzzle, lines may be the same.",
                false => "No two rows are the same, nor two columns.",
            };
            (format!("Left click for {left}, right click for {right}. {rules} {lines}"), NAVY)
        }
    }
}

fn caption(screen: &Screen, control: Control) -> String {
    match control {
        Control::Hint => "Hint".into(),
        Control::Undo => "Undo".into(),
        Control::Redo => "Redo".into(),
        Control::Swap => "Swap".into(),
        Control::Smaller => "−".into(),
        Control::Larger => "+".into(),
        Control::Level => format!("Level: {}", screen.next.1),
        Control::New => "New game".into(),
    }
}
