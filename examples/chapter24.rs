//! Chapter 24: The quest in a window

#[allow(dead_code)]
#[path = "chapter23.rs"]
mod chapter23;
pub use chapter23::*;

use gridquest::quest::Sprite;
use gridquest::window::{self, Colour, Event, Frame, Key, Picture, Rect, Tiling};

const NIGHT: Colour = Colour::hex(0x1b2a22);
const GOLD: Colour = Colour::hex(0xffd447);

/// All that must last from one frame to the next.
#[derive(Debug, Clone)]
pub struct Game {
    pub levels: Vec<Level>,
    /// The index of the level that is being played.
    pub current: usize,
    pub quest: Quest,
    pub shows_way: bool,
}

impl Game {
    pub fn new(levels: Vec<Level>) -> Game {
        Game { quest: Quest::new(&levels[0]), levels, current: 0, shows_way: false }
    }

    /// Starts a level afresh, with the way hidden.
    pub fn start(&mut self, index: usize) {
        self.current = index;
        self.quest = Quest::new(&self.levels[index]);
        self.shows_way = false;
    }

    /// Arrow keys walk. H shows or hides the way, R restarts, and N starts the next level.
    pub fn press(&mut self, key: Key) {
        // After `let mut game = Game::new(Level::built_in()); game.press(Key::Char('n'));`,
        // `game.current` gives `1`.
        // Lab (4 points): match on the key. After the last level comes the first again.
        match key {
            Key::Left => self.quest.walk(Direction::Left),
            Key::Right => self.quest.walk(Direction::Right),
            Key::Up => self.quest.walk(Direction::Up),
            Key::Down => self.quest.walk(Direction::Down),
            Key::Char('h') => self.shows_way = !self.shows_way,
            Key::Char('r') => self.start(self.current),
            Key::Char('n') => self.start((self.current + 1) % self.levels.len()),
            _ => {}
        }
    }
}

/// Each move of a valid path, with the cell that it leaves.
pub fn arrows(path: &Path) -> Vec<(Point, Direction)> {
    // `arrows(&Path { start: Point::new(2, 1), moves: vec![Direction::Down] })`
    // gives `[(Point { x: 2, y: 1 }, Down)]`.
    // Lab (2 points): pair the path's cells with its moves. The last cell has no move.
    let cells = path.cells().expect("a valid path stays on the map");
    cells.into_iter().zip(path.moves.clone()).collect()
}

/// The left part of the tube, as full as the tank is. A tank that holds nothing is empty.
pub fn gauge(tube: Rect, fuel: usize, tank: usize) -> Rect {
    // `gauge(Rect::new(0.0, 0.0, 100.0, 10.0), 5, 20).width` gives `25.0`.
    // Lab (2 points): scale the width by fuel over tank, and keep the rest of the rectangle.
    let share = fuel as f32 / tank.max(1) as f32;
    Rect { width: share * tube.width, ..tube }
}

fn draw_board(picture: &mut Picture, room: Rect, quest: &Quest, path: Option<&Path>) {
    let tiling = Tiling::fit(quest.map.size(), room);
    let tiles = [('G', Sprite::Grass), ('B', Sprite::GreyBrick), ('R', Sprite::RedBrick)];
    for (letter, sprite) in tiles {
        for cell in quest.map.size().points().filter(|&cell| quest.map[cell] == letter) {
            sprite.draw(picture, tiling.rect(cell));
        }
    }
    if let Some(path) = path {
        for (cell, direction) in arrows(path).into_iter().skip(1) {
            Sprite::Arrow(direction).draw(picture, tiling.rect(cell));
        }
    }
    Sprite::Nut.draw(picture, tiling.rect(quest.nut));
    Sprite::Squirrel.draw(picture, tiling.rect(quest.squirrel));
}

fn draw_fuel(picture: &mut Picture, area: Rect, fuel: usize, level: &Level) {
    let (label, tube) = area.split_left(area.width / 3.0);
    picture.label(label.inset(4.0), format!("{}: fuel {fuel}", level.id), 22.0, GOLD);
    picture.fill(tube.inset(12.0), Colour::BLACK);
    picture.fill(gauge(tube.inset(15.0), fuel, level.fuel), GOLD);
}

fn message(game: &Game, path: Option<&Path>) -> String {
    match (game.quest.ending(), path) {
        (Some(ending), _) => format!("{ending} Press N for the next level, or R to restart."),
        (None, Some(path)) => format!("Moves to the nut: {}.", path.moves.len()),
        (None, None) if game.shows_way => String::from("There is no path."),
        (None, None) if !can_solve(&game.quest.map, game.quest.squirrel, game.quest.nut) => {
            String::from("This level cannot be won. Can you see why? N is next.")
        }
        (None, None) => String::from("Arrow keys walk. H shows the way, R restarts, N is next."),
    }
}

/// One frame: handle the keys, and then draw everything afresh.
pub fn each_frame(game: &mut Game, frame: &Frame) -> Picture {
    for event in &frame.events {
        if let Event::Key(key) = event {
            game.press(*key);
        }
    }
    let quest = &game.quest;
    let path = if game.shows_way { find_path(&quest.map, quest.squirrel, quest.nut) } else { None };

    let mut picture = Picture::new(NIGHT);
    let (top, rest) = frame.area.split_top(44.0);
    let (room, bottom) = rest.split_top(rest.height - 36.0);
    draw_fuel(&mut picture, top, quest.fuel, &game.levels[game.current]);
    draw_board(&mut picture, room, quest, path.as_ref());
    picture.label(bottom.inset(4.0), message(game, path.as_ref()), 19.0, Colour::WHITE);
    picture
}

fn play_in_console(console: &mut Console) {
    for level in Level::built_in() {
        let quest = Quest::new(&level);
        let verdict = match find_path(&quest.map, quest.squirrel, quest.nut) {
            Some(path) => format!("The {} can be done in {} moves.", level.id, path.moves.len()),
            None => format!("The {} cannot be done. Can you see why?", level.id),
        };
        console.say(verdict);
        play_quest(console, quest);
        if !console.ask_yes_or_no("Next level?") {
            break;
        }
    }
}

pub fn play(console: &mut Console) {
    let mut game = Game::new(Level::built_in());
    if !window::open(console, "The quest", move |frame| each_frame(&mut game, frame)) {
        play_in_console(console);
    }
}

fn main() {
    gridquest::console::run(play);
}
