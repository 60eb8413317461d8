// Challenge 26: The eight puzzle

use std::collections::{BinaryHeap, HashSet};

use gridquest::console::Console;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

/// The tiles, row by row. 0 is the empty square.
type Board = [usize; 9];

const SOLVED: Board = [1, 2, 3, 4, 5, 6, 7, 8, 0];

// Task 1: Candidate (write, 3 points)
// `Candidate { g: 2, h: 1, board: SOLVED } > Candidate { g: 1, h: 5, board: SOLVED }` gives `true`.
// Define a struct `Candidate` for the open set. Its fields are `g` and `h`, each a `usize`, and
// `board`, of the given type `Board`: an array of the nine tiles. Give it an order, so that a
// `BinaryHeap` of candidates, with no `Reverse` around them, pops the least g + h first, and of
// those the least h. Break any other tie as you like, but `cmp` must say `Equal` just when `==` is
// true. Import what you need.

use std::cmp::Ordering;

/// A derived order would compare g alone first, and would put the least last.
#[derive(PartialEq, Eq)]
struct Candidate {
    g: usize,
    h: usize,
    board: Board,
}

impl Ord for Candidate {
    fn cmp(&self, other: &Candidate) -> Ordering {
        // Tuples compare lexicographically; a chain of `then` would do as well. The board is there
        // because the derived `==` looks at it.
        let mine = (self.g + self.h, self.h, self.board);
        let theirs = (other.g + other.h, other.h, other.board);
        // The other way round, since the heap pops the greatest.
        theirs.cmp(&mine)
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Candidate) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

// End of task 1.

// Task 2: BoardError (write, 2 points)
// `BoardError::Missing(4).to_string().contains('4')` gives `true`.
// Define the enum `BoardError`, which the given `parse_board` returns. `NotATile` holds a `char`.
// `WrongLength` holds how many digits there were, and `Missing` holds a digit that was left out,
// each as a `usize`. `Unsolvable` holds nothing. Implement `Display` and `std::error::Error`. Each
// variant has its own message, in your words, which shows what it holds. Escape the `char`, as
// chapter 21 does.

use std::error::Error;
use std::fmt;

/// `Error` needs `Debug` as well as `Display`.
#[derive(Debug)]
enum BoardError {
    NotATile(char),
    WrongLength(usize),
    Missing(usize),
    Unsolvable,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // No capital and no full stop, so that a caller can use a message inside its own sentence.
        match self {
            BoardError::NotATile(key) => write!(f, "'{}' is not a tile", key.escape_debug()),
            BoardError::WrongLength(digits) => write!(f, "a board has 9 digits, not {digits}"),
            BoardError::Missing(digit) => write!(f, "the board has no {digit}"),
            BoardError::Unsolvable => write!(f, "no moves can solve that board"),
        }
    }
}

impl Error for BoardError {}

// End of task 2.

// Task 3: solve (debug, 3 points)
// `solve([1, 2, 3, 4, 5, 6, 0, 7, 8]).unwrap().0` gives `2`.
// A player writes: "Your solver is nearly always right. But today it told me the fewest moves for
// a board, and I did it in two fewer." Find the bug and fix it. Keep the signatures, and keep the
// solver quick: it must expand far fewer boards than a breadth-first search would. This code
// compiles once task 1 is done.

/// An estimate of the moves that are still needed.
fn heuristic(board: Board) -> usize {
    // A move brings one tile one square nearer at best, so the sum over the tiles is admissible.
    // The empty square is no tile. To count it too is to count some moves twice.
    let tiles = 1..9;
    tiles.map(|tile| distance(square_of(board, tile), square_of(SOLVED, tile))).sum()
}

/// The fewest moves that solve a board, and how many boards A* expanded to find that out.
fn solve(start: Board) -> Option<(usize, usize)> {
    let mut open_set = BinaryHeap::from([Candidate { g: 0, h: heuristic(start), board: start }]);
    let mut closed_set = HashSet::new();
    while let Some(Candidate { g, board, .. }) = open_set.pop() {
        if board == SOLVED {
            return Some((g, closed_set.len()));
        }
        if closed_set.insert(board) {
            for next in neighbours(board) {
                open_set.push(Candidate { g: g + 1, h: heuristic(next), board: next });
            }
        }
    }
    None
}

// End of task 3.

// The rest is the game, and has no bug. It compiles when your tasks are done.

fn square_of(board: Board, tile: usize) -> usize {
    board.iter().position(|&other| other == tile).expect("a board has every tile")
}

/// The Manhattan distance between two squares.
fn distance(a: usize, b: usize) -> usize {
    (a % 3).abs_diff(b % 3) + (a / 3).abs_diff(b / 3)
}

/// The board after a move, or `None` if the tile is not beside the empty square.
fn slide(mut board: Board, tile: usize) -> Option<Board> {
    let from = board.iter().position(|&other| other == tile)?;
    let to = square_of(board, 0);
    board.swap(from, to);
    if distance(from, to) == 1 { Some(board) } else { None }
}

fn neighbours(board: Board) -> Vec<Board> {
    let mut boards = Vec::new();
    for tile in 1..9 {
        if let Some(next) = slide(board, tile) {
            boards.push(next);
        }
    }
    boards
}

fn parse_board(text: &str) -> Result<Board, BoardError> {
    let mut digits = Vec::new();
    for key in text.chars().filter(|&key| key != ' ') {
        digits.push("012345678".find(key).ok_or(BoardError::NotATile(key))?);
    }
    if digits.len() != 9 {
        return Err(BoardError::WrongLength(digits.len()));
    }
    if let Some(digit) = (0..9).find(|digit| !digits.contains(digit)) {
        return Err(BoardError::Missing(digit));
    }
    // No move changes whether the number of pairs of tiles that are out of order is odd.
    let mut board = SOLVED;
    let mut out_of_order = 0;
    for (square, &tile) in digits.iter().enumerate() {
        board[square] = tile;
        out_of_order += digits[square..].iter().filter(|&&later| 0 < later && later < tile).count();
    }
    if out_of_order % 2 == 1 { Err(BoardError::Unsolvable) } else { Ok(board) }
}

fn choose_board(console: &mut Console) -> Option<Board> {
    loop {
        let prompt = "Type a board, like 413 726 580, or press Enter to shuffle:";
        let line = console.ask_text(prompt, "Type the nine tiles, with 0 for the empty square.")?;
        if line.is_empty() {
            break;
        }
        match parse_board(&line) {
            Ok(board) => return Some(board),
            Err(error) => console.say(format!("Sorry, {error}.")),
        }
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let mut board = SOLVED;
    for _ in 0..45 {
        board = *neighbours(board).choose(&mut rng)?;
    }
    Some(board)
}

pub fn play(console: &mut Console) {
    let Some(mut board) = choose_board(console) else { return };
    let mut moves = 0;
    while board != SOLVED {
        for row in board.chunks(3) {
            console.say(format!("  {} {} {}", row[0], row[1], row[2]).replace('0', "."));
        }
        let (fewest, expanded) = solve(board).expect("the board is solvable");
        console.say(format!("Fewest moves from here: {fewest}. Boards expanded: {expanded}."));
        let tile = console.ask_number("Slide which tile (0 gives up)?", 0);
        match slide(board, tile) {
            Some(next) => {
                board = next;
                moves += 1;
            }
            None if tile == 0 => return,
            None => console.say("That is no tile beside the empty square."),
        }
    }
    console.say(format!("Solved! Moves made: {moves}."));
}

fn main() {
    gridquest::console::run(play);
}
