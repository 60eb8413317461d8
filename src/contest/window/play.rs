//! Playing in a window.

use super::Scene;
use super::layout::Layout;
use crate::console::Console;
use crate::contest::animation::MOVE_SECONDS;
use crate::contest::{Order, Practice, danger, messages};
use crate::path::Direction::{self, Down, Left, Right, Up};
use crate::quest::window::theme::{self, CREAM, MUTED, WARNING};
use crate::window::{self, Align, Button, Event, Frame, Key, Picture, Rect, Shape};

/// How many buttons fit in a row.
const COLUMNS: usize = 7;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Give(Order),
    Restart,
    Next,
}

/// The key, row, column and label of each button, and what it does. They lie as the keys do.
const BUTTONS: [(Key, usize, usize, &str, Action); 11] = [
    (Key::Char('w'), 0, 1, "W", Action::Give(Order::Throw(Up))),
    (Key::Char('a'), 1, 0, "A", Action::Give(Order::Throw(Left))),
    (Key::Char('s'), 1, 1, "S", Action::Give(Order::Throw(Down))),
    (Key::Char('d'), 1, 2, "D", Action::Give(Order::Throw(Right))),
    (Key::Char('r'), 0, 3, "Restart (R)", Action::Restart),
    (Key::Char('n'), 1, 3, "Next (N)", Action::Next),
    (Key::Up, 0, 5, "", Action::Give(Order::Move(Up))),
    (Key::Left, 1, 4, "", Action::Give(Order::Move(Left))),
    (Key::Down, 1, 5, "", Action::Give(Order::Move(Down))),
    (Key::Right, 1, 6, "", Action::Give(Order::Move(Right))),
    (Key::Char(' '), 0, 6, "Wait (space)", Action::Give(Order::Wait)),
];

impl Practice {
    /// Plays in a window until it is closed, or in the console if there can be none.
    ///
    /// ```no_run
    /// use gridquest::contest::{Arena, Practice};
    ///
    /// let practice = Practice::new(Arena::parse("1.f.n")?);
    /// gridquest::console::run(|console| practice.play_in_window(console));
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn play_in_window(self, console: &mut Console) {
        let (each_frame, practice) = window::share(self, Practice::frame);
        if window::open(console, "The contest", each_frame) {
            let practice = practice.borrow();
            console.say(messages::summary(&practice.game, &practice.names));
        } else {
            practice.borrow_mut().play(console);
        }
    }

    /// One frame of the window: does what the player asked for, and draws the result.
    ///
    /// The arrow keys move, W, A, S and D throw, and the space bar waits. R restarts, and N goes to
    /// the next arena. Each has a button too, the last two only between matches. During a match
    /// their keys must be pressed twice.
    ///
    /// ```
    /// use gridquest::contest::{Arena, Practice};
    /// use gridquest::window::{Event, Frame, Key, Rect};
    ///
    /// let frame = Frame::new(Rect::new(0.0, 0.0, 900.0, 720.0), [Event::Key(Key::Right)]);
    /// let picture = Practice::new(Arena::parse("1~n")?).frame(&frame);
    /// assert!(picture.texts().any(|(_, text)| text == "Fuel 97"));
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn frame(&mut self, frame: &Frame) -> Picture {
        let layout = Layout::new(frame.area);
        self.animation.advance(frame.seconds);
        while self.is_sitting_out() && self.animation.age >= MOVE_SECONDS {
            let spare = self.animation.age - MOVE_SECONDS;
            self.play_turn(Order::Wait);
            self.animation.age = spare;
        }
        for &event in &frame.events {
            for (key, row, column, _, action) in BUTTONS {
                let area = layout.button(row, column, COLUMNS);
                let is_click = matches!(event, Event::Press(Button::Left, at) if area.contains(at));
                if (is_click && self.has_button(action)) || event == Event::Key(key) {
                    let is_confirmed = self.key_to_confirm.take() == Some(key);
                    match action {
                        Action::Give(order) => self.play_turn(order),
                        _ if self.is_under_way() && !is_confirmed => {
                            self.key_to_confirm = Some(key);
                        }
                        Action::Restart => self.restart(),
                        Action::Next => self.next_arena(),
                    }
                }
            }
        }
        self.draw(&layout)
    }

    /// In the middle of a match, a finger that slips must not end it.
    fn is_under_way(&self) -> bool {
        self.game.turns() > 0 && !self.game.is_over() && !self.is_sitting_out()
    }

    fn has_button(&self, action: Action) -> bool {
        matches!(action, Action::Give(_)) || !self.is_under_way()
    }

    fn draw(&self, layout: &Layout) -> Picture {
        let (game, names, animation) = (&self.game, &self.names, &self.animation);
        let scene = Scene { game, names, danger: self.danger(), animation };
        let mut picture = scene.draw(layout, &self.advice());
        if let Some(Key::Char(letter)) = self.key_to_confirm {
            let advice = format!("Press {} again, or play on.", letter.to_ascii_uppercase());
            scene.draw_banner(&mut picture, layout, WARNING, "Give up this match?", &advice);
        }
        for (column, caption) in [(0, "Throw"), (4, "Move")] {
            picture.text(layout.button(0, column, COLUMNS), caption, 17.0, MUTED, Align::Right);
        }
        for (_, row, column, label, action) in BUTTONS {
            let area = layout.button(row, column, COLUMNS);
            match action {
                _ if !self.has_button(action) => {}
                Action::Give(Order::Move(direction) | Order::Throw(direction)) => {
                    theme::button(&mut picture, area, "", false);
                    let (letter, rest) = area.split_left(0.4 * area.width);
                    picture.text(letter, label, 16.0, MUTED, Align::Right);
                    arrow(&mut picture, if label.is_empty() { area } else { rest }, direction);
                }
                _ => theme::button(
                    &mut picture,
                    area,
                    label,
                    action == Action::Next && game.is_over(),
                ),
            }
        }
        picture
    }

    fn advice(&self) -> String {
        let view = self.game.view(0);
        match view.turn {
            _ if self.game.is_over() => "Play this arena again, or go on to the next.",
            _ if self.is_sitting_out() => "You are out of fuel, and keep your nuts.",
            1 => return messages::rules(&self.game).replace('\n', " "),
            _ if danger::ferrets_will_throw(&view) => "Each ferret is about to throw a stone.",
            _ if self.danger().contains_key(&view.you.at) => {
                "Look out! It is not safe to stay here."
            }
            _ => "To end a turn on a marked cell costs the fuel that it shows.",
        }
        .to_string()
    }
}

fn arrow(picture: &mut Picture, area: Rect, direction: Direction) {
    let (dx, dy) = (direction.offset().0 as f32, direction.offset().1 as f32);
    let square = Rect::around(area.centre(), 18.0, 18.0);
    let corner = |along: f32, across: f32| {
        square.at(0.5 + along * dx + across * dy, 0.5 + along * dy + across * dx)
    };
    picture
        .add(Shape::Triangle([corner(0.5, 0.0), corner(-0.4, 0.55), corner(-0.4, -0.55)], CREAM));
}
