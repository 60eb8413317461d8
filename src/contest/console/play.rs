//! Playing in the console.

use std::iter;

use super::text;
use crate::console::Console;
use crate::contest::danger::{self, Danger};
use crate::contest::{Event, Order, Practice, messages, rules};
use crate::path::Direction;
use crate::quest::console::read_moves;
use crate::wording::quote;

const HELP: &str = "Move with u, d, l and r, as in: r4 u2.\n\
                    Throw with t and a direction, as in: t l. Wait with w.\n\
                    Whole words work too, and so do restart and next.";

enum Command {
    /// Each move, and how many times to make it.
    Walk(Vec<(Direction, usize)>),
    Order(Order),
    Restart,
    Next,
}

impl Practice {
    /// Plays in the console until the player quits.
    pub fn play(&mut self, console: &mut Console) {
        console.say(format!("THE CONTEST\n{}\n{HELP}", messages::rules(&self.game)));
        self.show(console);
        loop {
            let is_over = self.game.is_over();
            let prompt = if is_over { "Type next, restart or quit:" } else { "Your order?" };
            match console.ask_until(prompt, HELP, |line| read_command(line, is_over)) {
                Some(Command::Walk(moves)) => self.walk(console, &moves),
                Some(Command::Order(order)) => self.play_turn(order),
                Some(Command::Restart) => self.restart(),
                Some(Command::Next) => self.next_arena(),
                None => return,
            }
            if self.is_sitting_out() {
                self.show(console);
                while self.is_sitting_out() {
                    self.play_turn(Order::Wait);
                }
            }
            self.show(console);
        }
    }

    /// Makes the moves, but stops where the player would want to think again.
    fn walk(&mut self, console: &mut Console, moves: &[(Direction, usize)]) {
        let steps = moves.iter().flat_map(|&(direction, times)| iter::repeat_n(direction, times));
        for (made, direction) in steps.enumerate() {
            if made > 0 {
                if self.game.is_over() || self.game.events.iter().any(is_mishap) {
                    return;
                }
                if self.damage(Order::Move(direction), &self.danger()).is_some() {
                    return console.say("You stop short of danger.");
                }
                for sentence in messages::news(&self.game, &self.names) {
                    console.say(sentence);
                }
            }
            self.play_turn(Order::Move(direction));
        }
    }

    fn show(&self, console: &mut Console) {
        let danger = self.danger();
        text::show(console, &self.game, &self.names, &danger);
        if self.game.is_over() || self.is_sitting_out() {
            return;
        }
        let risk = |order| match (self.damage(order, &danger)?, order) {
            (damage, Order::Wait) => Some(format!("{damage} by staying")),
            (damage, _) => Some(format!("{damage} by going {order}")),
        };
        let orders = iter::once(Order::Wait).chain(Direction::STRAIGHT.map(Order::Move));
        let risks: Vec<String> = orders.filter_map(risk).collect();
        if !risks.is_empty() {
            console.say(format!("Careful! You would lose {}.", risks.join(", or ")));
        }
        if danger::ferrets_will_throw(&self.game.view(0)) {
            console.say("Each ferret is about to throw a stone.");
        }
    }

    /// The fuel that is at risk on the cell to which an order leads.
    fn damage(&self, order: Order, danger: &Danger) -> Option<usize> {
        let view = self.game.view(0);
        let cell = match order {
            Order::Move(direction) => rules::step(view.map, view.you.at, direction)?,
            _ => view.you.at,
        };
        danger.get(&cell).copied()
    }
}

fn is_mishap(event: &Event) -> bool {
    matches!(
        event,
        Event::Bumped { side: 0 }
            | Event::CouldNotPay { side: 0 }
            | Event::Bitten { side: 0, .. }
            | Event::Hit { side: 0, .. }
            | Event::Out { side: 0 }
    )
}

fn read_command(line: &str, is_over: bool) -> Result<Command, String> {
    match line {
        "restart" => Ok(Command::Restart),
        "next" => Ok(Command::Next),
        _ if is_over => Err("this match is over".to_string()),
        "w" | "wait" => Ok(Command::Order(Order::Wait)),
        _ => match line.strip_prefix("throw").or(line.strip_prefix('t')) {
            Some(rest) => match read_moves(rest.trim_start()).as_deref() {
                Ok(&[(direction, 1)]) => Ok(Command::Order(Order::Throw(direction))),
                _ => Err(format!("{} is not a throw in one direction", quote(line))),
            },
            None => read_moves(line).map(Command::Walk),
        },
    }
}
