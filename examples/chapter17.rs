//! Chapter 17: Solving and generating

#[allow(dead_code)]
#[path = "chapter16.rs"]
mod chapter16;
pub use chapter16::*;

use rand::SeedableRng;
use rand::seq::SliceRandom;

pub type GameRng = rand::rngs::Xoshiro256PlusPlus;

pub const SIDE: usize = 6;

/// If one symbol would break a rule in this blank: the other symbol, and that rule.
pub fn forced(board: &Board, point: Point) -> Option<(Symbol, Broken)> {
    // `forced(&read_board("x. .."), Point { x: 1, y: 0 }).unwrap().0` gives `O`.
    // Lab (2 points): try each symbol on a copy of the board. If check refuses it, give the other.
    for (tried, other) in [(Symbol::X, Symbol::O), (Symbol::O, Symbol::X)] {
        if let Err(broken) = check(&with(board, point, Some(tried))) {
            return Some((other, broken));
        }
    }
    None
}

/// The board with every forced cell filled in, and then those that they force, and so on.
pub fn deduce(board: &Board) -> Board {
    // `deduce(&read_board("x. .."))` gives `[[Some(X), Some(O)], [Some(O), Some(X)]]`.
    // Lab (3 points): sweep over the blanks once. If that filled any, deduce again.
    let mut next = board.clone();
    for point in blanks(board) {
        if let Some((symbol, _)) = forced(&next, point) {
            next[point.y][point.x] = Some(symbol);
        }
    }
    if next == *board { next } else { deduce(&next) }
}

/// As many different solutions as are wanted, or all that there are if that is fewer.
pub fn solutions(board: &Board, wanted: usize, rng: &mut GameRng) -> Vec<Board> {
    // `solutions(&read_board(".. .."), 5, &mut GameRng::seed_from_u64(7)).len()` gives `2`.
    // Lab (4 points): deduce. Unless the board is broken or full, try both guesses, shuffled.
    let board = deduce(board);
    if wanted == 0 || check(&board).is_err() {
        return Vec::new();
    }
    let Some(&point) = blanks(&board).first() else { return vec![board] };
    let mut guesses = [Symbol::X, Symbol::O];
    guesses.shuffle(rng);
    let mut found = Vec::new();
    for guess in guesses {
        let still_wanted = wanted - found.len();
        let guessed = with(&board, point, Some(guess));
        found.extend(solutions(&guessed, still_wanted, rng));
    }
    found
}

/// Blanks the cells of a full board in this order, but keeps each one that deduce cannot spare.
pub fn dig(full: &Board, order: &[Point]) -> Board {
    // `dig(&read_board("xo ox"), &[Point { x: 0, y: 0 }])`
    // gives `[[None, Some(O)], [Some(O), Some(X)]]`.
    // Lab (3 points): try the puzzle without each cell. Does deduce still give the full board?
    let mut puzzle = full.clone();
    for &point in order {
        let fewer = with(&puzzle, point, None);
        if deduce(&fewer) == *full {
            puzzle = fewer;
        }
    }
    puzzle
}

/// A puzzle that has one solution, and needs no guessing.
pub fn new_puzzle(side: usize, rng: &mut GameRng) -> Board {
    let empty = vec![vec![None; side]; side];
    let full = solutions(&empty, 1, rng).remove(0);
    let mut order = blanks(&empty);
    order.shuffle(rng);
    dig(&full, &order)
}

/// Some advice, and the cells that it is about.
pub fn hint(board: &Board) -> (String, Vec<Point>) {
    if check(&deduce(board)).is_err() {
        return (String::from("One of your entries leads to a dead end."), Vec::new());
    }
    for point in blanks(board) {
        if let Some((_, broken)) = forced(board, point) {
            return (format!("At {point}, one symbol would make {}.", broken.reason), vec![point]);
        }
    }
    (String::from("No cell is forced."), Vec::new())
}

/// What the search makes of a board.
pub fn verdict(board: &Board, rng: &mut GameRng) -> String {
    let found = solutions(board, 2, rng);
    match found.as_slice() {
        [] => String::from("There is no solution from here."),
        [only] => format!("There is one solution:\n{}", draw(board, only)),
        _ => String::from("There are many solutions."),
    }
}

pub fn play(console: &mut Console) {
    let mut rng = GameRng::seed_from_u64(console.seed());
    let puzzle = new_puzzle(SIDE, &mut rng);
    let mut board = puzzle.clone();
    console.say(draw(&puzzle, &board));
    while !blanks(&board).is_empty() {
        let Some(line) = console.ask("Your move (like 3 4 x), hint or solve?") else { return };
        match line.to_lowercase().as_str() {
            "quit" => return,
            "hint" => {
                let (advice, _) = hint(&board);
                console.say(advice);
            }
            "solve" => console.say(verdict(&board, &mut rng)),
            _ => match make_move(&puzzle, &board, &line) {
                Ok(next) => {
                    board = next;
                    console.say(draw(&puzzle, &board));
                }
                Err(message) => console.say(message),
            },
        }
    }
    console.say("Solved!");
}

fn main() {
    gridquest::console::run(play);
}
