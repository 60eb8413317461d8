//! Drawing a level as text.

use super::pathfinder::steps;
use super::{Level, Map, Sprite, messages};
use crate::console::{Console, Style};
use crate::coordinates::{Point, Size};
use crate::grid::Grid;
use crate::path::{Direction, Path};

/// What the marks mean.
pub const LEGEND: &str = "@ is the squirrel, $ is the nut and # is a wall.";

/// The part of a larger map that a player sees.
const VIEWPORT: Size = Size::new(70, 21);

/// The longest side that is drawn whole, cell for cell.
const MAX_FULL_SIDE: usize = 120;

/// What the mark for mud means, on a map that has some.
pub fn mud_legend(level: &Level) -> Option<String> {
    let costs = messages::mud_costs(&level.map)?;
    Some(format!("~ is mud, where a move costs {costs} fuel."))
}

/// One cell of a drawing.
#[derive(Clone, Copy)]
pub struct Mark(pub char, pub Option<Style>);

pub fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Right => '→',
        Direction::Left => '←',
        Direction::Down => '↓',
        Direction::Up => '↑',
        Direction::DownRight => '↘',
        Direction::UpLeft => '↖',
        Direction::DownLeft => '↙',
        Direction::UpRight => '↗',
    }
}

fn ground(map: &Map, cell: Point) -> Mark {
    match map.tile(cell).sprite() {
        Sprite::RedBrick => Mark('#', Some(Style::Miss)),
        Sprite::GreyBrick => Mark('#', None),
        _ if map.costs()[cell] > 1 => Mark('~', Some(Style::Mud)),
        _ => Mark('.', Some(Style::Faint)),
    }
}

/// All that stands on the ground. Later marks cover earlier ones.
fn marks(
    level: &Level,
    squirrel: Point,
    path: Option<&Path>,
) -> impl Iterator<Item = (Point, Mark)> {
    let arrows = path.into_iter().flat_map(steps);
    let ends = [(level.nut, '$'), (squirrel, '@')];
    let arrows = arrows.map(|(cell, to)| (cell, Mark(arrow(to), Some(Style::Good))));
    arrows.chain(ends.map(|(cell, symbol)| (cell, Mark(symbol, Some(Style::Clue)))))
}

/// Draws the marks that `locate` finds room for, over the ground.
fn painted(
    console: &Console,
    mut grid: Grid<Mark>,
    marks: impl Iterator<Item = (Point, Mark)>,
    locate: impl Fn(Point) -> Option<Point>,
) -> Grid<String> {
    let size = grid.size();
    for (cell, mark) in marks {
        if let Some(at) = locate(cell).filter(|&at| size.contains(at)) {
            grid[at] = mark;
        }
    }
    Grid::from_fn(size, |cell| match grid[cell] {
        Mark(symbol, Some(style)) => console.paint(style, symbol),
        Mark(symbol, None) => symbol.to_string(),
    })
}

fn without_rulers(grid: &Grid<String>) -> String {
    grid.rows().map(|row| row.concat() + "\n").collect()
}

/// The whole map. One that is large, or wider than the terminal, is shrunk.
pub fn whole(console: &Console, level: &Level, squirrel: Point, path: Option<&Path>) -> String {
    all_of(console, &level.map, marks(level, squirrel, path))
}

fn all_of(console: &Console, map: &Map, marks: impl Iterator<Item = (Point, Mark)>) -> String {
    let most = Size::new(MAX_FULL_SIDE.min(console.room()), MAX_FULL_SIDE);
    let (grid, scale) = map.shrunk(most, |cell| ground(map, cell));
    let shrink = |cell: Point| Some(Point::new(cell.x / scale, cell.y / scale));
    let grid = painted(console, grid, marks, shrink);
    match scale {
        1 if grid.width_with_rulers() <= console.room() => grid.with_rulers(),
        1 => without_rulers(&grid),
        _ => format!("{}Each mark stands for {scale} × {scale} cells.", without_rulers(&grid)),
    }
}

/// As much of the map as fits a terminal, with the squirrel in it.
pub fn nearby(console: &Console, level: &Level, squirrel: Point, path: Option<&Path>) -> String {
    around(console, &level.map, squirrel, marks(level, squirrel, path))
}

/// The same, with any marks. Later ones cover earlier ones.
pub fn around(
    console: &Console,
    map: &Map,
    squirrel: Point,
    marks: impl Iterator<Item = (Point, Mark)>,
) -> String {
    let all = map.size();
    let width = all.width.min(VIEWPORT.width).min(console.room());
    let size = Size::new(width, all.height.min(VIEWPORT.height));
    if size == all {
        return all_of(console, map, marks);
    }
    let left = squirrel.x.saturating_sub(size.width / 2).min(all.width - size.width);
    let top = squirrel.y.saturating_sub(size.height / 2).min(all.height - size.height);
    let grid = Grid::from_fn(size, |at| ground(map, Point::new(left + at.x, top + at.y)));
    let shift = |cell: Point| Some(Point::new(cell.x.checked_sub(left)?, cell.y.checked_sub(top)?));
    let grid = without_rulers(&painted(console, grid, marks, shift));
    let (first, last) =
        (Point::new(left, top), Point::new(left + size.width - 1, top + size.height - 1));
    format!("{grid}This is {first} to {last} of a map of {all}.")
}
