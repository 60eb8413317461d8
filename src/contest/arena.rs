//! How a match starts.

use super::rules::START_FUEL;
use crate::coordinates::Point;
use crate::files::FileError;
use crate::quest::{Level, Map, Tiles};

/// The most nuts, packs or ferrets that a file may have.
pub const MAX_CHARACTERS: usize = 1000;

/// A quest map with one or two squirrels, and with nuts, health packs and ferrets. It also holds
/// the seed from which the ferrets' throws are drawn.
///
/// [Draw](Arena::draw) one, [parse](Arena::parse) one, or take a level of the quest:
///
/// ```
/// use gridquest::contest::{Arena, Game};
/// use gridquest::quest::Level;
///
/// let level = Level::default();
/// let game = Game::new(&Arena::from(level.clone()));
/// assert_eq!(game.view(0).nuts, [level.nut]);
/// assert_eq!(game.view(0).rival, None);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Arena {
    pub(super) map: Map,
    /// One or two.
    pub(super) starts: Vec<Point>,
    pub(super) fuel: usize,
    pub(super) nuts: Vec<Point>,
    pub(super) packs: Vec<Point>,
    pub(super) ferrets: Vec<Point>,
    pub(super) seed: u64,
}

impl Arena {
    /// Reads a picture of an arena, a row a line.
    ///
    /// | ground | | on grass | |
    /// |---|---|---|---|
    /// | `.` | grass | `1`, `2` | the squirrels of sides 0 and 1; `2` may be left out |
    /// | `~` | mud | `n`, `+` | a nut, a health pack |
    /// | `#` | a wall | `f` | a ferret |
    ///
    /// ```
    /// use gridquest::contest::Arena;
    ///
    /// let arena = Arena::parse("1.~n\nf#+2")?;
    /// assert_eq!(arena.map().to_string(), "GGMG\nGBGG\n");
    /// assert!(Arena::parse("..n").is_err());
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A symbol is unknown, a row is ragged, or there is not exactly one `1` and at most one `2`.
    pub fn parse(picture: &str) -> Result<Arena, FileError> {
        let mut letters = String::new();
        for (line, row) in (1..).zip(picture.lines()) {
            for (column, symbol) in (1..).zip(row.chars()) {
                letters.push(match symbol {
                    '.' | '1' | '2' | 'n' | '+' | 'f' => 'G',
                    '~' => 'M',
                    '#' => 'B',
                    ' ' => ' ',
                    _ => {
                        let cause = format!("unknown symbol {symbol:?} (known: . ~ # 1 2 n + f)");
                        return Err(FileError::new(cause).at(line, column));
                    }
                });
            }
            letters.push('\n');
        }
        let map = Map::parse(&letters, &Tiles::default())?;
        let find = |wanted: char| -> Vec<Point> {
            let cells = map.size().points().zip(picture.split_whitespace().flat_map(str::chars));
            cells.filter(|&(_, symbol)| symbol == wanted).map(|(cell, _)| cell).collect()
        };
        if find('1').len() != 1 || find('2').len() > 1 {
            return Err(FileError::new("an arena has one squirrel 1, and at most one squirrel 2"));
        }
        let starts = [find('1'), find('2')].concat();
        let (nuts, packs, ferrets) = (find('n'), find('+'), find('f'));
        Ok(Arena { map, starts, fuel: START_FUEL, nuts, packs, ferrets, seed: 0 })
    }

    /// The same arena, in which each squirrel starts with this much fuel.
    ///
    /// ```
    /// use gridquest::contest::{Arena, Game};
    ///
    /// assert_eq!(Game::new(&Arena::parse("1n")?.with_fuel(3)).view(0).you.fuel, 3);
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn with_fuel(self, fuel: usize) -> Arena {
        Arena { fuel: fuel.min(Level::MOST_FUEL), ..self }
    }

    /// The same arena, with another seed for the ferrets' throws.
    ///
    /// ```
    /// let arena = gridquest::contest::Arena::parse("1nf")?;
    /// assert_ne!(arena.clone().with_seed(7), arena);
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn with_seed(self, seed: u64) -> Arena {
        Arena { seed, ..self }
    }

    /// The same arena without its second squirrel.
    ///
    /// ```
    /// use gridquest::contest::Arena;
    ///
    /// assert_eq!(Arena::parse("1n2")?.alone(), Arena::parse("1n.")?);
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn alone(mut self) -> Arena {
        self.starts.truncate(1);
        self
    }

    /// The ground.
    pub fn map(&self) -> &Map {
        &self.map
    }
}

/// An arena for one, with the level's start, nut and fuel.
impl From<Level> for Arena {
    fn from(level: Level) -> Arena {
        let (starts, nuts) = (vec![level.start], vec![level.nut]);
        Arena { map: level.map, starts, fuel: 0, nuts, packs: vec![], ferrets: vec![], seed: 0 }
            .with_fuel(level.fuel)
    }
}
