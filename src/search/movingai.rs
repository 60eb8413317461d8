//! The maps and scenarios of the Moving AI Lab, on which pathfinders are compared.
//!
//! ```
//! use gridquest::coordinates::Point;
//! use gridquest::search::movingai;
//!
//! let open = movingai::parse_map("type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n")?;
//! assert!(!open[Point::new(1, 0)]);
//!
//! let text = "version 1\n0 a.map 3 2 0 0 2 0 4.00\n";
//! let scenarios = movingai::parse_scenarios(text, open.size())?;
//! assert_eq!((scenarios[0].goal, scenarios[0].length), (Point::new(2, 0), 4.0));
//! # Ok::<(), gridquest::files::FileError>(())
//! ```
//!
//! To read a file, hand one of these to [`load`](crate::files::load), with [`MAX_BYTES`].

use super::MAX_SIDE;
use crate::coordinates::{Point, Size};
use crate::digits::all_digits;
use crate::files::FileError;
use crate::grid::Grid;
use crate::wording::quote;

/// A limit on a file's size that leaves room for the largest map, even in UTF-16.
///
/// ```
/// use gridquest::search::{MAX_SIDE, movingai::MAX_BYTES};
///
/// assert!(MAX_BYTES > 2 * MAX_SIDE * MAX_SIDE);
/// ```
pub const MAX_BYTES: usize = 40_000_000;

/// What follows so many words of a line is never needed.
const MAX_WORDS: usize = 100;

/// One query of a scenario file. The [module](self) has an example.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// Where the path starts. Now and then this is a wall.
    pub start: Point,
    /// Where it ends.
    pub goal: Point,
    /// The published length with diagonal moves, to as few as two decimals.
    pub length: f64,
    /// The line of the file that it is on, counting from 1.
    pub line: usize,
}

/// Does the text start as a Moving AI map does?
///
/// ```
/// use gridquest::search::movingai::is_map;
///
/// assert!(is_map("type octile\nheight 1\n"));
/// assert!(!is_map("GGG\nGBG\n"));
/// ```
pub fn is_map(text: &str) -> bool {
    let first = lines(text).next().and_then(|(_, line)| line.split_whitespace().next());
    first.is_some_and(|word| word.eq_ignore_ascii_case("type"))
}

/// Reads a map. A cell is true where it is open.
///
/// ```
/// use gridquest::search::movingai::parse_map;
///
/// let error = parse_map("type octile\nheight 2\nwidth 3\nmap\n...\n..\n").unwrap_err();
/// assert_eq!(error.to_string(), "line 6: the header says width 3, but this row has 2");
/// ```
///
/// # Errors
///
/// The header is wrong, or claims a side over [`MAX_SIDE`], or the rows do not fit it.
pub fn parse_map(text: &str) -> Result<Grid<bool>, FileError> {
    let costs = parse_costs(text, |_| None)?;
    Ok(Grid::from_fn(costs.size(), |cell| costs[cell] > 0))
}

/// Reads a map as costs: 0 for a wall and 1 for open ground, unless the character is `given` one.
pub(crate) fn parse_costs(
    text: &str,
    given: impl Fn(char) -> Option<u8>,
) -> Result<Grid<u8>, FileError> {
    let mut lines = lines(text);
    let (size, mut last_line) = header(&mut lines)?;
    let mut rows = Vec::new();
    for (number, line) in lines {
        if rows.len() == size.height {
            let cause = format!("the header says height {}, but there are more rows", size.height);
            return Err(FileError::new(cause).on_line(number));
        }
        rows.push(row(line, number, size.width, &given)?);
        last_line = number;
    }
    if rows.len() < size.height {
        let (height, found) = (size.height, rows.len());
        let cause = format!("the header says height {height}, but the rows end after {found}");
        return Err(FileError::new(cause).on_line(last_line));
    }
    Grid::from_rows(rows).map_err(FileError::new)
}

/// Reads the scenarios for a map of this size.
///
/// ```
/// use gridquest::{coordinates::Size, search::movingai::parse_scenarios};
///
/// let error = parse_scenarios("version 1\n0 a.map 3 2 0 0 2 0 4\n", Size::new(9, 9)).unwrap_err();
/// assert_eq!(error.to_string(), "line 2: this is for a map of 3 × 2, but the map is 9 × 9");
/// ```
///
/// # Errors
///
/// The version is missing, or a line is short, is for another size, or has a point off the map.
#[doc(alias = "scen")]
pub fn parse_scenarios(text: &str, size: Size) -> Result<Vec<Scenario>, FileError> {
    let mut lines = lines(text);
    let (number, first) = lines.next().unwrap_or((1, ""));
    if !matches!(words(&first.to_lowercase())[..], ["version", "1" | "1.0"]) {
        return Err(FileError::new("a scenario file must start with 'version 1'").on_line(number));
    }
    let read = |(number, line)| {
        scenario(line, number, size).map_err(|cause| FileError::new(cause).on_line(number))
    };
    lines.map(read).collect()
}

