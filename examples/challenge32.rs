// Challenge 32: The turtle

use gridquest::console::Console;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Command {
    Forward(u8),
    Left,
    Right,
}

#[derive(Debug, Clone, Copy)]
enum Heading {
    North,
    East,
    South,
    West,
}

// Task 1: FromStr (write, 3 points)
// `"Forward 12".parse::<Command>()` gives `Ok(Forward(12))`.
// Make `parse` work for a `Command`. The texts are `left`, `right`, and `forward` with a number
// that fits a `u8`, as in `forward 12`. Letter case never matters, nor do spaces before, between
// and after the words. Any other text is an error: a `String`, with a message in your own words.

impl std::str::FromStr for Command {
    type Err = String;

    fn from_str(text: &str) -> Result<Command, String> {
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        // A slice pattern checks the number of words too, so `left 3` is not taken for `left`.
        match words[..] {
            ["left"] => Ok(Command::Left),
            ["right"] => Ok(Command::Right),
            ["forward", steps] => match steps.parse() {
                Ok(steps) => Ok(Command::Forward(steps)),
                Err(_) => Err(String::from("the turtle goes forward 0 to 255 steps")),
            },
            _ => Err(String::from("the turtle knows left, right, and forward with a number")),
        }
    }
}

// End of task 1.

// Task 2: From (write, 1 point)
// `<(i32, i32)>::from(Heading::North)` gives `(0, -1)`.
// Write one conversion, so that both `from` and `into` turn a `Heading` into a step that way: a
// tuple of two `i32`s, x and then y. The given enum has `North`, `East`, `South` and `West`, and
// east is (1, 0).

// The tuple is not our type, but `Heading` is, and that is enough. `into` comes with `from`.
impl From<Heading> for (i32, i32) {
    fn from(heading: Heading) -> (i32, i32) {
        match heading {
            Heading::North => (0, -1),
            Heading::East => (1, 0),
            Heading::South => (0, 1),
            Heading::West => (-1, 0),
        }
    }
}

// End of task 2.

// Task 3: repeat (write, 2 points)
// `repeat![2; 'a', 'b']` gives `['a', 'b', 'a', 'b']`.
// Write a macro `repeat`. It takes a count, a semicolon, and one or more expressions with commas
// between them. It gives a `Vec` of their values, that many times over. Each round works the
// expressions out afresh, so one such as `numbers.next()` has a new value each time.

// A function would be handed values. A macro is handed the expressions, and can put them in a loop.
macro_rules! repeat {
    ($count:expr; $($command:expr),+) => {{
        let mut commands = Vec::new();
        for _ in 0..$count {
            commands.extend([$($command),+]);
        }
        commands
    }};
}

// End of task 3.

// Task 4: walk (fix, 2 points)
// `walk(&[Command::Forward(1), Command::Right, Command::Forward(1)])`
// gives `[(0, 0), (1, 0), (1, 1)]`.
// A turtle starts at (0, 0), facing east, and `Left` and `Right` turn it on the spot. `walk`
// returns the cells that it visits, but does not compile. Fix it, and make no more public than you
// must. The turtle stays in its module, and its fields stay private, so that no other code can put
// a gap in its trail.

mod turtle {
    use super::{Command, Heading};

    const CLOCKWISE: [Heading; 4] = [Heading::East, Heading::South, Heading::West, Heading::North];

    pub struct Turtle {
        cell: (i32, i32),
        turns: usize,
        trail: Vec<(i32, i32)>,
    }

    impl Turtle {
        pub fn new() -> Turtle {
            Turtle { cell: (0, 0), turns: 0, trail: vec![(0, 0)] }
        }

        pub fn obey(&mut self, command: Command) {
            match command {
                Command::Forward(steps) => (0..steps).for_each(|_| self.step()),
                Command::Left => self.turns += 3,
                Command::Right => self.turns += 1,
            }
        }

        /// A getter lets others read the trail. A `pub` field would let them change it too.
        pub fn trail(&self) -> &[(i32, i32)] {
            &self.trail
        }

        fn step(&mut self) {
            let (dx, dy) = CLOCKWISE[self.turns % 4].into();
            self.cell = (self.cell.0 + dx, self.cell.1 + dy);
            self.trail.push(self.cell);
        }
    }
}

fn walk(commands: &[Command]) -> Vec<(i32, i32)> {
    let mut turtle = turtle::Turtle::new();
    for &command in commands {
        turtle.obey(command);
    }
    turtle.trail().to_vec()
}

// End of task 4.

// The rest is the toy. It compiles when your tasks are done.

fn stairs(count: u8) -> Vec<Command> {
    repeat![count; Command::Forward(2), Command::Right, Command::Forward(2), Command::Left]
}

fn spiral(sides: u8) -> Vec<Command> {
    let mut lengths = 1..;
    repeat![sides; Command::Forward(lengths.next().unwrap_or(0)), Command::Right]
}

/// The part of the trail that is near its end, where the turtle is.
fn draw(trail: &[(i32, i32)]) -> String {
    let (turtle_x, turtle_y) = trail[trail.len() - 1];
    let symbol = |cell| match cell {
        _ if cell == (turtle_x, turtle_y) => " @",
        _ if trail.contains(&cell) => " #",
        _ => " .",
    };
    let row = |y| (turtle_x - 15..=turtle_x + 15).map(|x| symbol((x, y))).collect::<String>();
    (turtle_y - 8..=turtle_y + 8).map(row).collect::<Vec<String>>().join("\n")
}

pub fn play(console: &mut Console) {
    console.say("Type commands with commas between them, like this: forward 5, left, spiral");
    let mut commands = Vec::new();
    while let Some(line) = console.ask("What now (or stairs, spiral, clear, quit)?") {
        for text in line.to_lowercase().split(',') {
            match text.trim() {
                "quit" => return,
                "clear" => commands.clear(),
                "stairs" => commands.extend(stairs(3)),
                "spiral" => commands.extend(spiral(9)),
                _ => match text.parse::<Command>() {
                    Ok(command) => commands.push(command),
                    Err(reason) => console.say(format!("Sorry, {reason}.")),
                },
            }
        }
        console.say(draw(&walk(&commands)));
    }
}

fn main() {
    gridquest::console::run(play);
}
