//! A rectangle of tiles, and the one way to read it from a file of any kind.

mod ends;
mod kind;
mod legend;
mod maze;
#[cfg(feature = "config")]
mod picture;
mod text;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::tiles::{Tile, Tiles};
use crate::coordinates::{Point, Size};
use crate::files::{self, FileError, Note};
use crate::grid::Grid;
use crate::search::movingai;
use crate::wording::quote;

/// The ground of a level. It never changes, so a clone shares its cells.
///
/// ```
/// use gridquest::coordinates::{Point, Size};
/// use gridquest::quest::{Map, Tiles};
///
/// let map = Map::parse("# A corner\nGGB\ngrg  \n", &Tiles::default())?;
/// assert_eq!(map.size(), Size::new(3, 2));
/// assert_eq!(map.letters()[Point::new(1, 1)], 'R');
/// assert!(!map.open()[Point::new(1, 1)]);
/// assert_eq!(map.to_string(), "GGB\nGRG\n");
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Map {
    letters: Arc<Grid<char>>,
    costs: Arc<Grid<u8>>,
    open: Arc<Grid<bool>>,
    has_mud: bool,
    tiles: Tiles,
    origin: Origin,
    start: Option<Point>,
    goal: Option<Point>,
    notes: Vec<Note>,
}

/// What a map was read from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Origin {
    QuestMap,
    Maze,
    MovingAi,
}

impl Map {
    /// Reads a map file, however it was saved: any text that [`parse`](Map::parse) reads, or with
    /// the `config` feature a PNG, BMP or PGM picture, in which a dark pixel is a wall.
    ///
    /// ```
    /// use gridquest::quest::{Map, Tiles};
    ///
    /// let error = Map::load("lost.map".as_ref(), &Tiles::default()).unwrap_err();
    /// assert!(error.to_string().starts_with("lost.map: cannot read the file"));
    /// ```
    ///
    /// # Errors
    ///
    /// The file cannot be read, is larger than 40 MB, or is refused by [`parse`](Map::parse).
    pub fn load(file: &Path, tiles: &Tiles) -> Result<Map, FileError> {
        let mut map = match files::read_bytes(file, movingai::MAX_BYTES)? {
            #[cfg(feature = "config")]
            bytes if files::picture::is_meant(&bytes) => {
                picture::read(&bytes, tiles).map(|map| map.checking_walls(tiles))
            }
            bytes => Map::parse(&files::decode(&bytes), tiles),
        }
        .map_err(|error| error.in_file(file))?;
        map.notes = map.notes.into_iter().map(|note| note.in_file(file)).collect();
        Ok(map)
    }

    /// Reads rows of letters, a drawn maze, a table of numbers, or a [Moving AI](movingai) map.
    /// All but the first become grass and grey brick. The book's appendix on formats has the
    /// details, and [`notes`](Map::notes) tells what was assumed.
    ///
    /// ```
    /// use gridquest::quest::{Map, Tiles};
    ///
    /// for text in ["G,B\nG,G", ".#\n..", "[[0, 1], [0, 0]]"] {
    ///     assert_eq!(Map::parse(text, &Tiles::default())?.to_string(), "GB\nGG\n");
    /// }
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no row, a row is ragged, a character is no cell, a side is longer than 4,096, or a
    /// line beside the map could as well be a damaged row of it.
    pub fn parse(text: &str, tiles: &Tiles) -> Result<Map, FileError> {
        let map = if movingai::is_map(text) {
            let costs = movingai::parse_costs(text, |letter| tiles.given_cost(letter))?;
            Map { origin: Origin::MovingAi, ..Map::from_costs(costs) }
        } else {
            text::read(text, tiles)?
        };
        Ok(map.checking_walls(tiles))
    }

    /// Named walls that no cell has are likely to be a typing mistake.
    fn checking_walls(mut self, tiles: &Tiles) -> Map {
        if let Some(walls) = tiles.walls.as_ref().filter(|_| self.open.iter().all(|&open| open)) {
            let text = format!("no cell is one of {}, so none is a wall", quote(walls));
            self.notes.push(Note::new(text));
        }
        self
    }

    fn new(letters: Grid<char>, costs: Grid<u8>, tiles: Tiles) -> Map {
        let open = Arc::new(Grid::from_fn(costs.size(), |cell| costs[cell] > 0));
        let has_mud = costs.iter().any(|&cost| cost > 1);
        let (letters, costs) = (Arc::new(letters), Arc::new(costs));
        let (origin, start, goal, notes) = (Origin::QuestMap, None, None, Vec::new());
        Map { letters, costs, open, has_mud, tiles, origin, start, goal, notes }
    }

