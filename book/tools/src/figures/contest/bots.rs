//! Figures about bots, the tournament and a crate of one's own.

#[allow(dead_code, clippy::duplicate_mod)]
#[path = "../../../../../examples/chapter30.rs"]
mod chapter;

use chapter::*;
use gridquest::window::Key;
use rand::SeedableRng;

use crate::figures::Figure;
use crate::figures::canvas::Fill::{Bad, Gold, Plain, Ring, Water};
use crate::figures::canvas::{CELL, Canvas, style};
use crate::figures::window::{AREA, press, screenshot, wait};

pub const FIGURES: &[Figure] = &[
    ("contest-forager", forager),
    ("contest-lifetimes", lifetimes),
    ("contest-dodge", dodge),
    ("contest-workers", workers),
    ("contest-luck", luck),
    ("contest-pipes", pipes),
    ("contest-crate", package),
];

fn forager() -> String {
    let arena = Arena::draw(&mut GameRng::seed_from_u64(7));
    let game = play_match(&arena, [&mut Forager::new(1), &mut bots::Greedy]);
    let mut viewer = Viewer::new(game, ["Forager", "Greedy"]);
    viewer.frame(&press(&[Key::Right; 15]));
    screenshot(
        &viewer.frame(&wait(0.5)),
        AREA,
        "The Forager, in red, after 15 turns against Greedy.",
    )
}

fn lifetimes() -> String {
    let mut canvas = Canvas::default();
    for (row, name) in ["Game", "View", "Forager"].into_iter().enumerate() {
        canvas.code((36, 37 + 36 * row), name);
    }
    canvas.boxed((80, 96), 600, Gold, "owns its path");
    for turn in 0..3 {
        let x = 80 + 200 * turn;
        canvas.text((x + 100, 10), format!("turn {}", turn + 1));
        canvas.boxed((x, 24), 100, Water, "borrowed");
        canvas.boxed((x + 100, 24), 100, Plain, "play_turn");
        canvas.boxed((x, 60), 100, Ring, "'a");
    }
    let caption = "Time runs to the right. Each view must be gone before the game can change.";
    canvas.figure((684, 126), caption)
}

fn dodge() -> String {
    let mut game = Game::new(&Arena::parse("..#.n\n..1.#\nf...#").unwrap());
    game.play_turn([Order::Wait; 2]);
    let (view, mut canvas) = (game.view(0), Canvas::default());
    let lookout = Lookout::new(&view);
    canvas.cells((2, 28), view.map.size(), |cell| match cell {
        _ if cell == view.you.at => style(Gold, '@'),
        _ if view.ferrets.contains(&cell) => style(Ring, 'f'),
        _ if lookout.danger.contains_key(&cell) => style(Bad, '!'),
        _ if !view.map.open()[cell] => style(Water, '#'),
        _ => style(Plain, ""),
    });
    let wanted = Order::Move(Direction::Down);
    let moves = [Direction::Right, Direction::Left, Direction::Up].map(Order::Move);
    for (index, order) in [wanted, Order::Wait].into_iter().chain(moves).enumerate() {
        let (x, harm) = (170 + 64 * index, lookout.harm(order));
        let fill = if harm > 0 { Bad } else { Plain };
        canvas.code((x + 32, 42), order);
        canvas.boxed((x, 54), 64, if order == lookout.safest(wanted) { Gold } else { fill }, harm);
    }
    canvas.text((330, 14), "the harm of each order");
    let caption = "The plan says down, but the ferret is about to step there. So the bot waits.";
    canvas.figure((494, 110), caption)
}

fn workers() -> String {
    let mut canvas = Canvas::default();
    canvas.text((92, 36), "the queue");
    canvas.boxed((2, 48), 180, Water, "Mutex<Vec<Pairing>>");
    for row in 0..3 {
        let y = 12 + 36 * row;
        canvas.arrow(&[(186, 61), (246, y + 13)]);
        canvas.boxed((250, y), 90, Gold, "work");
        canvas.arrow(&[(344, y + 13), (404, 53 + 8 * row)]);
    }
    canvas.text((468, 36), "the channel");
    canvas.boxed((408, 48), 120, Ring, "Receiver");
    canvas.arrow(&[(532, 61), (576, 61)]);
    canvas.text((640, 36), "the main thread");
    canvas.boxed((580, 48), 120, Gold, "Standings");
    canvas.figure((704, 116), "Three threads take pairings from one queue, and send their results.")
}

fn luck() -> String {
    const MATCHES: usize = 20;
    // A row of Pascal's triangle: in how many ways each number of wins can come about.
    let ways = |wins: usize| (0..wins).fold(1, |ways, won| ways * (MATCHES - won) / (won + 1));
    let mut canvas = Canvas::default();
    for wins in 5..=15 {
        let percent = (100.0 * ways(wins) as f64 / (1 << MATCHES) as f64).round() as usize;
        let x = 2 + 52 * (wins - 5);
        let fill = if wins.abs_diff(MATCHES / 2) > 4 { Gold } else { Water };
        canvas.bar((x, 130), 46, 6 * percent, fill);
        canvas.ruler((x + 23, 120 - 6 * percent), format!("{percent}%"));
        canvas.code((x + 23, 144), format!("{wins}:{}", MATCHES - wins));
    }
    let caption =
        "How 20 matches between equal bots end. Even 14 to 6 is not rare enough to trust.";
    canvas.figure((572, 156), caption)
}

fn pipes() -> String {
    let mut canvas = Canvas::default();
    canvas.boxed((2, 34), 130, Water, "the contest");
    canvas.boxed((420, 34), 130, Gold, "your bot");
    canvas.arrow(&[(136, 40), (416, 40)]);
    canvas.text((276, 24), "standard input: what it sees");
    canvas.arrow(&[(416, 54), (136, 54)]);
    canvas.text((276, 72), "standard output: its order");
    canvas.figure((554, 86), "Two programs, and two streams of text between them.")
}

fn package() -> String {
    let mut canvas = Canvas::default();
    for (x, title, file) in [
        (2, "binary crate", "src/main.rs"),
        (202, "library crate", "src/lib.rs"),
        (402, "integration test", "tests/orders.rs"),
    ] {
        canvas.text((x + 75, 10), title);
        canvas.boxed((x, 22), 150, if x == 202 { Gold } else { Water }, file);
    }
    canvas.arrow(&[(156, 35), (198, 35)]);
    canvas.arrow(&[(398, 35), (356, 35)]);
    for (x, file) in [(117, "src/protocol.rs"), (287, "src/brain.rs")] {
        canvas.line(&[(277, 22 + CELL), (x + 75, 80)]);
        canvas.boxed((x, 80), 150, Gold, file);
    }
    let caption = "One package. The library has two modules, and the program and the tests use it.";
    canvas.figure((556, 110), caption)
}