/// The lines that are not blank, each with its number.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_end);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().take(MAX_WORDS).collect()
}

/// Reads as far as the line `map`, and gives the size and that line's number.
fn header<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(Size, usize), FileError> {
    let (mut last_line, first) = lines.next().unwrap_or((1, ""));
    let cause = match words(&first.to_lowercase())[..] {
        ["type", "octile"] => None,
        ["type", other] => Some(format!("the type is {}, and only octile is read", quote(other))),
        _ => Some("a Moving AI map must start with 'type octile'".to_string()),
    };
    if let Some(cause) = cause {
        return Err(FileError::new(cause).on_line(last_line));
    }
    let (mut width, mut height) = (None, None);
    for (number, line) in lines {
        last_line = number;
        let here = |cause| FileError::new(cause).on_line(number);
        match (&words(&line.to_lowercase())[..], width, height) {
            (["height", value], _, None) => height = Some(side("height", value).map_err(here)?),
            (["width", value], None, _) => width = Some(side("width", value).map_err(here)?),
            (["map"], Some(width), Some(height)) => return Ok((Size { width, height }, number)),
            _ => break,
        }
    }
    let wanted = match (height, width) {
        (None, _) => "'height' and a number",
        (_, None) => "'width' and a number",
        _ => "the line 'map'",
    };
    Err(FileError::new(format!("the header needs {wanted} next")).on_line(last_line))
}

fn side(name: &str, word: &str) -> Result<usize, String> {
    match whole_number(name, word)? {
        side @ 1..=MAX_SIDE => Ok(side),
        side => Err(format!("the {name} is {side}, but it must be from 1 to {MAX_SIDE}")),
    }
}

fn whole_number(name: &str, word: &str) -> Result<usize, String> {
    if !all_digits(word) {
        return Err(format!("the {name} must be a whole number, not {}", quote(word)));
    }
    word.parse().map_err(|_| format!("the {name} is far too large"))
}

fn row(
    line: &str,
    number: usize,
    width: usize,
    given: impl Fn(char) -> Option<u8>,
) -> Result<Vec<u8>, FileError> {
    let cell = |(column, symbol): (usize, char)| match (given(symbol), symbol) {
        (Some(cost), _) => Ok(cost),
        (_, '.' | 'G' | 'S' | 'E') => Ok(1),
        (_, '@' | 'O' | 'T' | 'W') => Ok(0),
        _ => {
            let cause = format!("unknown tile {symbol:?} (open: . G S E, walls: @ O T W)");
            Err(FileError::new(cause).at(number, column))
        }
    };
    let cells: Vec<u8> = (1..).zip(line.chars()).map(cell).collect::<Result<_, _>>()?;
    if cells.len() != width {
        let cause = format!("the header says width {width}, but this row has {}", cells.len());
        return Err(FileError::new(cause).on_line(number));
    }
    Ok(cells)
}

fn scenario(text: &str, line: usize, size: Size) -> Result<Scenario, String> {
    // The map's name may have spaces in it, and more columns may follow the length. So the numbers
    // start where the map's size stands, or else at the first number after the name.
    let fields = words(text);
    let starts = 2..fields.len().saturating_sub(6);
    let is_size = |&at: &usize| {
        (fields[at].parse(), fields[at + 1].parse()) == (Ok(size.width), Ok(size.height))
    };
    let start = starts.clone().rfind(is_size).or(starts.clone().find(|&at| all_digits(fields[at])));
    let Some(&[width, height, start_x, start_y, goal_x, goal_y, length, ..]) =
        fields.get(start.unwrap_or(2)..)
    else {
        let wanted = "bucket, map, width, height, start x and y, goal x and y, length";
        return Err(format!("a scenario has 9 fields ({wanted}), but this has {}", fields.len()));
    };
    let claimed = Size::new(whole_number("width", width)?, whole_number("height", height)?);
    if claimed != size {
        return Err(format!("this is for a map of {claimed}, but the map is {size}"));
    }
    let point = |name: &str, x, y| {
        let point = Point::new(whole_number(name, x)?, whole_number(name, y)?);
        match size.contains(point) {
            true => Ok(point),
            false => Err(format!("the {name} {point} is outside the map of {size}")),
        }
    };
    let (start, goal) = (point("start", start_x, start_y)?, point("goal", goal_x, goal_y)?);
    match length.parse::<f64>() {
        Ok(length) if length.is_finite() => Ok(Scenario { start, goal, length, line }),
        _ => Err(format!("the length must be a number, not {}", quote(length))),
    }
}
