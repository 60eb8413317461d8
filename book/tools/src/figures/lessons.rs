//! Figures about coordinates, lists, distance and grids.

use gridquest::coordinates::{Point, Size};
use gridquest::{distance, lists};

use super::Figure;
use super::canvas::Fill::{Bad, Gold, Plain, Ring, Water};
use super::canvas::{CELL, Canvas, middle, one_marked, style};

pub const FIGURES: &[Figure] = &[
    ("axes", axes),
    ("remove-first", remove_first),
    ("list-of-lists", list_of_lists),
    ("rulers", rulers),
    ("hat", drawing_cells),
    ("differences", differences),
    ("rings", rings),
    ("flat-grid", flat_grid),
];

fn axes() -> String {
    let (size, point) = (Size::new(7, 5), Point::new(4, 1));
    let flipped = size.flip(point).expect("the point is on the board");
    let mut canvas = Canvas::default();
    canvas.board((60, 50), size, one_marked(point, '@'));
    canvas.arrow(&[(60, 20), (225, 20)]);
    canvas.code((237, 20), "x");
    canvas.arrow(&[(28, 50), (28, 160)]);
    canvas.code((28, 174), "y");
    canvas.text((151, 238), format!("Screen axes: {point}"));

    let corner = (370, 50);
    canvas.cells(corner, size, one_marked(point, '@'));
    for x in 0..size.width {
        canvas.ruler((middle(corner, x, 0).0, 190), x);
    }
    for y in 0..size.height {
        canvas.ruler((360, middle(corner, 0, y).1), size.height - 1 - y);
    }
    canvas.arrow(&[(370, 210), (535, 210)]);
    canvas.code((547, 210), "x");
    canvas.arrow(&[(338, 180), (338, 70)]);
    canvas.code((338, 56), "y");
    canvas.text((461, 238), format!("Maths axes: {flipped}"));
    canvas.figure((580, 252), "One cell, two names. Our games use the axes on the left.")
}

fn remove_first() -> String {
    let mut list = vec![42, 5, 10, 42, 15, 42];
    let mut canvas = Canvas::default();
    let mut boxes: Vec<_> = list.iter().map(|&item| (Water, item)).collect();
    boxes[0].0 = Bad;
    canvas.text((45, 37), "before");
    canvas.list((90, 24), 60, &boxes);

    lists::remove_first(&mut list, &42);
    let boxes: Vec<_> = list.iter().map(|&item| (Water, item)).collect();
    canvas.text((45, 133), "after");
    canvas.list((90, 120), 60, &boxes);
    for index in 0..list.len() {
        canvas.arrow(&[(175 + 60 * index, 56), (128 + 60 * index, 100)]);
    }
    canvas.figure((470, 156), "Removing the first 42. Every later item gets a new index.")
}

fn list_of_lists() -> String {
    let mut canvas = Canvas::default();
    canvas.code((60, 16), "ocean");
    for (y, row) in ["~`~~`", "`~`@~", "~~``~"].iter().enumerate() {
        let top = 40 + 48 * y;
        canvas.boxed((10, top), 100, Plain, format!("ocean[{y}]"));
        canvas.arrow(&[(110, top + 13), (164, top + 13)]);
        let fill = |cell| if cell == '@' { Gold } else { Water };
        let cells: Vec<_> = row.chars().map(|cell| (fill(cell), cell)).collect();
        canvas.list((170, top), 36, &cells);
    }
    canvas.code((450, 92), "ocean[1][3]");
    canvas.text((450, 112), "is the @ at (3, 1)");
    canvas.figure((530, 172), "The first index picks a row, so it is y. The second is x.")
}

