//! A level, drawn in text.

use super::{Level, Sprite};
use crate::console::{Console, Style};
use crate::coordinates::{Point, Size};
use crate::grid::Grid;
use crate::path::{Direction, Path};

/// What the marks mean.
pub const KEY: &str = "@ is the squirrel, $ is the nut and # is a wall.";

/// The part of a larger map that a player sees.
const VIEW: Size = Size::new(70, 21);

/// The longest side that is drawn whole, cell for cell.
const WHOLE: usize = 120;

/// One cell of a chart.
#[derive(Clone, Copy)]
struct Mark(char, Option<Style>);

/// Each move of a path, with the cell that it leaves.
pub fn arrows(path: &Path) -> impl Iterator<Item = (Point, Direction)> {
    path.moves.iter().scan(path.start, |cell, &direction| {
        let from = *cell;
        *cell = direction.step(from)?;
        Some((from, direction))
    })
}

fn arrow(direction: Direction) -> char {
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

fn ground(level: &Level, cell: Point) -> Mark {
    match level.map.tile(cell).sprite() {
        Sprite::RedBrick => Mark('#', Some(Style::Miss)),
        Sprite::GreyBrick => Mark('#', None),
        _ => Mark('.', Some(Style::Faint)),
    }
}

/// All that stands on the ground. Later marks cover earlier ones.
fn marks(
    level: &Level,
    squirrel: Point,
    way: Option<&Path>,
) -> impl Iterator<Item = (Point, Mark)> {
    let steps = way.into_iter().flat_map(arrows);
    let ends = [(level.nut, '$'), (squirrel, '@')];
    let steps = steps.map(|(cell, to)| (cell, Mark(arrow(to), Some(Style::Good))));
    steps.chain(ends.map(|(cell, symbol)| (cell, Mark(symbol, Some(Style::Clue)))))
}

/// Draws the marks that `place` finds room for, over the ground.
fn painted(
    console: &Console,
    mut chart: Grid<Mark>,
    marks: impl Iterator<Item = (Point, Mark)>,
    place: impl Fn(Point) -> Option<Point>,
) -> Grid<String> {
    let size = chart.size();
    for (cell, mark) in marks {
        if let Some(at) = place(cell).filter(|&at| size.contains(at)) {
            chart[at] = mark;
        }
    }
    Grid::from_fn(size, |cell| match chart[cell] {
        Mark(symbol, Some(style)) => console.paint(style, symbol),
        Mark(symbol, None) => symbol.to_string(),
    })
}

fn without_rulers(chart: &Grid<String>) -> String {
    chart.rows().map(|row| row.concat() + "\n").collect()
}

/// The whole map. A large one is shrunk.
pub fn whole(console: &Console, level: &Level, squirrel: Point, way: Option<&Path>) -> String {
    let (chart, scale) = level.map.shrunk(WHOLE, |cell| ground(level, cell));
    let shrink = |cell: Point| Some(Point::new(cell.x / scale, cell.y / scale));
    let chart = painted(console, chart, marks(level, squirrel, way), shrink);
    if scale == 1 {
        return chart.with_rulers();
    }
    format!("{}Each mark stands for {scale} × {scale} cells.", without_rulers(&chart))
}

/// As much of the map as fits a terminal, with the squirrel in it.
pub fn nearby(console: &Console, level: &Level, squirrel: Point, way: Option<&Path>) -> String {
    let all = level.map.size();
    let size = Size::new(all.width.min(VIEW.width), all.height.min(VIEW.height));
    if size == all {
        return whole(console, level, squirrel, way);
    }
    let left = squirrel.x.saturating_sub(size.width / 2).min(all.width - size.width);
    let top = squirrel.y.saturating_sub(size.height / 2).min(all.height - size.height);
    let chart = Grid::from_fn(size, |at| ground(level, Point::new(left + at.x, top + at.y)));
    let shift = |cell: Point| Some(Point::new(cell.x.checked_sub(left)?, cell.y.checked_sub(top)?));
    let chart = without_rulers(&painted(console, chart, marks(level, squirrel, way), shift));
    let (first, last) =
        (Point::new(left, top), Point::new(left + size.width - 1, top + size.height - 1));
    format!("{chart}This is {first} to {last} of a map of {all}.")
}
