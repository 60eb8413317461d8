//! Sorting rooms into dead ends, corridors and junctions.
//!
//! ```text
//!       d - d            A room with one door is a dead end (d). Shut that door, and
//!           |            the next room may be a dead end too. Go on until only loops
//!   c - c - c - c        are left. In a maze, nothing is.
//!   |           |
//!   J - c - c - J - d    Of the rest, a room with two doors offers no choice: it is
//!   |           |        part of a corridor (c). Only at a junction (J) is there
//!   c - c - c - c        anything to search.
//! ```
//!
//! A *hall* is one line of dead ends, or one corridor. The rooms are numbered again, so that a
//! hall's rooms lie side by side in memory. Dead ends come first, each before the room that it
//! opens into, then corridors, and then junctions.

use super::area::Area;
use super::cut::{Cut, Doors};

const UNPLACED: u32 = u32::MAX;

/// The rooms with the numbers from one to another, both included. It may count down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Leg {
    pub from: u32,
    pub to: u32,
}

impl Leg {
    /// One room alone.
    pub fn only(room: u32) -> Leg {
        Leg { from: room, to: room }
    }

    pub fn reversed(self) -> Leg {
        Leg { from: self.to, to: self.from }
    }
}

/// A line of dead ends, whose last room opens into the `mouth`.
#[derive(Clone, Copy)]
pub struct DeadEnd {
    pub last: u32,
    pub mouth: u32,
}

/// The way between two junctions. Where they touch, it has no rooms of its own.
#[derive(Clone, Copy)]
pub struct Corridor {
    pub ends: [u32; 2],
    pub rooms: Option<Leg>,
}

#[derive(Default)]
pub struct Halls {
    /// Every room, by its new number.
    pub areas: Vec<Area>,
    /// For each room but the junctions, its place in `dead_ends` or in `corridors`.
    pub hall_of: Vec<u32>,
    pub dead_ends: Vec<DeadEnd>,
    pub corridors: Vec<Corridor>,
    /// The number of the first room that is no dead end.
    pub first_corridor: u32,
    /// The number of the first room that is a junction.
    pub first_junction: u32,
}

impl Halls {
    pub fn new(cut: Cut) -> Halls {
        let count = cut.areas.len();
        let mut sorter = Sorter {
            doors: Doors::new(count, cut.doors),
            numbers: vec![UNPLACED; count],
            halls: Halls { hall_of: Vec::with_capacity(count), ..Halls::default() },
        };
        let rooms = 0..count as u32;
        rooms.clone().for_each(|room| sorter.follow_dead_end(room));
        sorter.halls.first_corridor = sorter.next_number();

        let is_junction: Vec<bool> =
            rooms.clone().map(|room| sorter.doors.of(room).len() > 2).collect();
        for room in rooms.clone().filter(|&room| is_junction[room as usize]) {
            sorter.follow_corridors(room, &is_junction);
        }
        // A plain ring has no junction, so its first room has to serve as one.
        rooms.for_each(|room| sorter.follow_corridors(room, &is_junction));
        sorter.finish(&cut.areas)
    }

    /// Calls `visit` with each room of a leg, in order.
    pub fn each(&self, leg: Leg, visit: impl FnMut(&Area)) {
        let (from, to) = (leg.from as usize, leg.to as usize);
        if from <= to {
            self.areas[from..=to].iter().for_each(visit);
        } else {
            self.areas[to..=from].iter().rev().for_each(visit);
        }
    }
}

/// The work in hand. Until the end, a hall names the rooms beyond it by their old numbers.
struct Sorter {
    doors: Doors,
    /// The new number of each old one.
    numbers: Vec<u32>,
    halls: Halls,
}

impl Sorter {
    fn next_number(&self) -> u32 {
        self.halls.hall_of.len() as u32
    }

    /// Puts a room that has one open door left into a hall, and goes through that door.
    fn pass_through(&mut self, room: u32, hall: usize) -> u32 {
        self.numbers[room as usize] = self.next_number();
        self.halls.hall_of.push(hall as u32);
        let next = self.doors.of(room)[0];
        self.doors.shut(room, next);
        next
    }

    fn follow_dead_end(&mut self, mut room: u32) {
        let first = self.next_number();
        while self.doors.of(room).len() == 1 {
            room = self.pass_through(room, self.halls.dead_ends.len());
        }
        if self.next_number() > first {
            self.halls.dead_ends.push(DeadEnd { last: self.next_number() - 1, mouth: room });
        }
    }

    fn follow_corridors(&mut self, junction: u32, is_junction: &[bool]) {
        while let Some(&next) = self.doors.of(junction).first() {
            self.doors.shut(junction, next);
            let (from, mut room) = (self.next_number(), next);
            while room != junction && !is_junction[room as usize] {
                room = self.pass_through(room, self.halls.corridors.len());
            }
            let rooms = (room != next).then(|| Leg { from, to: self.next_number() - 1 });
            self.halls.corridors.push(Corridor { ends: [junction, room], rooms });
        }
    }

    /// Numbers the rooms that are left as junctions, and puts the new numbers everywhere.
    fn finish(self, old_areas: &[Area]) -> Halls {
        let Sorter { doors, mut numbers, mut halls } = self;
        drop(doors);
        halls.first_junction = halls.hall_of.len() as u32;
        let unplaced = numbers.iter_mut().filter(|number| **number == UNPLACED);
        (halls.first_junction..).zip(unplaced).for_each(|(new, number)| *number = new);

        halls.areas = old_areas.to_vec();
        for (&area, &number) in old_areas.iter().zip(&numbers) {
            halls.areas[number as usize] = area;
        }
        for dead_end in &mut halls.dead_ends {
            dead_end.mouth = numbers[dead_end.mouth as usize];
        }
        for corridor in &mut halls.corridors {
            corridor.ends = corridor.ends.map(|end| numbers[end as usize]);
        }
        halls.dead_ends.shrink_to_fit();
        halls.corridors.shrink_to_fit();
        halls
    }
}
