//! Chapter 21: Maps, moves and fuel

#[allow(dead_code)]
#[path = "chapter20.rs"]
mod chapter20;
pub use chapter20::*;

use std::error::Error;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};

pub use gridquest::coordinates::Point;
pub use gridquest::grid::Grid;
pub use gridquest::path::{Direction, Path};
pub use gridquest::quest::Level;

/// A letter for each cell: G is grass, and B and R are walls of grey and red brick.
pub type Map = Grid<char>;

/// Why a map could not be loaded. Lines and columns count from 1.
#[derive(Debug)]
pub enum MapError {
    Unreadable(io::Error),
    TooLarge,
    UnknownTile { line: usize, column: usize, letter: char },
    Ragged { line: usize },
    Empty,
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            MapError::Unreadable(cause) => write!(f, "cannot read the file: {cause}"),
            MapError::TooLarge => write!(f, "the file is too large: keep it under a million bytes"),
            MapError::UnknownTile { line, column, letter } => {
                write!(f, "line {line}, column {column}: unknown tile '{}'", letter.escape_debug())
            }
            MapError::Ragged { line } => write!(f, "line {line} is not as long as the first row"),
            MapError::Empty => write!(f, "the map has no rows"),
        }
    }
}

impl Error for MapError {}

impl From<io::Error> for MapError {
    fn from(cause: io::Error) -> MapError {
        MapError::Unreadable(cause)
    }
}

pub fn parse_map(text: &str) -> Result<Map, MapError> {
    let mut rows: Vec<Vec<char>> = Vec::new();
    for (index, letters) in text.lines().enumerate() {
        let line = index + 1;
        let row: Vec<char> = letters.trim_end().to_ascii_uppercase().chars().collect();
        if row.is_empty() || row[0] == '#' {
            continue;
        }
        if let Some(x) = row.iter().position(|&letter| !"GBR".contains(letter)) {
            return Err(MapError::UnknownTile { line, column: x + 1, letter: row[x] });
        }
        if !rows.is_empty() && row.len() != rows[0].len() {
            return Err(MapError::Ragged { line });
        }
        rows.push(row);
    }
    if rows.is_empty() {
        return Err(MapError::Empty);
    }
    Ok(Grid::from_rows(rows).expect("no row is ragged"))
}

pub fn load_map(name: &str) -> Result<Map, MapError> {
    let file = File::open(name)?;
    let mut bytes = Vec::new();
    file.take(1_000_000).read_to_end(&mut bytes)?;
    if bytes.len() == 1_000_000 {
        return Err(MapError::TooLarge);
    }
    parse_map(&gridquest::files::decode(&bytes))
}

/// May the squirrel stand here?
pub fn can_move(map: &Map, cell: Point) -> bool {
    // `can_move(&parse_map("GB").unwrap(), Point::new(1, 0))` gives `false`.
    // Lab (2 points): the cell must be on the map, and must not be a wall of either colour.
    map.get(cell) == Some(&'G')
}

/// Does the path start on grass and stay on it, with no diagonal move?
pub fn is_valid_path(map: &Map, path: &Path) -> bool {
    // After `let path = Path { start: Point::new(0, 0), moves: vec![Direction::Right] };`,
    // `is_valid_path(&parse_map("GGB").unwrap(), &path)` gives `true`.
    // Lab (2 points): check the start, and then each move: it must be straight, and onto grass.
    let mut cell = path.start;
    for direction in &path.moves {
        match direction.step(cell) {
            Some(next) if can_move(map, next) && !direction.is_diagonal() => cell = next,
            _ => return false,
        }
    }
    can_move(map, path.start)
}

/// A squirrel on its way to a nut.
#[derive(Debug, Clone)]
pub struct Quest {
    pub map: Map,
    pub squirrel: Point,
    pub nut: Point,
    pub fuel: usize,
}

