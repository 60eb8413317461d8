//! A match as a file: its arena and its orders, from which it is played again.

use std::collections::VecDeque;
use std::fmt;
use std::path::Path;

use super::arena::MAX_CHARACTERS;
use super::lines::{MapReader, Words, cell_lines, map_lines};
use super::{Arena, Game, Order};
use crate::coordinates::Point;
use crate::files::{self, FileError, printable};
use crate::quest::{Level, Map};
use crate::wording::quote;

/// A change to the rules needs a new version, since the old orders would give another match.
const VERSION: usize = 1;
const MAX_FILE_BYTES: usize = 1 << 20;

/// A match, with who played it. As text, it is the replay file.
///
/// The file keeps the map as the [protocol](super::protocol) does: as grass, mud and walls.
///
/// ```
/// use gridquest::contest::bots::{Greedy, Idle};
/// use gridquest::contest::{Arena, Replay, play_match};
///
/// let game = play_match(&Arena::parse("1.n.2")?, [&mut Greedy, &mut Idle]);
/// let replay = Replay::new(game, ["greedy", "idle"]);
/// let text = replay.to_string();
/// assert!(text.contains("turn 2 right, wait\n"));
/// assert_eq!(Replay::parse(&text)?, replay);
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The match at its end, with each order and any forfeit.
    pub game: Game,
    /// The bot of each side.
    pub names: [String; 2],
    /// The last lines of each bot's standard error.
    pub logs: [Vec<String>; 2],
}

impl Replay {
    /// The replay of a match, with empty logs.
    pub fn new(game: Game, names: [&str; 2]) -> Replay {
        Replay { game, names: names.map(String::from), logs: Default::default() }
    }

    /// Reads a replay file, however it was saved.
    ///
    /// ```
    /// let error = gridquest::contest::Replay::load("Cargo.toml".as_ref()).unwrap_err();
    /// assert!(error.to_string().starts_with("Cargo.toml:1: this is not a replay"));
    /// ```
    ///
    /// # Errors
    ///
    /// The file cannot be read, is larger than 1 MiB, or is refused by [`parse`](Replay::parse).
    pub fn load(file: &Path) -> Result<Replay, FileError> {
        files::load(file, MAX_FILE_BYTES, Replay::parse)
    }

    /// Reads a replay, and plays its match. Control characters in its names, reasons and logs are
    /// spelled out, so those are safe to show.
    ///
    /// # Errors
    ///
    /// A line is damaged or missing, or the orders do not lead to the result that is written.
    pub fn parse(text: &str) -> Result<Replay, FileError> {
        let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        let mut parser = Parser { rest: lines.collect(), line: 1 };
        parser.replay().map_err(|error| error.on_line(parser.line))
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (game, arena) = (&self.game, self.game.arena());
        writeln!(f, "gridquest replay {VERSION}")?;
        for name in &self.names {
            writeln!(f, "bot {}", printable(name))?;
        }
        write!(f, "seed {}\nfuel {}\n{}", arena.seed, arena.fuel, map_lines(&arena.map))?;
        write!(f, "{}{}", cell_lines("start", &arena.starts), cell_lines("nut", &arena.nuts))?;
        write!(f, "{}{}", cell_lines("pack", &arena.packs), cell_lines("ferret", &arena.ferrets))?;
        for (turn, [first, second]) in (1..).zip(game.orders()) {
            writeln!(f, "turn {turn} {first}, {second}")?;
        }
        for (number, reason) in (1..).zip(&game.forfeits) {
            if let Some(reason) = reason {
                writeln!(f, "forfeit {number} {}", printable(reason))?;
            }
        }
        for (number, log) in (1..).zip(&self.logs) {
            log.iter().try_for_each(|text| writeln!(f, "log {number} {}", printable(text)))?;
        }
        writeln!(f, "result {}", result(game))
    }
}

/// The nuts and the fuel of each squirrel. It ends the file, and shows that nothing was lost.
fn result(game: &Game) -> String {
    let each = game.squirrels().iter().map(|one| format!("{} {}", one.nuts, one.fuel));
    each.collect::<Vec<_>>().join(" ")
}

/// Reads the lines in the order in which they are written.
struct Parser<'a> {
    /// The lines that are left, with their numbers.
    rest: VecDeque<(usize, &'a str)>,
    /// The number of the line that an error is about.
    line: usize,
}

