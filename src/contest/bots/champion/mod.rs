//! The best of the built-in bots. It makes three decisions.
//!
//! 1. Which goal next? It plays out the rest of the race for each nearby one: see `race.rs`.
//! 2. Which step? It tries every few steps ahead, among the ferrets and stones: see `dodge.rs`.
//! 3. Throw instead? Yes, if the stone would meet the rival on its way to its nearest nut, and the
//!    race would end better for that.

mod dodge;
mod race;

use super::{Bot, searcher};
use crate::contest::rules::{STONE_SPEED, THROW_COST};
use crate::contest::{Order, Stone, View};
use crate::coordinates::Point;
use crate::path::Direction;
use crate::search::Distances;
use race::Opening;

/// For how many turns it trusts its guess of the rival's path.
const AIM_TURNS: usize = 2;

/// Plans the order of the nuts, dodges, and throws at its rival. It is the bot to beat.
///
/// ```
/// use gridquest::contest::bots::{Champion, Greedy};
/// use gridquest::contest::{Arena, Outcome, play_match};
///
/// // The nearest nut can wait, since the rival is far from it.
/// let arena = Arena::parse("n.1..nn.....2")?;
/// let game = play_match(&arena, [&mut Champion::default(), &mut Greedy]);
/// assert_eq!((game.outcome(0), game.squirrels()[0].nuts), (Some(Outcome::Win), 3));
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Champion {
    /// The nuts and packs that are left.
    goals: Vec<Goal>,
    /// The index of the goal that it is heading for.
    target: Option<usize>,
    last_turn: usize,
}

/// A nut or a pack, with the cheapest way to it from every cell.
#[derive(Debug, Clone)]
struct Goal {
    at: Point,
    is_nut: bool,
    distances: Distances,
}

impl Goal {
    fn cost_from(&self, cell: Point) -> Option<usize> {
        self.distances.get(cell).map(|cost| cost as usize)
    }

    /// The next cell on the way. At the goal, or with no way to it, that is the same cell.
    fn step_from(&self, cell: Point) -> Point {
        self.distances.step(cell).and_then(|direction| direction.step(cell)).unwrap_or(cell)
    }
}

impl Bot for Champion {
    fn order(&mut self, view: &View) -> Order {
        self.update(view);
        let Some(target) = self.target else { return Order::Wait };
        if let Some(direction) = self.aim(view)
            && dodge::is_safe_to_stay(view)
            && self.best_rollout(view, Opening::HitRival) > self.best_rollout(view, Opening::Run)
        {
            self.target = None;
            return Order::Throw(direction);
        }
        dodge::best_order(view, &self.goals[target])
    }
}

impl Champion {
    /// Keeps the goals up to date, and chooses its target again after one has gone, or a throw.
    fn update(&mut self, view: &View) {
        let count_before = self.goals.len();
        let is_new_match = view.turn != self.last_turn + 1 || self.goals.is_empty();
        self.last_turn = view.turn;
        if is_new_match {
            let searcher = searcher(view);
            let goal = |&at, is_nut| Goal { at, is_nut, distances: searcher.distances(&[at]) };
            let nuts = view.nuts.iter().map(|at| goal(at, true));
            self.goals = nuts.chain(view.packs.iter().map(|at| goal(at, false))).collect();
        }
        self.goals
            .retain(|goal| if goal.is_nut { view.nuts } else { view.packs }.contains(&goal.at));
        if is_new_match || self.goals.len() != count_before || self.target.is_none() {
            self.target = self.best_rollout(view, Opening::Run).map(|(_, goal)| goal);
        }
    }

    fn best_rollout(&self, view: &View, opening: Opening) -> Option<(isize, usize)> {
        race::best_rollout(view, &self.goals, opening)
    }

    /// A direction in which a stone would hit a rival that heads for its nearest nut.
    fn aim(&self, view: &View) -> Option<Direction> {
        let rival = view.rival.filter(|rival| !rival.is_out() && view.you.fuel > THROW_COST)?;
        let nut = race::nearest_nut(self.goals.iter(), rival.at)?;
        Direction::STRAIGHT.into_iter().find(|&direction| {
            let flight: Vec<Point> = Stone { at: view.you.at, direction }.ahead(view.map).collect();
            let mut rival_at = rival.at;
            flight.chunks(STONE_SPEED).take(AIM_TURNS).any(|cells| {
                rival_at = nut.step_from(rival_at);
                cells.contains(&rival_at)
            })
        })
    }
}
