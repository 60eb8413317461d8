//! Searching an abstract graph of rooms instead of cells. This is `fast` with straight moves, on
//! most maps. It rests on the idea of rectangular symmetry reduction (Harabor, Botea and
//! Kilby, 2011): inside an empty rectangle there is nothing to search.
//!
//! ```text
//!   S . . # . . .       A A A # B B B        A   B
//!   . . . # . . G       A A A # B B B        |   |       Twenty-one open cells, but only
//!   . # # # # . #       C # # # # D #        C   D       five rooms, and no choice to make.
//!   . . . . . . .       E E E E E E E         \ /
//!                                              E
//! ```
//!
//! 1. [`decomposition`] cuts the map into rectangles. [`geometry`] has the rule for crossing one.
//! 2. [`chains`] sorts them into dead ends, corridors and junctions, and [`graph`] joins those up.
//! 3. A query climbs out of the dead ends at both its ends, here. Often the two sides meet.
//! 4. If not, [`junction_search`] runs A* between them.
//!
//! The abstraction is exact. Leaving a rectangle and coming back never saves a move, so some
//! shortest path enters no room twice. That path turns back in no corridor, and enters no dead end
//! but to reach one of its own ends. A* considers every such sequence of rooms, and the rule in
//! [`geometry`] gives the fewest moves through each.

mod chains;
mod decomposition;
mod geometry;
mod graph;
mod junction_search;

use std::hint::select_unpredictable;
use std::sync::Arc;

use super::SearchResult;
use super::astar::Node;
use super::landmarks::Landmarks;
use super::metric::{MOVE, SmallPoint};
use super::padded_grid::PaddedGrid;
use super::path_builder::PathBuilder;
use crate::coordinates::{Point, Size};
use crate::path::Direction::{self, *};
pub use chains::Chains;
use chains::Segment;
pub use decomposition::{Decomposition, room_numbers};
pub use geometry::Rect;
use graph::Graph;
use junction_search::{Endpoint, JunctionSearch};

#[derive(Clone)]
pub struct Rooms {
    graph: Arc<Graph>,
    /// They have a distance for every cell.
    pub landmarks: Option<Arc<Landmarks<16>>>,
    search: JunctionSearch,
    /// The segments from the start, and those from the goal.
    routes: [Vec<Segment>; 2],
    buffer: Vec<Direction>,
}

impl Rooms {
    pub fn new(size: Size, chains: Chains, landmarks: Option<Arc<Landmarks<16>>>) -> Rooms {
        let (search, routes, buffer) = Default::default();
        Rooms { graph: Arc::new(Graph::new(size, chains)), landmarks, search, routes, buffer }
    }

    pub fn has_cycle(&self) -> bool {
        self.graph.chains.has_cycle()
    }

    pub fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> SearchResult {
        let ends = [start, goal].map(SmallPoint::new);
        self.routes.iter_mut().for_each(Vec::clear);
        let found = self.find_route(grid, ends);
        let moves = found.map(|()| self.build_path(ends));
        let route = &self.routes[0];
        let crossed: u32 = route.iter().map(|segment| segment.from.abs_diff(segment.to) + 1).sum();
        SearchResult { moves, looked_at: self.search.finish() + crossed as usize }
    }

    /// Does the last path enter this cell's room?
    pub fn passes_near(&self, cell: Point) -> bool {
        let room = self.graph.rooms[cell];
        let has_room = |&Segment { from, to }| from.min(to) <= room && room <= from.max(to);
        self.routes[0].iter().any(has_room)
    }

    /// Fills `routes[0]` with the segments of a shortest path, if there is one.
    fn find_route(&mut self, grid: &PaddedGrid, ends: [SmallPoint; 2]) -> Option<()> {
        let (graph, chains, routes) = (&*self.graph, &self.graph.chains, &mut self.routes);
        let mut rooms = ends.map(|end| graph.rooms[end.point()]);
        // This looks for a lowest common ancestor. A dead end's parent has a higher number, so the
        // side with the lower number can always climb without passing the other.
        let have_met = loop {
            let side = usize::from(rooms[1] < rooms[0]);
            let (room, other) = (rooms[side], rooms[1 - side]);
            if room >= chains.first_corridor {
                break room == other;
            }
            let dead_end = chains.dead_ends[chains.chain_of[room as usize] as usize];
            if other <= dead_end.last {
                break true;
            }
            routes[side].push(Segment { from: room, to: dead_end.last });
            rooms[side] = dead_end.parent;
        };

        if have_met {
            routes[0].push(Segment { from: rooms[0], to: rooms[1] });
        } else {
            let endpoints = [0, 1].map(|side| {
                let segments = routes[side].iter().copied().chain([Segment::single(rooms[side])]);
                let (at, _) = junction_search::walk(graph, ends[side], segments);
                Endpoint { room: rooms[side], at }
            });
            let node = |at: SmallPoint| Node { index: grid.index(at.point()) as u32, at };
            let (goal, unit) = (endpoints[1].at, grid.min_cost() as u32);
            if let Some(bound) = self.landmarks.as_ref().map(|all| all.bound([(node(goal), 0)])) {
                let moves = |at| goal.distance(at).max((bound.from(node(at)) / MOVE) as u32 / unit);
                self.search.run(graph, endpoints, moves, &mut routes[0])?;
            } else {
                self.search.run(graph, endpoints, |at| goal.distance(at), &mut routes[0])?;
            }
        }
        let [route, from_goal] = routes;
        route.extend(from_goal.iter().rev().map(|segment| segment.reversed()));
        Some(())
    }

    /// The moves from the start, through the rooms of the route, to the goal.
    #[inline(never)]
    fn build_path(&mut self, [start, goal]: [SmallPoint; 2]) -> Vec<Direction> {
        let mut path = PathBuilder::new(&mut self.buffer);
        let mut at = [start.x, start.y].map(i32::from);
        for &segment in &self.routes[0] {
            self.graph.chains.for_each_room(
                segment,
                #[inline(always)]
                |room| enter(room, &mut at, &mut path),
            );
        }
        enter(&Rect { min: goal, max: goal }, &mut at, &mut path);
        path.finish()
    }
}

/// Walks to the room's nearest cell, with no branch to mispredict. A room is always above or below
/// the one before it, so horizontal moves come first.
#[inline(always)]
fn enter(room: &Rect, [x, y]: &mut [i32; 2], path: &mut PathBuilder) {
    let mut clamp = |at: &mut i32, min: i16, max: i16, [forward, back]: [Direction; 2]| {
        let (ahead, behind) = ((i32::from(min) - *at).max(0), (*at - i32::from(max)).max(0));
        *at += ahead - behind;
        path.push_run(select_unpredictable(behind > 0, back, forward), (ahead + behind) as usize);
    };
    clamp(x, room.min.x, room.max.x, [Right, Left]);
    clamp(y, room.min.y, room.max.y, [Down, Up]);
}
