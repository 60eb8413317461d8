//! Chapter 22: Breadth-first search

#[allow(dead_code)]
#[path = "chapter21.rs"]
mod chapter21;
pub use chapter21::*;

use std::collections::VecDeque;

pub use gridquest::coordinates::Size;
use rand::{RngExt, SeedableRng};

pub type GameRng = rand::rngs::Xoshiro256PlusPlus;

/// The cells that are one move away, in the order right, left, down, up.
pub fn neighbours(map: &Map, cell: Point) -> Vec<Point> {
    // `neighbours(&parse_map("BGG").unwrap(), Point::new(1, 0))` gives `[Point { x: 2, y: 0 }]`.
    // Lab (3 points): step in each straight direction, and keep the cells that can be entered.
    let mut cells = Vec::new();
    for direction in Direction::STRAIGHT {
        if let Some(next) = direction.step(cell) {
            cells.push(next);
        }
    }
    cells.retain(|&next| can_move(map, next));
    cells
}

/// Is there any path from the start to the goal? There is none from or to a wall.
pub fn can_solve(map: &Map, start: Point, goal: Point) -> bool {
    // `can_solve(&parse_map("GBG").unwrap(), Point::new(0, 0), Point::new(2, 0))` gives `false`.
    // Lab (6 points): visit the front of a queue, and add its new neighbours at the back.
    if !can_move(map, start) || !can_move(map, goal) {
        return false;
    }
    let mut found = Grid::new(map.size(), false);
    found[start] = true;
    let mut frontier = VecDeque::from([start]);

    while let Some(cell) = frontier.pop_front() {
        if cell == goal {
            return true;
        }
        for next in neighbours(map, cell) {
            if !found[next] {
                found[next] = true;
                frontier.push_back(next);
            }
        }
    }
    false
}

/// A map with so many walls that it is hard to tell whether it can be solved.
pub fn random_quest(size: Size, rng: &mut GameRng) -> Quest {
    let mut map = Grid::from_fn(size, |_| if rng.random_ratio(1, 3) { 'B' } else { 'G' });
    let squirrel = Point::new(1, size.height / 2);
    let nut = Point::new(size.width - 2, size.height / 2);
    map[squirrel] = 'G';
    map[nut] = 'G';
    Quest { map, squirrel, nut, fuel: size.cells() }
}

/// An o for every cell that the squirrel can get to.
pub fn flood(quest: &Quest) -> Vec<(Point, char)> {
    let cells = quest.map.size().points();
    let in_reach = cells.filter(|&cell| can_solve(&quest.map, quest.squirrel, cell));
    in_reach.map(|cell| (cell, 'o')).collect()
}

pub fn play(console: &mut Console) {
    let mut rng = GameRng::seed_from_u64(console.seed());
    let mut score = 0;
    for round in 1..=5 {
        let quest = random_quest(Size::new(8 + 4 * round, 6 + round), &mut rng);
        console.say(format!("Round {round} of 5\n{}", quest.chart(&[])));
        let guess = console.ask_yes_or_no("Can the squirrel (@) reach the nut ($)?");

        let truth = can_solve(&quest.map, quest.squirrel, quest.nut);
        let is_right = guess == truth;
        if is_right {
            score += 1;
        }
        let verdict = if is_right { "Right" } else { "Wrong" };
        let answer = if truth { "it can" } else { "it cannot" };
        console.say(quest.chart(&flood(&quest)));
        console.say(format!("{verdict}: {answer}. Each o is a cell within its reach.\n"));
    }
    console.say(format!("You scored {score} out of 5."));
}

fn main() {
    gridquest::console::run(play);
}
