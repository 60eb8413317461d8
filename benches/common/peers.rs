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
use pathfinding::prelude::{astar, bfs, bfs_bidirectional};

use super::{Ready, Runner};

pub const ALL: [Runner; 6] = [
    Runner::straight("pathfinding::bfs", one_way),
    Runner::straight("pathfinding::bfs_bidirectional", both_ways),
    Runner::straight("pathfinding::astar", guided),
    Runner::straight("grid_pathfinding", jump_points),
    Runner::straight("fast_paths", hierarchy),
    Runner::diagonal("pathfinding::astar diagonal", guided_diagonally),
];

/// The map with a wall round it, and rows a power of two long, so that x and y cost no division.
struct Board {
    shift: u32,
    open: Vec<bool>,
}

impl Board {
    fn new(open: &Grid<bool>) -> Board {
        let shift = (open.size().width + 2).next_power_of_two().ilog2();
        let mut board = Board { shift, open: vec![false; (open.size().height + 2) << shift] };
        for point in open.size().points() {
            let node = board.node(point);
            board.open[node as usize] = open[point];
        }
        board
    }

    fn node(&self, point: Point) -> u32 {
        ((point.y as u32 + 1) << self.shift) + point.x as u32 + 1
    }

    fn gaps(&self, a: u32, b: u32) -> (u32, u32) {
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
        sides.into_iter().filter_map(move |(beside, along)| {
            let next = beside + along - node;
            [beside, along, next].iter().all(|&cell| self.open[cell as usize]).then_some(next)
        })
    }
}

fn moves<T>(cells: Vec<T>) -> usize {
    black_box(cells).len() - 1
}

fn one_way(open: &Grid<bool>) -> Ready<'_> {
    let board = Board::new(open);
    Box::new(move |start, goal| {
        let goal = board.node(goal);
        bfs(&board.node(start), |&node| board.neighbours(node), |&node| node == goal).map(moves)
    })
}

fn both_ways(open: &Grid<bool>) -> Ready<'_> {
    let board = Board::new(open);
    Box::new(move |start, goal| {
        let neighbours = |&node: &u32| board.neighbours(node);
        bfs_bidirectional(&board.node(start), &board.node(goal), neighbours, neighbours).map(moves)
    })
}

fn guided(open: &Grid<bool>) -> Ready<'_> {
    let board = Board::new(open);
    Box::new(move |start, goal| {
        let goal = board.node(goal);
        let successors = |&node: &u32| board.neighbours(node).map(|next| (next, 1));
        let guess = |&node: &u32| {
            let (across, down) = board.gaps(node, goal);
            across + down
        };
        Some(moves(astar(&board.node(start), successors, guess, |&node| node == goal)?.0))
    })
}

fn guided_diagonally(open: &Grid<bool>) -> Ready<'_> {
    const STRAIGHT: u64 = 1 << 32;
    const DIAGONAL: u64 = (STRAIGHT as f64 * std::f64::consts::SQRT_2) as u64;
    let board = Board::new(open);
    Box::new(move |start, goal| {
        let goal = board.node(goal);
        let successors = |&node: &u32| {
            let straight = board.neighbours(node).map(|next| (next, STRAIGHT));
            straight.chain(board.diagonals(node).map(|next| (next, DIAGONAL)))
        };
        let guess = |&node: &u32| {
            let (across, down) = board.gaps(node, goal);
            u64::from(across.min(down)) * DIAGONAL + u64::from(across.abs_diff(down)) * STRAIGHT
        };
        Some(moves(astar(&board.node(start), successors, guess, |&node| node == goal)?.0))
    })
}

fn jump_points(open: &Grid<bool>) -> Ready<'_> {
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

fn hierarchy(open: &Grid<bool>) -> Ready<'_> {
    // Only cells with a neighbour are nodes, and they are numbered without gaps.
    let neighbours = |cell: Point| {
        let around = Direction::STRAIGHT.into_iter().filter_map(move |way| way.step(cell));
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
