//! Random cases for Sokoban. The course's solution says what each must print.

use gridquest::coordinates::Size;
use gridquest::course::project::Case;
use gridquest::grid::Grid;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

pub fn case(milestone: &str, rng: &mut Xoshiro256PlusPlus) -> Case {
    // The page promises twenty cells of floor at most, and `walk` adds one below the room.
    let height = if milestone == "walk" { 3 } else { rng.random_range(3..=4) };
    let size = Size::new(rng.random_range(4..=5), height);
    let mut room = Grid::from_fn(size, |_| if rng.random_bool(0.1) { '#' } else { ' ' });
    // A box that starts at the edge can seldom be moved.
    let is_inside = |x, y| x % (size.width - 1) != 0 && y % (size.height - 1) != 0;
    let mut cells: Vec<_> = size.points().collect();
    cells.shuffle(rng);
    let boxes = if milestone == "walk" { 0 } else { rng.random_range(1..=2) };
    for _ in 0..boxes {
        let inside = cells.iter().position(|cell| is_inside(cell.x, cell.y));
        room[cells.remove(inside.expect("two cells are inside"))] = '$';
    }
    cells[..boxes.max(1)].iter().for_each(|&cell| room[cell] = '.');
    room[cells[2]] = '@';
    let mut rows: Vec<String> = room.rows().map(|row| row.iter().collect()).collect();
    if milestone == "walk" {
        rows.extend(["#####", "#$###"].map(String::from));
    }

    let mut case = Case::default();
    let letters: &[u8] = if milestone == "undo" { b"udlrudlrzzz" } else { b"udlr" };
    match milestone {
        "solve" => {}
        "errors" => {
            let (x, y) = (rng.random_range(0..=size.width), rng.random_range(0..size.height));
            rows[y].insert(x, 'x');
            case.error = format!("line {}, column {}", y + 1, x + 1);
        }
        _ => {
            for _ in 0..4 {
                let line = letters.choose_iter(rng).into_iter().flatten().take(5);
                case.input.extend(line.map(|&letter| char::from(letter)).chain(['\n']));
            }
        }
    }
    let mode = if milestone == "solve" { "solve" } else { "play" };
    case.with_file(mode, "level", &rows, rng.random_range(1..100))
}
