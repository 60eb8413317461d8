//! Checks for chapter 30.

use std::sync::LazyLock;

use gridquest::contest::{Arena, Game, Order};
use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use gridquest::path::Direction::{self, Down, Left, Right, Up};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::chapter::{self, Lookout};
use crate::check::*;

fn list(cells: &[Point]) -> String {
    format!("[{}]", cells.iter().map(Point::to_string).collect::<Vec<_>>().join(", "))
}

/// This many cells of a row, from its left end.
fn row(y: usize, length: usize) -> Vec<Point> {
    (0..length).map(|x| Point::new(x, y)).collect()
}

/// What is beyond a cell is the end of the path.
pub fn check_beyond(task: Task) {
    // It turns back, so its cells share columns and rows, and are in no order.
    let whole = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2)].map(Point::from);
    let examples = [(4, 1), (4, 0), (4, 3), (4, 6), (0, 0)];
    task.check(examples, (0..7_usize, 0..7_usize), |case, (length, index)| {
        let (path, cell) = (&whole[..length], whole[index]);
        case.show(format!("beyond({}, {cell})", list(path)));
        let expected: Vec<Point> = path.iter().copied().skip(index + 1).collect();
        same(list(&expected), list(chapter::beyond(path, cell)))
    });
}

/// A pack is chosen if there is one and it is near enough.
pub fn check_choose(task: Task) {
    let examples = [
        (vec![1, 1], vec![1, 1, 1, 1], 2),
        (vec![1, 1], vec![1, 1, 1, 1], 1),
        (vec![1, 3, 3], vec![1, 1, 1, 1, 1], 0),
        (vec![1, 1], vec![], 2),
    ];
    let costs = || vec(select(vec![1_u8, 1, 3]), 0..5);
    task.check(examples, (costs(), costs(), 0..4_usize), |case, (nut, pack, extra)| {
        case.show(format!(
            "choose with an extra of {extra}, where the cells of the path to the nut cost\n\
             {nut:?}, and those of the path to the pack cost {pack:?}"
        ));
        let cost = |cell: Point| [&nut, &pack][cell.y].get(cell.x).copied().unwrap_or(1);
        let costs = Grid::from_fn(Size::new(5, 2), cost);
        let (to_nut, to_pack) = (row(0, nut.len()), row(1, pack.len()));
        let fuel = |costs: &[u8]| usize::from(costs.iter().skip(1).sum::<u8>());
        let too_far = pack.is_empty() || fuel(&pack).saturating_sub(fuel(&nut)) > extra;
        let name = |path: &[Point]| match path {
            _ if path == to_nut => "the path to the nut".to_string(),
            _ if path == to_pack => "the path to the pack".to_string(),
            _ => list(path),
        };
        let got = chapter::choose(&to_nut, &to_pack, &costs, extra);
        same(name(if too_far { &to_nut } else { &to_pack }), name(got))
    });
}

/// A squirrel at (1, 0) or (1, 1), and the danger of its cell and of the four next to it.
#[derive(Debug, Clone)]
struct Spot {
    /// An index into `PICTURES`.
    picture: usize,
    /// Here, and then right, left, down and up.
    danger: Vec<usize>,
}

const PICTURES: [&str; 4] = ["..n\n.1.\n...", "..n\n.1#\n...", ".1n\n...", ".#n\n#1.\n..."];

const ORDERS: [Order; 6] = [
    Order::Wait,
    Order::Move(Right),
    Order::Move(Left),
    Order::Move(Down),
    Order::Move(Up),
    Order::Throw(Right),
];

impl Spot {
    fn lookout<'a>(&self, game: &'a Game) -> Lookout<'a> {
        let (map, you) = (game.arena().map(), game.squirrels()[0].at);
        let cells = [Some(you)].into_iter().chain(Direction::STRAIGHT.map(|way| way.step(you)));
        let danger = cells.zip(&self.danger).filter_map(|(cell, &fuel)| Some((cell?, fuel)));
        let danger = danger.filter(|&(cell, fuel)| fuel > 0 && map.open()[cell]).collect();
        Lookout { map, you, danger }
    }

    fn game(&self) -> Game {
        static ARENAS: LazyLock<[Arena; 4]> =
            LazyLock::new(|| PICTURES.map(|picture| Arena::parse(picture).unwrap()));
        Game::new(&ARENAS[self.picture])
    }

    /// Plays the order, to see where it leads.
    fn harm(&self, order: Order) -> usize {
        let mut game = self.game();
        let danger = self.lookout(&game).danger;
        game.play_turn([order, Order::Wait]);
        danger.get(&game.squirrels()[0].at).map_or(0, |&fuel| fuel)
    }

    fn drawn(&self) -> String {
        let game = self.game();
        let Lookout { map, you, danger } = self.lookout(&game);
        let label = |cell: Point| {
            let ground = if map.open()[cell] { "." } else { "#" };
            let text = danger.get(&cell).map_or(ground.to_string(), usize::to_string);
            format!("{:>5}", if cell == you { format!("[{text}]") } else { text + " " })
        };
        let line = |y| row(y, 3).into_iter().map(label).collect::<String>();
        let lines: Vec<String> = (0..map.size().height).map(line).collect();
        format!("The squirrel is in brackets, and a number is danger.\n\n{}", lines.join("\n"))
    }
}

fn examples() -> Vec<(Spot, Order)> {
    let spot = |picture: usize, danger: [usize; 5]| Spot { picture, danger: danger.to_vec() };
    vec![
        (spot(0, [0, 15, 0, 0, 0]), ORDERS[1]),
        (spot(0, [0, 15, 0, 0, 0]), ORDERS[3]),
        (spot(0, [10, 15, 0, 0, 0]), ORDERS[0]),
        (spot(1, [10, 0, 15, 15, 15]), ORDERS[1]),
        (spot(0, [10, 0, 0, 0, 0]), ORDERS[5]),
    ]
}

fn spots() -> impl Strategy<Value = (Spot, Order)> {
    let danger = vec(select(vec![0, 10, 15, 25]), 5);
    let spots = (0..PICTURES.len(), danger).prop_map(|(picture, danger)| Spot { picture, danger });
    (spots, select(&ORDERS[..]))
}

/// The harm is the danger where the order leads.
pub fn check_harm(task: Task) {
    task.check(examples(), spots(), |case, (spot, order)| {
        case.show(format!("harm({order:?}). {}", spot.drawn()));
        same(spot.harm(order), spot.lookout(&spot.game()).harm(order))
    });
}

/// The safest order is the wanted one if none is safer.
pub fn check_safest(task: Task) {
    task.check(examples(), spots(), |case, (spot, wanted)| {
        case.show(format!("safest({wanted:?}). {}", spot.drawn()));
        let rank = |order| (spot.harm(order), order != wanted, order != Order::Wait);
        let mut orders = [&[wanted], &ORDERS[..5]].concat();
        orders.sort_by_cached_key(|&order| rank(order));
        let got = spot.lookout(&spot.game()).safest(wanted);
        if orders.contains(&got) && rank(got) == rank(orders[0]) {
            return Ok(());
        }
        wrong(format!("{:?}", orders[0]), format!("{got:?}"))
    });
}
