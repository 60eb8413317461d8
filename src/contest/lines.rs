//! What the protocol and the replay file share: lines of words, and the map.

use std::str::{FromStr, SplitWhitespace};

use crate::coordinates::{Point, Size};
use crate::files::FileError;
use crate::quest::{Map, Tiles};
use crate::search::MAX_SIDE;
use crate::wording::{count, quote};

/// `map WIDTH HEIGHT`, and then the rows. Any ground that costs more than grass is written as mud.
pub fn map_lines(map: &Map) -> String {
    let Size { width, height } = map.size();
    format!("map {width} {height}\n{}", Map::from_costs(map.costs().clone()))
}

/// A line such as `nut 5 5` for each cell.
pub fn cell_lines(word: &str, cells: &[Point]) -> String {
    cells.iter().map(|Point { x, y }| format!("{word} {x} {y}\n")).collect()
}

/// The words of a line that are not read yet.
pub struct Words<'a>(SplitWhitespace<'a>);

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Words<'a> {
        Words(text.split_whitespace())
    }

    /// The first word of a line, which is empty if the line is, and the others.
    pub fn split(line: &'a str) -> (&'a str, Words<'a>) {
        let mut words = line.split_whitespace();
        (words.next().unwrap_or_default(), Words(words))
    }

    pub fn number<T: FromStr>(&mut self, what: &str) -> Result<T, FileError> {
        let word = self.0.next().ok_or_else(|| FileError::new(format!("{what} is missing")))?;
        let cause = || format!("expected a whole number for {what}, but found {}", quote(word));
        word.parse().map_err(|_| FileError::new(cause()))
    }

    /// A number with a limit, so that no sum of such numbers overflows.
    pub fn at_most(&mut self, max: usize, what: &str) -> Result<usize, FileError> {
        match self.number(what)? {
            number if number <= max => Ok(number),
            number => Err(FileError::new(format!("{what} is {number}, and the limit is {max}"))),
        }
    }

    pub fn cell(&mut self, map: &Map) -> Result<Point, FileError> {
        let cell = Point::new(self.number("x")?, self.number("y")?);
        if !map.size().contains(cell) {
            return Err(FileError::new(format!("{cell} is off the map: {}", map.size().bounds())));
        }
        Ok(cell)
    }

    /// Reads a value, after which no word may be left.
    pub fn all<T>(
        mut self,
        read: impl FnOnce(&mut Words<'a>) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let value = read(&mut self)?;
        match self.0.next() {
            Some(word) => Err(FileError::new(format!("{} is one word too many", quote(word)))),
            None => Ok(value),
        }
    }

    /// All that is left, with one space between words.
    pub fn rest(self) -> String {
        self.0.collect::<Vec<_>>().join(" ")
    }
}

/// A map whose rows are still arriving.
pub struct MapReader {
    size: Size,
    rows: Vec<String>,
}

impl MapReader {
    /// Starts from the words after `map`.
    pub fn new(words: &mut Words) -> Result<MapReader, FileError> {
        let size = Size::new(words.number("the width")?, words.number("the height")?);
        if size.cells() == 0 || size.width.max(size.height) > MAX_SIDE {
            return Err(FileError::new(format!("a map has 1 to {MAX_SIDE} cells a side")));
        }
        Ok(MapReader { size, rows: Vec::new() })
    }

    /// Takes a row, and gives the map if that was the last.
    pub fn read_row(&mut self, row: &str) -> Result<Option<Map>, FileError> {
        let row = row.trim();
        if row.len() != self.size.width || !row.chars().all(|letter| "GMB".contains(letter)) {
            let (letters, row) = (count(self.size.width, "letter"), quote(row));
            let cause = format!("expected a row of {letters} G, M or B, but found {row}");
            return Err(FileError::new(cause));
        }
        self.rows.push(row.to_string());
        let is_whole = self.rows.len() == self.size.height;
        is_whole.then(|| Map::parse(&self.rows.join("\n"), &Tiles::default())).transpose()
    }
}
