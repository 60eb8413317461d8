//! Watching in a window.

use super::Scene;
use super::layout::Layout;
use crate::console::Console;
use crate::contest::{Viewer, messages};
use crate::quest::window::theme::{self, CREAM};
use crate::window::{self, Align, Button, Event, Frame, Key, Picture, Rect, Spot};

/// The speeds that the watcher can choose from, in turns a second. The first is the usual one.
const SPEEDS: [f32; 3] = [4.0, 10.0, 1.5];

/// The key and the label of each button.
const BUTTONS: [(Key, &str); 6] = [
    (Key::Char('r'), "Rewind (R)"),
    (Key::Left, "Back (left)"),
    (Key::Char(' '), "Play (space)"),
    (Key::Right, "Step (right)"),
    (Key::Char('e'), "End (E)"),
    (Key::Char('s'), "Speed (S)"),
];

impl Viewer {
    /// Plays the match in a window until it is closed, or in the console if there can be none.
    ///
    /// ```no_run
    /// use gridquest::contest::{Arena, Viewer, bots::Greedy, play_match};
    ///
    /// let game = play_match(&Arena::parse("1.n..2")?, [&mut Greedy, &mut Greedy]);
    /// let viewer = Viewer::new(game, ["near", "far"]);
    /// gridquest::console::run(|console| viewer.watch_in_window(console));
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn watch_in_window(self, console: &mut Console) {
        let summary = messages::summary(&self.whole, &self.names);
        let (each_frame, viewer) = window::share(self, Viewer::frame);
        if window::open(console, "The contest", each_frame) {
            console.say(summary);
        } else {
            viewer.borrow_mut().watch(console);
        }
    }

    /// One frame of the window: does what the watcher asked for, and draws the result.
    ///
    /// The space bar pauses and plays, and the left and right arrow keys step. R rewinds, E goes to
    /// the end, and S changes the speed.
    ///
    /// ```
    /// use gridquest::contest::{Arena, Viewer, bots::Greedy, play_match};
    /// use gridquest::window::{Event, Frame, Key, Rect};
    ///
    /// let game = play_match(&Arena::parse("1.n..2")?, [&mut Greedy, &mut Greedy]);
    /// let frame = Frame::new(Rect::new(0.0, 0.0, 900.0, 720.0), [Event::Key(Key::Char('e'))]);
    /// let picture = Viewer::new(game, ["near", "far"]).frame(&frame);
    /// assert!(picture.texts().any(|(_, text)| text == "near won!"));
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn frame(&mut self, frame: &Frame) -> Picture {
        let layout = Layout::new(frame.area);
        self.animation.advance(frame.seconds);
        while self.is_playing() && self.animation.age >= self.seconds_for_turn() {
            let spare = self.animation.age - self.seconds_for_turn();
            self.go_to(self.game.turns() + 1);
            self.animation.age = spare;
        }
        for &event in &frame.events {
            match event {
                Event::Key(key) => self.press(key),
                Event::Press(Button::Left, position) => self.click(position, &layout),
                Event::Move(position) => self.drag_to(position, &layout),
                _ => self.playback.is_dragging = false,
            }
        }
        self.draw(&layout)
    }

    /// The opening position stays for longer, so that the watcher can find the squirrels.
    fn seconds_for_turn(&self) -> f32 {
        if self.game.turns() == 0 { 1.0 } else { 1.0 / SPEEDS[self.playback.speed] }
    }

    fn is_playing(&self) -> bool {
        !self.playback.is_paused && !self.is_at_end()
    }

    fn pause_at(&mut self, turns: usize) {
        self.playback.is_paused = true;
        self.go_to(turns);
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Char('r') => self.pause_at(0),
            Key::Left => self.pause_at(self.game.turns().saturating_sub(1)),
            Key::Right => self.pause_at(self.game.turns() + 1),
            Key::Char('e') => self.pause_at(self.whole.turns()),
            Key::Char('s') => self.playback.speed = (self.playback.speed + 1) % SPEEDS.len(),
            Key::Char(' ') if self.is_at_end() => {
                self.go_to(0);
                self.animation.start_turn();
                self.playback.is_paused = false;
            }
            Key::Char(' ') if self.playback.is_paused => {
                // The time that it was paused for must not be made up.
                self.go_to(self.game.turns() + 1);
                self.playback.is_paused = false;
            }
            Key::Char(' ') => self.playback.is_paused = true,
            _ => {}
        }
    }

    fn click(&mut self, position: Spot, layout: &Layout) {
        for (index, (key, _)) in BUTTONS.into_iter().enumerate() {
            if layout.button(1, index, BUTTONS.len()).contains(position) {
                self.press(key);
            }
        }
        self.playback.is_dragging = timeline(layout).contains(position);
        self.drag_to(position, layout);
    }

    fn drag_to(&mut self, position: Spot, layout: &Layout) {
        if self.playback.is_dragging {
            let share = (position.x - timeline(layout).x) / timeline(layout).width;
            self.pause_at((share * self.whole.turns() as f32).round() as usize);
        }
    }

    fn draw(&self, layout: &Layout) -> Picture {
        let (game, names, animation) = (&self.game, &self.names, &self.animation);
        let mut picture = Scene { game, names, danger: self.danger(), animation }.draw(layout, "");
        let (now, last) = (game.turns(), self.whole.turns());
        let clock = format!("{now} of {last}\n{} turns a second", SPEEDS[self.playback.speed]);
        let label = layout.row(0).split_left(timeline(layout).x - layout.row(0).x - 10.0).0;
        picture.text(label.inset(4.0), clock, 15.0, CREAM, Align::Left);
        theme::slider(&mut picture, timeline(layout), now as f32 / last.max(1) as f32);
        for (index, (key, label)) in BUTTONS.into_iter().enumerate() {
            let is_play = key == Key::Char(' ');
            let label = if is_play && self.is_playing() { "Pause (space)" } else { label };
            theme::button(&mut picture, layout.button(1, index, BUTTONS.len()), label, is_play);
        }
        picture
    }
}

fn timeline(layout: &Layout) -> Rect {
    let rest = layout.row(0).split_left(130.0).1;
    rest.split_left(rest.width - 14.0).0
}
