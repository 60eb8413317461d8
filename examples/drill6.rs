// Drill 6: Option and safe arithmetic

// Task 1: spend (write, 1 point)
// `spend(10, 3)` gives `Some(7)`. `spend(3, 10)` gives `None`. Write `spend`, which takes the coins
// in a purse and a price, both `u32`s, and returns what is left. Use no `if`.

fn spend(purse: u32, price: u32) -> Option<u32> {
    purse.checked_sub(price)
}

// End of task 1.

// Task 2: charge (write, 1 point)
// `charge(250, 10)` gives `255`. Write `charge`, which adds some power to a battery's, and returns
// the sum. All three are `u8`s, and a battery is full at 255.

fn charge(battery: u8, power: u8) -> u8 {
    // `(battery + power).min(255)` would overflow before `min` could help.
    battery.saturating_add(power)
}

// End of task 2.

// Task 3: seconds (debug, 1 point)
// `seconds(5)` gives `300`. Those are the seconds in so many minutes. A `u32` has room for them,
// and yet the call panics.

fn seconds(minutes: u8) -> u32 {
    // Cast first. A product of two `u8`s is a `u8`, whatever becomes of it later.
    minutes as u32 * 60
}

// End of task 3.

// Task 4: with_bonus (fix, 1 point)
// `with_bonus(10, Some(5))` gives `15`. `with_bonus(10, None)` gives `10`. It does not compile.

fn with_bonus(score: u32, bonus: Option<u32>) -> u32 {
    // An `Option` is no number. We must say what a `None` is worth.
    score + bonus.unwrap_or(0)
}

// End of task 4.

// Task 5: depth_at (write, 1 point)
// `depth_at(&[3, 9], 1)` gives `9`. `depth_at(&[3, 9], 5)` gives `0`. Write `depth_at`, which takes
// a slice of `usize`s and an index. Past the end of the slice is land, of depth 0. Do not use
// `len`.

fn depth_at(depths: &[usize], index: usize) -> usize {
    // `get` gives an `Option<&usize>`, and `copied` makes that an `Option<usize>`.
    depths.get(index).copied().unwrap_or(0)
}

// End of task 5.

// Task 6: last_but_one (debug, 1 point)
// `last_but_one(&[3, 9, 5])` gives `Some(9)`. For a list that is too short it should give `None`.
// It uses `get`, and still it panics.

fn last_but_one(depths: &[usize]) -> Option<usize> {
    // The subtraction overflowed before `get` was ever called.
    if depths.len() < 2 {
        return None;
    }
    Some(depths[depths.len() - 2])
}

// End of task 6.

// This compiles when your tasks are done.
fn main() {
    println!("left: {:?}", spend(10, 3));
    println!("battery: {}", charge(250, 10));
    println!("seconds: {}", seconds(5));
    println!("score: {}", with_bonus(10, None));
    println!("depths: {} and {:?}", depth_at(&[3, 9], 5), last_but_one(&[3, 9, 5]));
}
