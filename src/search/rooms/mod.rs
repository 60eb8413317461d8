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

use super::astar::Node;
use super::cell_search::CellLandmarks;
use super::metric::{MOVE, SmallPoint};
use super::padded_grid::PaddedGrid;
use super::path_builder::PathBuilder;
use super::{Engine, Kind, SearchResult};
use crate::coordinates::Point;
use crate::path::Direction::{self, *};
use chains::{Chains, Segment};
pub use decomposition::{Decomposition, RoomNumbers};
pub use geometry::Rect;
use graph::Graph;
use junction_search::{Endpoint, JunctionSearch};

pub struct Rooms {
    graph: Arc<Graph>,
    landmarks: Option<CellLandmarks>,
    search: JunctionSearch,
    /// The segments from the start, and those from the goal.
    routes: [Vec<Segment>; 2],
    buffer: Vec<Direction>,
}

impl Rooms {
    pub fn new(
        grid: &PaddedGrid,
        decomposition: Decomposition,
        landmarks: Option<CellLandmarks>,
    ) -> Rooms {
        Rooms::from_parts(Arc::new(Graph::new(grid.size, Chains::new(decomposition))), landmarks)
    }

    fn from_parts(graph: Arc<Graph>, landmarks: Option<CellLandmarks>) -> Rooms {
        let (search, routes, buffer) = Default::default();
        Rooms { graph, landmarks, search, routes, buffer }
    }

    /// Fills `routes[0]` with the segments of a shortest path, if there is one.
    fn find_route(&mut self, grid: &PaddedGrid, ends: [SmallPoint; 2]) -> Option<()> {
        let (graph, chains, routes) = (&*self.graph, &self.graph.chains, &mut self.routes);
        let mut rooms = ends.map(|end| graph.rooms.at(end));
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
            let (goal, route) = (endpoints[1].at, &mut routes[0]);
            match &self.landmarks {
                None => self.search.run(graph, endpoints, |at| at.distance(goal), route)?,
                Some(landmarks) => {
                    let node = |at: SmallPoint| Node { index: grid.index(at.point()) as u32, at };
                    let (bound, unit) =
                        (landmarks.bound([(node(goal), 0)]), grid.min_cost() as u32);
                    let moves = |at| (bound.from(node(at)) / MOVE) as u32 / unit;
                    self.search.run(
                        graph,
                        endpoints,
                        |at| at.distance(goal).max(moves(at)),
                        route,
                    )?;
                }
            }
        }
        let [route, from_goal] = routes;
        route.extend(from_goal.iter().rev().map(|segment| segment.reversed()));
        Some(())
    }

    /// The moves from the start, through the rooms of the route, to the goal.
    fn build_path(&mut self, [mut at, goal]: [SmallPoint; 2]) -> Vec<Direction> {
        let mut path = PathBuilder::new(&mut self.buffer);
        for &segment in &self.routes[0] {
            self.graph.chains.for_each_room(
                segment,
                #[inline(always)]
                |&room| enter(room, &mut at, &mut path),
            );
        }
        enter(Rect { min: goal, max: goal }, &mut at, &mut path);
        path.finish()
    }
}

/// A room is always above or below the one before it, so horizontal moves come first.
#[inline(always)]
fn enter(room: Rect, at: &mut SmallPoint, path: &mut PathBuilder) {
    let next = room.nearest(*at);
    let (dx, dy) = (next.x - at.x, next.y - at.y);
    path.push_run(select_unpredictable(dx > 0, Right, Left), dx.unsigned_abs().into());
    path.push_run(select_unpredictable(dy > 0, Down, Up), dy.unsigned_abs().into());
    *at = next;
}

impl Engine for Rooms {
    fn find(&mut self, grid: &PaddedGrid, start: Point, goal: Point) -> SearchResult {
        let ends = [start, goal].map(SmallPoint::new);
        self.routes.iter_mut().for_each(Vec::clear);
        let found = self.find_route(grid, ends);
        let moves = found.map(|()| self.build_path(ends));
        let route = &self.routes[0];
        let crossed: u32 = route.iter().map(|segment| segment.from.abs_diff(segment.to) + 1).sum();
        SearchResult { moves, looked_at: self.search.finish() + crossed as usize }
    }

    fn kind(&self) -> Kind {
        if self.landmarks.is_some() { Kind::RoomsWithLandmarks } else { Kind::Rooms }
    }

    fn clone_box(&self, _: &PaddedGrid) -> Box<dyn Engine> {
        Box::new(Rooms::from_parts(Arc::clone(&self.graph), self.landmarks.clone()))
    }
}
