//! Checks for challenge 25.

use proptest::prelude::Just;

use super::yours;
use crate::check::*;

type Cell = (isize, isize);

/// How many cells come before this one. Each ring ends at its bottom right, on an odd square.
fn index_of((x, y): Cell) -> usize {
    let ring = x.abs().max(y.abs());
    let before_the_end = match (x, y) {
        _ if y == ring => ring - x,
        _ if x == -ring => 3 * ring - y,
        _ if y == -ring => 5 * ring + x,
        _ => 7 * ring + y,
    };
    ((2 * ring + 1).pow(2) - 1 - before_the_end) as usize
}

/// The cells of a square, in the spiral's order.
fn square(radius: isize) -> Vec<Cell> {
    let row = |y| (-radius..=radius).map(move |x| (x, y));
    let mut cells: Vec<Cell> = (-radius..=radius).flat_map(row).collect();
    cells.sort_by_key(|&cell| index_of(cell));
    cells
}

fn draw(radius: isize, label: impl Fn(Cell) -> String) -> String {
    let row = |y| (-radius..=radius).map(|x| format!("{:>5}", label((x, y)))).collect::<String>();
    (-radius..=radius).map(|y| format!("\n{}", row(y))).collect()
}

/// The primes below a limit, by the sieve of Eratosthenes.
fn sieve(limit: usize) -> Vec<usize> {
    let mut crossed_out = vec![false; limit];
    for number in 2..limit {
        (number * number..limit).step_by(number).for_each(|multiple| crossed_out[multiple] = true);
    }
    (2..limit).filter(|&number| !crossed_out[number]).collect()
}

pub mod spiral {
    use super::*;

    // Wanted: a struct `Spiral`, with a function `Spiral::new` that takes no arguments.
    fn new() -> yours::Spiral {
        yours::Spiral::new()
    }

    // Wanted: a `Spiral` that implements `Iterator`, with `(isize, isize)` as its `Item`.
    fn cells() -> impl Iterator<Item = Cell> {
        new()
    }

    /// It winds outwards from the centre.
    pub fn check(task: Task) {
        task.with_cases(1).check([], Just(10), |case, radius| {
            case.show("Spiral::new()".to_string());
            let mut spiral = cells();
            for (index, (x, y)) in square(radius).into_iter().enumerate() {
                let call = |cell| match index_of(cell) {
                    earlier if earlier <= index => (earlier + 1).to_string(),
                    _ => ".".to_string(),
                };
                let picture = draw(x.abs().max(y.abs()).max(1), call);
                let call = index + 1;
                case.show(format!(
                    "call {call} of next. Each call should give its cell:\n{picture}"
                ));
                same(format!("{:?}", Some((x, y))), format!("{:?}", spiral.next()))?;
            }
            Ok(())
        });
    }
}

pub mod primes {
    use super::*;

    // Wanted: a struct `Primes`, with a function `Primes::new` that takes no arguments.
    fn new() -> yours::Primes {
        yours::Primes::new()
    }

    // Wanted: a `Primes` that implements `Iterator`, with `usize` as its `Item`.
    fn primes() -> impl Iterator<Item = usize> {
        new()
    }

    /// It gives every prime in order.
    pub fn check(task: Task) {
        task.with_cases(1).check([], Just(3000), |case, limit| {
            case.show("Primes::new()".to_string());
            let (expected, mut primes) = (sieve(limit), primes());
            for (index, &prime) in expected.iter().enumerate() {
                let after =
                    expected[..index].last().map(|last| format!(", after the prime {last}"));
                case.show(format!("call {} of next{}", index + 1, after.unwrap_or_default()));
                same(format!("{:?}", Some(prime)), format!("{:?}", primes.next()))?;
            }
            Ok(())
        });
    }
}

pub mod prime_cells {
    use super::*;

    // Wanted: a function `prime_cells` that takes two `usize`s, and returns a
    // `Vec<(isize, isize)>`.
    // Forbidden: for while loop
    fn prime_cells(centre: usize, side: usize) -> Vec<Cell> {
        yours::prime_cells(centre, side)
    }

    /// It lists the cells of the square that hold primes.
    pub fn check(task: Task) {
        let examples = [(1, 1), (2, 0), (3, 1), (0, 1), (41, 3)];
        task.check(examples, (0..200_usize, 0..4_isize), |case, (centre, radius)| {
            let side = 2 * radius as usize + 1;
            let primes = sieve(centre + side * side);
            let is_prime = |cell| primes.contains(&(centre + index_of(cell)));
            let label = |cell| {
                format!("{}{}", centre + index_of(cell), if is_prime(cell) { '*' } else { ' ' })
            };
            let picture = draw(radius, label);
            case.show(format!("prime_cells({centre}, {side}), with a * at each prime\n{picture}"));
            let mut expected = square(radius);
            expected.retain(|&cell| is_prime(cell));
            same(format!("{expected:?}"), format!("{:?}", prime_cells(centre, side)))
        });
    }
}
