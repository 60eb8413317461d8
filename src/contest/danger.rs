//! The cells that a player is warned of.

use std::collections::HashMap;

use super::View;
use super::rules::{self, BITE_DAMAGE, STONE_DAMAGE, STONE_SPEED};
use crate::coordinates::Point;

/// The fuel that a squirrel would lose by ending the coming turn on each cell.
pub type Danger = HashMap<Point, usize>;

/// Where the stones and ferrets go next. A squirrel at `from` must not change places with a ferret
/// either.
pub fn find(view: &View, from: Option<Point>) -> Danger {
    let mut danger = Danger::new();
    let mut add = |cell, damage| *danger.entry(cell).or_insert(0) += damage;
    for stone in view.stones {
        stone.ahead(view.map).take(STONE_SPEED).for_each(|cell| add(cell, STONE_DAMAGE));
    }
    for &ferret in view.ferrets {
        let next = rules::ferret_step(view.map, ferret, view.turn);
        add(next, BITE_DAMAGE);
        if next != ferret && Some(next) == from {
            add(ferret, BITE_DAMAGE);
        }
    }
    danger
}

/// Will each ferret throw a stone in the coming turn?
pub fn ferrets_will_throw(view: &View) -> bool {
    !view.ferrets.is_empty() && view.turn.is_multiple_of(rules::FERRET_THROW_INTERVAL)
}
