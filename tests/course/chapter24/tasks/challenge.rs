//! Checks for challenge 24.

use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use proptest::collection::vec;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

fn points() -> impl Strategy<Value = Point> {
    (0..9_usize, 0..6_usize).prop_map(Point::from)
}

/// The sizes of a world and of its view, and the cells that the player is moved to.
#[derive(Debug, Clone)]
pub struct Walk {
    world: Size,
    view: Size,
    cells: Vec<Point>,
}

/// The middle, no move, each corner, there and back, an even view, and one that fills the world.
fn examples() -> Vec<Walk> {
    let walk = |width, height, cells: &[(usize, usize)]| Walk {
        world: Size::new(7, 5),
        view: Size::new(width, height),
        cells: cells.iter().map(|&cell| cell.into()).collect(),
    };
    vec![
        walk(3, 3, &[(3, 2)]),
        walk(3, 3, &[]),
        walk(3, 3, &[(6, 4)]),
        walk(3, 3, &[(6, 0), (0, 4)]),
        walk(4, 2, &[(3, 2)]),
        walk(7, 5, &[(5, 1)]),
    ]
}

fn walks() -> impl Strategy<Value = Walk> {
    (points(), points(), vec(points(), 0..3)).prop_map(|(last, view, cells)| {
        let world = Size::new(last.x + 1, last.y + 1);
        let inside = |cell: Point| Point::new(cell.x % world.width, cell.y % world.height);
        let view = Size::new(inside(view).x + 1, inside(view).y + 1);
        Walk { world, view, cells: cells.into_iter().map(inside).collect() }
    })
}

impl Walk {
    fn grid(&self) -> Grid<char> {
        let mut letters = ('a'..='z').cycle();
        Grid::from_fn(self.world, |_| letters.next().unwrap())
    }

    fn player(&self) -> Point {
        self.cells.last().copied().unwrap_or(Point::new(0, 0))
    }

    /// Of all the places where the view fits, the one whose middle is nearest to the player.
    fn corner(&self) -> Point {
        let Size { width, height } = self.view;
        let fits =
            |at: &Point| self.world.contains(Point::new(at.x + width - 1, at.y + height - 1));
        let middle = |at: &Point| Point::new(at.x + width / 2, at.y + height / 2);
        let places = self.world.points().filter(fits);
        places.min_by_key(|at| steps(middle(at), self.player())).unwrap()
    }

    fn described(&self) -> String {
        let mut grid = self.grid();
        grid[self.player()] = '@';
        let moves: String = self.cells.iter().map(|cell| format!(", move_to {cell}")).collect();
        let Size { width, height } = self.view;
        format!("a view {width} wide and {height} high, after new{moves}\n{}", draw_grid(&grid))
    }
}

