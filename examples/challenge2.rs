// Challenge 2: Snake

use gridquest::console::Console;
use gridquest::coordinates::Point; // The library's Point has an x and a y, just as ours has.

const WIDTH: usize = 12;
const HEIGHT: usize = 7;

// Task 1: slither (write, 3 points)
// After `let mut snake = vec![Point { x: 1, y: 1 }];
// slither(&mut snake, &mut vec![], Point { x: 2, y: 1 });`, `snake` gives `[Point { x: 2, y: 1 }]`.
// A snake is a list of points, with its tail first and its head last. Write a function `slither`
// that takes the snake, a list of apples (points too, no two alike), and the point that the head
// moves to. It changes the caller's lists. That point becomes the new head. If an apple lies
// there, the apple goes and the tail stays, so the snake grows. If not, the snake loses its tail
// cell. It returns whether an apple was eaten.

/// Moves the snake one step. Both lists may change in length, so a slice would not do for either.
fn slither(snake: &mut Vec<Point>, apples: &mut Vec<Point>, cell: Point) -> bool {
    // No cell of the body has to move: adding a head and removing the tail looks just the same.
    snake.push(cell);
    for index in 0..apples.len() {
        if apples[index] == cell {
            apples.remove(index);
            return true;
        }
    }
    snake.remove(0);
    false
}

// End of task 1.

// Task 2: bites_itself (write, 3 points)
// `bites_itself(&vec![Point { x: 1, y: 1 }, Point { x: 2, y: 1 }])` gives `false`.
// Write a function `bites_itself` that borrows a snake, only to read it. It returns whether the
// head is on the same cell as any other part of the snake. A snake always has a head, but it may
// have nothing else.

/// Is the head on the body? This only reads, so it takes a slice. A `&Vec<Point>` would also work.
fn bites_itself(snake: &[Point]) -> bool {
    let head = snake[snake.len() - 1];
    // The head always matches itself, so it is the second match that counts. Looping over every
    // index but the last would do as well.
    let mut matches = 0;
    for &part in snake {
        if part == head {
            matches += 1;
        }
    }
    matches > 1
}

// End of task 2.

// Task 3: plant_apples (fix, 2 points)
// `plant_apples(3).len()` gives `6`.
// `plant_apples` should return a slanting line of apples, and also the mirror image of each, in
// any order. The borrow checker refuses it. Read the error, and make it compile without making a
// copy of the list.

/// Two apples in each of the first few rows, in the shape of a V.
fn plant_apples(rows: usize) -> Vec<Point> {
    let mut apples = Vec::new();
    for row in 0..rows {
        apples.push(Point { x: row + 2, y: row + 1 });
    }
    // A loop over `&apples` borrows the list until it ends, so nothing may push to it. A range
    // borrows nothing, and its end is worked out once, before the list grows. Pushing each mirror
    // image in the first loop would work too.
    for index in 0..apples.len() {
        let apple = apples[index];
        apples.push(Point { x: WIDTH - 1 - apple.x, y: apple.y });
    }
    apples
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

// The directions lie as they do on a number pad.
const UP: usize = 8;
const DOWN: usize = 2;
const LEFT: usize = 4;
const RIGHT: usize = 6;

fn step(from: Point, direction: usize) -> Point {
    if direction == UP {
        Point { x: from.x, y: from.y - 1 }
    } else if direction == DOWN {
        Point { x: from.x, y: from.y + 1 }
    } else if direction == LEFT {
        Point { x: from.x - 1, y: from.y }
    } else {
        Point { x: from.x + 1, y: from.y }
    }
}

fn is_wall(cell: Point) -> bool {
    cell.x == 0 || cell.x == WIDTH - 1 || cell.y == 0 || cell.y == HEIGHT - 1
}

fn show(console: &mut Console, snake: &[Point], apples: &[Point]) {
    for y in 0..HEIGHT {
        let mut line = String::new();
        for x in 0..WIDTH {
            let cell = Point { x, y };
            let symbol = if is_wall(cell) {
                "#"
            } else if cell == snake[snake.len() - 1] {
                "@"
            } else if snake.contains(&cell) {
                "o"
            } else if apples.contains(&cell) {
                "*"
            } else {
                "."
            };
            line = format!("{line}{symbol}");
        }
        console.say(line);
    }
}

fn ask_direction(console: &mut Console, straight_on: usize) -> usize {
    let prompt = "Up (8), down (2), left (4) or right (6)?";
    let mut key = console.ask_number(prompt, straight_on);
    while key != UP && key != DOWN && key != LEFT && key != RIGHT {
        console.say("That is no direction.");
        key = console.ask_number(prompt, straight_on);
    }
    key
}

pub fn play(console: &mut Console) {
    let mut snake = vec![Point { x: 1, y: 4 }, Point { x: 2, y: 4 }, Point { x: 3, y: 4 }];
    let mut apples = plant_apples(3);
    let mut direction = RIGHT;
    show(console, &snake, &apples);

    while !apples.is_empty() {
        direction = ask_direction(console, direction);
        let cell = step(snake[snake.len() - 1], direction);
        if is_wall(cell) {
            console.say("Thud! You hit the wall.");
            return;
        }
        if slither(&mut snake, &mut apples, cell) {
            console.say(format!("Crunch! You are {} cells long.", snake.len()));
        }
        show(console, &snake, &apples);
        if bites_itself(&snake) {
            console.say("Ouch! You bit yourself.");
            return;
        }
    }
    console.say("You ate every apple!");
}

fn main() {
    gridquest::console::run(play);
}
