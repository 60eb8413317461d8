//! The game as a conversation with a person.

use std::error::Error;

use rand::Rng;

use super::{Board, Game, Level, Line, Spelling, Symbol, generator::new_game};
use crate::console::{Console, Style};
use crate::coordinates::Point;
use crate::digits::{NumberError, number, quote, words};

const WELCOME: &str = "BINARY SUDOKU
Fill the board with X and O. Each row and column holds as many of one as of the
other, and never three alike together. No two rows are the same, nor two columns.
Capitals are given. The numbers at the end of each line count what it holds.";

const HELP: &str = "Type 3 4 x or 3 4 o to fill a cell, 3 4 . to clear it, or hint, undo, redo \
                    or new.";

enum Order {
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
    show(console, game, game.board(), &[]);
    while !game.is_won() {
        match console.ask_until("Your move?", HELP, read_order)? {
            Order::Put(cell, symbol) => put(console, game, cell, symbol),
            Order::Hint => {
                let hint = game.hint()?;
                show(console, game, game.board(), &[hint.cell()]);
                console.say(format!("{}.", hint.words(Spelling::Letters)));
            }
            Order::Undo => match game.undo() {
                Some(cell) => show(console, game, game.board(), &[cell]),
                None => console.say("There is nothing to undo."),
            },
            Order::Redo => match game.redo() {
                Some(cell) => show(console, game, game.board(), &[cell]),
                None => console.say("There is nothing to redo."),
            },
            Order::New => return Some(()),
        }
    }
    console.say(console.paint(Style::Good, "Solved!"));
    console.confirm("Play again?").then_some(())
}

fn read_order(line: &str) -> Result<Order, Box<dyn Error>> {
    Ok(match words(line).collect::<Vec<_>>()[..] {
        ["hint"] => Order::Hint,
        ["undo"] => Order::Undo,
        ["redo"] => Order::Redo,
        ["new"] => Order::New,
        [x, y, "."] => Order::Put(read_cell(x, y)?, None),
        [x, y, mark] => {
            let cell = read_cell(x, y)?;
            let symbol = mark.parse().ok().and_then(Symbol::read);
            Order::Put(cell, Some(symbol.ok_or(format!("{} is not x, o or a dot", quote(mark)))?))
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
        return show(console, game, game.board(), &[]);
    };
    let blamed = game.blamed(cell, symbol, why);
    if blamed.len() > 1 {
        let mut tried = game.board().clone();
        tried[cell] = symbol;
        show(console, game, &tried, &blamed);
    }
    let words = format!("Refused: {}.", why.words(Spelling::Letters));
    console.say(console.paint(Style::Miss, words));
}

/// Draws a board with its rulers and counts, and with brackets round the marked cells.
fn show(console: &mut Console, game: &Game, board: &Board, marked: &[Point]) {
    let side = board.side().get();
    let across = |text: &dyn Fn(usize) -> String| (0..side).map(text).collect::<String>();
    let cell = |cell: Point| {
        let mark = Spelling::Letters.mark(board[cell]);
        let mark = match board[cell] {
            Some(_) if !game.is_given(cell) => {
                console.paint(Style::Faint, mark.to_ascii_lowercase())
            }
            _ => mark.to_string(),
        };
        if marked.contains(&cell) { format!("[{mark}]") } else { format!(" {mark} ") }
    };

    let mut lines = vec![format!("\n    {}   X  O", across(&|x| format!("{x:>2} ")))];
    for y in 0..side {
        let [os, xs] = Symbol::BOTH.map(|symbol| board.tally(Line::Row(y), symbol));
        lines.push(format!("{y:>2} |{}|{xs:>3}{os:>3}", across(&|x| cell(Point::new(x, y)))));
    }
    for symbol in [Symbol::One, Symbol::Zero] {
        let tallies = across(&|x| format!("{:>2} ", board.tally(Line::Column(x), symbol)));
        lines.push(format!(" {}  {}", Spelling::Letters.mark(Some(symbol)), tallies.trim_end()));
    }
    console.say(lines.join("\n") + "\n");
}
