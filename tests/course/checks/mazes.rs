//! Maps for the quest: random ones, pictures of them, and what the library makes of them.

use std::fmt::Display;

use gridquest::bfs;
use gridquest::coordinates::Point;
use gridquest::grid::Grid;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::check::{Wrong, draw_grid, same, wrong};

/// A map with a start and a goal. Either may be on a wall, or just off the map.
#[derive(Debug, Clone)]
pub struct Maze {
    pub map: Grid<char>,
    pub start: Point,
    pub goal: Point,
}

/// A maze written like `"G.B/..."`, where a `/` ends a row and a dot is grass.
pub fn maze(rows: &str, start: (usize, usize), goal: (usize, usize)) -> Maze {
    let rows = rows.replace('.', "G").split('/').map(|row| row.chars().collect()).collect();
    let (start, goal) = (Point::new(start.0, start.1), Point::new(goal.0, goal.1));
    Maze { map: Grid::from_rows(rows).unwrap(), start, goal }
}

/// The cases that searches most often get wrong.
pub fn traps() -> Vec<Maze> {
    vec![
        maze("...", (0, 0), (2, 0)),
        maze("././.", (0, 2), (0, 0)),
        maze("..", (0, 0), (0, 0)),
        maze(".B./...", (0, 0), (2, 0)),
        maze(".../.../...", (0, 0), (0, 2)),
        maze(".../.../...", (0, 0), (2, 0)),
        maze("...R.", (0, 0), (4, 0)),
        maze("B.", (0, 0), (1, 0)),
        maze(".B", (0, 0), (1, 0)),
        maze("B", (0, 0), (0, 0)),
        maze("..", (0, 0), (2, 0)),
        maze("..", (0, 1), (0, 0)),
        maze(".B/B.", (0, 0), (1, 1)),
        maze(".B./.B.", (2, 0), (0, 1)),
        // A spiral, whose path is long and goes in all four directions.
        maze("...../BBBB./...B./.BBB./.....", (0, 0), (2, 2)),
    ]
}

/// Any maze of up to 8 × 7 cells, with both ends on the map. They are seldom on a wall.
pub fn mazes() -> impl Strategy<Value = Maze> {
    let letters = vec(vec(select(&['G', 'G', 'G', 'G', 'G', 'G', 'B', 'R']), 8), 1..8);
    let end = || (0..56_usize, 0..56_usize, any::<bool>());
    (letters, 1..=8_usize, [end(), end()]).prop_map(|(mut rows, width, ends)| {
        rows.iter_mut().for_each(|row| row.truncate(width));
        let mut map = Grid::from_rows(rows).unwrap();
        let [start, goal] = ends.map(|(x, y, is_cleared)| {
            let cell = Point::new(x % width, y % map.size().height);
            if is_cleared {
                map[cell] = 'G';
            }
            cell
        });
        Maze { map, start, goal }
    })
}

impl Maze {
    pub fn open(&self) -> Grid<bool> {
        Grid::from_fn(self.map.size(), |cell| self.map[cell] == 'G')
    }

    /// The fewest moves from the start to each cell.
    pub fn moves(&self) -> Grid<Option<usize>> {
        let open = self.open();
        let mut search = bfs::Search::new(self.start, &open);
        search.by_ref().for_each(drop);
        Grid::from_fn(open.size(), |cell| Some(search.path_to(cell)?.moves.len()))
    }

    /// The map, with a dot for grass, and the marks that fit on it. It starts on a new line.
    pub fn marked(&self, marks: impl IntoIterator<Item = (Point, char)>) -> String {
        let dotted = |cell| if self.map[cell] == 'G' { '.' } else { self.map[cell] };
        let mut chart = Grid::from_fn(self.map.size(), dotted);
        for (cell, mark) in marks.into_iter().filter(|mark| self.map.size().contains(mark.0)) {
            chart[cell] = mark;
        }
        draw_grid(&chart)
    }

    /// A cell, and what it is on: "(1, 0), a wall".
    pub fn named(&self, cell: Point) -> String {
        match self.map.get(cell) {
            None => format!("{cell}, off the map"),
            Some('G') => cell.to_string(),
            Some(letter) => format!("{cell}, on a wall ({letter})"),
        }
    }

    /// The case, for a function that takes the start alone.
    pub fn with_start(&self, task: impl Display) -> String {
        let (start, chart) = (self.named(self.start), self.marked([(self.start, '@')]));
        format!("{task} with @ at {start}. A dot is grass.\n{chart}")
    }

    /// The case, for a function that takes both ends.
    pub fn with_ends(&self, task: impl Display) -> String {
        let (start, goal) = (self.named(self.start), self.named(self.goal));
        let chart = self.marked([(self.goal, '$'), (self.start, '@')]);
        format!("{task} from @ at {start} to $ at {goal}. A dot is grass.\n{chart}")
    }

    /// Some cells, listed and drawn.
    pub fn showing(&self, cells: &[Point]) -> String {
        format!("{}{}\n", list(cells), self.marked(cells.iter().map(|&cell| (cell, '*'))))
    }

    /// Accepts any shortest path from the start to the goal, or `None` if there is no path.
    pub fn judge(&self, goal: Point, cells: Option<&[Point]>) -> Result<(), Wrong> {
        let got = || cells.map_or("None".to_string(), |cells| self.showing(cells));
        let Some(best) = bfs::shortest_path(self.start, goal, &self.open()) else {
            return same("None", got());
        };
        let best = best.cells().unwrap();
        let is_right = |cells: &[Point]| {
            cells.len() == best.len()
                && (cells[0], cells[cells.len() - 1]) == (self.start, goal)
                && cells.windows(2).all(|pair| self.beside(pair[0]).contains(&pair[1]))
        };
        if cells.is_some_and(is_right) {
            return Ok(());
        }
        wrong(format!("a shortest path, such as {}", self.showing(&best)), got())
    }

    /// The open cells next to a cell: right, left, down and up.
    pub fn beside(&self, cell: Point) -> Vec<Point> {
        let steps = gridquest::path::Direction::STRAIGHT.into_iter().filter_map(|to| to.step(cell));
        steps.filter(|&next| self.map.get(next) == Some(&'G')).collect()
    }
}

/// "[(8, 1), (3, 7)]", cut short if it is very long.
pub fn list(cells: &[Point]) -> String {
    let names: Vec<String> = cells.iter().take(60).map(Point::to_string).collect();
    format!("[{}{}]", names.join(", "), if cells.len() > 60 { ", …" } else { "" })
}

/// The cells row by row, for answers that may come in any order.
pub fn sorted(mut cells: Vec<Point>) -> Vec<Point> {
    cells.sort_by_key(|cell| (cell.y, cell.x));
    cells
}
