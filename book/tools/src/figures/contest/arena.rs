//! Figures about mud and the arena. Each shows a real run of the chapters' code.

#[allow(dead_code, clippy::duplicate_mod)]
#[path = "../../../../../examples/chapter29.rs"]
mod chapter;

use chapter::*;
use gridquest::bfs;
use gridquest::quest::{Map, Stage, Tiles};
use gridquest::window::Key;
use rand::SeedableRng;

use crate::figures::Figure;
use crate::figures::canvas::Fill::{Bad, Gold, Plain, Ring, Water};
use crate::figures::canvas::{Canvas, Fill, middle, style};
use crate::figures::window::{AREA, press, screenshot, wait};

pub const FIGURES: &[Figure] = &[
    ("mud-stage", stage),
    ("mud-paths", paths),
    ("mud-rings", rings),
    ("mud-entry", entry),
    ("contest-window", window),
    ("contest-danger", dangers),
    ("contest-boxes", boxes),
];

const START: Point = Point::new(0, 0);

fn marsh() -> Map {
    Map::parse(MARSH, &Tiles::default()).unwrap()
}

fn ground(map: &Map, cell: Point) -> (Fill, String) {
    match map.costs()[cell] {
        0 => style(Bad, "#"),
        1 => style(Plain, ""),
        _ => style(Water, "~"),
    }
}

fn stage() -> String {
    let mut stage = Stage::with_mud(7);
    for (name, mud) in [("Fewest moves", 1), ("Least fuel", 3)] {
        stage.add(name, move |letters, start, _| Dijkstra::new(costs_of(&letters, mud), start));
    }
    let caption = "The left search wades through. The right one goes round, and spends less.";
    screenshot(&stage.frame(&press(&[Key::Char('e')])), AREA, caption)
}

fn paths() -> String {
    let (map, mut canvas) = (marsh(), Canvas::default());
    let nut = Point::new(map.size().width - 1, 0);
    let shortest = bfs::shortest_path(START, nut, map.open()).unwrap().cells().unwrap();
    let cheapest = cheapest_path(map.costs(), START, &[nut]).unwrap();
    for (index, (title, path)) in
        [("Shortest", shortest), ("Cheapest", cheapest)].iter().enumerate()
    {
        let at = (2 + 240 * index, 26);
        canvas.text((middle(at, 3, 0).0, 12), format!("{title}: {} moves", path.len() - 1));
        canvas.cells(at, map.size(), |cell| match path.iter().position(|&step| step == cell) {
            Some(0) => style(Gold, '@'),
            Some(moves) => {
                style(Gold, path[1..=moves].iter().map(|&at| map.costs()[at]).sum::<u8>())
            }
            None => ground(&map, cell),
        });
    }
    canvas.figure((428, 134), "~ is mud, and # is a wall. The longer way takes less fuel.")
}

fn rings() -> String {
    let (map, mut canvas) = (marsh(), Canvas::default());
    let mut search = Dijkstra::new(map.costs().clone(), START);
    let mut visited = Vec::new();
    for (index, visits) in [1, 5, 11, 17].into_iter().enumerate() {
        while visited.len() < visits {
            visited.push(search.visit().unwrap());
        }
        canvas.cells((2 + 198 * index, 2), map.size(), |cell| match search.routes.get(&cell) {
            Some(route) => style(if visited.contains(&cell) { Gold } else { Ring }, route.cost),
            None => ground(&map, cell),
        });
    }
    let caption =
        "After 1, 5, 11 and 17 visits. Gold is visited, and the other numbers are the frontier.";
    canvas.figure((780, 110), caption)
}

