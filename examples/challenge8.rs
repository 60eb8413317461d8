// Challenge 8: The turtle

use gridquest::console::Console;

const WIDTH: usize = 40;
const HEIGHT: usize = 9;

// Task 1: Command (write, 1 point)
// `Command::Jump(3, 4)` gives `Jump(3, 4)`.
// Define an enum `Command`. `Left` and `Right` carry no data. `Forward` carries a number of steps,
// and `Jump` carries an x and then a y. All the numbers are `usize`, and have no names.

/// What the turtle can be told. Once text has become one of these, it needs no more checking.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Command {
    Left,
    Right,
    Forward(usize),
    Jump(usize, usize),
}

// End of task 1.

// Task 2: CommandError (write, 2 points)
// `explain(CommandError::WrongCount(2)).contains('2')` gives `true`.
// Define an enum `CommandError` for what can be wrong with a command. `Empty`, `UnknownWord` and
// `BadNumber` carry no data. `WrongCount` carries a `usize`: how many numbers the command needs.
// Then write a function `explain` that takes such an error, and returns a `String` for the player.
// Choose the words yourself, but give each variant its own, and show the number in `WrongCount`.

/// With an enum in place of a `String`, the parser says what is wrong, and its caller picks words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum CommandError {
    Empty,
    UnknownWord,
    BadNumber,
    WrongCount(usize),
}

fn explain(error: CommandError) -> String {
    match error {
        CommandError::Empty => String::from("There is nothing there."),
        CommandError::UnknownWord => String::from("I know only forward, left, right and jump."),
        CommandError::BadNumber => String::from("I need a whole number, such as 5."),
        CommandError::WrongCount(count) => format!("Numbers needed after that word: {count}."),
    }
}

// End of task 2.

// Task 3: parse_command (write, 3 points)
// `parse_command("jump 3 4")` gives `Ok(Jump(3, 4))`.
// `parse_command("jump 3")` gives `Err(WrongCount(2))`.
// Write a function `parse_command` that takes a `&str`, and returns a `Result` with a command or a
// `CommandError`. The commands look like `left`, `right`, `forward 5` and `jump 3 4`, in lower
// case, with any amount of space around the words. Report the first of these faults that applies:
// no words at all, an unknown first word, too few or too many words after it, and a word that does
// not parse as a `usize`.

/// Gives `parse` our own type of error, so that `?` can pass it on.
fn parse_number(word: &str) -> Result<usize, CommandError> {
    match word.parse() {
        Ok(number) => Ok(number),
        Err(_) => Err(CommandError::BadNumber),
    }
}

fn parse_command(text: &str) -> Result<Command, CommandError> {
    let words: Vec<&str> = text.split_whitespace().collect();
    if words.is_empty() {
        return Err(CommandError::Empty);
    }
    // An arm indexes only the words that its pattern has counted, so none of them can panic.
    match (words[0], words.len() - 1) {
        ("left", 0) => Ok(Command::Left),
        ("right", 0) => Ok(Command::Right),
        ("forward", 1) => Ok(Command::Forward(parse_number(words[1])?)),
        ("jump", 2) => {
            let x = parse_number(words[1])?;
            let y = parse_number(words[2])?;
            Ok(Command::Jump(x, y))
        }
        ("left" | "right", _) => Err(CommandError::WrongCount(0)),
        ("forward", _) => Err(CommandError::WrongCount(1)),
        ("jump", _) => Err(CommandError::WrongCount(2)),
        _ => Err(CommandError::UnknownWord),
    }
}

// End of task 3.

// Task 4: walk (fix, 2 points)
// `walk(Turtle { x: 0, y: 0, heading: 0 }, 1).is_err()` gives `true`.
// That turtle is in the top left corner, and faces up.
// `walk` does not compile. Fix it, and keep its signature. If a step would take the turtle off the
// paper, the result must be an error with a message, and not a panic or a shorter walk.

/// The turtle after each of its steps, or an error if it would leave the paper.
fn walk(start: Turtle, steps: usize) -> Result<Vec<Turtle>, String> {
    let mut trail = Vec::new();
    let mut turtle = start;
    for _ in 0..steps {
        // `?` cannot turn a `None` into an `Err`, since it has no message to put there. We supply
        // one. The method `ok_or` of `Option` does the same, and `?` can follow that.
        turtle = match step(turtle) {
            Some(next) => next,
            None => return Err(String::from("That would take me off the paper.")),
        };
        trail.push(turtle);
    }
    // A list is not a `Result`, so a success has to be wrapped too.
    Ok(trail)
}

// End of task 4.

// The rest is the game. It compiles when your tasks are done.

#[derive(Debug, Clone, Copy)]
struct Turtle {
    x: usize,
    y: usize,
    /// Quarter turns to the right from facing up: 0 to 3.
    heading: usize,
}

/// The turtle one cell further on, or `None` if that is off the paper.
fn step(turtle: Turtle) -> Option<Turtle> {
    let mut next = turtle;
    // `checked_sub` subtracts, and gives `None` where a minus would overflow.
    match turtle.heading {
        0 => next.y = turtle.y.checked_sub(1)?,
        1 => next.x += 1,
        2 => next.y += 1,
        _ => next.x = turtle.x.checked_sub(1)?,
    }
    if next.x < WIDTH && next.y < HEIGHT { Some(next) } else { None }
}

fn obey(text: &str, turtle: &mut Turtle, paper: &mut [Vec<char>]) -> Result<(), String> {
    match parse_command(text) {
        Ok(Command::Left) => turtle.heading = (turtle.heading + 3) % 4,
        Ok(Command::Right) => turtle.heading = (turtle.heading + 1) % 4,
        Ok(Command::Forward(steps)) => {
            for next in walk(*turtle, steps)? {
                paper[turtle.y][turtle.x] = '#';
                paper[next.y][next.x] = '#';
                *turtle = next;
            }
        }
        Ok(Command::Jump(x, y)) => {
            if x >= WIDTH || y >= HEIGHT {
                return Err(format!("The paper ends at x {} and y {}.", WIDTH - 1, HEIGHT - 1));
            }
            turtle.x = x;
            turtle.y = y;
        }
        Err(error) => return Err(explain(error)),
    }
    Ok(())
}

fn show(console: &mut Console, turtle: Turtle, paper: &[Vec<char>]) {
    let mut picture = paper.to_vec();
    picture[turtle.y][turtle.x] = ['^', '>', 'v', '<'][turtle.heading];
    for row in picture {
        let line: String = row.iter().collect();
        console.say(line);
    }
}

pub fn play(console: &mut Console) {
    let mut paper = vec![vec!['.'; WIDTH]; HEIGHT];
    let mut turtle = Turtle { x: 2, y: 1, heading: 1 };
    let help = "Try: forward 8, right, forward 3, left, jump 20 4.";
    console.say(format!("{help} Type quit to stop."));
    while let Some(line) = console.ask_text("Turtle:", help) {
        let line = line.to_lowercase();
        for (index, text) in line.split(',').enumerate() {
            // `if let` is a `match` with one arm: the block runs only if the pattern matches.
            if let Err(message) = obey(text, &mut turtle, &mut paper) {
                console.say(format!("I stopped at command {}. {message}", index + 1));
                break;
            }
        }
        show(console, turtle, &paper);
    }
}

fn main() {
    gridquest::console::run(play);
}
