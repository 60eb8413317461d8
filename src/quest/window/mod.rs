//! Playing in a window.

pub mod camera;
mod drawing;
mod layout;
mod panel;
pub mod scenery;
pub mod theme;

use super::{Game, NoPath, Sprite, art, messages};
use crate::console::Console;
use crate::path::{Direction, Path};
use crate::window::{self, Button, Event, Frame, Image, Key, Picture, Rect, Spot};
use camera::{Camera, MapPosition, interpolate, map_position};
pub(super) use drawing::solution_picture;
use layout::{BUTTONS, Layout};

/// How many seconds the squirrel takes to hop to the next cell.
const HOP_SECONDS: f32 = 0.11;

/// Plays in a window until it is closed, or in the console if there can be none.
///
/// ```no_run
/// use gridquest::quest::{self, Game, Level};
///
/// let game = Game::new(Level::built_in())?;
/// gridquest::console::run(|console| quest::play_in_window(console, game));
/// # Ok::<(), quest::GameError>(())
/// ```
pub fn play_in_window(console: &mut Console, game: Game) {
    let (each_frame, screen) = window::share(Screen::new(game.clone()), Screen::frame);
    if window::open(console, "The quest", each_frame) {
        console.say(messages::status_line(screen.borrow().game()));
    } else {
        super::play(console, game);
    }
}

/// A game as its window shows it.
///
/// The arrow keys walk, and so does a click to one side of the squirrel. H shows the way, R
/// restarts and N goes to the next level.
///
/// ```
/// use gridquest::quest::{Game, Level, Screen};
/// use gridquest::window::{Event, Frame, Key, Rect};
///
/// let mut screen = Screen::new(Game::new(Level::built_in())?);
/// let area = Rect::new(0.0, 0.0, 900.0, 720.0);
/// let picture = screen.frame(&Frame::new(area, [Event::Key(Key::Right)]));
///
/// assert_eq!(screen.game().fuel(), 19);
/// assert!(picture.texts().any(|(_, text)| text == "Fuel 19 of 20"));
/// # Ok::<(), gridquest::quest::GameError>(())
/// ```
#[derive(Debug)]
#[doc(alias = "App")]
pub struct Screen {
    game: Game,
    /// The cheapest path from where the squirrel is, while it is being shown.
    path: Option<Result<Path, NoPath>>,
    /// What the panel says while no path is shown.
    instructions: String,
    /// Why the last move was refused, if that was for want of fuel.
    refusal: Option<String>,
    /// The squirrel as it faces now.
    squirrel: Image,
    facing: Direction,
    minimap: Image,
    /// Where the last hop began, and how much of it is done, from 0 to 1.
    hop: (MapPosition, f32),
    /// Seconds since the window opened, for what moves by itself.
    clock: f32,
}

impl Screen {
    /// The game, with the path hidden.
    pub fn new(game: Game) -> Screen {
        let map = &game.level().map;
        let (squirrel, minimap) = (map.tiles().image(Sprite::Squirrel), scenery::minimap(map));
        let hop = (map_position(game.squirrel()), 1.0);
        let instructions =
            messages::no_path_warning(&game).unwrap_or_else(|| drawing::instructions(map));
        Screen {
            game,
            path: None,
            instructions,
            refusal: None,
            squirrel,
            facing: Direction::Right,
            minimap,
            hop,
            clock: 0.0,
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Does what the player asked for, and draws the result.
    pub fn frame(&mut self, frame: &Frame) -> Picture {
        let layout = Layout::new(frame.area);
        self.clock += frame.seconds;
        self.hop.1 = (self.hop.1 + frame.seconds / HOP_SECONDS).min(1.0);
        for &event in &frame.events {
            match event {
                Event::Key(key) => self.press(key),
                Event::Press(Button::Left, position) => self.click(position, &layout),
                _ => {}
            }
        }
        self.draw(&layout)
    }

    fn press(&mut self, key: Key) {
        self.refusal = None;
        match key {
            Key::Left => self.walk(Direction::Left),
            Key::Right => self.walk(Direction::Right),
            Key::Up => self.walk(Direction::Up),
            Key::Down => self.walk(Direction::Down),
            Key::Char('h') if self.path.is_some() => self.path = None,
            Key::Char('h') => self.path = Some(self.game.way()),
            Key::Char('r') => self.start(Game::restart),
            Key::Char('n') => self.start(Game::next_level),
            _ => {}
        }
    }

    fn click(&mut self, position: Spot, layout: &Layout) {
        if let Some(index) = layout.buttons.iter().position(|button| button.contains(position)) {
            return self.press(Key::Char(BUTTONS[index].0));
        }
        let squirrel = self.camera(layout.board).cell(self.game.squirrel());
        if !layout.board.contains(position) || squirrel.contains(position) {
            return;
        }
        let (dx, dy) = (position.x - squirrel.centre().x, position.y - squirrel.centre().y);
        self.walk(match dx.abs() > dy.abs() {
            true if dx > 0.0 => Direction::Right,
            true => Direction::Left,
            false if dy > 0.0 => Direction::Down,
            false => Direction::Up,
        });
    }

    fn start(&mut self, how: fn(&mut Game)) {
        how(&mut self.game);
        *self = Screen::new(self.game.clone());
    }

    fn walk(&mut self, direction: Direction) {
        let from = self.position();
        self.refusal = messages::unaffordable(&self.game, direction);
        if !self.game.walk(direction) {
            return;
        }
        self.hop = (from, 0.0);
        if direction == self.facing.opposite() {
            self.facing = direction;
            self.squirrel = art::mirrored(&self.squirrel);
        }
        match &mut self.path {
            // The rest of a cheapest path is a cheapest path, so following it needs no search.
            Some(Ok(path)) if path.moves.first() == Some(&direction) => {
                path.moves.remove(0);
                path.start = self.game.squirrel();
            }
            Some(path @ Ok(_)) => *path = self.game.way(),
            _ => {}
        }
    }

    /// Where the squirrel is drawn, which may be between two cells.
    fn position(&self) -> MapPosition {
        let (from, done) = self.hop;
        interpolate(from, map_position(self.game.squirrel()), done)
    }

    fn camera(&self, viewport: Rect) -> Camera {
        let map = &self.game.level().map;
        Camera::following(self.position(), map.size(), viewport, map.tiles().side)
    }
}
