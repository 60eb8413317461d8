//! Drawing a match as text.

use crate::console::{Console, Style};
use crate::contest::danger::Danger;
use crate::contest::rules::STONE_SPEED;
use crate::contest::{Game, messages};
use crate::coordinates::Point;
use crate::quest::text::{self, Mark};
use crate::wording::count;

/// The mark of each side's squirrel.
const SQUIRRELS: [Mark; 2] = [Mark('@', Some(Style::Clue)), Mark('&', Some(Style::Rival))];

const LEGEND: &str = "$ nut      + health pack\n\
                      ~ mud      # wall\n\
                      f ferret   ! danger this turn\n\
                      o stone    → where it flies this turn";

/// Shows the map beside the scores, and then what has just happened.
pub fn show(console: &mut Console, game: &Game, names: &[String; 2], danger: &Danger) {
    let view = game.view(0);
    let map = text::around(console, view.map, view.you.at, marks(game, danger).into_iter());
    let mut scores = format!("\nAfter {}\n\n", count(game.turns(), "turn"));
    for (side, squirrel) in game.squirrels().iter().enumerate() {
        let mark = console.paint(SQUIRRELS[side].1.unwrap_or(Style::Clue), SQUIRRELS[side].0);
        let nuts = count(squirrel.nuts, "nut");
        let place = if side > 0 && squirrel.at == view.you.at { ", under @" } else { "" };
        scores += &format!("{mark} {}{place}\n  {nuts}, {} fuel\n", names[side], squirrel.fuel);
        match messages::last_order(game, side) {
            Some(order) => scores += &format!("  last order: {order}\n\n"),
            None => scores += "\n\n",
        }
    }
    let scores = format!("{scores}{} left\n\n{LEGEND}", count(view.nuts.len(), "nut"));
    console.say(format!("\n{}", console.side_by_side(&[map, scores])));
    for sentence in messages::news(game, names) {
        console.say(sentence);
    }
    if game.is_over() {
        console.say(messages::summary(game, names));
    }
}

fn marks(game: &Game, danger: &Danger) -> Vec<(Point, Mark)> {
    let view = game.view(0);
    let mut marks = Vec::new();
    let mut add = |cell, symbol, style| marks.push((cell, Mark(symbol, Some(style))));
    for &cell in danger.keys() {
        add(cell, '!', Style::Miss);
    }
    for stone in view.stones {
        for cell in stone.ahead(view.map).take(STONE_SPEED) {
            add(cell, text::arrow(stone.direction), Style::Miss);
        }
    }
    view.stones.iter().for_each(|stone| add(stone.at, 'o', Style::Miss));
    view.packs.iter().for_each(|&pack| add(pack, '+', Style::Good));
    view.nuts.iter().for_each(|&nut| add(nut, '$', Style::Good));
    view.ferrets.iter().for_each(|&ferret| add(ferret, 'f', Style::Miss));
    marks.extend(game.squirrels().iter().map(|squirrel| squirrel.at).zip(SQUIRRELS).rev());
    marks
}