fn steps(a: Point, b: Point) -> usize {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

pub mod nearest {
    use super::*;

    // Wanted: a function `nearest` that takes a `&[Landmark]` and a `Point`, and returns an
    // `Option<&Landmark>`: a reference, and not a copy.
    fn nearest(cells: &[Point], from: Point) -> Option<(Point, bool)> {
        let landmark = |&cell| yours::Landmark { name: "well".to_string(), cell };
        let landmarks: Vec<yours::Landmark> = cells.iter().map(landmark).collect();
        let found: &yours::Landmark = yours::nearest(&landmarks[..], from)?;
        Some((found.cell, landmarks.iter().any(|one| std::ptr::eq(one, found))))
    }

    /// It returns a reference into the slice.
    pub fn check(task: Task) {
        let examples = [vec![(5, 5), (1, 2), (4, 0)], vec![], vec![(2, 2), (3, 0)]];
        let examples =
            examples.map(|cells| (cells.into_iter().map(Point::from).collect(), Point::new(0, 0)));
        task.check(examples, (vec(points(), 0..5), points()), |case, (mut cells, from)| {
            let names: Vec<String> = cells.iter().map(Point::to_string).collect();
            case.show(format!("nearest to {from}, of landmarks at [{}]", names.join(", ")));
            let got = nearest(&cells, from);
            cells.sort_by_key(|&cell| steps(cell, from));
            let shown =
                |cell: Option<Point>| cell.map_or("None".into(), |at| format!("the one at {at}"));
            match (cells.first(), got) {
                (_, Some((_, false))) => wrong("a reference into the slice", "one to a copy"),
                (Some(&best), Some((cell, _))) if steps(cell, from) == steps(best, from) => Ok(()),
                (best, _) => same(shown(best.copied()), shown(got.map(|(cell, _)| cell))),
            }
        });
    }
}

pub mod signpost {
    use super::*;

    // Wanted: a function `signpost` that takes a `&Landmark` and a `Point`, and returns text.
    fn signpost(name: &str, cell: Point, from: Point) -> String {
        let landmark = yours::Landmark { name: name.to_string(), cell };
        yours::signpost(&landmark, from).to_string()
    }

    /// Both messages are kept.
    pub fn check(task: Task) {
        let examples = [(3, 1), (0, 0)].map(|cell| (Point::from(cell), Point::new(0, 0)));
        task.check(examples, (points(), points()), |case, (cell, from)| {
            case.show(format!("signpost from {from}, to the well at {cell}"));
            let expected = match steps(cell, from) {
                0 => "You have found it!".to_string(),
                steps => format!("Steps to the well: {steps}."),
            };
            same(expected, signpost("well", cell, from))?;
            case.end();
            let leaks = every_time(|| {
                let ((), memory) = memory_use(|| drop(signpost("well", cell, from)));
                memory.allocations > memory.deallocations
            });
            if leaks {
                return wrong("text that is freed when it is dropped", "text that stays for ever");
            }
            Ok(())
        });
    }
}

pub mod viewport {
    use super::*;

    // Wanted: a struct `Viewport` with a function `new` that takes a `Grid<char>` by value and a
    // `Size`, and returns a `Viewport`.
    fn new(walk: &Walk) -> yours::Viewport {
        yours::Viewport::new(walk.grid(), walk.view)
    }

    // Wanted: a method `move_to` that takes a `Point`, and changes the `Viewport` in place.
    pub fn after(walk: &Walk) -> yours::Viewport {
        let mut viewport = new(walk);
        for &cell in &walk.cells {
            yours::Viewport::move_to(&mut viewport, cell);
        }
        viewport
    }

    // Wanted: a method `top_left` that only borrows the `Viewport`, and returns a `Point`.
    fn top_left(viewport: &yours::Viewport) -> Point {
        viewport.top_left()
    }

    /// The view follows the player as far as the edges.
    pub fn check(task: Task) {
        task.check(examples(), walks(), |case, walk| {
            case.show(format!("top_left of {}", walk.described()));
            same(walk.corner(), top_left(&after(&walk)))
        });
    }
}

pub mod display {
    // Wanted: the struct of task 3.
    use super::viewport::after;
    use super::*;

    // Wanted: a `Viewport` that implements `Display`, so that `{}` can show it.
    fn shown(walk: &Walk) -> String {
        format!("{}", after(walk))
    }

    /// It shows what is in view inside a border.
    pub fn check(task: Task) {
        task.check(examples(), walks(), |case, walk| {
            case.show(format!("the text of {}", walk.described()));
            let mut grid = walk.grid();
            grid[walk.player()] = '@';
            let (corner, Size { width, height }) = (walk.corner(), walk.view);
            let line =
                |row: &[char]| format!("|{}|\n", String::from_iter(&row[corner.x..][..width]));
            let lines: String = grid.rows().skip(corner.y).take(height).map(line).collect();
            let border = format!("+{:-<width$}+", "");
            same(format!("\n{border}\n{lines}{border}"), format!("\n{}", shown(&walk).trim_end()))
        });
    }
}