fn entry() -> String {
    let letters = Grid::from_rows(vec![vec!['G', 'G', 'M']]).unwrap();
    let cells: Vec<Point> = letters.size().points().collect();
    let mut canvas = Canvas::default();
    for count in 1..=cells.len() {
        let (x, letter) = (2 + 210 * (count - 1), letters[cells[count - 1]]);
        let was_there = tally(&letters, &cells[..count - 1]).contains_key(&letter);
        canvas.code((x + 90, 12), format!("entry('{letter}')"));
        canvas
            .text((x + 90, 34), if was_there { "occupied: add 1" } else { "vacant: put 0, add 1" });
        let mut counts = Vec::from_iter(tally(&letters, &cells[..count]));
        counts.sort();
        for (row, (key, value)) in counts.into_iter().enumerate() {
            let y = 52 + 32 * row;
            canvas.boxed((x + 30, y), 44, Plain, format!("'{key}'"));
            canvas.arrow(&[(x + 78, y + 13), (x + 106, y + 13)]);
            canvas.boxed((x + 110, y), 40, if key == letter { Gold } else { Water }, value);
        }
    }
    canvas.figure((606, 116), "Counting G, G and M. Each key leads to its value.")
}

fn window() -> String {
    let arena = Arena::draw(&mut GameRng::seed_from_u64(7));
    let mut practice = Practice::new(arena)
        .against("Rascal", rascal)
        .warning_of(|view| danger(&threats(view), view));
    // Up to the turn on which the ferrets throw.
    for _ in 0..rules::FERRET_THROW_INTERVAL {
        practice.frame(&press(&[match bots::Greedy.order(&practice.game().view(0)) {
            Order::Move(Direction::Up) => Key::Up,
            Order::Move(Direction::Down) => Key::Down,
            Order::Move(Direction::Left) => Key::Left,
            _ => Key::Right,
        }]));
    }
    let caption = "The ferrets have just thrown. Each number is what it would cost to be there.";
    screenshot(&practice.frame(&wait(0.5)), AREA, caption)
}

fn dangers() -> String {
    let mut game = Game::new(&Arena::parse("2.......n\n.f..1....\n.........").unwrap());
    game.play_turn([Order::Wait, Order::Throw(Direction::Right)]);
    game.play_turn([Order::Wait; 2]);
    let view = game.view(0);
    let danger = danger(&threats(&view), &view);
    let mut canvas = Canvas::default();
    for (index, title) in ["The view", "The danger"].into_iter().enumerate() {
        let at = (2 + 280 * index, 26);
        canvas.text((middle(at, 4, 0).0, 12), title);
        canvas.cells(at, view.map.size(), |cell| match danger.get(&cell) {
            Some(damage) if index == 1 => style(Bad, damage),
            _ if index == 1 => style(Plain, ""),
            _ if cell == view.you.at => style(Gold, '@'),
            _ if view.ferrets.contains(&cell) => style(Water, 'f'),
            _ if cell == view.stones[0].at => style(Water, 'o'),
            _ => style(Plain, ""),
        });
    }
    let caption = "The ferret (f) and the stone (o) are both going right. It is safe to step up, \
                   onto the stone's own cell.";
    canvas.figure((520, 108), caption)
}

fn boxes() -> String {
    let mut canvas = Canvas::default();
    canvas.code((330, 12), "Vec<Box<dyn Threat>>");
    for (index, name) in ["Stone", "Stone", "Ferret"].into_iter().enumerate() {
        let x = 60 + 180 * index;
        canvas.boxed((x, 28), 90, Gold, "data");
        canvas.boxed((x + 90, 28), 90, Ring, "vtable");
        let fields = if name == "Stone" { "at, direction" } else { "at" };
        let width = 24 + 8 * fields.len();
        canvas.arrow(&[(x + 45, 54), (x + 45, 86)]);
        canvas.boxed((x + 45 - width / 2, 88), width, Water, fields);
        canvas.arrow(&[(x + 135, 54), (x + 135, 142)]);
    }
    for (x, width, name) in [(170, 230, "Stone"), (430, 230, "Ferret")] {
        canvas.boxed((x, 144), width, Plain, "size, drop, cells, damage");
        canvas.text((x + width / 2, 186), format!("the vtable of {name}"));
    }
    canvas.figure((670, 200), "Three boxes of one size. Values of one type share a vtable.")
}
