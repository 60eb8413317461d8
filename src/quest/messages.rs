//! The messages that the console and the window share.

use super::pathfinder::fuel_for;
use super::{Game, Map, NoPath, Status};
use crate::path::{Direction, Path};
use crate::wording::count;

/// How the level stands, in a sentence or two.
pub fn status_line(game: &Game) -> String {
    let moves = count(game.trail().len(), "move");
    match game.status() {
        Status::Playing => format!("The squirrel is at {}.", game.squirrel()),
        Status::Won => format!("You win! The nut took {moves}, with {} fuel left.", game.fuel()),
        Status::Lost if game.fuel() == 0 => "You are out of fuel.".to_string(),
        Status::Lost => format!("You are stuck! The {} fuel left pays for no move.", game.fuel()),
    }
}

/// Why a move onto open ground is refused, if it is.
pub fn unaffordable(game: &Game, direction: Direction) -> Option<String> {
    let (cost, fuel) = (game.next(direction)?.1, game.fuel());
    (cost > fuel).then(|| format!("That move costs {cost} fuel, and you have only {fuel}."))
}

/// What the mud of a map costs, if it has any: "3", or "2 to 20".
pub fn mud_costs(map: &Map) -> Option<String> {
    let costs = || map.costs().iter().filter(|&&cost| cost > 1);
    let (least, most) = (costs().min()?, costs().max()?);
    Some(if least == most { least.to_string() } else { format!("{least} to {most}") })
}

/// A warning for the start of a level that has no path.
pub fn no_path_warning(game: &Game) -> Option<String> {
    game.way().err().map(|cause| format!("This level cannot be won: {cause}."))
}

/// How long the path is and whether the fuel is enough, or why there is none.
pub fn path_summary(found: &Result<Path, NoPath>, map: &Map, fuel: usize) -> String {
    let path = match found {
        Ok(path) => path,
        Err(cause) => return format!("There is no path: {cause}."),
    };
    let (moves, needed) = (count(path.moves.len(), "move"), fuel_for(path, map));
    let best = if map.has_mud() { "cheapest" } else { "shortest" };
    let mut text = format!("The {best} path has {moves}");
    if path.has_diagonals() {
        text += &format!(" and a length of {:.2}", path.length());
    }
    if map.has_mud() {
        text += &format!(", and takes {needed} fuel");
    }
    match fuel.checked_sub(needed) {
        Some(0) => format!("{text}. The fuel, {fuel}, is just enough."),
        Some(spare) => format!("{text}. The fuel, {fuel}, is enough, with {spare} to spare."),
        None => format!("{text}. The fuel, {fuel}, is not enough: it is {} short.", needed - fuel),
    }
}
