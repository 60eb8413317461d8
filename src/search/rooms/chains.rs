//! Reducing the graph of rooms: dead-end pruning, and then contraction of chains of degree 2.
//!
//! ```text
//!       d - d            A room with one door is a dead end (d). Remove it, and the next
//!           |            room may be a dead end too. Go on until only the graph's 2-core
//!   c - c - c - c        is left. A maze with no cycles has none.
//!   |           |
//!   J - c - c - J - d    Of the rest, a room with two doors offers no choice: it is
//!   |           |        part of a corridor (c). Only at a junction (J) is there
//!   c - c - c - c        anything to search.
//! ```
//!
//! Neither step loses a shortest path. The dead ends form trees, and a tree has one route between
//! any two rooms. A corridor has one route from end to end.
//!
//! A *chain* is one line of dead ends, or one corridor. The rooms are renumbered, so that a
//! chain's rooms lie side by side in memory. Dead ends come first, each before its parent, which
//! is the room that it opens into. Then come corridors, and then junctions.

use super::decomposition::{Adjacency, Decomposition};
use super::geometry::Rect;

const UNNUMBERED: u32 = u32::MAX;

/// The rooms with the numbers from one to another, both included. It may count down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Segment {
    pub from: u32,
    pub to: u32,
}

impl Segment {
    /// One room alone.
    pub fn single(room: u32) -> Segment {
        Segment { from: room, to: room }
    }

    pub fn reversed(self) -> Segment {
        Segment { from: self.to, to: self.from }
    }
}

/// A chain of dead ends, whose last room opens into the room `parent`.
#[derive(Clone, Copy)]
pub struct DeadEnd {
    pub last: u32,
    pub parent: u32,
}

/// The chain between two junctions. Where they touch, it has no rooms of its own.
#[derive(Clone, Copy)]
pub struct Corridor {
    pub ends: [u32; 2],
    pub rooms: Option<Segment>,
}

#[derive(Default)]
pub struct Chains {
    /// Every room, by its new number.
    pub rects: Vec<Rect>,
    /// For each room but the junctions, its index in `dead_ends` or in `corridors`.
    pub chain_of: Vec<u32>,
    pub dead_ends: Vec<DeadEnd>,
    pub corridors: Vec<Corridor>,
    /// The number of the first room that is no dead end.
    pub first_corridor: u32,
    /// The number of the first room that is a junction.
    pub first_junction: u32,
}

impl Chains {
    pub fn new(decomposition: Decomposition) -> Chains {
        let count = decomposition.rects.len();
        let mut builder = Builder {
            adjacency: Adjacency::new(count, decomposition.doors),
            numbers: vec![UNNUMBERED; count],
            chains: Chains { chain_of: Vec::with_capacity(count), ..Chains::default() },
        };
        let rooms = 0..count as u32;
        rooms.clone().for_each(|room| builder.prune_dead_end(room));
        builder.chains.first_corridor = builder.next_number();

        let is_junction: Vec<bool> =
            rooms.clone().map(|room| builder.adjacency.neighbours(room).len() > 2).collect();
        for room in rooms.clone().filter(|&room| is_junction[room as usize]) {
            builder.contract_corridors(room, &is_junction);
        }
        // A plain cycle has no junction, so its first room has to serve as one.
        rooms.for_each(|room| builder.contract_corridors(room, &is_junction));
        builder.finish(&decomposition.rects)
    }

    /// Calls `visit` with each room of a segment, in order.
    #[inline(always)]
    pub fn for_each_room(&self, segment: Segment, mut visit: impl FnMut(&Rect)) {
        let (from, to) = (segment.from as usize, segment.to as usize);
        if from <= to {
            for room in &self.rects[from..=to] {
                visit(room);
            }
        } else {
            for room in self.rects[to..=from].iter().rev() {
                visit(room);
            }
        }
    }
}

/// Builds the chains. Until `finish`, a chain names the rooms beyond it by their old numbers.
struct Builder {
    adjacency: Adjacency,
    /// The new number of each old one.
    numbers: Vec<u32>,
    chains: Chains,
}

impl Builder {
    fn next_number(&self) -> u32 {
        self.chains.chain_of.len() as u32
    }

    /// Puts a room that has one edge left into a chain, removes that edge, and gives its far end.
    fn add_to_chain(&mut self, room: u32, chain: usize) -> u32 {
        self.numbers[room as usize] = self.next_number();
        self.chains.chain_of.push(chain as u32);
        let next = self.adjacency.neighbours(room)[0];
        self.adjacency.remove_edge(room, next);
        next
    }

    fn prune_dead_end(&mut self, mut room: u32) {
        let first = self.next_number();
        while self.adjacency.neighbours(room).len() == 1 {
            room = self.add_to_chain(room, self.chains.dead_ends.len());
        }
        if self.next_number() > first {
            self.chains.dead_ends.push(DeadEnd { last: self.next_number() - 1, parent: room });
        }
    }

    fn contract_corridors(&mut self, junction: u32, is_junction: &[bool]) {
        while let Some(&next) = self.adjacency.neighbours(junction).first() {
            self.adjacency.remove_edge(junction, next);
            let (from, mut room) = (self.next_number(), next);
            while room != junction && !is_junction[room as usize] {
                room = self.add_to_chain(room, self.chains.corridors.len());
            }
            let rooms = (room != next).then(|| Segment { from, to: self.next_number() - 1 });
            self.chains.corridors.push(Corridor { ends: [junction, room], rooms });
        }
    }

    /// Numbers the rooms that are left as junctions, and puts the new numbers everywhere.
    fn finish(self, old_rects: &[Rect]) -> Chains {
        let Builder { adjacency, mut numbers, mut chains } = self;
        drop(adjacency);
        chains.first_junction = chains.chain_of.len() as u32;
        let unnumbered = numbers.iter_mut().filter(|number| **number == UNNUMBERED);
        (chains.first_junction..).zip(unnumbered).for_each(|(new, number)| *number = new);

        chains.rects = old_rects.to_vec();
        for (&rect, &number) in old_rects.iter().zip(&numbers) {
            chains.rects[number as usize] = rect;
        }
        for dead_end in &mut chains.dead_ends {
            dead_end.parent = numbers[dead_end.parent as usize];
        }
        for corridor in &mut chains.corridors {
            corridor.ends = corridor.ends.map(|end| numbers[end as usize]);
        }
        chains.dead_ends.shrink_to_fit();
        chains.corridors.shrink_to_fit();
        chains
    }
}
