//! Chapter 2: Lists

#[allow(dead_code)]
#[path = "chapter1.rs"]
mod chapter1;
pub use chapter1::*;

/// The chests of our first game, which are always in the same places.
pub fn three_chests() -> Vec<Point> {
    let mut chests = vec![Point { x: 8, y: 1 }, Point { x: 17, y: 8 }];
    chests.push(Point { x: 3, y: 7 });
    chests
}

/// Is the target anywhere in the list?
pub fn contains(list: &[Point], target: Point) -> bool {
    // `contains(&three_chests(), Point { x: 3, y: 7 })` gives `true`.
    // Lab (2 points): look at each point in turn. Return false only when you have seen them all.
    for &point in list {
        if point == target {
            return true;
        }
    }
    false
}

/// Removes the first point that equals the target, and returns whether there was one.
pub fn remove_first(list: &mut Vec<Point>, target: Point) -> bool {
    // After `let p = Point { x: 3, y: 7 }; let mut list = vec![p, p]; remove_first(&mut list, p);`,
    // `list` gives `[Point { x: 3, y: 7 }]`.
    // Lab (3 points): remove one point at most, and keep the others in their order.
    for index in 0..list.len() {
        if list[index] == target {
            list.remove(index);
            return true;
        }
    }
    false
}

/// Dives at one point, and returns a message about how it went.
pub fn dive(chests: &mut Vec<Point>, dives: &mut Vec<Point>, point: Point) -> String {
    if contains(dives, point) {
        return format!("You have already been to {}.", name(point));
    }
    dives.push(point);
    if remove_first(chests, point) {
        format!("You raise the chest at {}!", name(point))
    } else {
        format!("There is only sand at {}.", name(point))
    }
}

pub fn play(console: &mut Console) {
    let mut chests = three_chests();
    let mut dives = Vec::new();
    let mut air = 5;

    while air > 0 && !chests.is_empty() {
        console.say(format!("Dives left: {air}"));
        for &chest in &chests {
            console.say(format!("  A chest lies at {}.", name(chest)));
        }
        let x = console.ask_number_in("Dive at which x?", 0..OCEAN.width, chests[0].x);
        let y = console.ask_number_in("And which y?", 0..OCEAN.height, chests[0].y);
        console.say(dive(&mut chests, &mut dives, Point { x, y }));
        air -= 1;
    }
    console.say(format!("Chests left in the sea: {}", chests.len()));
}

fn main() {
    gridquest::console::run(play);
}
