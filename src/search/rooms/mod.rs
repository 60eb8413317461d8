//! Searching rooms instead of cells. This is `fast` on most maps, and `prepared` too.
//!
//! ```text
//!   S . . # . . .       A A A # B B B        A   B
//!   . . . # . . G       A A A # B B B        |   |       Twenty-one open cells, but only
//!   . # # # # . #       C # # # # D #        C   D       five rooms, and no choice to make.
//!   . . . . . . .       E E E E E E E         \ /
//!                                              E
//! ```
//!
//! 1. [`cut`] cuts the ground into rectangles. [`area`] has the rule for crossing one.
//! 2. [`halls`] sorts them into dead ends, corridors and junctions, and [`plan`] joins those up.
//! 3. A query walks out of the dead ends at both its ends, here. Often the two walks meet.
//! 4. If not, [`junctions`] searches between them.
//! 5. [`pen`] writes out the moves.

mod area;
mod buckets;
mod cut;
mod halls;
mod junctions;
mod pen;
mod plan;

use std::sync::Arc;

use super::flat::Flat;
use super::landmarks::Landmarks;
use super::{Answer, Engine};
use crate::coordinates::Point;
use crate::path::Direction;
use area::Spot;
pub use cut::Cut;
use halls::{Halls, Leg};
use junctions::{Junctions, Place};
use plan::Plan;

/// With fewer junctions than this, a search is over before landmarks could help.
const WORTH_LANDMARKS: usize = 100;

pub struct Rooms {
    plan: Arc<Plan>,
    landmarks: Option<Arc<Landmarks>>,
    junctions: Junctions,
    /// The legs from the start, and those from the goal.
    routes: [Vec<Leg>; 2],
    page: Vec<Direction>,
}

impl Rooms {
    pub fn new(ground: &Flat, cut: Cut) -> Rooms {
        Rooms::on(Arc::new(Plan::new(ground.size, Halls::new(cut))), None)
    }

    /// The same search with better guesses, if the map has enough junctions to need them.
    pub fn with_landmarks(self, ground: &Arc<Flat>) -> Rooms {
        let plan = &self.plan;
        let mut sizes = vec![0; plan.junctions()];
        plan.islands.iter().for_each(|&island| sizes[island as usize] += 1);
        let largest = (0..sizes.len()).max_by_key(|&island| sizes[island]);
        let landmarks = largest.filter(|&island| sizes[island] >= WORTH_LANDMARKS).map(|island| {
            let room = plan.halls.areas[plan.halls.first_junction as usize + island];
            Arc::new(Landmarks::new(ground, room.low.point()))
        });
        Rooms { landmarks, ..self }
    }

    fn on(plan: Arc<Plan>, landmarks: Option<Arc<Landmarks>>) -> Rooms {
        let (junctions, routes, page) = Default::default();
        Rooms { plan, landmarks, junctions, routes, page }
    }

    /// Fills `routes[0]` with the legs of a shortest path, if there is one.
    fn find_route(&mut self, ends: [Spot; 2]) -> Option<()> {
        let (plan, halls, routes) = (&*self.plan, &self.plan.halls, &mut self.routes);
        let mut rooms = ends.map(|end| plan.room_at(end));
        // A dead end opens into a room with a higher number. So the walker with the lower number
        // can always go on without passing the other.
        let have_met = loop {
            let side = usize::from(rooms[1] < rooms[0]);
            let (room, other) = (rooms[side], rooms[1 - side]);
            if room >= halls.first_corridor {
                break room == other;
            }
            let dead_end = halls.dead_ends[halls.hall_of[room as usize] as usize];
            if other <= dead_end.last {
                break true;
            }
            routes[side].push(Leg { from: room, to: dead_end.last });
            rooms[side] = dead_end.mouth;
        };

        if have_met {
            routes[0].push(Leg { from: rooms[0], to: rooms[1] });
        } else {
            let places = [0, 1].map(|side| {
                let legs = routes[side].iter().copied().chain([Leg::only(rooms[side])]);
                Place { room: rooms[side], at: junctions::walk(plan, ends[side], legs).0 }
            });
            let (goal, route) = (places[1].at, &mut routes[0]);
            match &self.landmarks {
                None => self.junctions.search(plan, places, |at| at.distance(goal), route)?,
                Some(landmarks) => {
                    let at_least = landmarks.moves_to(goal.point());
                    let guess = |at: Spot| at.distance(goal).max(at_least(at.point()));
                    self.junctions.search(plan, places, guess, route)?;
                }
            }
        }
        let [route, from_goal] = routes;
        route.extend(from_goal.iter().rev().map(|leg| leg.reversed()));
        Some(())
    }
}

impl Engine for Rooms {
    fn find(&mut self, start: Point, goal: Point) -> Answer {
        let ends = [start, goal].map(Spot::new);
        self.routes.iter_mut().for_each(Vec::clear);
        let found = self.find_route(ends);
        let route = &self.routes[0];
        let moves = found.map(|()| pen::draw(&self.plan.halls, ends, route, &mut self.page));
        let crossed: u32 = route.iter().map(|leg| leg.from.abs_diff(leg.to) + 1).sum();
        Answer { moves, looked_at: self.junctions.finish() + crossed as usize }
    }

    fn share(&self) -> Box<dyn Engine> {
        Box::new(Rooms::on(Arc::clone(&self.plan), self.landmarks.clone()))
    }
}
