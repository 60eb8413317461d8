// Drill 14: Borrows that overlap

use std::mem;

struct Ship {
    cargo: Vec<usize>,
    log: Vec<String>,
}

// Task 1: trade_places (fix, 1 point)
// After `let mut crew = ["Anne".to_string(), "Jack".to_string()]; trade_places(&mut crew, 0, 1);`,
// `crew` gives `["Jack", "Anne"]`. The two indices may be the same. It does not compile. Fix it
// with no clone.

fn trade_places(crew: &mut [String], one: usize, other: usize) {
    // One mutable borrow of the whole slice does the work of two.
    crew.swap(one, other);
}

// End of task 1.

// Task 2: add_echoes (fix, 1 point)
// After `let mut pings = vec![8, 5]; add_echoes(&mut pings);`, `pings` gives `[8, 5, 4, 2]`. Each
// ping gets an echo of half its strength, at the end of the list. It does not compile. Fix it with
// no clone.

fn add_echoes(pings: &mut Vec<usize>) {
    // The range is worked out once, and borrows nothing.
    for index in 0..pings.len() {
        pings.push(pings[index] / 2);
    }
}

// End of task 2.

// Task 3: log_cargo (fix, 1 point)
// After `let mut ship = Ship { cargo: vec![3, 5], log: vec![] }; ship.log_cargo();`, `ship.log`
// gives `["3 tons", "5 tons"]`. It does not compile. Fix it with no clone. You may change `note`,
// or do without it.

impl Ship {
    fn log_cargo(&mut self) {
        // A method would borrow all of `self`. Two different fields can be borrowed at once.
        for weight in &self.cargo {
            self.log.push(format!("{weight} tons"));
        }
    }
}

// End of task 3.

// Task 4: unload (write, 1 point)
// After `let mut ship = Ship { cargo: vec![3, 5], log: vec![] };`, `unload(&mut ship)` gives
// `[3, 5]`. Write the function `unload`, which leaves the ship with no cargo. It returns that very
// `Vec<usize>`, and no copy.

fn unload(ship: &mut Ship) -> Vec<usize> {
    // The ship is only borrowed, so something must take the cargo's place.
    mem::take(&mut ship.cargo)
}

// End of task 4.

// Task 5: transfer (fix, 1 point)
// After `let mut holds = [vec![3], vec![5]]; transfer(&mut holds, 0, 1);`, `holds` gives
// `[[], [5, 3]]`. If the two indices are the same, nothing should change. It uses `append`, which
// moves all the items of one list to the end of another. It does not compile.

fn transfer(holds: &mut [Vec<usize>], from: usize, to: usize) {
    // It gives an `Err` if the two are one hold, and then there is nothing to do.
    if let Ok([source, target]) = holds.get_disjoint_mut([from, to]) {
        target.append(source);
    }
}

// End of task 5.

// Task 6: give_half (debug, 1 point)
// After `let mut tanks = [8, 1]; give_half(&mut tanks, 0, 1);`, `tanks` gives `[4, 5]`. Half of one
// tank's fuel, rounded down, goes to another. Its author copied both numbers to please the borrow
// checker. Now a player has found a way to make fuel from nothing.

fn give_half(tanks: &mut [usize], from: usize, to: usize) {
    // A copy goes out of date when the tank changes. So each line reads the tank afresh.
    let half = tanks[from] / 2;
    tanks[from] -= half;
    tanks[to] += half;
}

// End of task 6.

// This compiles when your tasks are done.
fn main() {
    let mut crew = ["Anne", "Jack", "Mary"].map(String::from);
    trade_places(&mut crew, 0, 2);
    println!("crew: {crew:?}");

    let mut pings = vec![8, 5];
    add_echoes(&mut pings);
    println!("pings: {pings:?}");

    let mut ship = Ship { cargo: vec![3, 5], log: Vec::new() };
    ship.log_cargo();
    let mut holds = [unload(&mut ship), vec![1]];
    transfer(&mut holds, 0, 1);
    println!("log: {:?}, holds: {holds:?}", ship.log);

    let mut tanks = [8, 1];
    give_half(&mut tanks, 0, 1);
    println!("tanks: {tanks:?}");
}
