//! A map with a squirrel, a nut and some fuel.

use super::{Map, Tiles};
use crate::coordinates::Point;

/// One level of the quest. The default is the first of the [built-in](Level::built_in) ones.
///
/// ```
/// use gridquest::quest::Level;
///
/// let thirsty = Level { fuel: 12, ..Level::default() };
/// assert_eq!(thirsty.nut.to_string(), "(5, 5)");
/// assert_eq!(Level::built_in()[0], Level::default());
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    /// Its name.
    pub id: String,
    /// The ground.
    pub map: Map,
    /// Where the squirrel starts.
    pub start: Point,
    /// Where the nut lies.
    pub nut: Point,
    /// What the squirrel has to pay for its moves with.
    pub fuel: usize,
}

/// An id, the text of a map, the start, the nut and the fuel.
type LevelData = (&'static str, &'static str, Point, Point, usize);

const BUILT_IN: [LevelData; 6] = [
    ("meadow", include_str!("levels/meadow.map"), Point::new(1, 13), Point::new(5, 5), 20),
    ("garden", include_str!("levels/garden.map"), Point::new(0, 8), Point::new(4, 5), 25),
    ("castle", include_str!("levels/castle.map"), Point::new(8, 15), Point::new(8, 8), 65),
    ("maze", include_str!("levels/maze.map"), Point::new(1, 1), Point::new(19, 17), 66),
    ("town", include_str!("levels/town.map"), Point::new(1, 31), Point::new(47, 1), 110),
    ("vault", include_str!("levels/vault.map"), Point::new(0, 12), Point::new(6, 6), 99),
];

impl Level {
    /// The most fuel that a config or the command may give.
    #[doc(alias = "MAX_FUEL")]
    pub const MOST_FUEL: usize = 1_000_000_000;

    /// The levels that need no file. The last of them cannot be won.
    pub fn built_in() -> Vec<Level> {
        BUILT_IN.into_iter().map(build).collect()
    }
}

impl Default for Level {
    fn default() -> Level {
        build(BUILT_IN[0])
    }
}

fn build((id, text, start, nut, fuel): LevelData) -> Level {
    let map = Map::parse(text, &Tiles::default()).expect("a built-in map is well formed");
    Level { id: id.to_string(), map, start, nut, fuel }
}
