// Drill 25: The standard traits

use std::ops::{Add, Mul};

#[derive(Debug, Default, Clone, Copy, PartialEq)]
struct Hop {
    dx: i32,
    dy: i32,
}

struct Route {
    hops: Vec<Hop>,
}

#[derive(Debug, PartialEq)]
enum Tile {
    Grass,
    Brick,
}

// Task 1: Add (write, 1 point)
// `Hop { dx: 1, dy: 2 } + Hop { dx: 3, dy: 0 }` gives `Hop { dx: 4, dy: 2 }`. Implement `Add` for
// `Hop`.

impl Add for Hop {
    type Output = Hop;

    fn add(self, other: Hop) -> Hop {
        Hop { dx: self.dx + other.dx, dy: self.dy + other.dy }
    }
}

// End of task 1.

// Task 2: Mul (fix, 1 point)
// `Hop { dx: 1, dy: 2 } * 3` gives `Hop { dx: 3, dy: 6 }`. It does not compile.

// With no type in angle brackets, the right side would be another `Hop`.
impl Mul<i32> for Hop {
    type Output = Hop;

    fn mul(self, times: i32) -> Hop {
        Hop { dx: self.dx * times, dy: self.dy * times }
    }
}

// End of task 2.

// Task 3: Squirrel (debug, 1 point)
// `Squirrel::default()` gives `Squirrel { fuel: 20, nuts: 0 }`. It compiles, but a new squirrel
// cannot move.

#[derive(Debug)]
struct Squirrel {
    fuel: usize,
    nuts: usize,
}

// A derived `Default` gives each field its own default, and that of a number is 0.
impl Default for Squirrel {
    fn default() -> Squirrel {
        Squirrel { fuel: 20, nuts: 0 }
    }
}

// End of task 3.

// Task 4: TryFrom (write, 1 point)
// `Tile::try_from('G')` gives `Ok(Grass)`. Implement `TryFrom<char>` for `Tile`. `'B'` and `'R'`
// are both `Brick`. For any other `char`, the error is that `char`.

impl TryFrom<char> for Tile {
    type Error = char;

    fn try_from(letter: char) -> Result<Tile, char> {
        match letter {
            'G' => Ok(Tile::Grass),
            'B' | 'R' => Ok(Tile::Brick),
            other => Err(other),
        }
    }
}

// End of task 4.

// Task 5: IntoIterator (write, 1 point)
// After `let route = Route { hops: vec![Hop { dx: 1, dy: 2 }] };`, `route.into_iter().next()` gives
// `Some(Hop { dx: 1, dy: 2 })`. Implement `IntoIterator` for `Route`, so that a `for` loop gets its
// hops in order. You need no iterator of your own: that of a `Vec<T>` has the type
// `std::vec::IntoIter<T>`.

impl IntoIterator for Route {
    type Item = Hop;
    type IntoIter = std::vec::IntoIter<Hop>;

    fn into_iter(self) -> Self::IntoIter {
        self.hops.into_iter()
    }
}

// End of task 5.

// Task 6: total (fix, 1 point)
// `total(vec![1, 2, 3])` gives `6`. It should add up the items of anything that a `for` loop takes,
// be they numbers or hops. It does not compile. Its body is right.

fn total<I, T>(items: I) -> T
where
    I: IntoIterator<Item = T>,
    // `Add` alone would not say that the sum of two `T`s is a `T` again.
    T: Default + Add<Output = T>,
{
    let mut sum = T::default();
    for item in items {
        sum = sum + item;
    }
    sum
}

// End of task 6.

// This compiles when your tasks are done.
fn main() {
    let hop = Hop { dx: 1, dy: 2 };
    println!("{:?}", total(Route { hops: vec![hop, hop * 3] }));
    println!("{:?} and {:?}", Tile::try_from('G'), Tile::try_from('Q'));
    let Squirrel { fuel, nuts } = Squirrel::default();
    println!("{fuel} fuel and {nuts} nuts");
}
