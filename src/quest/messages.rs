//! The messages that the console and the window share.

use super::{Game, NoPath, Status};
use crate::path::Path;
use crate::wording::count;

/// How the level stands, in a sentence or two.
pub fn status_line(game: &Game) -> String {
    let moves = count(game.trail().len(), "move");
    match game.status() {
        Status::Playing => format!("The squirrel is at {}.", game.squirrel()),
        Status::Won => format!("You win! The nut took {moves}, with {} fuel left.", game.fuel()),
        Status::Lost => "You are out of fuel.".to_string(),
    }
}

/// How long the path is and whether the fuel is enough, or why there is none.
pub fn path_summary(found: &Result<Path, NoPath>, fuel: usize) -> String {
    let path = match found {
        Ok(path) => path,
        Err(cause) => return format!("There is no path: {cause}."),
    };
    let needed = path.moves.len();
    let mut text = format!("The shortest path has {}", count(needed, "move"));
    if path.has_diagonals() {
        text += &format!(" and a length of {:.2}", path.length());
    }
    match fuel.checked_sub(needed) {
        Some(0) => format!("{text}. The fuel, {fuel}, is just enough."),
        Some(spare) => format!("{text}. The fuel, {fuel}, is enough, with {spare} to spare."),
        None => format!("{text}. The fuel, {fuel}, is not enough: it is {} short.", needed - fuel),
    }
}
