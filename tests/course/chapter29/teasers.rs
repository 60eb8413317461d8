//! The answers to the teasers of chapter 29. Its page includes them from here.

use gridquest::contest::{Squirrel, play_match};

use super::chapter::*;

impl Threat for Squirrel {
    fn cells(&self, view: &View) -> Vec<Point> {
        let mut cells = Vec::new();
        for direction in Direction::STRAIGHT {
            let mut cell = self.at;
            for _ in 0..rules::STONE_SPEED {
                let Some(next) = rules::step(view.map, cell, direction) else { break };
                cells.push(next);
                cell = next;
            }
        }
        cells
    }

    fn damage(&self) -> usize {
        rules::STONE_DAMAGE
    }
}

#[test]
fn a_rival_threatens_the_cells_that_it_can_throw_at() {
    let game = Game::new(&Arena::parse("1.2#n").unwrap());
    let view = game.view(0);
    let danger = danger(&[Box::new(view.rival.unwrap())], &view);
    assert_eq!((danger.len(), danger[&view.you.at]), (2, rules::STONE_DAMAGE));
}

struct GenericBully<B: Bot> {
    otherwise: B,
}

impl<B: Bot> Bot for GenericBully<B> {
    fn order(&mut self, view: &View) -> Order {
        match aim(view) {
            Some(direction) => Order::Throw(direction),
            None => self.otherwise.order(view),
        }
    }
}

#[test]
fn the_generic_bully_plays_the_same_match() {
    let arena = Arena::parse("1.2....n").unwrap();
    let mut boxed = Bully { otherwise: Box::new(bots::Greedy) };
    let mut generic = GenericBully { otherwise: bots::Greedy };
    let game = play_match(&arena, [&mut generic, &mut bots::Idle]);
    assert_eq!(game.orders()[0][0], Order::Throw(Direction::Right));
    assert_eq!(game, play_match(&arena, [&mut boxed, &mut bots::Idle]));
}
