//! A* on the graph of corners, with landmarks, along taut paths alone.
//!
//! Any shortest path to a corner, with any shortest path on from there, is a shortest path and so
//! is taut. It therefore does not matter which of two equal paths reaches a corner first.

use std::iter::successors;
use std::sync::Arc;

use super::Router;
use super::entrances::Entrances;
use super::graph::{Arrival, Ends, Paths, SubgoalGraph};
use crate::search::astar::{Action, Astar, Node};
use crate::search::landmarks::Landmarks;
use crate::search::metric::SmallPoint;

const NO_ENTRANCE: u32 = u32::MAX;

#[derive(Clone)]
pub struct CornerSearch<const LANDMARKS: usize> {
    landmarks: Arc<Landmarks<LANDMARKS>>,
    entrances: Entrances,
    astar: Astar<Arrival>,
    /// For each corner that is an entrance of the goal, the cost from there.
    rests: Vec<u32>,
}

impl<const LANDMARKS: usize> CornerSearch<LANDMARKS> {
    pub fn new(graph: &SubgoalGraph) -> Self {
        let mut astar = Astar::new(graph.len());
        let seeds = (0..graph.len() as u32).step_by(graph.len() / 8 + 1).map(|n| graph.node(n));
        let max_unit = 4 * graph.metric.straight;
        let landmarks = Landmarks::new(&Paths::<false>(graph), &mut astar, seeds, max_unit);
        let (entrances, rests) = (Entrances::new(graph, None), vec![NO_ENTRANCE; graph.len()]);
        CornerSearch { landmarks: Arc::new(landmarks), entrances, astar, rests }
    }
}

impl<const LANDMARKS: usize> Router for CornerSearch<LANDMARKS> {
    fn route(&mut self, graph: &SubgoalGraph, ends: Ends, route: &mut Vec<SmallPoint>) -> usize {
        let CornerSearch { landmarks, entrances, astar, rests } = self;
        entrances.connect(graph, ends);
        let [starts, goals] = &entrances.lists;
        for entrance in goals {
            let rest = &mut rests[entrance.corner.index as usize];
            *rest = entrance.cost.min(*rest);
        }
        let bound = landmarks.bound(goals.iter().map(|goal| (goal.corner, goal.cost.into())));
        let sources = starts.iter().map(|start| (start.corner, start.cost.into(), start.arrival()));
        let last = astar.run(
            &Paths::<true>(graph),
            sources,
            #[inline(always)]
            |node: Node| graph.metric.between(node.at, ends[1]).max(bound.from(node)),
            |node, _, _| match rests[node.index as usize] {
                NO_ENTRANCE => Action::Expand,
                rest => Action::Finish(rest.into()),
            },
        );
        goals.iter().for_each(|entrance| rests[entrance.corner.index as usize] = NO_ENTRANCE);

        let parent = |&index: &u32| astar.parents[index as usize].from();
        route.extend(successors(last.map(|node| node.index), parent).map(|n| graph.node(n).at));
        route.reverse();
        entrances.complete(route);
        astar.reached
    }
}
