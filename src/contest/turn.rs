//! One turn, in its four steps: orders, finds, ferrets and stones.

use std::mem;

use rand::seq::IndexedRandom;

use super::rules::{self, BITE_DAMAGE, FERRET_THROW_INTERVAL, PACK_FUEL};
use super::rules::{STONE_DAMAGE, STONE_SPEED, THROW_COST};
use super::{Event, Game, Order, Stone};
use crate::coordinates::Point;
use crate::path::Direction;

/// A squirrel that takes part in this turn, and the cell on which it began the turn.
#[derive(Clone, Copy)]
struct Active {
    side: usize,
    from: Point,
}

impl Game {
    /// Plays a turn with an order for each side, and tells what happened. An order counts as
    /// waiting if it is diagonal, or its squirrel is out or is not there. Once the match is over,
    /// nothing happens.
    pub fn play_turn(&mut self, orders: [Order; 2]) -> &[Event] {
        if self.is_over() {
            return &[];
        }
        let squirrels = self.squirrels.iter().enumerate().filter(|(_, one)| !one.is_out());
        let active: Vec<_> = squirrels.map(|(side, one)| Active { side, from: one.at }).collect();
        self.events.clear();

        let mut obeyed = [Order::Wait; 2];
        for &Active { side, .. } in active.iter().filter(|one| !orders[one.side].is_diagonal()) {
            obeyed[side] = orders[side];
            self.obey(side, orders[side]);
        }
        self.orders.push(obeyed);
        self.find(&active);
        self.move_ferrets(&active);
        self.move_stones(&active);

        let out = active.iter().filter(|one| self.squirrels[one.side].is_out());
        self.events.extend(out.map(|one| Event::Out { side: one.side }));
        &self.events
    }

    fn obey(&mut self, side: usize, order: Order) {
        let from = self.squirrels[side].at;
        let (cost, event) = match order {
            Order::Wait => return,
            Order::Move(direction) => match rules::step(&self.arena.map, from, direction) {
                Some(to) => (self.arena.map.costs()[to].into(), Event::Moved { side, from, to }),
                None => (0, Event::Bumped { side }),
            },
            Order::Throw(direction) => {
                (THROW_COST, Event::Threw { side, stone: Stone { at: from, direction } })
            }
        };
        if cost > self.squirrels[side].fuel {
            return self.events.push(Event::CouldNotPay { side });
        }
        self.squirrels[side].fuel -= cost;
        match event {
            Event::Moved { to, .. } => self.squirrels[side].at = to,
            Event::Threw { stone, .. } => self.add_stone(stone, Some(side)),
            _ => {}
        }
        self.events.push(event);
    }

    /// Nothing is taken away until both have looked, so both get what they reach together.
    fn find(&mut self, active: &[Active]) {
        for &Active { side, .. } in active {
            let squirrel = &mut self.squirrels[side];
            if self.nuts.contains(&squirrel.at) {
                squirrel.nuts += 1;
                self.events.push(Event::FoundNut { side, at: squirrel.at });
            }
            for &at in self.packs.iter().filter(|&&pack| pack == squirrel.at) {
                squirrel.fuel += PACK_FUEL;
                self.events.push(Event::FoundPack { side, at });
            }
        }
        for &Active { side, .. } in active {
            self.nuts.retain(|&nut| nut != self.squirrels[side].at);
            self.packs.retain(|&pack| pack != self.squirrels[side].at);
        }
    }

    fn move_ferrets(&mut self, active: &[Active]) {
        for index in 0..self.ferrets.len() {
            let from = self.ferrets[index];
            let to = rules::ferret_step(&self.arena.map, from, self.turns());
            self.ferrets[index] = to;
            self.events.push(Event::FerretMoved { from, to });
            if self.turns().is_multiple_of(FERRET_THROW_INTERVAL) {
                let direction = *Direction::ALL.choose(&mut self.rng).expect("there are eight");
                let stone = Stone { at: to, direction };
                self.add_stone(stone, None);
                self.events.push(Event::FerretThrew { stone });
            }
            for squirrel in active {
                let (side, at) = (squirrel.side, self.squirrels[squirrel.side].at);
                let changed_places = at == from && squirrel.from == to;
                if at == to || changed_places {
                    self.hurt(side, BITE_DAMAGE, Event::Bitten { side, at });
                }
            }
        }
    }

    fn move_stones(&mut self, active: &[Active]) {
        let stones = mem::take(&mut self.stones).into_iter().zip(mem::take(&mut self.throwers));
        for (stone, thrower) in stones {
            let flight: Vec<Point> = stone.ahead(&self.arena.map).take(STONE_SPEED).collect();
            let first_event = self.events.len();
            let hit = flight.iter().copied().find(|&cell| self.strike(cell, thrower, active));
            let to = hit.or(flight.last().copied()).unwrap_or(stone.at);
            let gone = hit.is_some() || flight.len() < STONE_SPEED;
            self.events.insert(first_event, Event::StoneFlew { from: stone.at, to, gone });
            if !gone {
                self.add_stone(Stone { at: to, ..stone }, thrower);
            }
        }
    }

    /// A stone enters a cell, and hits all that it can there. Was there anything?
    fn strike(&mut self, at: Point, thrower: Option<usize>, active: &[Active]) -> bool {
        let events_before = self.events.len();
        for &Active { side, .. } in active {
            if self.squirrels[side].at == at {
                self.hurt(side, STONE_DAMAGE, Event::Hit { side, at });
            }
        }
        if let Some(side) = thrower {
            let hit = self.ferrets.extract_if(.., |ferret| *ferret == at);
            self.events.extend(hit.map(|at| Event::HitFerret { side, at }));
        }
        self.events.len() > events_before
    }

    fn add_stone(&mut self, stone: Stone, thrower: Option<usize>) {
        self.stones.push(stone);
        self.throwers.push(thrower);
    }

    fn hurt(&mut self, side: usize, damage: usize, event: Event) {
        self.squirrels[side].fuel = self.squirrels[side].fuel.saturating_sub(damage);
        self.events.push(event);
    }
}
