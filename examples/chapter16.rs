//! Chapter 16: Three rules

pub use gridquest::console::Console;
pub use gridquest::coordinates::{Point, Size};
use gridquest::digits::numbers;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    X,
    O,
}

/// A symbol, or `None` for a blank.
pub type Cell = Option<Symbol>;

/// The rows, from the top down. There are as many as each has cells.
pub type Board = Vec<Vec<Cell>>;

/// Where the first three alike neighbours start. Blanks are not alike.
pub fn three_alike(line: &[Cell]) -> Option<usize> {
    // `three_alike(&read_board("oxxx..")[0])` gives `Some(1)`.
    // Lab (2 points): look at each window of three cells, and give the position of the first fault.
    let are_alike = |three: &[Cell]| three[0] == three[1] && three[1] == three[2];
    line.windows(3).position(|three| three[0].is_some() && are_alike(three))
}

/// How many of this symbol the line holds.
pub fn tally(line: &[Cell], symbol: Symbol) -> usize {
    line.iter().filter(|&&cell| cell == Some(symbol)).count()
}

/// The symbol that fills more than half of the line, if one does.
pub fn too_many(line: &[Cell]) -> Option<Symbol> {
    // `too_many(&read_board("xx.x")[0])` gives `Some(X)`.
    // Lab (2 points): tally each symbol. The line may have any even length.
    let half = line.len() / 2;
    [Symbol::X, Symbol::O].into_iter().find(|&symbol| tally(line, symbol) > half)
}

/// The first row above row `y` that is the same as it. A row with a blank has no twin yet.
pub fn twin_above(rows: &[Vec<Cell>], y: usize) -> Option<usize> {
    // `twin_above(&read_board("xoxo .... xoxo ...."), 2)` gives `Some(0)`.
    // Lab (3 points): search the slice of rows before y, but only if row y is full.
    if rows[y].contains(&None) {
        return None;
    }
    rows[..y].iter().position(|row| *row == rows[y])
}

/// The board whose rows are this one's columns.
pub fn transpose(board: &Board) -> Board {
    // `transpose(&read_board("xo .."))` gives `[[Some(X), None], [Some(O), None]]`.
    // Lab (2 points): the new row x is made of cell x of every old row.
    let column = |x: usize| board.iter().map(|row| row[x]).collect();
    (0..board.len()).map(column).collect()
}

/// Which rule is broken, and where.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Broken {
    pub reason: String,
    pub cells: Vec<Point>,
}

/// Checks one row against the three rules. The word is what to call it: "row" or "column".
pub fn check_row(rows: &[Vec<Cell>], y: usize, word: &str) -> Result<(), Broken> {
    let mut cells: Vec<Point> = (0..rows.len()).map(|x| Point { x, y }).collect();
    if let Some(x) = three_alike(&rows[y]) {
        let three = cells[x..x + 3].to_vec();
        return Err(Broken { reason: format!("three alike in {word} {y}"), cells: three });
    }
    if let Some(symbol) = too_many(&rows[y]) {
        cells.retain(|point| rows[y][point.x] == Some(symbol));
        return Err(Broken { reason: format!("too many of a kind in {word} {y}"), cells });
    }
    if let Some(twin) = twin_above(rows, y) {
        cells.extend((0..rows.len()).map(|x| Point { x, y: twin }));
        return Err(Broken { reason: format!("twins of {word}s {twin} and {y}"), cells });
    }
    Ok(())
}

/// Checks every row and every column.
pub fn check(board: &Board) -> Result<(), Broken> {
    let columns = transpose(board);
    for index in 0..board.len() {
        check_row(board, index, "row")?;
        if let Err(Broken { reason, cells }) = check_row(&columns, index, "column") {
            let cells = cells.iter().map(|point| Point { x: point.y, y: point.x }).collect();
            return Err(Broken { reason, cells });
        }
    }
    Ok(())
}

/// A copy of the board, with one cell changed.
pub fn with(board: &Board, point: Point, cell: Cell) -> Board {
    let mut copy = board.clone();
    copy[point.y][point.x] = cell;
    copy
}

/// Every cell that has nothing in it, row by row.
pub fn blanks(board: &Board) -> Vec<Point> {
    let size = Size { width: board.len(), height: board.len() };
    size.points().filter(|point| board[point.y][point.x].is_none()).collect()
}

/// An x or an o. Any other mark is a blank.
pub fn read_cell(mark: char) -> Cell {
    match mark {
        'x' => Some(Symbol::X),
        'o' => Some(Symbol::O),
        _ => None,
    }
}

/// Reads rows with spaces between them, like "x. .o".
pub fn read_board(text: &str) -> Board {
    text.split_whitespace().map(|row| row.chars().map(read_cell).collect()).collect()
}

/// Carries out a typed move, and gives the new board or the reason for refusing.
pub fn make_move(puzzle: &Board, board: &Board, line: &str) -> Result<Board, String> {
    let line = line.to_lowercase();
    let [x, y] = match numbers(line.trim_end_matches(['x', 'o', '.'])) {
        Ok(pair) if line.ends_with(['x', 'o', '.']) => pair,
        _ => return Err(String::from("Type 3 4 x or 3 4 o to fill, 3 4 . to clear, or quit.")),
    };
    if !blanks(puzzle).contains(&Point { x, y }) {
        return Err(format!("({x}, {y}) is a given, or off the board."));
    }
    let cell = line.chars().last().and_then(read_cell);
    let next = with(board, Point { x, y }, cell);
    match check(&next) {
        Ok(()) => Ok(next),
        Err(broken) => Err(format!("That would make {}.", broken.reason)),
    }
}

/// The board under its ruler. The givens of the puzzle are in capitals.
pub fn draw(puzzle: &Board, board: &Board) -> String {
    let ruler: String = (0..board.len()).map(|x| format!(" {x}")).collect();
    let mut text = format!("\n   {ruler}\n");
    for (y, row) in board.iter().enumerate() {
        text.push_str(&format!("{y:>2} "));
        for (x, cell) in row.iter().enumerate() {
            let is_given = puzzle[y][x].is_some();
            let mark = match cell {
                Some(Symbol::X) if is_given => " X",
                Some(Symbol::O) if is_given => " O",
                Some(Symbol::X) => " x",
                Some(Symbol::O) => " o",
                None => " .",
            };
            text.push_str(mark);
        }
        text.push('\n');
    }
    text
}

pub const PUZZLE: &str = ".....x x..oo. o..... ...... o.o.o. x..xx.";

pub fn play(console: &mut Console) {
    let puzzle = read_board(PUZZLE);
    let mut board = puzzle.clone();
    console.say(draw(&puzzle, &board));
    while !blanks(&board).is_empty() {
        let Some(line) = console.ask("Your move (like 3 4 x)?") else { return };
        match make_move(&puzzle, &board, &line) {
            Ok(next) => {
                board = next;
                console.say(draw(&puzzle, &board));
            }
            Err(_) if line.to_lowercase() == "quit" => return,
            Err(message) => console.say(message),
        }
    }
    console.say("Solved!");
}

fn main() {
    gridquest::console::run(play);
}
