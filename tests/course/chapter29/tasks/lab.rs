//! Checks for chapter 29.

use std::cell::RefCell;
use std::rc::Rc;

use gridquest::contest::{Arena, Bot, Event, Game, Order, View};
use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use gridquest::path::Direction::{self, Down, Left, Right};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::chapter::{self, Ferret, Moody, Threat};
use crate::check::*;

/// A match in an arena written like `"1.f/n.."`, after these orders to the first squirrel.
fn after(picture: &str, orders: &[Order]) -> Game {
    let mut game = Game::new(&Arena::parse(&picture.replace('/', "\n")).unwrap());
    for &order in orders {
        game.play_turn([order, Order::Wait]);
    }
    game
}

/// The picture of an arena of this size, with two squirrels among these other symbols.
fn pictures(width: usize, height: usize, symbols: &str) -> impl Strategy<Value = String> + use<> {
    let last = width * height - 1;
    let cells = vec(select(symbols.chars().collect::<Vec<_>>()), last + 1);
    (cells, 0..last, 1..last).prop_map(move |(mut cells, first, offset)| {
        (cells[first], cells[(first + offset) % last], cells[last]) = ('1', '2', 'n');
        cells.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("/")
    })
}

fn draw(view: &View) -> String {
    let ground = |cell| match view.map.costs()[cell] {
        0 => '#',
        1 => '.',
        _ => '~',
    };
    let mut chart = Grid::from_fn(view.map.size(), ground);
    view.stones.iter().for_each(|stone| chart[stone.at] = 'o');
    view.ferrets.iter().for_each(|&ferret| chart[ferret] = 'f');
    view.rival.iter().for_each(|rival| chart[rival.at] = '&');
    chart[view.you.at] = '@';
    draw_grid(&chart)
}

fn list(cells: &[Point]) -> String {
    format!("[{}]", cells.iter().map(Point::to_string).collect::<Vec<_>>().join(", "))
}

fn describe(threat: &dyn Threat, view: &View) -> String {
    format!("\n  {} fuel on {}", threat.damage(), list(&threat.cells(view)))
}

fn sorted(mut lines: Vec<String>) -> String {
    lines.sort();
    if lines.is_empty() { "nothing".to_string() } else { lines.concat() }
}

/// Every stone and ferret is a threat.
pub fn check_threats(task: Task) {
    let throws = [Order::Throw(Right), Order::Throw(Down)];
    let examples = [("1.f.n", 0), ("1.....n", 1), ("1......./..f..f../......../.......n", 2)];
    let examples = examples.map(|(picture, turns)| (picture.to_string(), throws[..turns].to_vec()));
    let volley = ("1.........n".to_string(), vec![Order::Throw(Right); 4]);
    let examples = examples.into_iter().chain([volley]);
    let orders = vec(select(Direction::STRAIGHT.map(Order::Throw).to_vec()), 0..3);
    task.check(examples, (pictures(7, 5, "..........f"), orders), |case, (picture, orders)| {
        let game = after(&picture, &orders);
        let view = game.view(0);
        case.show(format!("threats, where f is a ferret and o a stone\n{}", draw(&view)));
        let ferrets = view.ferrets.iter().map(|&at| describe(&Ferret { at }, &view));
        let expected = view.stones.iter().map(|stone| describe(stone, &view)).chain(ferrets);
        let got = chapter::threats(&view).into_iter().map(|threat| describe(&*threat, &view));
        same(sorted(expected.collect()), sorted(got.collect()))
    });
}

/// A kind of threat that the chapter has never heard of.
struct Nettles(Vec<Point>, usize);

impl Threat for Nettles {
    fn cells(&self, _: &View) -> Vec<Point> {
        self.0.clone()
    }

    fn damage(&self) -> usize {
        self.1
    }
}

