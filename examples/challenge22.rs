// Challenge 22: The forest fire

use std::collections::{HashSet, VecDeque};

use gridquest::console::Console;
use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use gridquest::path::Direction;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// `true` is a tree, and `false` is a clearing, which does not burn.
type Forest = Grid<bool>;

fn trees_beside(forest: &Forest, cell: Point) -> Vec<Point> {
    let mut trees = Vec::new();
    for direction in Direction::STRAIGHT {
        if let Some(next) = direction.step(cell) {
            trees.push(next);
        }
    }
    trees.retain(|&next| forest.get(next) == Some(&true));
    trees
}

// Task 1: burn_times (debug, 2 points)
// After `let forest = Grid::new(Size::new(4, 1), true);`,
// `burn_times(&forest, &[Point::new(0, 0)])[Point::new(3, 0)]` gives `Some(3)`.
// `burn_times` gives the minute at which each tree catches fire. Each spark lights a tree at minute
// 0, and a minute after a tree catches, so do the trees beside it. A player reports: "With one
// spark it is always right. With two, a tree sometimes catches a minute late. And when I tried a
// big forest, the game froze." Find the one cause of both, and fix it.

fn burn_times(forest: &Forest, sparks: &[Point]) -> Grid<Option<u32>> {
    let mut times = Grid::new(forest.size(), None);
    let mut frontier = VecDeque::new();
    // A tree is marked as it joins the queue. If it were marked only as it left, a second neighbour
    // could add it again meanwhile. The copies would multiply, and the last would set its time.
    for &spark in sparks {
        times[spark] = Some(0);
        frontier.push_back((spark, 0));
    }
    while let Some((tree, minute)) = frontier.pop_front() {
        for next in trees_beside(forest, tree) {
            if times[next].is_none() {
                times[next] = Some(minute + 1);
                frontier.push_back((next, minute + 1));
            }
        }
    }
    times
}

// End of task 1.

// Task 2: Jugs (write, 1 point)
// After `let jugs = Jugs { left: 3, right: 0 };`, `HashSet::from([jugs, jugs]).len()` gives `1`.
// Define a struct `Jugs` for the state of the puzzle. Its fields `left` and `right` are the litres
// in each jug, as `u32`s. A state must be copied as freely as a number, and fit in a `HashSet`.

/// A `HashSet` needs `Hash` and `Eq`, and `Eq` needs `PartialEq`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Jugs {
    left: u32,
    right: u32,
}

// End of task 2.

// Task 3: next_states (write, 2 points)
// After `let states = next_states(Jugs { left: 0, right: 5 }, Jugs { left: 3, right: 5 });`,
// `states.contains(&Jugs { left: 3, right: 2 })` gives `true`.
// Write a function `next_states` that takes two `Jugs` by value: the present state, and then the
// state in which both jugs are full. It returns a `Vec` of all the states that are one step away.
// A step fills one jug, or empties one, or pours one into the other until the first is empty or
// the second is full. Any order will do, and so will repeats and steps that change nothing.

/// These are the edges of the graph. Repeats do no harm, since a search skips what it has found.
fn next_states(jugs: Jugs, full: Jugs) -> Vec<Jugs> {
    let Jugs { left, right } = jugs;
    // What is poured is all that one jug has, or all that the other has room for, if that is less.
    let to_right = left.min(full.right - right);
    let to_left = right.min(full.left - left);
    vec![
        Jugs { left: full.left, right },
        Jugs { left, right: full.right },
        Jugs { left: 0, right },
        Jugs { left, right: 0 },
        Jugs { left: left - to_right, right: right + to_right },
        Jugs { left: left + to_left, right: right - to_left },
    ]
}

// End of task 3.

// Task 4: fewest_steps (write, 3 points)
// `fewest_steps(Jugs { left: 3, right: 5 }, 2)` gives `Some(2)`.
// Write a function `fewest_steps` that takes the `Jugs` in which both are full, by value, and then
// a number of litres, as a `u32`. Both jugs start empty. It returns the fewest steps after which
// either jug holds just that many litres, as an `Option<u32>`: `None` if it cannot be done.

/// Breadth-first search finds near states first, so the first that will do is the nearest.
fn fewest_steps(full: Jugs, litres: u32) -> Option<u32> {
    let empty = Jugs { left: 0, right: 0 };
    // A set takes the place of the grid of marks. Each state waits together with its distance.
    // You could also search one whole ring at a time, and count the rings.
    let mut found = HashSet::from([empty]);
    let mut frontier = VecDeque::from([(empty, 0)]);
    while let Some((jugs, steps)) = frontier.pop_front() {
        if jugs.left == litres || jugs.right == litres {
            return Some(steps);
        }
        for next in next_states(jugs, full) {
            // `insert` returns whether the state is new.
            if found.insert(next) {
                frontier.push_back((next, steps + 1));
            }
        }
    }
    None
}

// End of task 4.

// The rest is the game. It compiles when your tasks are done.

const SIZE: Size = Size::new(24, 5);
const HUT: Point = Point::new(23, 2);
const SPARKS: [Point; 2] = [Point::new(0, 2), Point::new(3, 2)];

/// The sizes of the two jugs, and the litres to measure.
const PUZZLES: [(u32, u32, u32); 4] = [(4, 9, 6), (5, 7, 4), (3, 8, 4), (3, 5, 4)];

fn draw(forest: &Forest, times: &Grid<Option<u32>>, now: u32) -> String {
    let mut text = String::new();
    for cell in SIZE.points() {
        if cell.x == 0 {
            text.push('\n');
        }
        text.push(match times[cell] {
            Some(minute) if minute < now => '.',
            Some(minute) if minute == now => '*',
            _ if cell == HUT => 'H',
            _ if forest[cell] => '^',
            _ => ' ',
        });
    }
    text
}

fn ask_step(console: &mut Console, jugs: Jugs, full: Jugs) -> Option<Jugs> {
    let question = format!("You have {} {}. What will they hold next?", jugs.left, jugs.right);
    loop {
        let typed = console.ask_pair(&question)?;
        let is_typed = |next: &Jugs| (next.left as usize, next.right as usize) == typed;
        match next_states(jugs, full).into_iter().find(is_typed) {
            Some(next) => return Some(next),
            None => console.say("No step leads there. Fill a jug, empty one, or pour."),
        }
    }
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    // The hut's row is all trees, so the fire is sure to get there.
    let forest = Grid::from_fn(SIZE, |cell| cell.y == HUT.y || rng.random_ratio(3, 4));
    let times = burn_times(&forest, &SPARKS);
    let arrival = times[HUT].expect("the fire reaches the hut");

    let (left, right, litres) = PUZZLES[console.seed() as usize % PUZZLES.len()];
    let full = Jugs { left, right };
    let fewest = fewest_steps(full, litres).expect("each puzzle can be solved");
    console.say(format!("Fire (*) nears your hut (H)! The pump needs just {litres} litres."));
    console.say(format!("Your jugs hold {left} and {right}. It can be done in {fewest} steps."));

    let mut jugs = Jugs { left: 0, right: 0 };
    for now in arrival - fewest - 2..arrival {
        console.say(draw(&forest, &times, now));
        let Some(next) = ask_step(console, jugs, full) else { return };
        jugs = next;
        if jugs.left == litres || jugs.right == litres {
            console.say("The pump starts. Your hut is saved!");
            return;
        }
    }
    console.say("The fire has reached the hut. Run!");
}

fn main() {
    gridquest::console::run(play);
}
