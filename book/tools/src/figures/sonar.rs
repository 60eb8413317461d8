//! Figures about Sonar Treasure Hunt.

use gridquest::coordinates::{Point, Size};
use gridquest::distance::round;

use super::Figure;
use super::canvas::Fill::{Bad, Gold, Plain, Ring, Water};
use super::canvas::{Canvas, style};

pub const FIGURES: &[Figure] = &[
    ("crossing", crossing),
    ("listening-again", listening_again),
    ("move-checks", checks),
    ("game-loop", game_loop),
    ("shrinking", shrinking),
    ("crossing-off", crossing_off),
];

const DEVICES: [Point; 2] = [Point::new(4, 4), Point::new(10, 5)];
const CHEST: Point = Point::new(8, 2);

/// How many of the two devices have this cell on their ring.
fn rings_through(cell: Point) -> usize {
    let on_ring = |&&device: &&Point| round(device, cell) == round(device, CHEST);
    DEVICES.iter().filter(on_ring).count()
}

fn crossing() -> String {
    let mut canvas = Canvas::default();
    canvas.board((24, 22), Size::new(16, 10), |cell| match rings_through(cell) {
        _ if DEVICES.contains(&cell) => style(Plain, round(cell, CHEST)),
        0 => style(Water, ""),
        1 => style(Ring, "·"),
        _ => style(Gold, "?"),
    });
    let caption = "Two devices, two rings. If both hear the same chest, it lies where they cross.";
    canvas.figure((450, 290), caption)
}

fn crossing_off() -> String {
    let mut canvas = Canvas::default();
    canvas.board((24, 22), Size::new(16, 10), |cell| {
        let too_near = |&device: &Point| round(device, cell) < round(device, CHEST);
        match rings_through(cell) {
            _ if DEVICES.contains(&cell) => style(Plain, round(cell, CHEST)),
            _ if DEVICES.iter().any(too_near) => style(Plain, "×"),
            0 => style(Water, ""),
            1 => style(Ring, "*"),
            _ => style(Gold, "**"),
        }
    });
    let caption = "A × is too near to hold a chest. The other cells get a star for each ring.";
    canvas.figure((450, 290), caption)
}

fn listening_again() -> String {
    let (device, near, far) = (Point::new(1, 1), Point::new(3, 1), Point::new(8, 2));
    let mut canvas = Canvas::default();
    let mut draw = |left: usize, title: &str, devices: &[Point], chests: &[Point]| {
        canvas.text((left + 130, 144), title);
        canvas.board((left, 22), Size::new(10, 4), |cell| {
            match chests.iter().map(|&chest| round(cell, chest)).min() {
                Some(0) => style(Gold, "$"),
                Some(nearest) if devices.contains(&cell) => style(Ring, nearest),
                _ => style(Water, ""),
            }
        });
    };
    draw(24, "One device hears the near chest", &[device], &[near, far]);
    draw(340, "A second device has raised it", &[device, near], &[far]);
    canvas.figure((610, 158), "After a find, both devices hear the chest that is left.")
}

fn checks() -> String {
    let checks = [
        ("two words?", "\"3\""),
        ("all digits?", "\"-1 0\""),
        ("on board?", "\"60 0\""),
        ("free?", "a repeat"),
    ];
    let mut canvas = Canvas::default();
    canvas.code((26, 23), "line");
    for (index, (condition, refused)) in checks.into_iter().enumerate() {
        let left = 78 + 134 * index;
        canvas.arrow(&[(left - 26, 23), (left - 3, 23)]);
        canvas.boxed((left, 10), 108, Water, condition);
        canvas.arrow(&[(left + 54, 36), (left + 54, 73)]);
        canvas.text((left + 70, 54), "no");
        canvas.boxed((left + 24, 76), 60, Bad, "Err");
        canvas.code((left + 54, 118), refused);
    }
    canvas.arrow(&[(588, 23), (611, 23)]);
    canvas.boxed((614, 10), 50, Gold, "Ok");
    canvas.figure((670, 132), "A line must pass four checks. Each has its own error message.")
}

fn game_loop() -> String {
    let mut canvas = Canvas::default();
    for (index, step) in ["status?", "ask", "drop", "draw"].into_iter().enumerate() {
        let left = 60 + 140 * index;
        canvas.boxed((left, 40), 80, if index == 0 { Ring } else { Water }, step);
        canvas.arrow(&[(left - if index == 0 { 40 } else { 60 }, 53), (left - 3, 53)]);
    }
    canvas.ruler((170, 42), "Playing");
    canvas.arrow(&[(520, 40), (520, 12), (100, 12), (100, 37)]);
    for (from, left, fill, end) in [(80, 20, Gold, "Won"), (120, 110, Bad, "Lost")] {
        canvas.arrow(&[(from, 66), (left + 35, 107)]);
        canvas.boxed((left, 110), 70, fill, end);
    }
    canvas.arrow(&[(240, 66), (240, 107)]);
    canvas.boxed((205, 110), 70, Plain, "quit");
    canvas.figure((580, 144), "The game loop, and the three ways out of it.")
}

fn shrinking() -> String {
    let mut canvas = Canvas::default();
    let cases: [(_, _, &[_]); 3] = [
        (10, 10, &[(6, 1), (1, 0), (8, 2), (3, 2), (4, 0)]),
        (320, 6, &[(3, 1), (0, 0), (5, 2)]),
        (526, 3, &[(1, 1)]),
    ];
    for (left, width, chests) in cases {
        canvas.cells((left, 4), Size::new(width, 3), |cell| {
            match chests.iter().position(|&chest| chest == (cell.x, cell.y)) {
                Some(0) => style(Bad, "$$"),
                Some(_) => style(Gold, "$"),
                None => style(Water, ""),
            }
        });
    }
    canvas.arrow(&[(278, 43), (312, 43)]);
    canvas.arrow(&[(484, 43), (518, 43)]);
    canvas
        .figure((614, 88), "Shrinking: a failing case gets smaller for as long as it still fails.")
}
