//! Chapter 12: A bot

#[allow(dead_code)]
#[path = "chapter11.rs"]
mod chapter11;
pub use chapter11::*;

use rand::seq::IndexedRandom;

/// A device, and what it hears now.
#[derive(Debug, Clone, Copy)]
pub struct Clue {
    pub device: Point,
    pub reading: Reading,
}

/// All that a player can see. There are no chests in it, so a bot cannot peek.
#[derive(Debug, Clone)]
pub struct View {
    pub rules: Rules,
    pub size: Size,
    pub clues: Vec<Clue>,
}

/// The part of a hunt that shows on the screen.
pub fn view_of(hunt: &Hunt) -> View {
    let clue_of = |device| Clue { device, reading: listen(hunt.rules, device, &hunt.chests) };
    let clues = hunt.devices.iter().copied().map(clue_of).collect();
    View { rules: hunt.rules, size: hunt.size, clues }
}

/// Could a chest be here? Not if some device would have heard it nearer than it did.
pub fn is_open(view: &View, cell: Point) -> bool {
    // After `let clue = Clue { device: Point { x: 0, y: 0 }, reading: Reading::Distance(5) };
    // let view = View { rules: Rules::Round, size: OCEAN, clues: vec![clue] };`,
    // `is_open(&view, Point { x: 4, y: 0 })` gives `false`.
    // Lab (3 points): all the clues must allow the cell. OutOfRange is a clue too.
    view.clues.iter().all(|clue| {
        let away = distance(view.rules, clue.device, cell);
        match clue.reading {
            Reading::Found => true,
            Reading::Distance(nearest) => away >= nearest,
            Reading::OutOfRange => away > RANGE,
        }
    })
}

/// How many devices hear a chest at just the distance of this cell.
pub fn rings_through(view: &View, cell: Point) -> usize {
    // After `let clue = Clue { device: Point { x: 0, y: 0 }, reading: Reading::Distance(5) };
    // let view = View { rules: Rules::Round, size: OCEAN, clues: vec![clue] };`,
    // `rings_through(&view, Point { x: 5, y: 0 })` gives `1`.
    // Lab (2 points): count the clues whose reading is the distance from their device to the cell.
    let ring_from = |device| Reading::Distance(distance(view.rules, device, cell));
    view.clues.iter().filter(|clue| clue.reading == ring_from(clue.device)).count()
}

/// The open cells that lie on the most rings, row by row.
pub fn best_cells(view: &View) -> Vec<Point> {
    // After `let clue = Clue { device: Point { x: 0, y: 0 }, reading: Reading::Distance(5) };
    // let view = View { rules: Rules::Round, size: OCEAN, clues: vec![clue] };`,
    // `best_cells(&view)[0]` gives `Point { x: 5, y: 0 }`.
    // Lab (3 points): keep the open cells, find the most rings on any, and keep those that tie.
    let mut cells = all_cells(view.size);
    cells.retain(|&cell| is_open(view, cell));
    let most = cells.iter().map(|&cell| rings_through(view, cell)).max();
    cells.retain(|&cell| Some(rings_through(view, cell)) == most);
    cells
}

/// The bot drops one device, on any of the best cells. `None` means that the game is over.
pub fn bot_move(game: &mut Game, rng: &mut GameRng) -> Option<(Point, Reading)> {
    if game.status() != Status::Playing {
        return None;
    }
    let cells = best_cells(&view_of(&game.hunt));
    let point = *cells.choose(rng)?;
    let reading = drop_device(&mut game.hunt, point);
    Some((point, reading))
}

/// How many devices the bot uses in one new game.
fn devices_used(rng: &mut GameRng) -> usize {
    let mut game = Game::new(rng);
    let mut used = 0;
    while bot_move(&mut game, rng).is_some() {
        used += 1;
    }
    used
}

/// How many devices the bot needs, on average over some games.
pub fn average_devices(games: usize, rng: &mut GameRng) -> f64 {
    let total: usize = (0..games).map(|_| devices_used(rng)).sum();
    total as f64 / games as f64
}

/// What the bot thinks: crossed-off cells are blank, and * is on a ring.
fn draw_thoughts(view: &View) -> String {
    let mut marks = Grid::new(view.size, ' ');
    for cell in all_cells(view.size) {
        if is_open(view, cell) {
            let symbol = if rings_through(view, cell) > 0 { '*' } else { '.' };
            marks.set(cell, symbol);
        }
    }
    for clue in &view.clues {
        marks.set(clue.device, mark(view.rules, clue.reading));
    }
    draw(&marks.rows())
}

pub fn play(console: &mut Console) {
    let mut rng = new_rng(console.seed());
    let mut game = Game::new(&mut rng);
    let mut watching = true;
    while let Some((point, reading)) = bot_move(&mut game, &mut rng) {
        console.say(format!("The bot tries {}. {}", name(point), report(reading)));
        if watching {
            console.say(draw_thoughts(&view_of(&game.hunt)));
            watching = console.ask_yes_or_no("Watch the next move?");
        }
    }
    console.say(ending(&game));
    let average = average_devices(100, &mut rng);
    console.say(format!("Over 100 more games: {average:.1} devices a game."));
}

fn main() {
    gridquest::console::run(play);
}
