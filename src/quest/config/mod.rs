//! Tiles and levels from a `config.json`.

mod json;
mod picture;

use std::path::Path;

use super::tiles::Tile;
use super::{Level, Map, Tiles};
use crate::coordinates::Point;
use crate::files::{self, FileError};
use crate::search::MAX_SIDE;
use crate::wording::quote;
pub(crate) use json::Object;

const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_TILES: usize = 64;
const MAX_LEVELS: usize = 1000;

/// The most cells that all the maps of a config may have together.
const MAX_CELLS: usize = 4 * MAX_SIDE * MAX_SIDE;

/// A tile with a lower priority than this is a wall.
const MIN_OPEN_PRIORITY: f64 = 2.0;

impl Level {
    /// The levels of a config file, of which there is at least one. `change` may alter the config's
    /// tiles before any map is read with them. This needs the `config` feature.
    ///
    /// ```
    /// use gridquest::quest::{Level, Tiles};
    ///
    /// let error = Level::load_config("Cargo.toml".as_ref(), Tiles::clone).unwrap_err();
    /// assert_eq!(error.to_string(), "Cargo.toml:1:2: this is not JSON: expected value");
    /// ```
    ///
    /// # Errors
    ///
    /// The error names the key that is wrong, or the line and column in a map.
    pub fn load_config(
        file: &Path,
        change: impl FnOnce(&Tiles) -> Tiles,
    ) -> Result<Vec<Level>, FileError> {
        load_each(file, change, |_, level| Ok(level))
    }
}

/// Makes a value of each level and its entry in the file, which may have more keys.
pub(crate) fn load_each<T>(
    file: &Path,
    change: impl FnOnce(&Tiles) -> Tiles,
    make: impl Fn(&Object, Level) -> Result<T, FileError>,
) -> Result<Vec<T>, FileError> {
    let folder = file.parent().unwrap_or(Path::new(""));
    files::load(file, MAX_FILE_BYTES, |text| {
        let value = json::parse(text)?;
        let config = Object::root(&value)?;
        let tiles = change(&read_tiles(&config, folder)?);
        let entries = config.objects("levels", MAX_LEVELS)?;
        let levels = read_levels(&entries, folder, &tiles)?;
        entries.iter().zip(levels).map(|(entry, level)| make(entry, level)).collect()
    })
}

fn read_levels(entries: &[Object], folder: &Path, tiles: &Tiles) -> Result<Vec<Level>, FileError> {
    let mut levels: Vec<Level> = Vec::new();
    let mut cells = 0;
    for entry in entries {
        let level = read_level(entry, folder, tiles)?;
        if levels.iter().any(|earlier| earlier.id == level.id) {
            return Err(entry.error("id", format!("{} is used twice", quote(&level.id))));
        }
        cells += level.map.size().cells();
        if cells > MAX_CELLS {
            let cause = format!("the maps together are past the limit of {MAX_CELLS} cells");
            return Err(entry.error("file", cause));
        }
        levels.push(level);
    }
    Ok(levels)
}

fn read_tiles(config: &Object, folder: &Path) -> Result<Tiles, FileError> {
    let mut tiles = Tiles::default();
    tiles.kinds.clear();
    if config.has("tileSize") {
        tiles.side = config.whole_number("tileSize", 1..=picture::MAX_PICTURE_SIDE)?;
    }
    for entry in config.objects("tiles", MAX_TILES)? {
        let tile = read_tile(&entry, folder)?;
        if tiles.kinds.iter().any(|earlier| earlier.letter == tile.letter) {
            return Err(entry.error("mapCharacter", format!("{:?} is used twice", tile.letter)));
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
        _ => return Err(entry.expected("mapCharacter", "one character, other than # or a space")),
    };
    let is_wall = entry.number("priority")? < MIN_OPEN_PRIORITY;
    let cost = if entry.has("cost") { entry.whole_number("cost", 1..=255)? as u8 } else { 1 };
    let mut picture = None;
    if entry.has("filename") {
        let file = folder.join(entry.path("filename")?);
        picture = picture::load(&file).map_err(|error| entry.error("filename", error))?;
    }
    Ok(Tile { id, letter, cost: if is_wall { 0 } else { cost }, picture })
}

fn read_level(entry: &Object, folder: &Path, tiles: &Tiles) -> Result<Level, FileError> {
    let id = entry.text("id")?.to_string();
    let file = folder.join(entry.path("file")?);
    if !file.is_file() {
        return Err(entry.error("file", format!("there is no file {}", file.display())));
    }
    let map = Map::load(&file, tiles)?;
    let size = map.size();
    for (key, side) in [("width", size.width), ("height", size.height)] {
        if entry.has(key) && entry.whole_number(key, 1..=MAX_SIDE)? != side {
            return Err(entry.expected(key, format!("{side}, since {} is {size}", file.display())));
        }
    }
    let cell = |x, y, marked: Option<Point>| -> Result<Point, FileError> {
        if let Some(cell) = marked.filter(|_| !entry.has(x) && !entry.has(y)) {
            return Ok(cell);
        }
        let x = entry.whole_number(x, 0..=size.width - 1)?;
        Ok(Point::new(x, entry.whole_number(y, 0..=size.height - 1)?))
    };
    let (start, nut) = (cell("startX", "startY", map.start())?, cell("endX", "endY", map.goal())?);
    let fuel = entry.whole_number("initialfuel", 0..=Level::MOST_FUEL)?;
    Ok(Level { id, map, start, nut, fuel })
}