    fn maze([start, goal]: [Option<Point>; 2], costs: Grid<u8>) -> Map {
        Map { origin: Origin::Maze, start, goal, ..Map::from_costs(costs) }
    }

    /// A map of grass, mud and grey brick. Every cost above 1 looks like mud.
    pub(crate) fn from_costs(costs: Grid<u8>) -> Map {
        let letters = Grid::from_fn(costs.size(), |cell| match costs[cell] {
            0 => 'B',
            1 => 'G',
            _ => 'M',
        });
        Map::new(letters, costs, Tiles::default())
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.open.size()
    }

    /// The letter of each cell.
    pub fn letters(&self) -> &Grid<char> {
        &self.letters
    }

    /// True for each cell that is no wall.
    pub fn open(&self) -> &Grid<bool> {
        &self.open
    }

    /// What a move onto each cell costs. A wall has 0.
    ///
    /// ```
    /// use gridquest::quest::{Map, Tiles};
    ///
    /// let map = Map::parse("GMB", &Tiles::default())?;
    /// assert_eq!(map.costs().rows().next(), Some(&[1, 3, 0][..]));
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn costs(&self) -> &Grid<u8> {
        &self.costs
    }

    /// Was it read from a drawn maze, a table of numbers or a picture, and not from a quest map
    /// or a Moving AI map? Only a maze has a [`start`](Map::start) and a [`goal`](Map::goal).
    ///
    /// ```
    /// use gridquest::quest::{Map, Tiles};
    ///
    /// assert!(Map::parse(".#.", &Tiles::default())?.is_maze());
    /// assert!(!Map::parse("GBG", &Tiles::default())?.is_maze());
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn is_maze(&self) -> bool {
        self.origin == Origin::Maze
    }

    /// Is it rows of tiles, as a level's map is, and neither a maze nor a Moving AI map?
    ///
    /// ```
    /// assert!(gridquest::quest::Level::default().map.is_quest_map());
    /// ```
    pub fn is_quest_map(&self) -> bool {
        self.origin == Origin::QuestMap
    }

    /// The cell that a maze marks with `S`, `A` or `P`, if it marks just one. If it marks no ends
    /// and has just two gaps in its border, this is the first gap.
    ///
    /// ```
    /// use gridquest::coordinates::Point;
    /// use gridquest::quest::{Map, Tiles};
    ///
    /// assert_eq!(Map::parse("#S.E", &Tiles::default())?.start(), Some(Point::new(1, 0)));
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn start(&self) -> Option<Point> {
        self.start
    }

    /// The cell that a maze marks with `E`, `B` or `G`, if it marks just one, or the second gap.
    ///
    /// ```
    /// use gridquest::coordinates::Point;
    /// use gridquest::quest::{Map, Tiles};
    ///
    /// assert_eq!(Map::parse("#S.E", &Tiles::default())?.goal(), Some(Point::new(3, 0)));
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn goal(&self) -> Option<Point> {
        self.goal
    }

    /// How the file was read, and which lines were left out. Show these to its author.
    ///
    /// ```
    /// use gridquest::quest::{Map, Tiles};
    ///
    /// let map = Map::parse("My garden\nGGG\nGBG", &Tiles::default())?;
    /// assert!(map.notes()[0].to_string().ends_with(r#"line 1, "My garden""#));
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The tiles that it was read with.
    pub fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    /// The map with a value for each square block of cells, made from the block's top left cell,
    /// and the side of a block. That is the least that keeps it within `most`.
    pub(super) fn shrunk<T>(&self, most: Size, value: impl Fn(Point) -> T) -> (Grid<T>, usize) {
        let Size { width, height } = self.size();
        let scale = width.div_ceil(most.width).max(height.div_ceil(most.height)).max(1);
        let size = Size::new(width.div_ceil(scale), height.div_ceil(scale));
        (Grid::from_fn(size, |at| value(Point::new(at.x * scale, at.y * scale))), scale)
    }

    /// Does any cell cost more than 1?
    pub(super) fn has_mud(&self) -> bool {
        self.has_mud
    }

    pub(super) fn tile(&self, cell: Point) -> &Tile {
        self.tiles.find(self.letters[cell]).expect("a map holds only its own tiles")
    }
}

/// Grass where the grid is true, and grey brick elsewhere.
impl From<Grid<bool>> for Map {
    fn from(open: Grid<bool>) -> Map {
        Map::from_costs(Grid::from_fn(open.size(), |cell| u8::from(open[cell])))
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.letters.rows().try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}
