//! A* from junction to junction.
//!
//! ```text
//!          J ------- K          The start and the goal may lie in corridors. So the search
//!         /           \         sets out from both ends of the start's corridor, and is
//!        S             G        done when it has come in by either end of the goal's.
//!         \           /
//!          L --- M - N
//! ```
//!
//! A junction is a whole room, so it matters where a path comes in. It is visited again only if
//! the new way in is quicker than walking over from an earlier one.

use super::area::Spot;
use super::buckets::Buckets;
use super::halls::Leg;
use super::plan::{self, Plan};

/// No visit, no junction or no way.
const NONE: u32 = u32::MAX;

/// A cell of a room that is no dead end.
#[derive(Clone, Copy)]
pub struct Place {
    pub room: u32,
    pub at: Spot,
}

/// The way from a place to a junction at one end of its corridor.
#[derive(Clone, Copy)]
struct Exit {
    leg: Leg,
    junction: u32,
    at: Spot,
    cost: u32,
}

/// One way into a junction. With no junction, it is a whole way to the goal.
#[derive(Clone, Copy)]
struct Visit {
    junction: u32,
    at: Spot,
    cost: u32,
    /// The visit before this one on the path.
    parent: u32,
    /// The link that led here. In a path's first and last visit, it is the exit's number.
    way: u32,
    /// The visit to the same junction that was taken before this one.
    rival: u32,
}

#[derive(Default)]
pub struct Junctions {
    visits: Vec<Visit>,
    /// For each junction, the visit taken last.
    latest: Vec<u32>,
    /// The junction of each visit taken.
    taken: Vec<u32>,
    queue: Buckets,
}

impl Junctions {
    /// Adds the legs of a shortest way to `route`, if there is one. `guess` must never overstate
    /// the moves to the goal, and must change by exactly 1 with every move.
    pub fn search(
        &mut self,
        plan: &Plan,
        [start, goal]: [Place; 2],
        guess: impl Fn(Spot) -> u32,
        route: &mut Vec<Leg>,
    ) -> Option<()> {
        let (firsts, lasts) = (exits(plan, start), exits(plan, goal));
        let island = |exit: Exit| plan.islands[exit.junction as usize];
        if island(firsts[0]) != island(lasts[0]) {
            return None;
        }
        self.latest.resize(plan.junctions(), NONE);
        self.queue.restart(guess(start.at));
        for (way, Exit { junction, at, cost, .. }) in (0..).zip(firsts) {
            self.offer(Visit { junction, at, cost, parent: NONE, way, rival: NONE }, guess(at));
        }
        let direct = Leg { from: start.room, to: goal.room };
        if firsts[0].leg.to == lasts[0].leg.to {
            let (at, cost) = walk(plan, start.at, [direct]);
            let cost = cost + at.distance(goal.at);
            self.offer(Visit { junction: NONE, at, cost, parent: NONE, way: 0, rival: NONE }, 0);
        }

        let last = loop {
            let number = self.queue.pop()?;
            let visit = self.visits[number as usize];
            if visit.junction == NONE {
                break visit;
            }
            if self.is_beaten(visit.junction, visit.at, visit.cost) {
                continue;
            }
            let latest = &mut self.latest[visit.junction as usize];
            self.visits[number as usize].rival = std::mem::replace(latest, number);
            self.taken.push(visit.junction);

            let (parent, rival) = (number, NONE);
            for link in plan.links(visit.junction) {
                let (at, length) = link.passage.walk(visit.at);
                let (junction, cost, way) = (link.junction, visit.cost + length, link.way);
                if !self.is_beaten(junction, at, cost) {
                    self.offer(Visit { junction, at, cost, parent, way, rival }, guess(at));
                }
            }
            for (way, exit) in (0..).zip(&lasts) {
                if exit.junction == visit.junction {
                    let cost = visit.cost + visit.at.distance(exit.at) + exit.cost;
                    self.offer(Visit { junction: NONE, cost, parent, way, ..visit }, 0);
                }
            }
        };
        match last.parent {
            NONE => route.push(direct),
            _ => self.trace(plan, last, [firsts, lasts], route),
        }
        Some(())
    }

    /// Gets ready for the next search, and says how many junctions this one took.
    pub fn finish(&mut self) -> usize {
        let count = self.taken.len();
        self.taken.drain(..).for_each(|junction| self.latest[junction as usize] = NONE);
        self.visits.clear();
        count
    }

    #[inline(always)]
    fn offer(&mut self, visit: Visit, guess: u32) {
        self.queue.push(visit.cost + guess);
        self.visits.push(visit);
    }

    /// Can an earlier visit to this junction walk over to the spot at no more cost?
    fn is_beaten(&self, junction: u32, at: Spot, cost: u32) -> bool {
        let mut number = self.latest[junction as usize];
        while let Some(rival) = self.visits.get(number as usize) {
            if rival.cost + rival.at.distance(at) <= cost {
                return true;
            }
            number = rival.rival;
        }
        false
    }

    /// Follows the parents back from the last visit.
    fn trace(&self, plan: &Plan, last: Visit, exits: [[Exit; 2]; 2], route: &mut Vec<Leg>) {
        let ([firsts, lasts], before) = (exits, route.len());
        route.push(lasts[last.way as usize].leg.reversed());
        let mut visit = self.visits[last.parent as usize];
        loop {
            route.push(Leg::only(plan.halls.first_junction + visit.junction));
            let Some(&parent) = self.visits.get(visit.parent as usize) else { break };
            route.extend(plan::corridor(&plan.halls, visit.way).rooms);
            visit = parent;
        }
        route.push(firsts[visit.way as usize].leg);
        route[before..].reverse();
    }
}

/// The two ways out of a place's corridor. From a junction, both are to stay put.
fn exits(plan: &Plan, place: Place) -> [Exit; 2] {
    let halls = &plan.halls;
    let (stops, ends) = match halls.hall_of.get(place.room as usize) {
        None => ([place.room; 2], [place.room; 2]),
        Some(&hall) => {
            let corridor = halls.corridors[hall as usize];
            let rooms = corridor.rooms.expect("the place is in one of them");
            ([rooms.from, rooms.to], corridor.ends)
        }
    };
    [0, 1].map(|side| {
        let leg = Leg { from: place.room, to: stops[side] };
        let (at, cost) = walk(plan, place.at, [leg, Leg::only(ends[side])]);
        Exit { leg, junction: ends[side] - halls.first_junction, at, cost }
    })
}

/// Where a walk through these legs ends, and how many moves it takes.
pub fn walk(plan: &Plan, mut at: Spot, legs: impl IntoIterator<Item = Leg>) -> (Spot, u32) {
    let mut cost = 0;
    for leg in legs {
        plan.halls.each(leg, |room| {
            let next = room.nearest(at);
            cost += at.distance(next);
            at = next;
        });
    }
    (at, cost)
}
