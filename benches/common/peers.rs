//! Other crates' searches, each used as well as its documentation allows.
//!
//! `pathfinding` gets the cheapest node there is, a `u32` into a flat map with a border, and
//! successors that allocate nothing. The other two keep their buffers between queries.

use std::hint::black_box;

use grid_pathfinding::PathingGrid;
use grid_util::ValueGrid;
use gridquest::coordinates::Point;
use gridquest::grid::Grid;
use gridquest::path::Direction;
use gridquest::search::Moves;
use pathfinding::prelude::{astar, bfs, bfs_bidirectional, dijkstra_all};

use super::{Candidate, SearchFn};

pub const ALL: [Candidate; 6] = [
    Candidate::straight("pathfinding::bfs", their_bfs),
    Candidate::straight("pathfinding::bfs_bidirectional", their_bidirectional_bfs),
    Candidate::straight("pathfinding::astar", their_astar),
    Candidate::straight("grid_pathfinding", jump_point_search),
    Candidate::straight("fast_paths", contraction_hierarchy),
    Candidate::diagonal("pathfinding::astar diagonal", their_diagonal_astar),
];

const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = (STRAIGHT as f64 * std::f64::consts::SQRT_2) as u64;

/// The map with a wall round it, and rows a power of two long, so that x and y cost no division.
struct PaddedGrid {
    shift: u32,
    open: Vec<bool>,
}

impl PaddedGrid {
    fn new(open: &Grid<bool>) -> PaddedGrid {
        let shift = (open.size().width + 2).next_power_of_two().ilog2();
        let mut grid = PaddedGrid { shift, open: vec![false; (open.size().height + 2) << shift] };
        for point in open.size().points() {
            let node = grid.node(point);
            grid.open[node as usize] = open[point];
        }
        grid
    }

    fn node(&self, point: Point) -> u32 {
        ((point.y as u32 + 1) << self.shift) + point.x as u32 + 1
    }

    fn differences(&self, a: u32, b: u32) -> (u32, u32) {
        let mask = (1 << self.shift) - 1;
        ((a & mask).abs_diff(b & mask), (a >> self.shift).abs_diff(b >> self.shift))
    }

    fn neighbours(&self, node: u32) -> impl Iterator<Item = u32> {
        let row = 1 << self.shift;
        let around = [node + 1, node - 1, node + row, node - row];
        around.into_iter().filter(|&next| self.open[next as usize])
    }

    fn diagonals(&self, node: u32) -> impl Iterator<Item = u32> {
        let (below, above) = (node + (1 << self.shift), node - (1 << self.shift));
        let sides = [(node + 1, below), (node - 1, above), (node - 1, below), (node + 1, above)];
        sides.into_iter().filter_map(move |(horizontal, vertical)| {
            let next = horizontal + vertical - node;
            [horizontal, vertical, next]
                .iter()
                .all(|&cell| self.open[cell as usize])
                .then_some(next)
        })
    }

    fn all_moves(&self, node: u32) -> impl Iterator<Item = (u32, u64)> {
        let straight = self.neighbours(node).map(|next| (next, STRAIGHT));
        straight.chain(self.diagonals(node).map(|next| (next, DIAGONAL)))
    }
}

fn moves<T>(cells: Vec<T>) -> usize {
    black_box(cells).len() - 1
}

fn their_bfs(open: &Grid<bool>) -> SearchFn<'_> {
    let grid = PaddedGrid::new(open);
    Box::new(move |start, goal| {
        let goal = grid.node(goal);
        bfs(&grid.node(start), |&node| grid.neighbours(node), |&node| node == goal).map(moves)
    })
}

fn their_bidirectional_bfs(open: &Grid<bool>) -> SearchFn<'_> {
    let grid = PaddedGrid::new(open);
    Box::new(move |start, goal| {
        let neighbours = |&node: &u32| grid.neighbours(node);
        bfs_bidirectional(&grid.node(start), &grid.node(goal), neighbours, neighbours).map(moves)
    })
}

fn their_astar(open: &Grid<bool>) -> SearchFn<'_> {
    let grid = PaddedGrid::new(open);
    Box::new(move |start, goal| {
        let goal = grid.node(goal);
        let successors = |&node: &u32| grid.neighbours(node).map(|next| (next, 1));
        let heuristic = |&node: &u32| {
            let (dx, dy) = grid.differences(node, goal);
            dx + dy
        };
        Some(moves(astar(&grid.node(start), successors, heuristic, |&node| node == goal)?.0))
    })
}

