//! The levels of a `config.json`, with their characters, as arenas for one.

use std::path::Path;

use super::Arena;
use super::arena::MAX_CHARACTERS;
use crate::coordinates::Point;
use crate::files::FileError;
use crate::quest::config::{self, Object};
use crate::quest::{Level, Tiles};

impl Arena {
    /// Each level of a config file, and its arena, which has the level's `characters` too. There
    /// is at least one. `change` may alter the config's tiles, as in [`Level::load_config`].
    /// This needs the `config` feature.
    ///
    /// ```
    /// use gridquest::{contest::Arena, quest::Tiles};
    ///
    /// let error = Arena::load_config("Cargo.toml".as_ref(), Tiles::clone).unwrap_err();
    /// assert_eq!(error.to_string(), "Cargo.toml:1:2: this is not JSON: expected value");
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Level::load_config`], a character of an unknown `type`, and a character or a
    /// start on a wall.
    pub fn load_config(
        file: &Path,
        change: impl FnOnce(&Tiles) -> Tiles,
    ) -> Result<Vec<(Level, Arena)>, FileError> {
        config::load_each(file, change, |entry, level| {
            Ok((level.clone(), read_arena(entry, level)?))
        })
    }
}

fn read_arena(entry: &Object, level: Level) -> Result<Arena, FileError> {
    let mut arena = Arena::from(level);
    let check = |entry: &Object, name, cell: Point| match arena.map.open()[cell] {
        true => Ok(cell),
        false => Err(entry.error("startX", format!("the {name} at {cell} is on a wall"))),
    };
    check(entry, "squirrel", arena.starts[0])?;
    for character in entry.optional_objects("characters", MAX_CHARACTERS)? {
        let (name, cells) = match character.text("type")? {
            name @ "squareferret" => (name, &mut arena.ferrets),
            name @ "healthpack" => (name, &mut arena.packs),
            _ => return Err(character.expected("type", r#""squareferret" or "healthpack""#)),
        };
        let x = character.whole_number("startX", 0..=arena.map.size().width - 1)?;
        let y = character.whole_number("startY", 0..=arena.map.size().height - 1)?;
        cells.push(check(&character, name, Point::new(x, y))?);
    }
    Ok(arena)
}
