//! The messages that the console and the window share.

use super::rules::{BITE_DAMAGE, MAX_TURNS, PACK_FUEL, STONE_DAMAGE, THROW_COST};
use super::{Event, Game, Order, Outcome};
use crate::files::printable;
use crate::wording::count;

/// The longest name that is shown whole.
const MAX_NAME: usize = 24;

/// Two names that are safe to show, and that differ. Of a long path, the end says the most.
pub fn names(names: [&str; 2]) -> [String; 2] {
    let [first, second] = names.map(|name| {
        let name = printable(name);
        match name.chars().count().checked_sub(MAX_NAME) {
            Some(extra @ 1..) => format!("…{}", String::from_iter(name.chars().skip(extra + 1))),
            _ => name,
        }
    });
    if first == second { [first + " 1", second + " 2"] } else { [first, second] }
}

/// What a player must know, in short.
pub fn rules(game: &Game) -> String {
    let goal = if game.squirrels().len() == 1 { "every nut" } else { "the most nuts" };
    format!(
        "Find {goal}. A move costs 1 fuel, or more in mud, and a throw {THROW_COST}.\nA bite takes \
         {BITE_DAMAGE}, a stone takes {STONE_DAMAGE}, and a health pack gives {PACK_FUEL}."
    )
}

/// The order that this side gave in the last turn.
pub fn last_order(game: &Game, side: usize) -> Option<Order> {
    game.orders().last().map(|orders| orders[side])
}

/// A sentence for each thing worth telling that happened in the last turn.
pub fn news(game: &Game, names: &[String; 2]) -> Vec<String> {
    let sentence = |event: &Event| {
        let (side, what) = match *event {
            Event::Bumped { side } => (side, "bumped into a wall".to_string()),
            Event::CouldNotPay { side } => (side, "had too little fuel for that".to_string()),
            Event::Threw { side, .. } => (side, "threw a stone".to_string()),
            Event::FoundNut { side, .. } => (side, "found a nut".to_string()),
            Event::FoundPack { side, .. } => (side, format!("got {PACK_FUEL} fuel from a pack")),
            Event::Bitten { side, .. } => (side, format!("lost {BITE_DAMAGE} fuel to a ferret")),
            Event::Hit { side, .. } => (side, format!("lost {STONE_DAMAGE} fuel to a stone")),
            Event::HitFerret { side, .. } => (side, "chased a ferret away".to_string()),
            Event::Out { side } => (side, "ran out of fuel".to_string()),
            _ => return None,
        };
        Some(format!("{} {what}.", names[side]))
    };
    game.events.iter().filter_map(sentence).collect()
}

/// How the match ended, as a headline and the reason. `None` while it goes on.
pub fn ending(game: &Game, names: &[String; 2]) -> Option<(String, String)> {
    let outcome = game.outcome(0)?;
    let turns = count(game.turns(), "turn");
    let sides = 0..game.squirrels().len();
    let forfeit =
        |side| Some(format!("{} forfeited: {}.", names[side], printable(game.forfeit(side)?)));
    let forfeits: Vec<String> = sides.clone().filter_map(forfeit).collect();
    let winner = sides.clone().find(|&side| game.outcome(side) == Some(Outcome::Win));

    let headline = match winner {
        Some(side) => format!("{} won!", names[side]),
        None if outcome == Outcome::Draw => "A draw.".to_string(),
        None if forfeits.len() == 2 => "Both lost.".to_string(),
        None => format!("{} lost.", names[0]),
    };
    let view = game.view(winner.unwrap_or(0));
    let (you, left) = (view.you, count(view.nuts.len(), "nut"));
    let reason = match view.rival {
        _ if !forfeits.is_empty() => forfeits.join("\n"),
        Some(rival) if rival.nuts == you.nuts => format!(
            "It ended {0} to {0} in nuts and {1} to {2} in fuel, after {turns}.",
            you.nuts, you.fuel, rival.fuel
        ),
        Some(rival) => format!("It ended {} to {} in nuts, after {turns}.", you.nuts, rival.nuts),
        None if winner.is_some() => format!("That took {turns}, with {} fuel left.", you.fuel),
        None if you.is_out() => format!("The fuel ran out, with {left} to go."),
        None => format!("All {MAX_TURNS} turns are over, with {left} to go."),
    };
    Some((headline, reason))
}

/// How the match ended, or how it stands.
pub fn summary(game: &Game, names: &[String; 2]) -> String {
    if let Some((headline, reason)) = ending(game, names) {
        return format!("{headline} {reason}");
    }
    let score = |(squirrel, name): (&super::Squirrel, &String)| {
        format!(" {name} had {} and {} fuel.", count(squirrel.nuts, "nut"), squirrel.fuel)
    };
    let scores: String = game.squirrels().iter().zip(names).map(score).collect();
    format!("The match was left after {}.{scores}", count(game.turns(), "turn"))
}