impl Quest {
    pub fn new(level: &Level) -> Quest {
        let map = level.map.letters().clone();
        Quest { map, squirrel: level.start, nut: level.nut, fuel: level.fuel }
    }

    /// The closing message, if the quest is over.
    pub fn ending(&self) -> Option<&str> {
        if self.squirrel == self.nut {
            Some("You win! The nut is yours.")
        } else if self.fuel == 0 {
            Some("You are out of fuel.")
        } else {
            None
        }
    }

    /// Makes a move, if it can be made. A bump is free.
    pub fn walk(&mut self, direction: Direction) {
        let Some(next) = direction.step(self.squirrel) else { return };
        if self.ending().is_none() && can_move(&self.map, next) {
            self.squirrel = next;
            self.fuel -= 1;
        }
    }

    /// The map in text, with some extra marks on it.
    pub fn chart(&self, marks: &[(Point, char)]) -> String {
        let ground = |cell| if can_move(&self.map, cell) { '.' } else { '#' };
        let mut chart = Grid::from_fn(self.map.size(), ground);
        for &(cell, mark) in marks {
            chart[cell] = mark;
        }
        chart[self.nut] = '$';
        chart[self.squirrel] = '@';
        chart.with_rulers()
    }
}

/// Asks for a level. A map of your own is played from corner to corner.
pub fn choose_quest(console: &mut Console) -> Result<Quest, Box<dyn Error>> {
    let is_web_page = cfg!(target_arch = "wasm32");
    let or_file = if is_web_page { "" } else { ", or 0 for a map file" };
    let number = console.ask_number(&format!("Level 1 to 6{or_file}?"), 1);
    if number > 0 {
        let levels = Level::built_in();
        let level = levels.get(number - 1).ok_or("there is no such level")?;
        if level.id == "vault" {
            console.say("This level cannot be won. Can you see why?");
        }
        return Ok(Quest::new(level));
    }
    if is_web_page {
        return Err(Box::from("a web page cannot open a file"));
    }
    let name = console.ask_text("Which file?", "Type its path.").ok_or("no file was named")?;
    let map = load_map(&name)?;
    let nut = Point::new(map.size().width - 1, map.size().height - 1);
    Ok(Quest { fuel: map.size().cells(), map, squirrel: Point::new(0, 0), nut })
}

/// Asks again after each error, until there is a quest to play.
pub fn ask_quest(console: &mut Console) -> Quest {
    loop {
        match choose_quest(console) {
            Ok(quest) => return quest,
            Err(error) => console.say(format!("Sorry, {error}.")),
        }
    }
}

/// The moves that a line such as "rrdlu" or "r, r" spells, or `None` if it has any other letter.
fn read_moves(line: &str) -> Option<Vec<Direction>> {
    let mut moves = Vec::new();
    for letter in line.replace([' ', ','], "").chars() {
        let index = "rldu".find(letter)?;
        moves.push(Direction::STRAIGHT[index]);
    }
    Some(moves)
}

pub fn play_quest(console: &mut Console, mut quest: Quest) {
    console.say(quest.chart(&[]));
    while quest.ending().is_none() {
        let question = format!("Fuel {}. Which way (like rrdlu, or quit)?", quest.fuel);
        let Some(line) = ask_line(console, &question) else { return };
        let Some(moves) = read_moves(&line) else {
            console.say("Type only r, l, d and u, for right, left, down and up.");
            continue;
        };
        let path = Path { start: quest.squirrel, moves };
        if is_valid_path(&quest.map, &path) {
            for direction in path.moves {
                quest.walk(direction);
            }
            console.say(quest.chart(&[]));
        } else {
            console.say("That path is blocked, so the squirrel stays put.");
        }
    }
    console.say(quest.ending().unwrap_or_default());
}

pub fn play(console: &mut Console) {
    let quest = ask_quest(console);
    play_quest(console, quest);
}

fn main() {
    gridquest::console::run(play);
}
