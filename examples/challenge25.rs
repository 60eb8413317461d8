// Challenge 25: The Ulam spiral

use gridquest::console::Console;

// Task 1: Spiral (write, 3 points)
// `Spiral::new().take(4).collect::<Vec<_>>()` gives `[(0, 0), (1, 0), (1, -1), (0, -1)]`.
// Define a struct `Spiral`, and make it an infinite iterator of cells. A cell is a tuple of two
// `isize`s, x and then y, and y grows downwards. `Spiral::new()` takes no arguments. The first cell
// is the centre, (0, 0). From there it goes 1 cell right, 1 up, 2 left, 2 down, 3 right, 3 up, and
// so on. The fields are up to you.

/// The state is what two nested loops would keep: where we are, and how far along which side.
/// Another design keeps only the cell, and works out from x and y which side it is on.
struct Spiral {
    x: isize,
    y: isize,
    sides_done: usize,
    moves_on_side: usize,
}

impl Spiral {
    fn new() -> Spiral {
        Spiral { x: 0, y: 0, sides_done: 0, moves_on_side: 0 }
    }
}

impl Iterator for Spiral {
    type Item = (isize, isize);

    fn next(&mut self) -> Option<(isize, isize)> {
        // We return the cell that we leave, or the centre would never come out.
        let cell = (self.x, self.y);
        match self.sides_done % 4 {
            0 => self.x += 1,
            1 => self.y -= 1,
            2 => self.x -= 1,
            _ => self.y += 1,
        }
        self.moves_on_side += 1;
        // The sides are 1, 1, 2, 2, 3, 3, ... moves long.
        if self.moves_on_side == self.sides_done / 2 + 1 {
            self.sides_done += 1;
            self.moves_on_side = 0;
        }
        Some(cell)
    }
}

// End of task 1.

// Task 2: Primes (write, 2 points)
// `Primes::new().take(5).collect::<Vec<_>>()` gives `[2, 3, 5, 7, 11]`.
// Define a struct `Primes`, and make it an infinite iterator of the prime numbers, as `usize`s. A
// prime is a number above 1 that only 1 and itself divide exactly. `Primes::new()` takes no
// arguments.

/// It keeps the primes so far, since only they are worth trying as divisors. It would also do to
/// keep just the last one, and to try every smaller number.
struct Primes {
    found: Vec<usize>,
}

impl Primes {
    fn new() -> Primes {
        Primes { found: Vec::new() }
    }
}

impl Iterator for Primes {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let last = self.found.last().copied().unwrap_or(1);
        let is_prime = |n: &usize| self.found.iter().all(|&prime| !n.is_multiple_of(prime));
        // A range with no end is an infinite iterator too.
        let prime = (last + 1..).find(is_prime)?;
        self.found.push(prime);
        Some(prime)
    }
}

// End of task 2.

// Task 3: prime_cells (write, 3 points)
// `prime_cells(1, 3)` gives `[(1, 0), (1, -1), (-1, -1), (-1, 1)]`.
// Write a function `prime_cells` that takes two `usize`s: the number in the centre, and then the
// side of a square around it, which is odd. The numbers count up along the spiral. Return a `Vec`
// of the square's cells that hold a prime, in the spiral's order. Use chains of adapters, and no
// loop. Look up `take` and `zip` on the page for
// `Iterator` (https://doc.rust-lang.org/std/iter/trait.Iterator.html).

/// Both iterators are infinite, so each needs an adapter that ends it before `collect`.
fn prime_cells(centre: usize, side: usize) -> Vec<(isize, isize)> {
    // The spiral fills each square before it leaves it, so we know which numbers are inside.
    let end = centre + side * side;
    // `filter` would not do here. It cannot know that no small prime is still to come.
    let primes: Vec<usize> = Primes::new().take_while(|&prime| prime < end).collect();
    // `zip` ends when either of its iterators does.
    Spiral::new()
        .zip(centre..end)
        .filter(|(_, number)| primes.contains(number))
        .map(|(cell, _)| cell)
        .collect()
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

const SIDE: usize = 19;
const MAX_CENTRE: usize = 10_000;

fn draw(primes: &[(isize, isize)]) -> String {
    let radius = SIDE as isize / 2;
    let mut text = String::new();
    for y in -radius..=radius {
        for x in -radius..=radius {
            text += if primes.contains(&(x, y)) { " #" } else { " ." };
        }
        text.push('\n');
    }
    text
}

pub fn play(console: &mut Console) {
    console.say("Each # is a prime. Fill the diagonal from the bottom left to the top right.");
    for _ in 0..6 {
        let centre = console.ask_number_in("Which number goes in the centre?", 0..=MAX_CENTRE, 1);
        let primes = prime_cells(centre, SIDE);
        let on_diagonal = primes.iter().filter(|&&(x, y)| x == -y).count();
        console.say(format!("{}Primes on the diagonal: {on_diagonal} of {SIDE}.", draw(&primes)));
        if on_diagonal == SIDE {
            console.say("You win! Euler found that line of primes in 1772.");
            return;
        }
    }
    console.say("That was your last try. There is a winner below 50.");
}

fn main() {
    gridquest::console::run(play);
}
