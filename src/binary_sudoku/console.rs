//! Playing in the console.

use std::error::Error;

use rand::Rng;

use super::{Game, Level, Spelling, Symbol, generator::new_game, text};
use crate::console::{Console, Style};
use crate::coordinates::Point;
use crate::digits::{NumberError, number, words};
use crate::wording::quote;

const WELCOME: &str = "BINARY SUDOKU
Fill the board with X and O. Each row and column holds as many of one as of the
other, and never three alike together. No two rows are the same, nor two columns.
Capitals are given. The numbers at the end of each line count what it holds.";

const HELP: &str = "Type 3 4 x or 3 4 o to fill a cell, 3 4 . to clear it, or hint, undo, redo \
                    or new.";

enum Command {
    Put(Point, Option<Symbol>),
    Hint,
    Undo,
    Redo,
    New,
}

/// Plays a game in the console, and then new ones of its side and this level, for as long as the
/// player likes.
///
/// ```
/// use gridquest::binary_sudoku::{self, Game, Level};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let game = Game::new("10\n0.".parse()?)?;
/// let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
/// let text = gridquest::console::transcript(7, "1 1 x\nno\n", |console| {
///     binary_sudoku::play(console, game, Level::Easy, &mut rng);
/// });
/// assert!(text.contains("Solved!"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn play(console: &mut Console, mut game: Game, level: Level, rng: &mut impl Rng) {
    console.say(WELCOME);
    console.say(HELP);
    while play_once(console, &mut game).is_some() {
        game = new_game(game.board().side(), level, rng);
    }
}

/// Plays one game. `None` means that the player wants no other.
fn play_once(console: &mut Console, game: &mut Game) -> Option<()> {
    if game.puzzle().allows_duplicates() {
        console.say("In this one puzzle, though, rows may be the same, and so may columns.");
    }
    show(console, game, &[]);
    while !game.is_won() {
        match console.ask_until("Your move?", HELP, read_command)? {
            Command::Put(cell, symbol) => put(console, game, cell, symbol),
            Command::Hint => {
                let hint = game.hint()?;
                show(console, game, &[hint.cell()]);
                console.say(format!("{}.", hint.words(Spelling::Letters)));
            }
            Command::Undo => match game.undo() {
                Some(cell) => show(console, game, &[cell]),
                None => console.say("There is nothing to undo."),
            },
            Command::Redo => match game.redo() {
                Some(cell) => show(console, game, &[cell]),
                None => console.say("There is nothing to redo."),
            },
            Command::New => return Some(()),
        }
    }
    console.say(console.paint(Style::Good, "Solved!"));
    console.ask_yes_or_no("Play again?").then_some(())
}

fn read_command(line: &str) -> Result<Command, Box<dyn Error>> {
    Ok(match words(line).collect::<Vec<_>>()[..] {
        ["hint"] => Command::Hint,
        ["undo"] => Command::Undo,
        ["redo"] => Command::Redo,
        ["new"] => Command::New,
        [x, y, "."] => Command::Put(read_cell(x, y)?, None),
        [x, y, mark] => {
            let cell = read_cell(x, y)?;
            let symbol = mark.parse().ok().and_then(Symbol::read);
            Command::Put(cell, Some(symbol.ok_or(format!("{} is not x, o or a dot", quote(mark)))?))
        }
        [x, y] => return Err(format!("you did not say what goes in {}", read_cell(x, y)?).into()),
        _ => return Err("a move is a column, a row and a symbol".into()),
    })
}

fn read_cell(x: &str, y: &str) -> Result<Point, NumberError> {
    Ok(Point::new(number(x)?, number(y)?))
}

fn put(console: &mut Console, game: &mut Game, cell: Point, symbol: Option<Symbol>) {
    let Err(why) = game.put(cell, symbol) else {
        return show(console, game, &[]);
    };
    let conflicts = game.conflicts(cell, symbol, why);
    if conflicts.len() > 1 {
        let mut tried = game.board().clone();
        tried[cell] = symbol;
        console.say(text::board(console, game, &tried, &conflicts));
    }
    let message = format!("Refused: {}.", why.words(Spelling::Letters));
    console.say(console.paint(Style::Miss, message));
}

fn show(console: &mut Console, game: &Game, marked: &[Point]) {
    console.say(text::board(console, game, game.board(), marked));
}
