// Challenge 11: The safe

use gridquest::console::Console;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// Task 1: count_right (write, 2 points)
// `count_right(&[3, 1, 4], &[3, 4, 1])` gives `1`.
// Write a function `count_right` that takes two slices of the same length and the same type of
// item. It returns, as a `usize`, at how many indices the two hold equal items. It must work for
// every type that can be compared with `==`, even one that cannot be copied or cloned.

/// `==` is all that this does with an item, so `PartialEq` is its only bound.
fn count_right<T: PartialEq>(shown: &[T], secret: &[T]) -> usize {
    let mut right = 0;
    for (index, face) in shown.iter().enumerate() {
        // `==` only borrows its two sides. Comparing two references would do as well.
        if *face == secret[index] {
            right += 1;
        }
    }
    right
}

// End of task 1.

// Task 2: Wheel (write, 4 points)
// After `let mut wheel = Wheel::new(vec!['a', 'b', 'c']); wheel.turn(4);`,
// `wheel.face()` gives `'b'`.
// Define a generic struct `Wheel`: a ring of faces, one of which is showing. The faces may be of
// any type at all, and the fields are up to you. Give it three functions:
//
// - `Wheel::new` takes a `Vec` of faces, which is never empty. The first face is showing.
// - The method `turn` takes a number of clicks, a `usize` of up to 1000, and returns nothing. Each
//   click shows the next face, and after the last face comes the first.
// - The method `face` returns a reference to the face that is showing.

/// The faces stay where they are, and only an index changes. Moving the first face to the end of
/// the list for each click would work too, more slowly.
struct Wheel<T> {
    faces: Vec<T>,
    showing: usize,
}

/// Storing and borrowing a `T` need no bound.
impl<T> Wheel<T> {
    fn new(faces: Vec<T>) -> Wheel<T> {
        Wheel { faces, showing: 0 }
    }

    fn turn(&mut self, clicks: usize) {
        // The remainder takes away every whole turn of the wheel.
        self.showing = (self.showing + clicks) % self.faces.len();
    }

    fn face(&self) -> &T {
        &self.faces[self.showing]
    }
}

// End of task 2.

// Task 3: advice (fix, 2 points)
// `advice(&[3, 1, 9], &[3, 4, 1])` gives `"The first wrong wheel is too low."`.
// `advice` says whether the first wrong wheel is too low or too high, but it does not compile. Make
// it work for every type that can be compared with `<`, even one that cannot be copied or cloned.
// When you have fixed the first error, the compiler will find another.

/// `<` and `>` need the bound `PartialOrd`. A `Copy` bound would have silenced the second error,
/// but shut out `String`. References compare as their values do, so nothing has to be moved.
fn advice<T: PartialOrd>(shown: &[T], secret: &[T]) -> String {
    for (index, face) in shown.iter().enumerate() {
        let wanted = &secret[index];
        if face < wanted {
            return String::from("The first wrong wheel is too low.");
        }
        if face > wanted {
            return String::from("The first wrong wheel is too high.");
        }
    }
    String::from("The door swings open.")
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

const WHEELS: usize = 3;

/// Plays one door, and returns how many turns it took. `None` means that the player left.
/// The bound `ToString` gives a face the method `to_string`.
fn open_door<T: Clone + PartialOrd + ToString>(
    console: &mut Console,
    faces: &[T],
    rng: &mut Xoshiro256PlusPlus,
) -> Option<usize> {
    let mut wheels = Vec::new();
    let mut secret = Vec::new();
    for _ in 0..WHEELS {
        wheels.push(Wheel::new(faces.to_vec()));
        secret.push(faces[rng.random_range(1..faces.len())].clone());
    }

    let mut turns = 0;
    loop {
        let mut shown = Vec::new();
        let mut picture = String::new();
        for wheel in &wheels {
            shown.push(wheel.face().clone());
            picture.push_str(&format!("[{}] ", wheel.face().to_string()));
        }
        let right = count_right(&shown, &secret);
        console.say(format!("{picture} {right} right. {}", advice(&shown, &secret)));
        if right == WHEELS {
            return Some(turns);
        }

        let (number, clicks) = console.ask_pair("Which wheel, and how many clicks?")?;
        if number == 0 || number > WHEELS || clicks > 1000 {
            console.say("The wheels are 1, 2 and 3, and turn by up to 1000 clicks.");
        } else {
            wheels[number - 1].turn(clicks);
            if number < WHEELS {
                wheels[number].turn(clicks);
            }
            turns += 1;
        }
    }
}

/// Plays both doors, and returns how many turns they took.
fn open_safe(console: &mut Console) -> Option<usize> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    console.say("The outer door has the digits 0 to 9. A wheel drags the next one round with it.");
    let outer = open_door(console, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], &mut rng)?;

    let mut words = Vec::new();
    for word in ["anchor", "crab", "gull", "pearl", "squid", "whale"] {
        words.push(String::from(word));
    }
    console.say("The inner door has six words, in the order of the alphabet.");
    let inner = open_door(console, &words, &mut rng)?;
    Some(outer + inner)
}

pub fn play(console: &mut Console) {
    match open_safe(console) {
        Some(turns) => console.say(format!("The gold is yours, after {turns} turns.")),
        None => console.say("The safe stays shut."),
    }
}

fn main() {
    gridquest::console::run(play);
}
