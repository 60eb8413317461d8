// Drill 8: Result and patterns

use std::num::ParseIntError;

use gridquest::coordinates::Point; // The library's Point has an x and a y, just as ours has.

#[derive(Debug, Clone, Copy)]
enum Order {
    Wait,
    Dive(usize),
}

fn check_depth(depth: usize) -> Result<(), String> {
    if depth > 40 { Err(format!("{depth} is too deep")) } else { Ok(()) }
}

// Task 1: withdraw (write, 1 point)
// `withdraw(10, 3)` gives `Ok(7)`. `withdraw(3, 10)` gives `Err("7 short")`. Write `withdraw`,
// which takes some coins out of a chest, and returns what is left. The numbers are `usize`s, and
// the error is a `String`.

fn withdraw(chest: usize, coins: usize) -> Result<usize, String> {
    if coins > chest {
        return Err(format!("{} short", coins - chest));
    }
    Ok(chest - coins)
}

// End of task 1.

// Task 2: total (fix, 1 point)
// `total("3 4")` gives `Ok(7)`. If a word is no number, it should give the error of `parse`. It
// does not compile.

fn total(line: &str) -> Result<usize, ParseIntError> {
    let mut sum = 0;
    for word in line.split_whitespace() {
        // Our error type is that of `parse`, so `?` can pass it on.
        sum += word.parse::<usize>()?;
    }
    Ok(sum)
}

// End of task 2.

// Task 3: check_dives (debug, 1 point)
// `check_dives(&[3, 50, 60])` gives `Err("50 is too deep")`. That is the first error that
// `check_depth` finds. It compiles, but lets every dive through.

fn check_dives(depths: &[usize]) -> Result<(), String> {
    for &depth in depths {
        // An `Err` is only a value. It stops nothing, unless we return it.
        check_depth(depth)?;
    }
    Ok(())
}

// End of task 3.

// Task 4: value_of (write, 1 point)
// `value_of("depth=12")` gives `Ok("12")`. `value_of("depth")` gives `Err("no = in depth")`. Write
// `value_of`, which takes a `&str`, and returns all that follows its first `=`. The answer and the
// error are both `String`s.

fn value_of(setting: &str) -> Result<String, String> {
    let Some((_, value)) = setting.split_once('=') else {
        return Err(format!("no = in {setting}"));
    };
    Ok(value.to_string())
}

// End of task 4.

// Task 5: is_shallow_dive (write, 1 point)
// `is_shallow_dive(Order::Dive(9))` gives `true`. Write `is_shallow_dive`, which takes an `Order`,
// and says whether it is a dive of 1 to 9. Use no `match` and no `if`.

fn is_shallow_dive(order: Order) -> bool {
    matches!(order, Order::Dive(1..=9))
}

// End of task 5.

// Task 6: place (debug, 1 point)
// `place(Point { x: 0, y: 0 })` gives `"corner"`. Any other point of the top row or the left column
// is an `"edge"`, and the rest are `"open sea"`. It compiles, but never finds the corner.

fn place(point: Point) -> String {
    // The first arm that matches wins, so the narrowest pattern comes first.
    let name = match point {
        Point { x: 0, y: 0 } => "corner",
        Point { x: 0, .. } | Point { y: 0, .. } => "edge",
        _ => "open sea",
    };
    name.to_string()
}

// End of task 6.

// This compiles when your tasks are done.
fn main() {
    println!("{:?} and {:?}", withdraw(3, 10), total("3 4"));
    println!("{:?} and {:?}", check_dives(&[3, 50]), value_of("depth=12"));
    for order in [Order::Wait, Order::Dive(9)] {
        println!("a shallow dive: {}", is_shallow_dive(order));
    }
    println!("{}", place(Point { x: 0, y: 0 }));
}
