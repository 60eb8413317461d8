// Drill 3: Moves and clones

// Task 1: with_mark (write, 1 point)
// `with_mark(vec!['~'], '@')` gives `['~', '@']`. Write `with_mark`, which takes ownership of a
// `Vec<char>`, adds a `char` at its end, and returns that same list. Make no copy.

// The row is ours now, so we may make it mutable, whatever it was for the caller.
fn with_mark(mut row: Vec<char>, mark: char) -> Vec<char> {
    row.push(mark);
    row
}

// End of task 1.

// Task 2: twice (fix, 1 point)
// `twice(vec!['~', '@'])` gives `[['~', '@'], ['~', '@']]`. It makes an ocean of two equal rows,
// but does not compile. This time a reference cannot help.

fn twice(row: Vec<char>) -> Vec<Vec<char>> {
    // Two rows need two lists, so one clone is right. It must be made before the row moves.
    vec![row.clone(), row]
}

// End of task 2.

// Task 3: add_if_calm (fix, 1 point)
// After `let mut ocean = vec![]; add_if_calm(&mut ocean, vec!['~']);`, `ocean` gives `[['~']]`. A
// row is added only if it is all waves. It does not compile. Fix it with no clone. You may change
// `is_calm`.

// It only reads the row, so it borrows it.
fn is_calm(row: &[char]) -> bool {
    for &mark in row {
        if mark != '~' {
            return false;
        }
    }
    true
}

fn add_if_calm(ocean: &mut Vec<Vec<char>>, row: Vec<char>) {
    if is_calm(&row) {
        ocean.push(row);
    }
}

// End of task 3.

// Task 4: take_row (fix, 1 point)
// After `let mut ocean = vec![vec!['~'], vec!['@']];`, `take_row(&mut ocean, 1)` gives `['@']`.
// That row leaves the ocean, and the caller owns it. It does not compile. Fix it with no clone.

fn take_row(ocean: &mut Vec<Vec<char>>, y: usize) -> Vec<char> {
    // An index would leave a hole. `remove` closes the gap, and hands the row to us.
    ocean.remove(y)
}

// End of task 4.

// Task 5: joined (write, 1 point)
// `joined(vec![vec!['~']], vec![vec!['@']])` gives `[['~'], ['@']]`. Write `joined`, which takes
// ownership of two `Vec<Vec<char>>`s, and returns one with the rows of both. Clone no row.

fn joined(mut top: Vec<Vec<char>>, bottom: Vec<Vec<char>>) -> Vec<Vec<char>> {
    // With no `&`, the loop uses `bottom` up, and each row is ours to move.
    for row in bottom {
        top.push(row);
    }
    top
}

// End of task 5.

// Task 6: scribble (debug, 1 point)
// After `let mut row = vec!['~', '~'];`, `scribble(&mut row, 0)` gives `['~', '~']`. It puts an `@`
// at that index, and should return the row as it was before, so that the player can undo. It
// compiles, but there is nothing to undo with. `to_vec` clones a slice into a new `Vec`.

fn scribble(row: &mut [char], x: usize) -> Vec<char> {
    // A clone has what the list had at that moment.
    let before = row.to_vec();
    row[x] = '@';
    before
}

// End of task 6.

// This compiles when your tasks are done.
fn main() {
    let mut ocean = twice(with_mark(vec!['~'], '$'));
    add_if_calm(&mut ocean, vec!['~', '~']);
    let mut row = take_row(&mut ocean, 2);
    println!("before: {:?}", scribble(&mut row, 0));
    println!("ocean: {:?}", joined(ocean, vec![row]));
}
