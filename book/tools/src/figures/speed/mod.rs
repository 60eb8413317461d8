//! Figures for chapter 27: how each fast search works, and how fast it is.

mod bar_chart;

use gridquest::bfs::shortest_path;
use gridquest::coordinates::{Point, Size};
use gridquest::distance::city_blocks;
use gridquest::grid::Grid;
use gridquest::path::Direction;
use gridquest::search::{Algorithm, Moves, Searcher};

use super::Figure;
use super::canvas::{CELL, Canvas, Fill, Position, middle, style};

pub const FIGURES: &[Figure] = &[
    ("median", median),
    ("flat-map", flat_map),
    ("rounds", rounds),
    ("rooms", rooms),
    ("tile", tile),
    ("landmark", landmark),
    ("subgoals", subgoals),
    ("speed-chart", bar_chart::draw),
];

/// A map written as rows with `/` between them, in which `@` is the start and `$` the goal.
struct TextMap {
    marks: Grid<char>,
    open: Grid<bool>,
}

impl TextMap {
    fn new(rows: &str) -> TextMap {
        let marks = Grid::from_rows(rows.split('/').map(|row| row.chars().collect()).collect());
        let marks: Grid<char> = marks.expect("no row is ragged");
        TextMap { open: Grid::from_fn(marks.size(), |cell| marks[cell] != '#'), marks }
    }

    fn find(&self, mark: char) -> Point {
        self.marks.size().points().find(|&cell| self.marks[cell] == mark).expect("it is there")
    }

    fn moves(&self, from: char, to: Point) -> usize {
        shortest_path(self.find(from), to, &self.open).expect("all is in reach").moves.len()
    }

    /// The cells of the path that `fast` finds.
    fn path(&self, moves: Moves) -> Vec<Point> {
        let mut searcher = Searcher::new(&self.open, Algorithm::Fast, moves).expect("it is small");
        let path = searcher.find(self.find('@'), self.find('$'));
        path.and_then(|path| path.cells()).expect("there is a path")
    }

    /// Draws the walls and the marks, and leaves each plain cell to `plain`.
    fn draw(&self, canvas: &mut Canvas, at: Position, plain: impl Fn(Point) -> (Fill, String)) {
        canvas.cells(at, self.open.size(), |cell| match self.marks[cell] {
            '.' => plain(cell),
            '#' => style(Fill::Bad, '#'),
            mark => style(Fill::Gold, mark),
        });
    }
}

/// Draws a path as an arrow that stops short of the marks at its ends.
fn draw_path(canvas: &mut Canvas, at: Position, cells: &[Point]) {
    let mut positions: Vec<Position> =
        cells.iter().map(|cell| middle(at, cell.x, cell.y)).collect();
    let last = positions.len() - 1;
    for (end, next) in [(0, 1), (last, last - 1)] {
        let (a, b) = (positions[end], positions[next]);
        positions[end] = (a.0.midpoint(b.0), a.1.midpoint(b.1));
    }
    canvas.arrow(&positions);
}

fn median() -> String {
    let laps = [4, 4, 5, 6, 31];
    let mut canvas = Canvas::default();
    for (row, millis) in laps.into_iter().enumerate() {
        let fill = if row == laps.len() / 2 { Fill::Gold } else { Fill::Water };
        canvas.boxed((1, 1 + row * (CELL + 4)), 16 * millis, fill, format!("{millis} ms"));
    }
    let caption = format!(
        "Suppose that one of five laps is interrupted. The mean is {} ms, like no lap at all. \
         The median is {} ms.",
        laps.iter().sum::<usize>() / laps.len(),
        laps[laps.len() / 2]
    );
    canvas.figure((500, laps.len() * (CELL + 4)), &caption)
}

fn flat_map() -> String {
    let map = TextMap::new("######/#..#.#/#....#/#....#/######");
    let (size, mut canvas) = (map.open.size(), Canvas::default());
    let fill = |number: usize| match number {
        14 => Fill::Gold,
        8 | 13 | 15 | 20 => Fill::Ring,
        _ if map.open[Point::new(number % size.width, number / size.width)] => Fill::Plain,
        _ => Fill::Bad,
    };
    canvas.cells((235, 4), size, |cell| {
        let number = cell.y * size.width + cell.x;
        style(fill(number), number)
    });
    canvas.cells((1, 160), Size::new(24, 1), |cell| style(fill(cell.x), cell.x));
    canvas.text((640, 173), "…");
    let caption = "A map of 4 × 3 with a wall round it, and the same cells as one list. \
        The stride is 6, so the neighbours of 14 are 15, 13, 20 and 8.";
    canvas.figure((654, 190), caption)
}

fn rounds() -> String {
    let map = TextMap::new(
        "............/......#...../.@....#...../......#...$./......#...../......#...../............",
    );
    let (start, goal) = (map.find('@'), map.find('$'));
    let round =
        |cell| (map.moves('@', cell) + city_blocks(cell, goal) - city_blocks(start, goal)) / 2;
    let mut canvas = Canvas::default();
    map.draw(&mut canvas, (1, 1), |cell| match round(cell) {
        0 => style(Fill::Ring, 0),
        later if later <= round(goal) => style(Fill::Water, later),
        _ => style(Fill::Plain, ""),
    });
    let caption = format!(
        "Each cell's round: how many steps away from the nut it takes to get there. \
         The nut is in round {}, so no later round is needed.",
        round(goal)
    );
    canvas.figure((12 * CELL + 2, 7 * CELL + 2), &caption)
}

/// The first and last column of the run of open cells that a cell is in.
fn run(open: &Grid<bool>, cell: Point) -> Option<(usize, usize)> {
    let is_open = |&x: &usize| open.get(Point::new(x, cell.y)) == Some(&true);
    (0..=cell.x).rev().take_while(is_open).last().zip((cell.x..).take_while(is_open).last())
}

