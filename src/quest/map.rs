//! A rectangle of tiles, and reading one from text.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::tiles::{Tile, Tiles};
use crate::coordinates::{Point, Size};
use crate::files::{self, FileError};
use crate::grid::Grid;
use crate::search::{MAX_SIDE, movingai};
use crate::wording::count;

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
}

impl Map {
    /// Reads a map file, however it was saved.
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
        files::load(file, movingai::MAX_BYTES, |text| Map::parse(text, tiles))
    }

    /// Reads a row of letters from each line, apart from blank lines and `#` comments.
    /// A [Moving AI](movingai) map is read too, as grass and grey brick.
    ///
    /// # Errors
    ///
    /// There is no row, a row is ragged, a letter is no tile, or a side is longer than 4,096.
    pub fn parse(text: &str, tiles: &Tiles) -> Result<Map, FileError> {
        if movingai::is_map(text) {
            let costs = movingai::parse_costs(text, |letter| tiles.given_cost(letter))?;
            return Ok(Map::from_costs(costs));
        }
        let width = check(text, tiles)?;
        let size = Size::new(width, rows(text).count());
        let mut letters = Grid::new(size, ' ');
        let mut costs = Grid::new(size, 0);
        let found = rows(text).flat_map(|row| row.text.chars()).filter_map(|l| tiles.find(l));
        for (cell, tile) in size.points().zip(found) {
            letters[cell] = tile.letter;
            costs[cell] = tile.cost;
        }
        Ok(Map::new(letters, costs, tiles.clone()))
    }

    fn new(letters: Grid<char>, costs: Grid<u8>, tiles: Tiles) -> Map {
        let open = Arc::new(Grid::from_fn(costs.size(), |cell| costs[cell] > 0));
        let has_mud = costs.rows().flatten().any(|&cost| cost > 1);
        Map { letters: Arc::new(letters), costs: Arc::new(costs), open, has_mud, tiles }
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

/// A line of the file that holds cells.
struct Row<'a> {
    line: usize,
    /// The column of its first cell.
    column: usize,
    text: &'a str,
}

fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let all = (1..).zip(text.lines()).map(|(line, text)| {
        let indent = text.chars().take_while(|symbol| symbol.is_whitespace()).count();
        Row { line, column: indent + 1, text: text.trim() }
    });
    all.filter(|row| !row.text.is_empty() && !row.text.starts_with('#'))
}

/// Finds the first fault before any grid is made, or else the width.
fn check(text: &str, tiles: &Tiles) -> Result<usize, FileError> {
    let first = rows(text).next().ok_or(FileError::new("the map has no rows"))?;
    let width = first.text.chars().count();
    let too_large =
        |comparative| format!("the map is {comparative} than the limit of {MAX_SIDE} cells");
    for (y, row) in rows(text).enumerate() {
        let fault = |x: usize, cause| Err(FileError::new(cause).at(row.line, row.column + x));
        if let Some((x, letter)) = (0..).zip(row.text.chars()).find(|l| tiles.find(l.1).is_none()) {
            return fault(x, format!("unknown tile {letter:?} (known tiles: {})", tiles.known()));
        }
        let length = row.text.chars().count();
        if length != width {
            let cells = count(length, "cell");
            let cause = format!("this row has {cells}, but the first row has {width}");
            return fault(length.min(width), cause);
        }
        if length > MAX_SIDE {
            return fault(MAX_SIDE, too_large("wider"));
        }
        if y == MAX_SIDE {
            return fault(0, too_large("higher"));
        }
    }
    Ok(width)
}