/// The damage of all threats adds up on each cell.
pub fn check_danger(task: Task) {
    let row: Vec<Point> = Size::new(4, 1).points().collect();
    let examples = [vec![(0..2, 7)], vec![(0..2, 7), (1..3, 4)], vec![]];
    let patch =
        (0..4_usize, 0..5_usize, 1..20_usize).prop_map(|(a, b, damage)| (a..b.max(a), damage));
    let game = after("1..n", &[]);
    task.check(examples, vec(patch, 0..6), |case, patches| {
        let view = game.view(0);
        let mut threats: Vec<Box<dyn Threat>> = Vec::new();
        for (range, damage) in patches.clone() {
            threats.push(Box::new(Nettles(row[range].to_vec(), damage)));
        }
        let lines = threats.iter().map(|threat| describe(&**threat, &view));
        case.show(format!("danger, for these threats: {}", sorted(lines.collect())));

        let line = |(cell, damage): (Point, usize)| format!("\n  {cell}: {damage}");
        let total =
            |x| patches.iter().filter(|patch| patch.0.contains(&x)).map(|patch| patch.1).sum();
        let expected = row.iter().map(|&cell| (cell, total(cell.x))).filter(|pair| pair.1 > 0);
        let got = chapter::danger(&threats, &view).into_iter().map(line);
        same(sorted(expected.map(line).collect()), sorted(got.collect()))
    });
}

/// It aims where the librarys stone would hit.
pub fn check_aim(task: Task) {
    let examples = ["12n", "2.1n", "1..2n", "1#2n", "1./../2n", "1./n2", "1~2n", "2#1n", "1.n"];
    let examples = examples.map(|picture| (picture.to_string(), None));
    // The rival first makes a move: with its last fuel, or onto the same cell.
    let moved = [("n12.", (Right, 1)), ("n12", (Left, 9))];
    let examples =
        examples.into_iter().chain(moved.map(|(text, first)| (text.into(), Some(first))));
    let random = (pictures(4, 4, "....#~"), Just(None));
    task.check(examples, random, |case, (picture, first)| {
        let mut game = after(&picture, &[]);
        if let Some((direction, fuel)) = first {
            game = Game::new(&game.arena().clone().with_fuel(fuel));
            game.play_turn([Order::Wait, Order::Move(direction)]);
        }
        let rival = match game.squirrels() {
            [_] => "no rival",
            [_, rival] if rival.is_out() => "the rival at &, who is out",
            [you, rival] if you.at == rival.at => "the rival on the same cell",
            _ => "the rival at &",
        };
        case.show(format!("aim for @, with {rival}\n{}", draw(&game.view(0))));
        let hits = |&direction: &Direction| {
            let mut game = game.clone();
            let events = game.play_turn([Order::Throw(direction), Order::Wait]);
            events.iter().any(|event| matches!(event, Event::Hit { side: 1, .. }))
        };
        let expected = Direction::STRAIGHT.into_iter().find(hits);
        same(format!("{expected:?}"), format!("{:?}", chapter::aim(&game.view(0))))
    });
}

/// Each mood is asked for four turns and then the next.
pub fn check_order(task: Task) {
    let examples = [(2, 1), (2, 4), (2, 5), (2, 9), (1, 5), (3, 12)];
    task.check(examples, (1..5_usize, 1..50_usize), |case, (moods, turn)| {
        case.show(format!("order on turn {turn}, for a Moody with {moods} moods, counted from 0"));
        let game = after("1.n", &vec![Order::Wait; turn - 1]);
        let asked = Rc::new(RefCell::new(Vec::new()));
        let mood = |index: usize| -> Box<dyn Bot> {
            let asked = Rc::clone(&asked);
            Box::new(move |_: &View| {
                asked.borrow_mut().push(index);
                Order::Move(Direction::STRAIGHT[index])
            })
        };
        let order = Moody { moods: (0..moods).map(mood).collect() }.order(&game.view(0));
        let index = (0..moods).flat_map(|index| [index; 4]).cycle().nth(turn - 1).unwrap();
        let answer =
            |asked: &[usize], order| format!("it asks the moods {asked:?}, and orders {order}");
        same(
            answer(&[index], Order::Move(Direction::STRAIGHT[index])),
            answer(&asked.borrow(), order),
        )
    });
}
