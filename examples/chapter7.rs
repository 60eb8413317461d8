//! Chapter 7: Dropping a device

#[allow(dead_code)]
#[path = "chapter6.rs"]
mod chapter6;
pub use chapter6::*;

/// The greatest distance that a device can hear.
pub const RANGE: usize = 9;

/// The two ways to play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    Round,
    Square,
}

/// What a sonar device reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// The device landed on a chest.
    Found,
    /// The nearest chest is this many cells away.
    Distance(usize),
    /// No chest is within range.
    OutOfRange,
}

/// An ocean, and all that is in it.
#[derive(Debug, Clone)]
pub struct Hunt {
    pub rules: Rules,
    pub size: Size,
    pub ocean: Ocean,
    pub chests: Vec<Point>,
    pub devices: Vec<Point>,
}

/// A fresh ocean with these chests in it, and no devices yet.
pub fn new_hunt(rules: Rules, size: Size, chests: Vec<Point>, rng: &mut GameRng) -> Hunt {
    Hunt { rules, size, ocean: new_ocean(size, rng), chests, devices: Vec::new() }
}

/// How far apart two cells are under these rules.
pub fn distance(rules: Rules, a: Point, b: Point) -> usize {
    match rules {
        Rules::Round => round_distance(a, b),
        Rules::Square => square_distance(a, b),
    }
}

/// What a device at this point hears.
pub fn listen(rules: Rules, device: Point, chests: &[Point]) -> Reading {
    // `listen(Rules::Round, Point { x: 1, y: 1 }, &[Point { x: 4, y: 1 }])` gives `Distance(3)`.
    // Lab (3 points): find the distance to the nearest chest, and pick the Reading for it.
    let mut nearest = usize::MAX;
    for &chest in chests {
        nearest = nearest.min(distance(rules, device, chest));
    }
    match nearest {
        0 => Reading::Found,
        1..=RANGE => Reading::Distance(nearest),
        _ => Reading::OutOfRange,
    }
}

/// The character that shows a reading on the board.
pub fn mark(rules: Rules, reading: Reading) -> char {
    match (reading, rules) {
        (Reading::Found, _) => '$',
        (Reading::Distance(cells), _) => digit(cells),
        (Reading::OutOfRange, Rules::Round) => 'X',
        (Reading::OutOfRange, Rules::Square) => 'O',
    }
}

/// Adds a device and returns its first reading. A chest under it is raised.
/// Afterwards every device, this one too, shows on the ocean what it hears now.
pub fn drop_device(hunt: &mut Hunt, point: Point) -> Reading {
    // After `let chest = Point { x: 8, y: 1 };
    // let mut hunt = new_hunt(Rules::Round, OCEAN, vec![chest], &mut new_rng(7));`,
    // `drop_device(&mut hunt, chest)` gives `Found`.
    // Lab (4 points): listen, add the device, raise a found chest, then mark every device.
    let reading = listen(hunt.rules, point, &hunt.chests);
    hunt.devices.push(point);
    if reading == Reading::Found {
        remove_first(&mut hunt.chests, point);
    }
    for &device in &hunt.devices {
        let now = listen(hunt.rules, device, &hunt.chests);
        put(&mut hunt.ocean, device, mark(hunt.rules, now));
    }
    reading
}

/// A reading in words.
pub fn report(reading: Reading) -> String {
    match reading {
        Reading::Found => String::from("You raise a chest!"),
        Reading::Distance(cells) => format!("The nearest chest is {cells} away."),
        Reading::OutOfRange => String::from("No chest is in range."),
    }
}

pub fn play(console: &mut Console) {
    let mut rng = new_rng(console.seed());
    let square = console.ask_yes_or_no("Square rings instead of round?");
    let rules = if square { Rules::Square } else { Rules::Round };
    let mut hunt = new_hunt(rules, OCEAN, three_chests(), &mut rng);
    console.say(reveal(&hunt.ocean, &hunt.chests));

    while let Some((x, y)) = console.ask_pair("Drop a device at (x y, or quit):") {
        let point = Point { x, y };
        if is_on_board(point, hunt.size) {
            let reading = drop_device(&mut hunt, point);
            console.say(reveal(&hunt.ocean, &hunt.chests));
            console.say(report(reading));
            if hunt.chests.is_empty() {
                console.say("You have found all the chests!");
                break;
            }
        } else {
            console.say(format!("{} is off the board.", name(point)));
        }
    }
}

fn main() {
    gridquest::console::run(play);
}
