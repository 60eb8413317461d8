//! Choosing the next goal by rollouts.
//!
//! A rollout plays the rest of the match in a simpler game, with no ferrets and no stones. The
//! champion goes to two chosen goals, and apart from that both squirrels always go to their nearest
//! nut. The rollout that ends best says where to go. So the champion leaves for later the nuts that
//! the rival will not reach, and does not chase those that the rival will reach first.

use std::cmp::Reverse;

use super::Goal;
use crate::contest::rules::{MAX_TURNS, PACK_FUEL, STONE_DAMAGE, THROW_COST};
use crate::contest::{Squirrel, View};
use crate::coordinates::Point;

/// How many of the nearest goals are tried as the first, and after each as the second.
const FIRST_CHOICES: usize = 6;
const SECOND_CHOICES: usize = 3;

/// How much fuel is as good as a nut. Fuel to spare pays for what a rollout leaves out.
const FUEL_PER_NUT: usize = 30;

/// How the champion spends the turn that is about to be played.
#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    Run,
    HitRival,
}

/// The lead that the best rollout ends with, and the index of its first goal.
pub fn best_rollout(view: &View, goals: &[Goal], opening: Opening) -> Option<(isize, usize)> {
    let mut plans = Vec::new();
    for first in nearest_first(goals, view.you.at).take(FIRST_CHOICES) {
        let others = nearest_first(goals, goals[first].at).filter(|&second| second != first);
        plans.push(vec![first]);
        plans.extend(others.take(SECOND_CHOICES).map(|second| vec![first, second]));
    }
    // Of equals, `min_by_key` takes the first, which has the nearer goal.
    let results = plans.iter().map(|plan| (rollout(view, goals, opening, plan), plan[0]));
    results.min_by_key(|&(lead, _)| Reverse(lead))
}

/// The indices of the goals that can be reached from this cell.
fn nearest_first(goals: &[Goal], from: Point) -> impl Iterator<Item = usize> {
    let cost = |index: usize| Some((goals[index].cost_from(from)?, index));
    let mut costs: Vec<(usize, usize)> = (0..goals.len()).filter_map(cost).collect();
    costs.sort();
    costs.into_iter().map(|(_, index)| index)
}

/// The nut that is cheapest to reach.
pub fn nearest_nut<'a>(goals: impl Iterator<Item = &'a Goal>, from: Point) -> Option<&'a Goal> {
    let nuts = goals.filter(|goal| goal.is_nut);
    let costs = nuts.filter_map(|nut| Some((nut.cost_from(from)?, nut)));
    costs.min_by_key(|&(cost, _)| cost).map(|(_, nut)| nut)
}

/// By how much the champion leads in the end, if it goes to the goals of this plan first.
fn rollout(view: &View, goals: &[Goal], opening: Opening, plan: &[usize]) -> isize {
    let plan = plan.iter().map(|&index| &goals[index]).collect();
    let rival = view.rival.unwrap_or(Squirrel { fuel: 0, ..view.you });
    let mut runners =
        [Runner { squirrel: view.you, plan }, Runner { squirrel: rival, plan: vec![] }];
    let mut left: Vec<&Goal> = goals.iter().collect();
    for turn in view.turn..=MAX_TURNS {
        let [you, rival] = &mut runners;
        let throws = turn == view.turn && opening == Opening::HitRival;
        let cells = [if throws { None } else { you.step(view, &left) }, rival.step(view, &left)];
        if throws {
            you.squirrel.fuel = you.squirrel.fuel.saturating_sub(THROW_COST);
            rival.squirrel.fuel = rival.squirrel.fuel.saturating_sub(STONE_DAMAGE);
        } else if cells == [None, None] {
            break;
        }
        for goal in left.extract_if(.., |goal| cells.contains(&Some(goal.at))) {
            runners.iter_mut().for_each(|runner| runner.notice_taken(goal));
        }
    }
    runners[0].score() - runners[1].score()
}

/// A squirrel in a rollout.
struct Runner<'a> {
    squirrel: Squirrel,
    /// Where it is going, in order.
    plan: Vec<&'a Goal>,
}

impl<'a> Runner<'a> {
    /// Takes a step, if it has a goal and can pay, and tells where to.
    fn step(&mut self, view: &View, left: &[&'a Goal]) -> Option<Point> {
        if self.plan.is_empty() {
            self.plan.extend(nearest_nut(left.iter().copied(), self.squirrel.at));
        }
        let to = self.plan.first()?.step_from(self.squirrel.at);
        self.squirrel.fuel = self.squirrel.fuel.checked_sub(view.map.costs()[to].into())?;
        self.squirrel.at = to;
        Some(to)
    }

    /// A goal has been taken, perhaps by this runner.
    fn notice_taken(&mut self, goal: &Goal) {
        self.plan.retain(|planned| planned.at != goal.at);
        if self.squirrel.at == goal.at && goal.is_nut {
            self.squirrel.nuts += 1;
        } else if self.squirrel.at == goal.at {
            self.squirrel.fuel += PACK_FUEL;
        }
    }

    fn score(&self) -> isize {
        (self.squirrel.nuts * FUEL_PER_NUT + self.squirrel.fuel) as isize
    }
}
