//! Playing in a window: what a click or a key does.

mod drawing;
mod layout;
mod panel;
mod theme;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::generator::new_game;
use super::{Game, Hint, Level, MoveError, Side, Symbol};
use crate::console::Console;
use crate::coordinates::Point;
use crate::window::{self, Button, Event, Frame, Key, Picture, Rect, Spot};
use layout::{Control, Layout};

/// Plays in a window until it is closed, or in the console if there can be none.
///
/// When the window closes, the board is printed as a file that can be played again.
///
/// ```no_run
/// use gridquest::binary_sudoku::{Game, Level, play_in_window};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let game = Game::new("11..\n..11\n1.1.\n....".parse()?)?;
/// let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
/// gridquest::console::run(|console| play_in_window(console, game, Level::Easy, &mut rng));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn play_in_window(console: &mut Console, game: Game, level: Level, rng: &mut impl Rng) {
    let (each_frame, screen) = window::share(Screen::new(game.clone(), level, rng), Screen::frame);
    if window::open(console, "Binary Sudoku", each_frame) {
        let game = &screen.borrow().game;
        let state = if game.is_won() { "Solved" } else { "Unfinished" };
        console.say(format!("# {state}: {}\n{}", game.puzzle().id(), game.board()));
    } else {
        super::play(console, game, level, rng);
    }
}

/// All that the window remembers from one frame to the next. It needs no display.
///
/// ```
/// use gridquest::binary_sudoku::{Game, Level, Screen};
/// use gridquest::coordinates::Point;
/// use gridquest::window::{Button, Event, Frame, Rect};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let game = Game::new("10\n0.".parse()?)?;
/// let mut screen = Screen::new(game, Level::Easy, &mut Xoshiro256PlusPlus::seed_from_u64(7));
///
/// let area = Rect::new(0.0, 0.0, 900.0, 720.0);
/// let corner = screen.place(Point::new(1, 1), area).centre();
/// let picture = screen.frame(&Frame::new(area, [Event::Press(Button::Left, corner)]));
/// assert!(screen.game().is_won());
/// assert!(picture.texts().any(|(_, text)| text == "Solved!"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
#[doc(alias = "App")]
pub struct Screen {
    game: Game,
    /// The side and the level of the next new game.
    next: (Side, Level),
    rng: Xoshiro256PlusPlus,
    notice: Notice,
    /// What the left button puts. It can be swapped, since a finger has no right button.
    left: Symbol,
    /// The cell that keys act on. It shows only while the keyboard is in use.
    cursor: Point,
    shows_cursor: bool,
    pointer: Option<Spot>,
}

/// What the window has to say about the last thing that the player did.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Notice {
    None,
    Refused(Point, Option<Symbol>, MoveError),
    Hint(Hint),
    Message(&'static str),
    /// A new game was asked for in the middle of this one.
    ConfirmNew,
}

impl Screen {
    /// A window on this game. New games start with its side and this level.
    pub fn new(game: Game, level: Level, rng: &mut impl Rng) -> Screen {
        Screen {
            next: (game.board().side(), level),
            game,
            rng: Xoshiro256PlusPlus::from_rng(rng),
            notice: Notice::None,
            left: Symbol::One,
            cursor: Point::new(0, 0),
            shows_cursor: false,
            pointer: None,
        }
    }

    /// The game that is being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where a cell is drawn in a window of this area.
    #[doc(alias = "cell_rect")]
    pub fn place(&self, cell: Point, area: Rect) -> Rect {
        self.layout(area).tiling.rect(cell)
    }

    /// Carries out what the player did, and draws the result. Hand this to
    /// [`window::open`](crate::window::open).
    pub fn frame(&mut self, frame: &Frame) -> Picture {
        for &event in &frame.events {
            match event {
                Event::Press(button, position) => self.click(button, position, frame.area),
                Event::Move(position) => self.pointer = Some(position),
                Event::Key(key) => self.press(key),
                Event::Release(..) => {}
            }
        }
        let layout = self.layout(frame.area);
        let mut picture = drawing::board(self, layout.tiling);
        panel::draw(&mut picture, self, &layout);
        picture
    }

    fn layout(&self, area: Rect) -> Layout {
        Layout::new(self.game.board().size(), area)
    }

    fn click(&mut self, button: Button, position: Spot, area: Rect) {
        let layout = self.layout(area);
        if let Some(cell) = layout.tiling.cell_at(position) {
            (self.cursor, self.shows_cursor) = (cell, false);
            self.enter(Some(if button == Button::Left { self.left } else { self.left.other() }));
        } else if let (Button::Left, Some(control)) = (button, layout.control_at(position)) {
            self.activate(control);
        }
    }

    fn press(&mut self, key: Key) {
        let last = self.game.board().side().get() - 1;
        let Point { x, y } = self.cursor;
        match key {
            Key::Left => self.cursor.x = x.saturating_sub(1),
            Key::Right => self.cursor.x = last.min(x + 1),
            Key::Up => self.cursor.y = y.saturating_sub(1),
            Key::Down => self.cursor.y = last.min(y + 1),
            Key::Erase | Key::Char(' ' | '.') => self.enter(None),
            Key::Char(mark) if Symbol::read(mark).is_some() => self.enter(Symbol::read(mark)),
            Key::Enter if self.game.is_won() => return self.activate(Control::New),
            _ => {
                if let Some(control) = Control::for_key(key) {
                    self.activate(control);
                }
                return;
            }
        }
        self.shows_cursor = true;
    }

    /// Puts a symbol under the cursor. The one that is there already clears the cell.
    fn enter(&mut self, symbol: Option<Symbol>) {
        if self.game.is_won() {
            return;
        }
        let symbol = symbol.filter(|_| symbol != self.game.board()[self.cursor]);
        self.notice = match self.game.put(self.cursor, symbol) {
            Ok(()) => Notice::None,
            Err(why) => Notice::Refused(self.cursor, symbol, why),
        };
    }

    fn activate(&mut self, control: Control) {
        let before = std::mem::replace(&mut self.notice, Notice::None);
        let (side, level) = self.next;
        let has_entries = self.game.board() != self.game.puzzle();
        match control {
            Control::Hint => {
                if let Some(hint) = self.game.hint() {
                    (self.notice, self.cursor) = (Notice::Hint(hint), hint.cell());
                }
            }
            Control::Undo => match self.game.undo() {
                Some(cell) => self.cursor = cell,
                None => self.notice = Notice::Message("There is nothing to undo."),
            },
            Control::Redo => match self.game.redo() {
                Some(cell) => self.cursor = cell,
                None => self.notice = Notice::Message("There is nothing to redo."),
            },
            Control::Swap => self.left = self.left.other(),
            Control::Smaller => self.choose(Side::new(side.get() - 2).unwrap_or(side), level),
            Control::Larger => self.choose(Side::new(side.get() + 2).unwrap_or(side), level),
            Control::Level => {
                self.choose(side, Level::ALL[(level as usize + 1) % Level::ALL.len()])
            }
            Control::New if has_entries && !self.game.is_won() && before != Notice::ConfirmNew => {
                self.notice = Notice::ConfirmNew;
            }
            Control::New => {
                self.game = new_game(side, level, &mut self.rng);
                self.cursor = Point::new(0, 0);
            }
        }
    }

    fn choose(&mut self, side: Side, level: Level) {
        self.next = (side, level);
        self.notice = Notice::Message("Press New game to start a puzzle of this size and level.");
    }
}
