//! Collecting events in their order, so that two clicks in one frame are both seen.

use std::mem;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::window::dpi_scale;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use crate::window::{Button, Event, Key, Spot};

pub struct Input {
    subscriber: usize,
    events: Vec<Event>,
    closing: bool,
}

impl Input {
    pub fn new() -> Input {
        Input { subscriber: register_input_subscriber(), events: Vec::new(), closing: false }
    }

    /// The events since the last call, or `None` once the player has pressed Escape or asked the
    /// system to close the window.
    pub fn events(&mut self, is_quit_requested: bool) -> Option<Vec<Event>> {
        repeat_all_miniquad_input(self, self.subscriber);
        self.closing |= is_quit_requested;
        // What came just before that still gets its frame.
        (!self.closing || !self.events.is_empty()).then(|| mem::take(&mut self.events))
    }
}

fn position(x: f32, y: f32) -> Spot {
    Spot { x: x / dpi_scale(), y: y / dpi_scale() }
}

fn button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Right => Some(Button::Right),
        _ => None,
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::Move(position(x, y)));
    }

    fn mouse_button_down_event(&mut self, which: MouseButton, x: f32, y: f32) {
        self.events.extend(button(which).map(|button| Event::Press(button, position(x, y))));
    }

    fn mouse_button_up_event(&mut self, which: MouseButton, x: f32, y: f32) {
        self.events.extend(button(which).map(|button| Event::Release(button, position(x, y))));
    }

    fn char_event(&mut self, symbol: char, _: KeyMods, _: bool) {
        self.events.extend(Key::typed(symbol).map(Event::Key));
    }

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _: bool) {
        self.closing |= code == KeyCode::Escape;
        self.events.push(Event::Key(match code {
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Backspace | KeyCode::Delete => Key::Erase,
            _ => return,
        }));
    }
}
