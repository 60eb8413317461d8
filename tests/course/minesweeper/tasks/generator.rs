//! Random cases for Minesweeper. The course's solution says what each must print.

use gridquest::coordinates::{Point, Size};
use gridquest::course::project::Case;
use gridquest::distance::square;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

pub fn case(milestone: &str, rng: &mut Xoshiro256PlusPlus) -> Case {
    let size = Size::new(rng.random_range(1..=12), rng.random_range(1..=5));
    let share = if milestone == "flood" { 0.12 } else { rng.random_range(0.1..0.6) };
    let cells: Vec<Point> = size.points().collect();
    let mut mines: Vec<Point> = size.points().filter(|_| rng.random_bool(share)).collect();
    mines.extend(cells.choose(rng));
    let symbol = |x, y| if mines.contains(&Point::new(x, y)) { '*' } else { '.' };
    let row = |y| (0..size.width).map(|x| symbol(x, y)).collect();
    let mut rows: Vec<String> = (0..size.height).map(row).collect();

    let mut case = Case::default();
    let mode = match milestone {
        "size" | "counts" => milestone,
        "errors" => {
            let Point { x, y } = cells[rng.random_range(0..cells.len())];
            if rng.random() {
                rows[y].replace_range(x..=x, "?");
                case.error = format!("line {}, column {}", y + 1, x + 1);
            } else {
                rows.push(".".repeat(size.width + 1));
                case.error = format!("line {}", rows.len());
            }
            ["size", "counts", "play"][rng.random_range(0..3)]
        }
        _ => {
            let touches_a_mine = |cell| mines.iter().any(|&mine| square(cell, mine) <= 1);
            for &cell in cells.choose_iter(rng).into_iter().flatten().take(8).collect::<Vec<_>>() {
                let is_safe = !mines.contains(&cell) || rng.random_bool(0.2);
                let may_reveal = is_safe && (milestone == "flood" || touches_a_mine(cell));
                let verb = if may_reveal && rng.random_bool(0.7) { "reveal" } else { "flag" };
                case.input += &format!("{verb} {} {}\n", cell.x, cell.y);
            }
            "play"
        }
    };
    case.with_file(mode, "field", &rows, rng.random_range(1..100))
}
