//! What the letters of a map mean.

use std::num::NonZeroU8;

use crate::bitmap::Image;

pub(super) const MUD_COST: u8 = 3;

/// One kind of ground.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Tile {
    pub id: String,
    pub letter: char,
    /// What a move onto it costs. A wall has 0.
    pub cost: u8,
    pub picture: Option<Image>,
}

impl Tile {
    pub fn is_wall(&self) -> bool {
        self.cost == 0
    }
}

/// The letters that a map may use, and how each looks. A config can bring its own.
///
/// By default `G` is grass, `M` is mud, and `B` and `R` are walls of grey and red brick.
///
/// ```
/// use gridquest::quest::{Map, Tiles};
///
/// let error = Map::parse("GGQ", &Tiles::default()).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 3: unknown tile 'Q' (known tiles: B, G, M, R)");
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tiles {
    pub(super) kinds: Vec<Tile>,
    /// The side of a cell, in pixels, on a map that scrolls.
    pub(crate) side: usize,
    /// The characters that are open at a given cost on any kind of map.
    costs: Vec<(char, u8)>,
    /// The characters that are the only walls on any kind of map.
    pub(super) walls: Option<String>,
}

impl Default for Tiles {
    fn default() -> Tiles {
        let tile = |id: &str, letter, cost| Tile { id: id.into(), letter, cost, picture: None };
        let kinds = vec![
            tile("grass", 'G', 1),
            tile("mud", 'M', MUD_COST),
            tile("brickgrey", 'B', 0),
            tile("brickred", 'R', 0),
        ];
        Tiles { kinds, side: 32, costs: Vec::new(), walls: None }
    }
}

impl Tiles {
    /// Makes the cells that are written with this character open, at this cost. That holds for
    /// any kind of map, whatever the character means there.
    ///
    /// ```
    /// use std::num::NonZeroU8;
    /// use gridquest::quest::{Map, Tiles};
    ///
    /// let mut tiles = Tiles::default();
    /// tiles.set_cost('T', NonZeroU8::new(4).unwrap());
    /// let map = Map::parse("type octile\nheight 1\nwidth 3\nmap\n.T@", &tiles)?;
    /// assert_eq!(map.costs().rows().next(), Some(&[1, 4, 0][..]));
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn set_cost(&mut self, letter: char, cost: NonZeroU8) {
        let cost = cost.get();
        self.kinds.retain(|tile| tile.letter != letter);
        self.kinds.push(Tile { id: letter.to_string(), letter, cost, picture: None });
        self.costs.retain(|&(other, _)| other != letter);
        self.costs.push((letter, cost));
    }

    /// Makes these characters the walls, and every other open. That holds for any kind of map.
    /// For a table whose cells are longer, give whole cells, with commas or line breaks between.
    ///
    /// ```
    /// use gridquest::quest::{Map, Tiles};
    ///
    /// let mut tiles = Tiles::default();
    /// tiles.set_walls("*~");
    /// assert_eq!(Map::parse("*#~?", &tiles)?.to_string(), "BGBG\n");
    /// tiles.set_walls("12,395");
    /// assert_eq!(Map::parse("12,-1,395,1", &tiles)?.to_string(), "BGBG\n");
    /// # Ok::<(), gridquest::files::FileError>(())
    /// ```
    pub fn set_walls(&mut self, walls: &str) {
        self.walls = Some(walls.to_string());
    }

    /// What [`set_cost`](Tiles::set_cost) gave this character, or else what
    /// [`set_walls`](Tiles::set_walls) made it.
    pub(super) fn given_cost(&self, letter: char) -> Option<u8> {
        let walls = self.walls.as_ref().filter(|_| !letter.is_control());
        self.named_cost(letter).or(walls.map(|walls| u8::from(!walls.contains(letter))))
    }

    /// What [`set_cost`](Tiles::set_cost) gave this character.
    pub(super) fn named_cost(&self, letter: char) -> Option<u8> {
        self.costs.iter().find(|&&(other, _)| other == letter).map(|&(_, cost)| cost)
    }

    /// The tile for a letter. A small letter with no meaning of its own stands for its capital.
    pub(super) fn find(&self, letter: char) -> Option<&Tile> {
        let exactly = |letter| self.kinds.iter().find(|tile| tile.letter == letter);
        exactly(letter).or_else(|| exactly(letter.to_uppercase().next()?))
    }

    /// "B, G, M, R"
    pub(super) fn known(&self) -> String {
        let mut letters: Vec<_> = self.kinds.iter().map(|tile| tile.letter.to_string()).collect();
        letters.sort();
        letters.join(", ")
    }
}
