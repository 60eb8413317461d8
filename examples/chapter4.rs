//! Chapter 4: Drawing the board

#[allow(dead_code)]
#[path = "chapter3.rs"]
mod chapter3;
pub use chapter3::*;

use rand::RngExt;

/// The last digit of each column's number: "0123456789012" for 13 columns.
pub fn ones_ruler(width: usize) -> String {
    // `ones_ruler(13)` gives `"0123456789012"`.
    // Lab (1 point): one digit for each column. After 9 comes 0 again.
    let mut ruler = String::new();
    for x in 0..width {
        ruler.push_str(&format!("{}", x % 10));
    }
    ruler
}

/// A 1 over column 10, a 2 over column 20, and spaces over the rest. Up to 100 columns.
pub fn tens_ruler(width: usize) -> String {
    // `tens_ruler(21).replace(' ', ".")` gives `"..........1.........2"`.
    // Lab (2 points): column 0 gets a space. Spaces at the very end may be left off.
    let mut ruler = String::new();
    for x in 0..width {
        if x > 0 && x % 10 == 0 {
            ruler.push_str(&format!("{}", x / 10));
        } else {
            ruler.push(' ');
        }
    }
    ruler.trim_end().to_string()
}

/// A row between two copies of its number: " 7 ~~`~ 7", or "12 ~~`~ 12".
pub fn draw_row(y: usize, row: &[char]) -> String {
    // `draw_row(7, &['~', 'X', '~'])` gives `" 7 ~X~ 7"`.
    // Lab (2 points): give the number on the left two places, so that the rows line up.
    let mut cells = String::new();
    for &cell in row {
        cells.push(cell);
    }
    format!("{y:>2} {cells} {y}")
}

/// The whole ocean, with rulers on all four sides.
pub fn draw(ocean: &Ocean) -> String {
    let width = ocean[0].len();
    let ones = ones_ruler(width);
    let tens = tens_ruler(width);

    let mut text = format!("   {tens}\n   {ones}\n\n");
    for (y, row) in ocean.iter().enumerate() {
        text.push_str(&draw_row(y, row));
        text.push('\n');
    }
    text.push_str(&format!("\n   {ones}\n   {tens}"));
    text
}

/// Any cell of the board, each as likely as the others.
pub fn random_point(size: Size, rng: &mut GameRng) -> Point {
    let x = rng.random_range(0..size.width);
    let y = rng.random_range(0..size.height);
    Point { x, y }
}

pub fn play(console: &mut Console) {
    let mut rng = new_rng(console.seed());
    let mut ocean = new_ocean(OCEAN, &mut rng);
    let buoy = random_point(OCEAN, &mut rng);
    put(&mut ocean, buoy, '@');
    console.say(draw(&ocean));

    let x = console.ask_number_in("Read the rulers. What is the x of the @?", 0..OCEAN.width, 0);
    let y = console.ask_number_in("And its y?", 0..OCEAN.height, 0);
    let guess = Point { x, y };
    if guess == buoy {
        console.say("Right!");
    } else {
        console.say(format!("No, it is at {}.", name(buoy)));
    }
}

fn main() {
    gridquest::console::run(play);
}
