//! Checks for challenge 1.

use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

/// Left, top, width and height.
type Block = [usize; 4];

fn blocks() -> impl Strategy<Value = Block> {
    [0..8_usize, 0..5_usize, 1..7_usize, 1..5_usize]
}

/// Partly shared, side by side, apart, one inside the other, a cross, and the same.
const PAIRS: [(Block, Block); 6] = [
    ([0, 0, 3, 2], [1, 1, 3, 2]),
    ([0, 0, 2, 2], [2, 0, 2, 2]),
    ([3, 2, 1, 1], [0, 0, 2, 1]),
    ([1, 1, 1, 1], [0, 0, 3, 3]),
    ([1, 0, 1, 3], [0, 1, 3, 1]),
    ([1, 1, 2, 2], [1, 1, 2, 2]),
];

/// Shows two blocks as the case, and counts the cells that the picture has in both.
fn show(case: &Case, task: &str, a: Block, b: Block) -> usize {
    let covers = |[left, top, width, height]: Block, cell: Point| {
        (left..left + width).contains(&cell.x) && (top..top + height).contains(&cell.y)
    };
    let size = Size::new((a[0] + a[2]).max(b[0] + b[2]), (a[1] + a[3]).max(b[1] + b[3]));
    let grid = Grid::from_fn(size, |cell| match (covers(a, cell), covers(b, cell)) {
        (true, true) => '#',
        (true, false) => 'a',
        (false, true) => 'b',
        (false, false) => '.',
    });
    let name = |[left, top, width, height]: Block| {
        format!("left {left}, top {top}, width {width}, height {height}")
    };
    let (a, b) = (name(a), name(b));
    case.show(format!(
        "{task}(a, b), with a # on each shared cell\na: {a}\nb: {b}\n{}",
        draw_grid(&grid)
    ));
    size.points().filter(|&cell| grid[cell] == '#').count()
}

pub mod rectangle {
    use super::*;

    // Wanted: a struct `Rectangle` with just the fields `left`, `top`, `width` and `height`, each a
    // `usize`.
    pub fn make([left, top, width, height]: Block) -> yours::Rectangle {
        yours::Rectangle { left, top, width, height }
    }

    // Wanted: a `Rectangle` that is `Copy`, as the chapter's `Point` is.
    fn twice(rectangle: yours::Rectangle) -> [yours::Rectangle; 2] {
        [rectangle, rectangle]
    }

    /// A copy has the same fields.
    pub fn check(task: Task) {
        task.check([], blocks(), |case, block| {
            case.show(format!("a copy of a Rectangle of {block:?}"));
            let [_, copy] = twice(make(block));
            same(
                format!("{block:?}"),
                format!("{:?}", [copy.left, copy.top, copy.width, copy.height]),
            )
        });
    }
}

pub mod overlap {
    // Wanted: the struct of task 1.
    use super::rectangle::make;
    use super::*;

    // Wanted: a function `overlap` that takes two `Rectangle`s and returns a `bool`.
    fn overlap(a: Block, b: Block) -> bool {
        yours::overlap(make(a), make(b))
    }

    /// Rectangles overlap if they share a cell.
    pub fn check(task: Task) {
        task.check(PAIRS, (blocks(), blocks()), |case, (a, b)| {
            let shared = show(case, "overlap", a, b);
            same(shared > 0, overlap(a, b))
        });
    }
}

pub mod shared_cells {
    // Wanted: the struct of task 1.
    use super::rectangle::make;
    use super::*;

    // Wanted: a function `shared_cells` that takes two `Rectangle`s and returns a `usize`.
    fn shared_cells(a: Block, b: Block) -> usize {
        yours::shared_cells(make(a), make(b))
    }

    /// Every shared cell is counted.
    pub fn check(task: Task) {
        task.check(PAIRS, (blocks(), blocks()), |case, (a, b)| {
            let shared = show(case, "shared_cells", a, b);
            same(shared, shared_cells(a, b))
        });
    }
}
