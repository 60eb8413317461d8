//! Tiles and levels from a `config.json`.

mod keys;
mod picture;

use std::path::{Path, PathBuf};

use super::tiles::Tile;
use super::{Level, Map, Tiles};
use crate::coordinates::Point;
use crate::digits::quote;
use crate::files::{self, FileError};
use crate::search::MAX_SIDE;
use keys::Object;

const LARGEST_FILE: usize = 1 << 20;
const MOST_TILES: usize = 64;
const MOST_LEVELS: usize = 1000;

/// The most cells that all the maps of a config may have together.
const MOST_CELLS: usize = 4 * MAX_SIDE * MAX_SIDE;

/// A tile with a lower priority than this is a wall.
const LOWEST_OPEN: f64 = 2.0;

impl Level {
    /// The levels of a config file, of which there is at least one. This needs the `config`
    /// feature.
    ///
    /// ```
    /// let error = gridquest::quest::Level::load_config("Cargo.toml".as_ref()).unwrap_err();
    /// assert_eq!(error.to_string(), "Cargo.toml:1:2: this is not JSON: expected value");
    /// ```
    ///
    /// # Errors
    ///
    /// The error names the key that is wrong, or the line and column in a map.
    pub fn load_config(file: &Path) -> Result<Vec<Level>, FileError> {
        let folder = file.parent().unwrap_or(Path::new(""));
        files::load(file, LARGEST_FILE, |text| read(text, folder))
    }
}

fn read(text: &str, folder: &Path) -> Result<Vec<Level>, FileError> {
    let json = keys::parse(text)?;
    let config = Object::top(&json)?;
    let tiles = read_tiles(&config, folder)?;
    let mut levels: Vec<Level> = Vec::new();
    let mut cells = 0;
    for entry in config.objects("levels", MOST_LEVELS)? {
        let level = read_level(&entry, folder, &tiles)?;
        if levels.iter().any(|earlier| earlier.id == level.id) {
            return Err(entry.fault("id", format!("{} is used twice", quote(&level.id))));
        }
        cells += level.map.size().cells();
        if cells > MOST_CELLS {
            let cause = format!("the maps together are past the limit of {MOST_CELLS} cells");
            return Err(entry.fault("file", cause));
        }
        levels.push(level);
    }
    Ok(levels)
}

fn read_tiles(config: &Object, folder: &Path) -> Result<Tiles, FileError> {
    let mut tiles = Tiles { kinds: Vec::new(), ..Tiles::default() };
    if config.has("tileSize") {
        tiles.side = config.whole_number("tileSize", 1..=picture::LONGEST_SIDE)?;
    }
    for entry in config.objects("tiles", MOST_TILES)? {
        let tile = read_tile(&entry, folder)?;
        if tiles.kinds.iter().any(|earlier| earlier.letter == tile.letter) {
            return Err(entry.fault("mapCharacter", format!("{:?} is used twice", tile.letter)));
        }
        tiles.kinds.push(tile);
    }
    Ok(tiles)
}

fn read_tile(entry: &Object, folder: &Path) -> Result<Tile, FileError> {
    let id = entry.text("id")?.to_string();
    let letters: Vec<char> = entry.text("mapCharacter")?.chars().take(2).collect();
    let letter = match letters[..] {
        [letter] if letter != '#' && !letter.is_whitespace() && !letter.is_control() => letter,
        _ => return Err(entry.wrong("mapCharacter", "one character, other than # or a space")),
    };
    let is_wall = entry.number("priority")? < LOWEST_OPEN;
    let mut picture = None;
    if entry.has("filename") {
        let file = beside(folder, entry.text("filename")?);
        picture = picture::load(&file).map_err(|error| entry.fault("filename", error))?;
    }
    Ok(Tile { id, letter, is_wall, picture })
}

fn read_level(entry: &Object, folder: &Path, tiles: &Tiles) -> Result<Level, FileError> {
    let id = entry.text("id")?.to_string();
    let file = beside(folder, entry.text("file")?);
    if !file.is_file() {
        return Err(entry.fault("file", format!("there is no file {}", file.display())));
    }
    let map = Map::load(&file, tiles)?;
    let size = map.size();
    for (key, side) in [("width", size.width), ("height", size.height)] {
        if entry.has(key) && entry.whole_number(key, 1..=MAX_SIDE)? != side {
            return Err(entry.wrong(key, format!("{side}, since {} is {size}", file.display())));
        }
    }
    let cell = |x, y| -> Result<Point, FileError> {
        let x = entry.whole_number(x, 0..=size.width - 1)?;
        Ok(Point::new(x, entry.whole_number(y, 0..=size.height - 1)?))
    };
    let (start, nut) = (cell("startX", "startY")?, cell("endX", "endY")?);
    let fuel = entry.whole_number("initialfuel", 0..=Level::MOST_FUEL)?;
    Ok(Level { id, map, start, nut, fuel })
}

/// A file that the config names. One that was written on Windows works everywhere.
fn beside(folder: &Path, name: &str) -> PathBuf {
    folder.join(name.replace('\\', "/"))
}
