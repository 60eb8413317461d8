//! Chapter 30: A bot of your own

#[allow(dead_code)]
#[path = "chapter29.rs"]
mod chapter29;
pub use chapter29::*;

use std::collections::HashMap;

pub use gridquest::contest::{Viewer, play_match};
use gridquest::quest::Map;
use rand::SeedableRng;

/// The cells of a path that come after this one. If it is not on the path, there are none.
pub fn beyond(path: &[Point], cell: Point) -> &[Point] {
    // `beyond(&[Point::new(0, 0), Point::new(1, 0)], Point::new(0, 0))`
    // gives `[Point { x: 1, y: 0 }]`.
    // Lab (2 points): find the cell's position, and return the slice that follows it.
    match path.iter().position(|&other| other == cell) {
        Some(index) => &path[index + 1..],
        None => &[],
    }
}

/// The fuel that a path takes. Its first cell is free.
pub fn fuel_for(path: &[Point], costs: &Costs) -> usize {
    path.iter().skip(1).map(|&cell| usize::from(costs[cell])).sum()
}

/// The path to the pack, if it takes at most `extra` more fuel. Otherwise the path to the nut.
pub fn choose<'a>(nut: &'a [Point], pack: &'a [Point], costs: &Costs, extra: usize) -> &'a [Point] {
    // After `let costs = Grid::from_rows(vec![vec![1, 1, 3]]).unwrap();
    // let [nut, you, pack] = [0, 1, 2].map(|x| Point::new(x, 0));`,
    // `choose(&[you, nut], &[you, pack], &costs, 2) == [you, pack]` gives `true`.
    // Lab (2 points): compare the fuel for the two. An empty path means that there is no pack.
    let is_near = fuel_for(pack, costs) <= fuel_for(nut, costs) + extra;
    if !pack.is_empty() && is_near { pack } else { nut }
}

/// A nut that is near, and near the middle. The larger `pull` is, the more the middle counts.
pub fn best_nut(view: &View, pull: usize) -> Option<Point> {
    let middle = Point::new(view.map.size().width / 2, view.map.size().height / 2);
    let steps = |a: Point, b: Point| a.x.abs_diff(b.x) + a.y.abs_diff(b.y);
    let score = |&nut: &Point| 2 * steps(view.you.at, nut) + pull * steps(middle, nut);
    view.nuts.iter().copied().min_by_key(score)
}

/// The path to the best nut or, when fuel is low, to a pack that is not much further.
pub fn plan(view: &View, pull: usize) -> Vec<Point> {
    let (you, costs) = (view.you.at, view.map.costs());
    let nut = cheapest_path(costs, you, best_nut(view, pull).as_slice()).unwrap_or_default();
    if view.you.fuel >= 30 {
        return nut;
    }
    let pack = cheapest_path(costs, you, view.packs).unwrap_or_default();
    choose(&nut, &pack, costs, 5).to_vec()
}

/// Judges the orders of one turn.
pub struct Lookout<'a> {
    pub map: &'a Map,
    pub you: Point,
    pub danger: HashMap<Point, usize>,
}

impl<'a> Lookout<'a> {
    pub fn new(view: &View<'a>) -> Lookout<'a> {
        Lookout { map: view.map, you: view.you.at, danger: danger(&threats(view), view) }
    }

    /// The fuel that stones and ferrets would take from a squirrel with this order.
    pub fn harm(&self, order: Order) -> usize {
        // After `let game = Game::new(&Arena::parse("f.1n").unwrap());`,
        // `Lookout::new(&game.view(0)).harm(Order::Move(Direction::Left))` gives `15`.
        // In that picture, f is a ferret, 1 your squirrel and n a nut.
        // Lab (2 points): look up the cell that it ends on. Only a move that is not blocked leaves.
        let cell = match order {
            Order::Move(direction) => rules::step(self.map, self.you, direction),
            _ => None,
        };
        self.danger.get(&cell.unwrap_or(self.you)).copied().unwrap_or(0)
    }

    /// The order that does least harm. Of equals, `wanted` is best, and then waiting.
    pub fn safest(&self, wanted: Order) -> Order {
        // After `let game = Game::new(&Arena::parse("f.1n").unwrap());`,
        // `Lookout::new(&game.view(0)).safest(Order::Move(Direction::Left))` gives `Wait`.
        // Lab (2 points): try wanted, then waiting, then the four moves. Keep the first best.
        let mut orders = vec![wanted, Order::Wait];
        orders.extend(Direction::STRAIGHT.map(Order::Move));
        orders.into_iter().min_by_key(|&order| self.harm(order)).unwrap_or(wanted)
    }
}

/// The order that leads from a cell to its neighbour.
fn move_to(from: Point, to: Point) -> Order {
    let direction = Direction::STRAIGHT.into_iter().find(|way| way.step(from) == Some(to));
    direction.map_or(Order::Wait, Order::Move)
}

/// A bot that plans a path, keeps to it, and dodges.
pub struct Forager {
    pub pull: usize,
    pub path: Vec<Point>,
}

impl Forager {
    pub fn new(pull: usize) -> Forager {
        Forager { pull, path: Vec::new() }
    }
}

impl Bot for Forager {
    fn order(&mut self, view: &View) -> Order {
        let you = view.you.at;
        let is_still_there = |goal: &Point| view.nuts.contains(goal) || view.packs.contains(goal);
        if !beyond(&self.path, you).last().is_some_and(is_still_there) {
            self.path = plan(view, self.pull);
        }
        let wanted = match beyond(&self.path, you).first() {
            Some(&next) => move_to(you, next),
            None => Order::Wait,
        };
        Lookout::new(view).safest(wanted)
    }
}

pub fn play(console: &mut Console) {
    let arena = Arena::draw(&mut GameRng::seed_from_u64(console.seed()));
    let game = play_match(&arena, [&mut Forager::new(1), &mut bots::Greedy]);
    Viewer::new(game, ["Forager", "Greedy"]).watch_in_window(console);
}

fn main() {
    gridquest::console::run(play);
}
