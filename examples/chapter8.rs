//! Chapter 8: Reading a move

#[allow(dead_code)]
#[path = "chapter7.rs"]
mod chapter7;
pub use chapter7::*;

/// What a player can type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Drop(Point),
    Help,
    Quit,
}

/// Is the text one or more of the digits 0 to 9, and nothing else?
pub fn all_digits(text: &str) -> bool {
    // `all_digits("007")` gives `true`. `all_digits("-1")` gives `false`.
    // Lab (2 points): look at each character. Empty text is not a number.
    for symbol in text.chars() {
        if !symbol.is_ascii_digit() {
            return false;
        }
    }
    !text.is_empty()
}

/// Reads one word as a number. The axis, "x" or "y", is for the error message.
pub fn read_number(word: &str, axis: &str) -> Result<usize, String> {
    if !all_digits(word) {
        return Err(format!("Write {axis} with the digits 0 to 9 only."));
    }
    match word.parse() {
        Ok(number) => Ok(number),
        Err(_) => Err(format!("That {axis} is far too large.")),
    }
}

/// Reads exactly two numbers. Spaces, commas and brackets only keep them apart.
pub fn read_point(line: &str) -> Result<Point, String> {
    // `read_point("(3, 4)")` gives `Ok(Point { x: 3, y: 4 })`.
    // Lab (3 points): split the line into words, and read each of the two with read_number.
    let spaced = line.replace([',', '(', ')', '[', ']'], " ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    if words.len() != 2 {
        return Err(String::from("A move is two numbers, like 3 4."));
    }
    let x = read_number(words[0], "x")?;
    let y = read_number(words[1], "y")?;
    Ok(Point { x, y })
}

/// Returns the point if it is on the board and not taken, or else says what is wrong.
pub fn check_point(point: Point, size: Size, taken: &[Point]) -> Result<Point, String> {
    // `check_point(Point { x: 3, y: 4 }, OCEAN, &[])` gives `Ok(Point { x: 3, y: 4 })`.
    // Lab (2 points): return an Err with a message of your own for each of the two faults.
    if !is_on_board(point, size) {
        let right = size.width - 1;
        let bottom = size.height - 1;
        return Err(format!("The board ends at x {right} and y {bottom}."));
    }
    if contains(taken, point) {
        return Err(format!("There is already a device at {}.", name(point)));
    }
    Ok(point)
}

/// Makes sense of a typed line.
pub fn read_move(line: &str, size: Size, taken: &[Point]) -> Result<Move, String> {
    let lowercase = line.trim().to_lowercase();
    match lowercase.as_str() {
        "help" => Ok(Move::Help),
        "quit" => Ok(Move::Quit),
        text => {
            let point = read_point(text)?;
            check_point(point, size, taken)?;
            Ok(Move::Drop(point))
        }
    }
}

/// Asks until the player names a cell. `None` means that the player has left.
pub fn ask_move(console: &mut Console, size: Size, taken: &[Point]) -> Option<Point> {
    loop {
        let line = console.ask("Drop a device where?")?;
        match read_move(&line, size, taken) {
            Ok(Move::Drop(point)) => return Some(point),
            Ok(Move::Quit) => return None,
            Ok(Move::Help) => console.say("Type x and then y, like 3 4. Type quit to stop."),
            Err(message) => console.say(message),
        }
    }
}

pub fn play(console: &mut Console) {
    let mut rng = new_rng(console.seed());
    let mut hunt = new_hunt(Rules::Round, OCEAN, three_chests(), &mut rng);
    console.say(draw(&hunt.ocean));
    while let Some(point) = ask_move(console, hunt.size, &hunt.devices) {
        let reading = drop_device(&mut hunt, point);
        console.say(draw(&hunt.ocean));
        console.say(report(reading));
        if hunt.chests.is_empty() {
            console.say("You have found all the chests!");
            break;
        }
    }
}

fn main() {
    gridquest::console::run(play);
}
