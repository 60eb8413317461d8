//! The text that passes between the contest and a bot that is a program.
//!
//! The contest sends the [`opening`], and then a [`turn`] for each order that it wants. The bot
//! turns those lines back into a [`View`], and answers with an [`Order`](super::Order). [`run`]
//! does all that for any [`Bot`], so this is a whole program:
//!
//! ```no_run
//! use gridquest::contest::{bots::Greedy, protocol};
//!
//! fn main() -> std::process::ExitCode {
//!     protocol::run(&mut Greedy)
//! }
//! ```

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use super::lines::{MapReader, Words, cell_lines, map_lines};
use super::{Bot, Squirrel, Stone, View};
use crate::coordinates::Point;
use crate::files::FileError;
use crate::path::Direction;
use crate::quest::{Level, Map};

const VERSION: usize = 1;

/// More than any turn, count of nuts or fuel, even after every health pack.
const MAX_NUMBER: usize = 2 * Level::MOST_FUEL;

/// The lines that start a match.
///
/// ```
/// use gridquest::contest::{Arena, protocol};
///
/// assert_eq!(protocol::opening(Arena::parse("1~n#")?.map()), "gridquest 1\nmap 4 1\nGMGB\n");
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
pub fn opening(map: &Map) -> String {
    format!("gridquest {VERSION}\n{}", map_lines(map))
}

/// The lines that ask for an order.
///
/// ```
/// use gridquest::contest::{Arena, Game, protocol};
///
/// let game = Game::new(&Arena::parse("1.n")?.with_fuel(9));
/// assert_eq!(protocol::turn(&game.view(0)), "turn 1\nyou 0 0 9 0\nnut 2 0\ngo\n");
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
pub fn turn(view: &View) -> String {
    let mut text = format!("turn {}\n", view.turn);
    for (word, squirrel) in [("you", Some(view.you)), ("rival", view.rival)] {
        if let Some(Squirrel { at, fuel, nuts }) = squirrel {
            text += &format!("{word} {} {} {fuel} {nuts}\n", at.x, at.y);
        }
    }
    text += &cell_lines("nut", view.nuts);
    text += &cell_lines("pack", view.packs);
    text += &cell_lines("ferret", view.ferrets);
    for Stone { at, direction } in view.stones {
        let (dx, dy) = direction.offset();
        text += &format!("stone {} {} {dx} {dy}\n", at.x, at.y);
    }
    text + "go\n"
}

/// Turns the contest's lines back into views. It owns what they borrow.
#[derive(Default)]
struct Reader {
    lines_read: usize,
    map_reader: Option<MapReader>,
    map: Option<Map>,
    turn: Turn,
}

/// What has been said since the last `turn`.
#[derive(Default)]
struct Turn {
    number: usize,
    you: Option<Squirrel>,
    rival: Option<Squirrel>,
    nuts: Vec<Point>,
    packs: Vec<Point>,
    ferrets: Vec<Point>,
    stones: Vec<Stone>,
}

impl Reader {
    /// Takes the next line, and gives a view if that was `go`.
    fn read_line(&mut self, line: &str) -> Result<Option<View<'_>>, FileError> {
        self.lines_read += 1;
        let number = self.lines_read;
        self.read(line).map_err(|error| error.on_line(number))
    }

    fn read(&mut self, line: &str) -> Result<Option<View<'_>>, FileError> {
        if let Some(map_reader) = &mut self.map_reader {
            self.map = map_reader.read_row(line)?;
            self.map_reader.take_if(|_| self.map.is_some());
            return Ok(None);
        }
        let (word, mut words) = Words::split(line);
        let too_early = |needed| FileError::new(format!("`{needed}` must come before `{word}`"));
        let map = || self.map.as_ref().ok_or_else(|| too_early("map"));
        match word {
            "gridquest" if words.number::<usize>("the version")? != VERSION => {
                return Err(FileError::new(format!("this bot knows only version {VERSION}")));
            }
            "map" => {
                (self.map_reader, self.turn) = (Some(MapReader::new(&mut words)?), Turn::default())
            }
            "turn" => {
                self.turn =
                    Turn { number: words.at_most(MAX_NUMBER, "the turn")?, ..Turn::default() }
            }
            "you" => self.turn.you = Some(read_squirrel(words, map()?)?),
            "rival" => self.turn.rival = Some(read_squirrel(words, map()?)?),
            "nut" => self.turn.nuts.push(words.cell(map()?)?),
            "pack" => self.turn.packs.push(words.cell(map()?)?),
            "ferret" => self.turn.ferrets.push(words.cell(map()?)?),
            "stone" => self.turn.stones.push(read_stone(words, map()?)?),
            "go" => {
                let Turn { number, you, rival, nuts, packs, ferrets, stones } = &self.turn;
                let (map, you) = (map()?, you.ok_or_else(|| too_early("you"))?);
                let (turn, rival) = (*number, *rival);
                return Ok(Some(View { turn, map, you, rival, nuts, packs, ferrets, stones }));
            }
            _ => {}
        }
        Ok(None)
    }
}

fn read_squirrel(mut words: Words, map: &Map) -> Result<Squirrel, FileError> {
    let at = words.cell(map)?;
    let fuel = words.at_most(MAX_NUMBER, "the fuel")?;
    Ok(Squirrel { at, fuel, nuts: words.at_most(MAX_NUMBER, "the number of nuts")? })
}

fn read_stone(mut words: Words, map: &Map) -> Result<Stone, FileError> {
    let at = words.cell(map)?;
    let (dx, dy) = (words.number("dx")?, words.number("dy")?);
    match Direction::ALL.into_iter().find(|direction| direction.offset() == (dx, dy)) {
        Some(direction) => Ok(Stone { at, direction }),
        None => Err(FileError::new(format!("{dx} {dy} is none of the eight directions"))),
    }
}

/// Answers each `go` of the input with the bot's order, until the input ends. It ignores a line
/// whose first word it does not know, and extra words at the end of any other.
///
/// ```
/// use gridquest::contest::{bots::Greedy, protocol};
///
/// let input = "gridquest 1\nmap 2 1\nGG\nturn 1\nyou 0 0 9 0\nnut 1 0\ngo\n";
/// let mut output = Vec::new();
/// protocol::serve(&mut Greedy, input.as_bytes(), &mut output)?;
/// assert_eq!(output, b"right\n");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// Reading or writing failed, a line is malformed or comes too early, or the bot forfeited.
pub fn serve(bot: &mut dyn Bot, input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut reader = Reader::default();
    for line in input.lines() {
        if let Some(view) = reader.read_line(&line?).map_err(io::Error::other)? {
            writeln!(output, "{}", bot.try_order(&view).map_err(io::Error::other)?)?;
            output.flush()?;
        }
    }
    Ok(())
}

/// [Serves](serve) the bot on standard input and output. An error goes to standard error.
pub fn run(bot: &mut dyn Bot) -> ExitCode {
    match serve(bot, io::stdin().lock(), io::stdout()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}
