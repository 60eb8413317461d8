//! Checks for challenge 2.

use std::collections::BTreeSet;

use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use proptest::collection::vec;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

const GARDEN: Size = Size::new(4, 3);

fn points(cells: &[(usize, usize)]) -> Vec<Point> {
    cells.iter().map(|&cell| Point::from(cell)).collect()
}

fn cells() -> impl Strategy<Value = Point> {
    (0..GARDEN.width, 0..GARDEN.height).prop_map(Point::from)
}

/// A snake, and the cell that it moves to next. Only that cell can be one that it already covers.
fn moves() -> impl Strategy<Value = (Vec<Point>, Point)> {
    (cells(), vec(0..4_usize, 1..9)).prop_map(|(tail, turns)| {
        let mut snake = vec![tail];
        for turn in turns {
            let head = snake[snake.len() - 1];
            let is_beside = |cell: &Point| cell.x.abs_diff(head.x) + cell.y.abs_diff(head.y) == 1;
            let neighbours: Vec<Point> = GARDEN.points().filter(is_beside).collect();
            let next = neighbours[turn % neighbours.len()];
            if snake.contains(&next) {
                return (snake, next);
            }
            snake.push(next);
        }
        let next = snake.pop().unwrap();
        (snake, next)
    })
}

fn list(points: &[Point]) -> String {
    let names: Vec<String> = points.iter().map(Point::to_string).collect();
    format!("[{}]", names.join(", "))
}

fn sorted(mut points: Vec<Point>) -> String {
    points.sort();
    list(&points)
}

fn picture(snake: &[Point], apples: &[Point]) -> String {
    let mut grid = Grid::new(GARDEN, '.');
    for (cells, mark) in [(apples, '*'), (snake, 'o'), (&snake[snake.len() - 1..], '@')] {
        for &cell in cells {
            grid[cell] = mark;
        }
    }
    draw_grid(&grid)
}

pub mod slither {
    use super::*;

    // Wanted: a function `slither` that takes mutable references to two lists of `Point`s (the
    // snake, then the apples) and one more `Point`, and returns a `bool`.
    fn slither(mut snake: Vec<Point>, mut apples: Vec<Point>, cell: Point) -> String {
        let ate: bool = yours::slither(&mut snake, &mut apples, cell);
        outcome(ate, &snake, apples)
    }

    fn outcome(ate: bool, snake: &[Point], apples: Vec<Point>) -> String {
        format!("{ate}, with the snake {} and the apples {}", list(snake), sorted(apples))
    }

    /// The tail follows unless an apple is eaten.
    pub fn check(task: Task) {
        let start = (points(&[(0, 0), (1, 0)]), Point::new(2, 0));
        let examples =
            [&[][..], &[(2, 0)], &[(0, 1), (2, 0)]].map(|apples| (start.clone(), points(apples)));
        task.check(examples, (moves(), vec(cells(), 0..7)), |case, ((snake, cell), mut apples)| {
            let mut taken = BTreeSet::from_iter(snake.clone());
            apples.retain(|&apple| taken.insert(apple));
            case.show(format!(
                "slither to {cell}, with the snake {} and the apples {}\n{}",
                list(&snake),
                list(&apples),
                picture(&snake, &apples)
            ));
            let ate = apples.contains(&cell);
            let moved = [&snake[usize::from(!ate)..], &[cell]].concat();
            let left = apples.iter().copied().filter(|&apple| apple != cell).collect();
            same(outcome(ate, &moved, left), slither(snake, apples, cell))
        });
    }
}

pub mod bites_itself {
    use super::*;

    // Wanted: a function `bites_itself` that takes a shared reference to a list of `Point`s, and
    // returns a `bool`.
    fn bites_itself(snake: Vec<Point>) -> bool {
        yours::bites_itself(&snake)
    }

    /// The head is compared with every other part.
    pub fn check(task: Task) {
        let examples = [
            (points(&[(0, 0), (1, 0)]), Point::new(2, 0)),
            (points(&[(0, 0), (1, 0), (1, 1), (0, 1)]), Point::new(0, 0)),
            (points(&[]), Point::new(1, 1)),
        ];
        task.check(examples, moves(), |case, (body, head)| {
            let snake = [&body[..], &[head]].concat();
            case.show(format!("bites_itself for {}\n{}", list(&snake), picture(&snake, &[])));
            same(body.contains(&head), bites_itself(snake))
        });
    }
}

pub mod plant_apples {
    use super::*;

    // Forbidden: apples.clone apples.to_vec apples.to_owned
    // Wanted: a function `plant_apples` that takes a `usize`, and returns a `Vec<Point>`.
    fn plant_apples(rows: usize) -> Vec<Point> {
        yours::plant_apples(rows)
    }

    /// Every apple has its mirror image.
    pub fn check(task: Task) {
        task.check([1], 0..=4_usize, |case, rows| {
            case.show(format!("plant_apples({rows})"));
            let is_apple = |cell: &Point| {
                (1..=rows).contains(&cell.y) && (cell.x == cell.y + 1 || cell.x + cell.y == 10)
            };
            let expected = Size::new(12, 7).points().filter(is_apple).collect();
            same(sorted(expected), sorted(plant_apples(rows)))
        });
    }
}
