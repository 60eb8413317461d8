//! The answers to the teasers of chapter 32. Its page includes them from here.

use super::chapter::protocol::Cell;

fn in_the_way(stone: Cell, (dx, dy): Cell) -> [Cell; 2] {
    [1, 2].map(|steps| (stone.0 + steps * dx, stone.1 + steps * dy))
}

#[test]
fn a_stone_enters_two_cells() {
    assert_eq!(in_the_way((8, 6), (1, -1)), [(9, 5), (10, 4)]);
}