fn their_diagonal_astar(open: &Grid<bool>) -> SearchFn<'_> {
    let grid = PaddedGrid::new(open);
    Box::new(move |start, goal| {
        let goal = grid.node(goal);
        let successors = |&node: &u32| grid.all_moves(node);
        let heuristic = |&node: &u32| {
            let (dx, dy) = grid.differences(node, goal);
            u64::from(dx.min(dy)) * DIAGONAL + u64::from(dx.abs_diff(dy)) * STRAIGHT
        };
        Some(moves(astar(&grid.node(start), successors, heuristic, |&node| node == goal)?.0))
    })
}

pub fn astar_with(open: &Grid<bool>, moves: Moves) -> SearchFn<'_> {
    if moves == Moves::Straight { their_astar(open) } else { their_diagonal_astar(open) }
}

/// Straight moves, on a map whose cheapest cell costs 1.
pub fn astar_with_costs(costs: &Grid<u8>) -> SearchFn<'_> {
    let grid = PaddedGrid::new(&Grid::from_fn(costs.size(), |cell| costs[cell] > 0));
    let mut flat = vec![0; grid.open.len()];
    costs.size().points().for_each(|cell| flat[grid.node(cell) as usize] = costs[cell]);
    Box::new(move |start, goal| {
        let goal = grid.node(goal);
        let successors =
            |&node: &u32| grid.neighbours(node).map(|next| (next, u32::from(flat[next as usize])));
        let heuristic = |&node: &u32| {
            let (dx, dy) = grid.differences(node, goal);
            dx + dy
        };
        Some(moves(astar(&grid.node(start), successors, heuristic, |&node| node == goal)?.0))
    })
}

pub fn dijkstra_all_with(open: &Grid<bool>, moves: Moves) -> impl Fn(Point) {
    let grid = PaddedGrid::new(open);
    move |goal| match moves {
        Moves::Straight => {
            let successors = |&node: &u32| grid.neighbours(node).map(|next| (next, 1_u32));
            black_box(dijkstra_all(&grid.node(goal), successors));
        }
        Moves::Diagonal => {
            black_box(dijkstra_all(&grid.node(goal), |&node| grid.all_moves(node)));
        }
    }
}

fn jump_point_search(open: &Grid<bool>) -> SearchFn<'_> {
    let mut grid = PathingGrid::new(open.size().width, open.size().height, false);
    grid.allow_diagonal_move = false;
    for wall in open.size().points().filter(|&cell| !open[cell]) {
        grid.set(wall.x as i32, wall.y as i32, true);
    }
    grid.initialize();
    grid.generate_components();
    let theirs = |point: Point| grid_util::Point::new(point.x as i32, point.y as i32);
    Box::new(move |start, goal| {
        grid.get_path_single_goal(theirs(start), theirs(goal), false).map(moves)
    })
}

fn contraction_hierarchy(open: &Grid<bool>) -> SearchFn<'_> {
    // Only cells with a neighbour are nodes, and they are numbered consecutively.
    let neighbours = |cell: Point| {
        let around =
            Direction::STRAIGHT.into_iter().filter_map(move |direction| direction.step(cell));
        around.filter(move |&next| open[cell] && open.get(next) == Some(&true))
    };
    let mut numbers = 0..;
    let nodes =
        Grid::from_fn(open.size(), |cell| neighbours(cell).next().and_then(|_| numbers.next()));
    let mut input = fast_paths::InputGraph::new();
    for cell in open.size().points() {
        for (from, to) in neighbours(cell).filter_map(|next| nodes[cell].zip(nodes[next])) {
            input.add_edge(from, to, 1);
        }
    }
    input.freeze();
    let graph = fast_paths::prepare(&input);
    let mut calculator = fast_paths::create_calculator(&graph);
    Box::new(move |start, goal| match nodes[start].zip(nodes[goal]) {
        Some((from, to)) => Some(black_box(calculator.calc_path(&graph, from, to))?.get_weight()),
        None => (start == goal).then_some(0),
    })
}
