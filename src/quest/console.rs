//! Playing in the console.

use std::iter;

use super::{Game, Status, messages, text};
use crate::console::Console;
use crate::digits;
use crate::files::printable;
use crate::path::Direction::{self, Down, Left, Right, Up};
use crate::wording::{count, quote};

const HELP: &str = "Move with u, d, l and r, or up, down, left and right. A number repeats a \
                    move, as in: r4 u2. You can also type way, restart or next.";

enum Command {
    /// Each move, and how many times to make it.
    Walk(Vec<(Direction, usize)>),
    ShowPath,
    Restart,
    Next,
}

/// Plays in the console until the player quits.
///
/// ```
/// use gridquest::quest::{self, Game, Level};
///
/// let game = Game::new(Level::built_in())?;
/// let text = gridquest::console::transcript(7, "r4 u8\n", |console| quest::play(console, game));
/// assert!(text.contains("You win! The nut took 12 moves, with 8 fuel left."));
/// # Ok::<(), quest::GameError>(())
/// ```
pub fn play(console: &mut Console, mut game: Game) {
    console.say(format!("THE QUEST\nLead the squirrel to the nut. {}\n{HELP}", text::LEGEND));
    begin(console, &game);
    loop {
        let is_over = game.status() != Status::Playing;
        let prompt = if is_over { "Type next, restart or quit:" } else { "Which way?" };
        let Some(command) = console.ask_until(prompt, HELP, |line| read_command(line, is_over))
        else {
            return;
        };
        match command {
            Command::Walk(moves) => walk(console, &mut game, &moves),
            Command::ShowPath => show_path(console, &game),
            Command::Restart => {
                game.restart();
                begin(console, &game);
            }
            Command::Next => {
                game.next_level();
                begin(console, &game);
            }
        }
    }
}

fn begin(console: &mut Console, game: &Game) {
    show(console, game);
    if let Some(warning) = messages::no_path_warning(game) {
        console.say(warning);
    }
}

fn show(console: &mut Console, game: &Game) {
    let level = game.level();
    console.say(format!("\n{}", text::nearby(console, level, game.squirrel(), None)));
    if let Some(legend) = text::mud_legend(level).filter(|_| game.trail().is_empty()) {
        console.say(legend);
    }
    let (id, fuel) = (printable(&level.id), game.fuel());
    let tank = format!("Fuel {} {fuel} of {}.", gauge(fuel, level.fuel), level.fuel);
    let line = format!("Level {id}. {tank}");
    let fits = line.chars().count() <= console.room();
    console.say(if fits { line } else { format!("Level {id}.\n{tank}") });
    console.say(match game.status() {
        Status::Playing => format!("{} The nut is at {}.", messages::status_line(game), level.nut),
        _ => messages::status_line(game),
    });
}

/// "[=====     ]", which is empty only when the fuel is all gone.
fn gauge(fuel: usize, capacity: usize) -> String {
    let bars = (20.0 * fuel as f64 / capacity.max(1) as f64).ceil() as usize;
    format!("[{:20}]", "=".repeat(bars))
}

fn show_path(console: &mut Console, game: &Game) {
    let found = game.way();
    if let Ok(path) = &found {
        console.say(text::nearby(console, game.level(), game.squirrel(), Some(path)));
    }
    console.say(messages::path_summary(&found, &game.level().map, game.fuel()));
}

/// Makes the moves up to the first that is refused. Those after it were meant for another place.
fn walk(console: &mut Console, game: &mut Game, moves: &[(Direction, usize)]) {
    let before = game.trail().len();
    let mut steps = moves.iter().flat_map(|&(direction, times)| iter::repeat_n(direction, times));
    let refused = steps.find(|&direction| !game.walk(direction));
    let made = game.trail().len() - before;
    if made > 0 {
        show(console, game);
    }
    if let Some(direction) = refused.filter(|_| game.status() == Status::Playing) {
        console.say(messages::unaffordable(game, direction).unwrap_or_else(|| match made {
            0 => "Bump! That way is blocked. It cost no fuel.".to_string(),
            _ => format!("Bump! The way was blocked after {}.", count(made, "move")),
        }));
    }
}

fn read_command(line: &str, is_over: bool) -> Result<Command, String> {
    match line {
        "way" => Ok(Command::ShowPath),
        "restart" => Ok(Command::Restart),
        "next" => Ok(Command::Next),
        _ if is_over => Err("this level is over".to_string()),
        _ => read_moves(line).map(Command::Walk),
    }
}

/// Each move of a line such as `r4 u2`, and how many times to make it.
pub fn read_moves(line: &str) -> Result<Vec<(Direction, usize)>, String> {
    let mut moves = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let (direction, after) =
            read_direction(rest).ok_or(format!("{} is not a move", quote(line)))?;
        let after = after.trim_start();
        rest = after.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let times = match &after[..after.len() - rest.len()] {
            "" => 1,
            number => digits::number(number).map_err(|error| error.to_string())?,
        };
        moves.push((direction, times));
        rest = rest.trim_start_matches([' ', '\t', ',']);
    }
    if moves.iter().all(|&(_, times)| times == 0) {
        return Err("there is no move in that line".to_string());
    }
    Ok(moves)
}

/// The direction that the text starts with, and the rest. The codes are those of the arrow keys.
fn read_direction(text: &str) -> Option<(Direction, &str)> {
    let names = [
        (Up, ["up", "u", "\x1b[a"]),
        (Down, ["down", "d", "\x1b[b"]),
        (Right, ["right", "r", "\x1b[c"]),
        (Left, ["left", "l", "\x1b[d"]),
    ];
    names.into_iter().find_map(|(direction, names)| {
        Some((direction, names.into_iter().find_map(|name| text.strip_prefix(name))?))
    })
}
