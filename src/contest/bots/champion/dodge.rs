//! Choosing a step by a depth-limited search.
//!
//! Where the ferrets and the stones in the air will be is known. So it tries every way to spend
//! the next few turns, and adds up the fuel, the time and the way that is still to go.

use super::Goal;
use crate::contest::danger::Forecast;
use crate::contest::{Order, View, rules};
use crate::coordinates::Point;
use crate::path::Direction::{Down, Left, Right, Up};

const DEPTH: usize = 3;

/// How much fuel is as good as a turn.
const FUEL_PER_TURN: usize = 3;

const ORDERS: [Order; 5] =
    [Order::Move(Right), Order::Move(Left), Order::Move(Down), Order::Move(Up), Order::Wait];

pub fn is_safe_to_stay(view: &View) -> bool {
    Forecast::new(view, 0).damage(view.you.at, view.you.at) == 0
}

/// The first order of the cheapest plan.
pub fn best_order(view: &View, goal: &Goal) -> Order {
    let turns: Vec<Forecast> = (0..DEPTH).map(|later| Forecast::new(view, later)).collect();
    let best = search(view, goal, view.you.at, &turns);
    best.map_or(Order::Wait, |(_, order)| order)
}

/// The cost of the cheapest plan from this cell, in fuel, and its first order.
fn search(view: &View, goal: &Goal, from: Point, turns: &[Forecast]) -> Option<(usize, Order)> {
    let Some((forecast, later)) = turns.split_first() else {
        return Some((goal.cost_from(from)? * (1 + FUEL_PER_TURN), Order::Wait));
    };
    let plan = |order| {
        let (to, fuel) = match order {
            Order::Move(direction) => {
                let to = rules::step(view.map, from, direction)?;
                (to, view.map.costs()[to].into())
            }
            _ => (from, 0),
        };
        let rest = if to == goal.at { 0 } else { search(view, goal, to, later)?.0 };
        Some((FUEL_PER_TURN + fuel + forecast.damage(from, to) + rest, order))
    };
    ORDERS.into_iter().filter_map(plan).min_by_key(|&(cost, _)| cost)
}