fn rulers() -> String {
    let (corner, buoy) = ((44, 62), Point::new(13, 1));
    let size = Size::new(22, 2);
    let mut canvas = Canvas::default();
    canvas.cells(corner, size, one_marked(buoy, '@'));
    canvas.cells((44, 4), size, |cell| match (cell.x, cell.y) {
        (10, 0) => style(Ring, 1),
        (20, 0) => style(Plain, 2),
        (_, 0) => style(Plain, ""),
        (x, _) => style(if x == buoy.x { Ring } else { Plain }, x % 10),
    });
    canvas.cells((12, 62), Size::new(1, 2), |cell| {
        style(if cell.y == buoy.y { Ring } else { Plain }, cell.y)
    });
    canvas.figure((624, 120), "Ten and three make x = 13, and the side gives y = 1.")
}

fn drawing_cells() -> String {
    let mut cells: Vec<Point> = Size::new(3, 2).points().collect();
    let mut canvas = Canvas::default();
    for (turn, index) in [4, 0, 2].into_iter().enumerate() {
        let top = 24 + 58 * turn;
        let mut boxes: Vec<_> = cells.iter().map(|&cell| (Water, cell)).collect();
        boxes[index].0 = Gold;
        canvas.text((36, top + 13), format!("index {index}"));
        canvas.list((74, top), 66, &boxes);
        canvas.text((545, top + 13), format!("a chest at {}", cells.remove(index)));
    }
    canvas.figure((610, 176), "Three draws on a 3 × 2 board. A drawn cell leaves the hat.")
}

fn differences() -> String {
    let (corner, a, b) = ((30, 24), Point::new(1, 1), Point::new(5, 4));
    let mut canvas = Canvas::default();
    canvas.board(corner, Size::new(8, 6), |cell| match cell {
        _ if cell == a => style(Gold, "a"),
        _ if cell == b => style(Gold, "b"),
        _ => style(Water, ""),
    });
    let [from, turn, to] = [(a.x, a.y), (b.x, a.y), (b.x, b.y)].map(|(x, y)| middle(corner, x, y));
    canvas.arrow(&[(from.0 + 13, from.1), turn]);
    canvas.arrow(&[turn, (to.0, to.1 - 13)]);
    canvas.line(&[(from.0 + 13, from.1 + 10), (to.0 - 13, to.1 - 10)]);
    canvas.code(middle(corner, 3, 0), b.x - a.x);
    canvas.code(middle(corner, 6, 2), b.y - a.y);
    canvas.text((400, 80), format!("Square: the larger difference, {}", distance::square(a, b)));
    canvas.text((400, 120), format!("Round: √(4 × 4 + 3 × 3) = {}", distance::round(a, b)));
    canvas.figure((530, 188), "From a to b is 4 across and 3 down.")
}

fn rings() -> String {
    let mut canvas = Canvas::default();
    let mut draw = |left: usize, title: &str, measure: fn(Point, Point) -> usize| {
        canvas.text((left + 9 * CELL / 2, 254), title);
        canvas.cells((left, 4), Size::new(9, 9), |cell| match measure(Point::new(4, 4), cell) {
            0 => style(Gold, 0),
            4 => style(Ring, 4),
            other => style(Water, other),
        });
    };
    draw(10, "Square rings", distance::square);
    draw(290, "Round rings", distance::round);
    canvas.figure((534, 268), "Each cell's distance from the middle. Ring 4 is shaded.")
}

fn flat_grid() -> String {
    let (size, point) = (Size::new(4, 3), Point::new(1, 2));
    let cell = |cell: Point| {
        let letter = char::from(b'a' + (cell.y * size.width + cell.x) as u8);
        style(if cell == point { Gold } else { [Water, Ring][cell.y % 2] }, letter)
    };
    let mut canvas = Canvas::default();
    canvas.board((30, 24), size, cell);
    canvas.arrow(&[(146, 63), (190, 63)]);
    canvas.list((204, 50), 30, &size.points().map(cell).collect::<Vec<_>>());
    canvas.text((384, 98), "(1, 2) is at index 2 × 4 + 1 = 9");
    canvas.figure((574, 116), "The rows of a grid, laid end to end in one list.")
}
