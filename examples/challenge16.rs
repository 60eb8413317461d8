// Challenge 16: Doubling

use gridquest::console::Console;
use gridquest::coordinates::{Point, Size};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

// Task 1: slide (write, 3 points)
// `slide(&[2, 0, 2, 4])` gives `[4, 4, 0, 0]`.
// Write a function `slide` that takes a line of tiles as a slice of `u32`, with 0 for a blank. It
// returns a new `Vec` of the same length, in which the tiles have slid to the start. Two equal
// tiles that meet merge into their sum, the pair nearest the start first. A merged tile does not
// merge again in the same slide.

/// The blanks are dropped first, so that tiles which will meet are neighbours already.
fn slide(line: &[u32]) -> Vec<u32> {
    let tiles: Vec<u32> = line.iter().copied().filter(|&tile| tile != 0).collect();
    let mut slid = Vec::new();
    // `rest` is a view of the tiles that are still to come, and shrinks by one or two each time.
    // An index would do too. `windows(2)` would not: it shows each tile twice.
    let mut rest = &tiles[..];
    while !rest.is_empty() {
        if rest.len() >= 2 && rest[0] == rest[1] {
            slid.push(rest[0] + rest[1]);
            rest = &rest[2..];
        } else {
            slid.push(rest[0]);
            rest = &rest[1..];
        }
    }
    while slid.len() < line.len() {
        slid.push(0);
    }
    slid
}

// End of task 1.

// Task 2: any_pair (write, 3 points)
// `any_pair(&[vec![1, 2], vec![3, 2]], |a, b| a == b)` gives `true`.
// Write a generic function `any_pair`. It takes a slice of rows, each a `Vec` of items of any type
// at all, and then a closure. The closure takes references to two items, and returns a `bool`.
// `any_pair` returns whether the closure is true of any two neighbours: an item and the one to its
// right, or an item and the one below it, in that order. The rows are equally long, but the board
// need not be square, and may have no rows.

/// `T` needs no bound, since all that is done with an item is to pass on a reference to it. That
/// also rules out `transpose`, which would have to clone the items.
fn any_pair<T>(rows: &[Vec<T>], test: impl Fn(&T, &T) -> bool) -> bool {
    let across = |row: &Vec<T>| row.windows(2).any(|two| test(&two[0], &two[1]));
    // A window of the board is two whole rows, one above the other.
    let down = |two: &[Vec<T>]| (0..two[0].len()).any(|x| test(&two[0][x], &two[1][x]));
    rows.iter().any(across) || rows.windows(2).any(down)
}

// End of task 2.

// Task 3: is_stuck (write, 2 points)
// `is_stuck(&[vec![2, 4], vec![4, 2]])` gives `true`.
// Write a function `is_stuck` that takes a slice of rows, each a `Vec` of `u32`. It returns `true`
// if no slide, in any of the four directions, would change the board. The board has at least one
// tile. With `any_pair` and a closure of your own, you need not try any slide.

/// A slide changes the board just when a tile lies next to a blank, or next to an equal tile. Two
/// blanks side by side count as equal here. That does no harm: some blank is then next to a tile.
fn is_stuck(rows: &[Vec<u32>]) -> bool {
    !any_pair(rows, |&a, &b| a == 0 || b == 0 || a == b)
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

const SIDE: usize = 4;
const GOAL: u32 = 256;

type Board = Vec<Vec<u32>>;

/// A cell of a line, counting from the edge that the tiles slide to.
fn cell_of(letter: char, line: usize, index: usize) -> Point {
    match letter {
        'l' => Point { x: index, y: line },
        'r' => Point { x: SIDE - 1 - index, y: line },
        'u' => Point { x: line, y: index },
        _ => Point { x: line, y: SIDE - 1 - index },
    }
}

fn slide_board(board: &Board, letter: char) -> Board {
    let mut next = board.clone();
    for line in 0..SIDE {
        let cells: Vec<Point> = (0..SIDE).map(|index| cell_of(letter, line, index)).collect();
        let tiles: Vec<u32> = cells.iter().map(|cell| board[cell.y][cell.x]).collect();
        let slid = slide(&tiles);
        for (index, cell) in cells.iter().enumerate() {
            next[cell.y][cell.x] = slid[index];
        }
    }
    next
}

fn add_tile(board: &mut Board, rng: &mut Xoshiro256PlusPlus) {
    let size = Size { width: SIDE, height: SIDE };
    let blanks: Vec<Point> = size.points().filter(|cell| board[cell.y][cell.x] == 0).collect();
    if let Some(cell) = blanks.choose(rng) {
        board[cell.y][cell.x] = 2;
    }
}

fn draw(board: &Board) -> String {
    let mut text = String::new();
    for row in board {
        for &tile in row {
            let mark = if tile == 0 { String::from(".") } else { tile.to_string() };
            text.push_str(&format!("{mark:>5}"));
        }
        text.push('\n');
    }
    text
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let mut board = vec![vec![0; SIDE]; SIDE];
    add_tile(&mut board, &mut rng);
    add_tile(&mut board, &mut rng);
    console.say(format!("Merge the tiles until you have a {GOAL}.\n{}", draw(&board)));
    while !is_stuck(&board) {
        let Some(line) = console.ask("Slide (l, r, u or d, or several), or quit?") else { return };
        let line = line.to_lowercase();
        if line == "quit" {
            return;
        }
        if !line.chars().all(|letter| "lrud".contains(letter)) {
            console.say("Type only the letters l, r, u and d, like ldld.");
            continue;
        }
        for letter in line.chars() {
            let next = slide_board(&board, letter);
            if next != board {
                board = next;
                add_tile(&mut board, &mut rng);
            }
        }
        console.say(draw(&board));
        if board.iter().any(|row| row.iter().any(|&tile| tile >= GOAL)) {
            console.say("You win!");
            return;
        }
        if any_pair(&board, |a, b| a == b && a + b == GOAL) {
            console.say("One more merge will do it!");
        }
    }
    console.say("Nothing can move. You lose.");
}

fn main() {
    gridquest::console::run(play);
}