impl<'a> Parser<'a> {
    fn replay(&mut self) -> Result<Replay, FileError> {
        let Some(("replay", mut words)) = self.take("gridquest").map(Words::split) else {
            let cause = format!("this is not a replay, which starts `gridquest replay {VERSION}`");
            return Err(FileError::new(cause));
        };
        let version: usize = words.number("the version")?;
        if version != VERSION {
            let cause = format!("this replay has version {version}, but only {VERSION} is known");
            return Err(FileError::new(cause));
        }
        let names = [printable(self.expect("bot")?), printable(self.expect("bot")?)];
        let mut game = Game::new(&self.arena()?);
        while let Some(text) = self.take("turn") {
            play_turn(&mut game, Words::new(text))?;
        }
        while let Some(text) = self.take("forfeit") {
            let (side, reason) = side_and_text(text, &game)?;
            game.forfeits[side] = Some(reason);
        }
        let mut logs = [Vec::new(), Vec::new()];
        while let Some(text) = self.take("log") {
            let (side, line) = side_and_text(text, &game)?;
            logs[side].push(line);
        }
        let (written, played) = (Words::new(self.expect("result")?).rest(), result(&game));
        if written != played {
            let cause = format!("the orders lead to the result {played}, not {}", quote(&written));
            return Err(FileError::new(cause));
        }
        match self.next_line() {
            Ok(text) => Err(FileError::new(format!("{} follows the result", quote(text)))),
            Err(_) => Ok(Replay { game, names, logs }),
        }
    }

    fn arena(&mut self) -> Result<Arena, FileError> {
        let seed = Words::new(self.expect("seed")?).all(|words| words.number("the seed"))?;
        let fuel = Words::new(self.expect("fuel")?)
            .all(|words| words.at_most(Level::MOST_FUEL, "the fuel"))?;
        let mut map_reader = Words::new(self.expect("map")?).all(MapReader::new)?;
        let map = loop {
            if let Some(map) = map_reader.read_row(self.next_line()?)? {
                break map;
            }
        };
        let starts = self.cells("start", &map, 2)?;
        if starts.is_empty() {
            self.expect("start")?;
        }
        let nuts = self.cells("nut", &map, MAX_CHARACTERS)?;
        let packs = self.cells("pack", &map, MAX_CHARACTERS)?;
        let ferrets = self.cells("ferret", &map, MAX_CHARACTERS)?;
        Ok(Arena { map, starts, fuel, nuts, packs, ferrets, seed })
    }

    fn cells(&mut self, word: &str, map: &Map, max: usize) -> Result<Vec<Point>, FileError> {
        let mut cells = Vec::new();
        while let Some(text) = self.take(word) {
            let cell = Words::new(text).all(|words| words.cell(map))?;
            if !map.open()[cell] {
                return Err(FileError::new(format!("the {word} {cell} is on a wall")));
            } else if cells.len() == max {
                return Err(FileError::new(format!("there are more than {max} `{word}` lines")));
            }
            cells.push(cell);
        }
        Ok(cells)
    }

    fn next_line(&mut self) -> Result<&'a str, FileError> {
        let cut_short = || FileError::new("the file ends here, before its `result`");
        let (number, text) = self.rest.pop_front().ok_or_else(cut_short)?;
        self.line = number;
        Ok(text)
    }

    /// The rest of the next line, if that starts with this word.
    fn take(&mut self, word: &str) -> Option<&'a str> {
        let (first, rest) = split_word(self.rest.front()?.1);
        if first != word {
            return None;
        }
        self.next_line().ok()?;
        Some(rest)
    }

    fn expect(&mut self, word: &str) -> Result<&'a str, FileError> {
        if let Some(text) = self.take(word) {
            return Ok(text);
        }
        let found = quote(self.next_line()?);
        let wanted = if word == "result" { "turn` or `result" } else { word };
        Err(FileError::new(format!("expected `{wanted}`, but found {found}")))
    }
}

/// The first word, and all that follows the space after it.
fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

fn play_turn(game: &mut Game, mut words: Words) -> Result<(), FileError> {
    let (number, expected) = (words.number::<usize>("the turn")?, game.turns() + 1);
    if game.is_over() {
        return Err(FileError::new(format!("the match was over after turn {}", game.turns())));
    } else if number != expected {
        return Err(FileError::new(format!("expected turn {expected}, but found turn {number}")));
    }
    let orders = words.rest();
    let no_comma = || FileError::new("expected two orders, with a comma between them");
    let (first, second) = orders.split_once(',').ok_or_else(no_comma)?;
    let parse = |text: &str| text.parse::<Order>().map_err(FileError::new);
    game.play_turn([parse(first)?, parse(second)?]);
    Ok(())
}

/// The file counts the bots from 1.
fn side_and_text(text: &str, game: &Game) -> Result<(usize, String), FileError> {
    match split_word(text) {
        ("1", text) => Ok((0, printable(text))),
        ("2", text) if game.squirrels().len() == 2 => Ok((1, printable(text))),
        (number, _) => Err(FileError::new(format!("there is no bot {}", quote(number)))),
    }
}