/// The top left cell of a cell's room.
fn room(open: &Grid<bool>, cell: Point) -> Option<Point> {
    let span = run(open, cell)?;
    let alike = (0..=cell.y).rev().take_while(|&y| run(open, Point::new(cell.x, y)) == Some(span));
    Some(Point::new(span.0, alike.last()?))
}

fn rooms() -> String {
    let map = TextMap::new(
        ".@..#...#.../....#...#.../##.###.###.#/............/#..######..#/#..######..#/............/##.#####.###/....#......./....#......$",
    );
    let (open, size) = (&map.open, map.open.size());
    let rooms: Vec<Point> = size.points().filter(|&cell| room(open, cell) == Some(cell)).collect();
    let letter = |cell| {
        let index = rooms.iter().position(|&corner| Some(corner) == room(open, cell));
        char::from(b'A' + index.unwrap_or_default() as u8)
    };
    let doors = |corner: Point, among: &[Point]| {
        let cells = size.points().filter(|&cell| room(open, cell) == Some(corner));
        let beside = cells.flat_map(|cell| {
            Direction::STRAIGHT.map(|direction| room(open, direction.step(cell)?))
        });
        let beside: Vec<Point> = beside.flatten().collect();
        among.iter().filter(|&other| *other != corner && beside.contains(other)).count()
    };
    let mut on_loops = rooms.clone();
    while let Some(dead_end) = on_loops.iter().position(|&corner| doors(corner, &on_loops) == 1) {
        on_loops.remove(dead_end);
    }

    let (mut canvas, right) = (Canvas::default(), (13 * CELL + 1, 1));
    map.draw(&mut canvas, (1, 1), |cell| {
        let shade = [Fill::Water, Fill::Ring][room(open, cell).map_or(0, |corner| {
            let mut tops: Vec<usize> = rooms.iter().map(|other| other.y).collect();
            tops.dedup();
            tops.iter().filter(|&&top| top < corner.y).count() % 2
        })];
        style(shade, letter(cell))
    });
    map.draw(&mut canvas, right, |cell| {
        let is_on_loop = room(open, cell).is_some_and(|corner| on_loops.contains(&corner));
        style(if is_on_loop { Fill::Ring } else { Fill::Plain }, "")
    });
    draw_path(&mut canvas, right, &map.path(Moves::Straight));
    let caption = format!(
        "Left: {} open cells make {} rooms. Right: all but the {} shaded rooms are dead ends, \
         so there is only one choice to make.",
        size.points().filter(|&cell| open[cell]).count(),
        rooms.len(),
        on_loops.len()
    );
    canvas.figure((25 * CELL + 2, 10 * CELL + 2), &caption)
}

fn tile() -> String {
    const WALLS: u64 = 0x0010_0240_0800_2400;
    const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
    let step = |bits: u64| (bits | (bits << 1 & !LEFT_EDGE) | bits << 8) & !WALLS;
    let mut canvas = Canvas::default();
    for (index, steps) in [3, 4, 5].into_iter().enumerate() {
        let before = (1..steps).fold(1, |bits, _| step(bits));
        let left = 1 + index * 9 * CELL;
        canvas.cells((left, 1), Size::new(8, 8), |cell| match 1 << (cell.y * 8 + cell.x) {
            bit if WALLS & bit != 0 => style(Fill::Bad, '#'),
            bit if before & bit != 0 => style(Fill::Water, 1),
            bit if step(before) & bit != 0 => style(Fill::Ring, 1),
            _ => style(Fill::Plain, 0),
        });
        canvas.text((left + 4 * CELL, 8 * CELL + 16), format!("after {steps} steps"));
    }
    let caption =
        "One number holds the whole tile. Each step moves every 1 right and down at once.";
    canvas.figure((26 * CELL + 2, 9 * CELL + 2), caption)
}

fn landmark() -> String {
    let map = TextMap::new(
        "......@#$.../.......#..../L......#..../.......#..../.......#..../............",
    );
    let (start, goal) = (map.find('@'), map.find('$'));
    let mut canvas = Canvas::default();
    map.draw(&mut canvas, (1, 1), |cell| style(Fill::Water, map.moves('L', cell)));
    let (near, far) = (map.moves('L', start), map.moves('L', goal));
    let caption = format!(
        "The squirrel is {near} moves from the landmark L and the nut is {far}, so they are at \
         least {} apart. The Manhattan distance is {}, and the truth is {}.",
        far - near,
        city_blocks(start, goal),
        map.moves('@', goal)
    );
    canvas.figure((12 * CELL + 2, 6 * CELL + 2), &caption)
}

fn subgoals() -> String {
    let map = TextMap::new(
        "..........#......./..........#......$/..........#......./................../......#.........../......#.........../@.....#...........",
    );
    let is_corner = |cell: Point| {
        let touches = |diagonal: &Direction| {
            let Some(Point { x, y }) = diagonal.step(cell) else { return false };
            let around = [Point { x, y }, Point { x, ..cell }, Point { y, ..cell }];
            around.map(|cell| map.open.get(cell)) == [Some(&false), Some(&true), Some(&true)]
        };
        Direction::ALL[4..].iter().any(touches)
    };
    let mut canvas = Canvas::default();
    map.draw(&mut canvas, (1, 1), |cell| {
        style(if is_corner(cell) { Fill::Ring } else { Fill::Plain }, "")
    });
    draw_path(&mut canvas, (1, 1), &map.path(Moves::Diagonal));
    let caption = "The shaded cells are the corners. From one to the next, a path needs only a \
        diagonal run and a straight one.";
    canvas.figure((18 * CELL + 2, 7 * CELL + 2), caption)
}
