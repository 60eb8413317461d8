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

use super::decomposition::Decomposition;
use super::geometry::Rect;

const UNNUMBERED: u32 = u32::MAX;

/// The rooms with the numbers from one to another, both included. It may count down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Segment {
    pub from: u32,
    pub to: u32,
}

impl Segment {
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
    pub fn new(Decomposition { rects, doors }: Decomposition) -> Chains {
        let mut builder = Builder {
            links: vec![(0, 0); rects.len()],
            numbers: vec![UNNUMBERED; rects.len()],
            chains: Chains { chain_of: Vec::with_capacity(rects.len()), ..Chains::default() },
        };
        doors.iter().for_each(|&door| builder.count_door(door, 1));
        (0..rects.len() as u32).for_each(|room| builder.prune_dead_end(room));
        builder.chains.first_corridor = builder.next_number();

        let mut is_junction: Vec<bool> = builder.links.iter().map(|link| link.0 > 2).collect();
        for &[a, b] in &doors {
            match (is_junction[a as usize], is_junction[b as usize]) {
                (true, _) => builder.contract_corridor([a, b], &is_junction),
                (_, true) => builder.contract_corridor([b, a], &is_junction),
                _ => {}
            }
        }
        // A plain cycle has no junction, so its first room has to serve as one.
        for [a, b] in doors {
            if builder.links[a as usize].0 > 0 {
                is_junction[a as usize] = true;
                builder.contract_corridor([a, b], &is_junction);
            }
        }
        builder.finish(&rects)
    }

    /// With no cycle, there is one route between any two rooms, and no query needs a search.
    pub fn has_cycle(&self) -> bool {
        !self.corridors.is_empty()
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
    /// How many doors each room has left, and the XOR of the rooms that they lead to. With one door
    /// left, that is the room itself.
    links: Vec<(i32, u32)>,
    /// The new number of each old one.
    numbers: Vec<u32>,
    chains: Chains,
}

impl Builder {
    fn next_number(&self) -> u32 {
        self.chains.chain_of.len() as u32
    }

    /// Adds a door to both its rooms, or with -1 removes it.
    fn count_door(&mut self, [a, b]: [u32; 2], change: i32) {
        for (room, other) in [(a, b), (b, a)] {
            let (doors, neighbours) = &mut self.links[room as usize];
            (*doors, *neighbours) = (*doors + change, *neighbours ^ other);
        }
    }

    /// Puts a room that has one door left into a chain, removes that door, and gives its far end.
    fn add_to_chain(&mut self, room: u32, chain: usize) -> u32 {
        self.numbers[room as usize] = self.next_number();
        self.chains.chain_of.push(chain as u32);
        let next = self.links[room as usize].1;
        self.count_door([room, next], -1);
        next
    }

    fn prune_dead_end(&mut self, mut room: u32) {
        let first = self.next_number();
        while self.links[room as usize].0 == 1 {
            room = self.add_to_chain(room, self.chains.dead_ends.len());
        }
        if self.next_number() > first {
            self.chains.dead_ends.push(DeadEnd { last: self.next_number() - 1, parent: room });
        }
    }

    /// Follows the corridor that starts at this door of a junction, unless the door has gone.
    fn contract_corridor(&mut self, [junction, next]: [u32; 2], is_junction: &[bool]) {
        if self.numbers[next as usize] != UNNUMBERED {
            return;
        }
        self.count_door([junction, next], -1);
        let (from, mut room) = (self.next_number(), next);
        while !is_junction[room as usize] {
            room = self.add_to_chain(room, self.chains.corridors.len());
        }
        let rooms = (room != next).then(|| Segment { from, to: self.next_number() - 1 });
        self.chains.corridors.push(Corridor { ends: [junction, room], rooms });
    }

    /// Numbers the rooms that are left as junctions, and puts the new numbers everywhere.
    fn finish(self, old_rects: &[Rect]) -> Chains {
        let Builder { links, mut numbers, mut chains } = self;
        drop(links);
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
