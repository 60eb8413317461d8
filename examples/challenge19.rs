// Challenge 19: Hit the target

use gridquest::console::Console;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// Task 1: Expr (write, 2 points)
// `Expr::Number(7)` gives `Number(7)`.
// Define an enum `Expr` for an arithmetic expression. The variant `Number` holds an `i32`. The
// variants `Add`, `Subtract` and `Multiply` each hold two smaller expressions, the left one and
// then the right one, without field names. An expression owns its parts.

/// Without the boxes an `Expr` would hold two more inside itself, and have no finite size. There is
/// no need for an `Option`, as there is in a list: `Number` is where the recursion ends.
#[derive(Debug)]
enum Expr {
    Number(i32),
    Add(Box<Expr>, Box<Expr>),
    Subtract(Box<Expr>, Box<Expr>),
    Multiply(Box<Expr>, Box<Expr>),
}

// End of task 1.

// Task 2: value (write, 2 points)
// `join(Expr::Number(2), '-', Expr::Number(5)).value()` gives `-3`.
// The given `join` makes one expression of two, by their sign.
// Give `Expr` a method `value`, which borrows the expression and returns what it comes to, as an
// `i32`.

impl Expr {
    /// A recursive type calls for a recursive method, with an arm for each variant. `self` is a
    /// reference, so `left` and `right` are references to boxes. The dot dereferences both.
    fn value(&self) -> i32 {
        match self {
            Expr::Number(number) => *number,
            Expr::Add(left, right) => left.value() + right.value(),
            Expr::Subtract(left, right) => left.value() - right.value(),
            Expr::Multiply(left, right) => left.value() * right.value(),
        }
    }
}

// End of task 2.

// Task 3: text (write, 2 points)
// `join(Expr::Number(2), '-', Expr::Number(5)).text()` gives `"(2 - 5)"`.
// In a second `impl` block, give `Expr` a method `text`, which borrows the expression and returns
// it as a `String`. A number is just its digits. Every operation stands in round brackets, with a
// space on each side of its sign, which is `+`, `-` or `*`. For instance: `((2 + 3) * 4)`.

impl Expr {
    /// The three operations differ only in their sign, so the `match` picks that, and one `format!`
    /// serves them all. A `format!` in each arm is just as right.
    fn text(&self) -> String {
        let (left, sign, right) = match self {
            Expr::Number(number) => return number.to_string(),
            Expr::Add(left, right) => (left, '+', right),
            Expr::Subtract(left, right) => (left, '-', right),
            Expr::Multiply(left, right) => (left, '*', right),
        };
        format!("({} {sign} {})", left.text(), right.text())
    }
}

// End of task 3.

/// The places on the table. Each holds an expression, or is empty.
type Table = Vec<Option<Expr>>;

// Task 4: combine (fix, 2 points)
// After `let mut table = vec![Some(Expr::Number(2)), Some(Expr::Number(5))];
// combine(&mut table, 0, '+', 1);`, `table` gives `[Some(Add(Number(2), Number(5))), None]`.
// `combine` should join the expressions at two different places of the table into one. That goes to
// the first place, and the second is left empty. If either place is empty already, the table must
// stay as it is. Make it compile, with the same signature, and without copying any expression.

/// The table is only borrowed, so an expression can be moved out only if something is left in its
/// place. `take` leaves `None`. Look before you take: if the second place turned out to be empty,
/// the first expression would be dropped, and lost.
fn combine(table: &mut Table, first: usize, sign: char, second: usize) {
    if table[first].is_none() || table[second].is_none() {
        return;
    }
    let left = table[first].take().expect("the first place is not empty");
    let right = table[second].take().expect("the second place is not empty");
    table[first] = Some(join(left, sign, right));
}

// End of task 4.

// The rest is the game. It compiles when your tasks are done.

const SIGNS: [char; 3] = ['+', '-', '*'];
const PLACES: [char; 4] = ['a', 'b', 'c', 'd'];

fn join(left: Expr, sign: char, right: Expr) -> Expr {
    match sign {
        '+' => Expr::Add(Box::new(left), Box::new(right)),
        '-' => Expr::Subtract(Box::new(left), Box::new(right)),
        _ => Expr::Multiply(Box::new(left), Box::new(right)),
    }
}

fn lay_out(numbers: &[i32]) -> Table {
    numbers.iter().map(|&number| Some(Expr::Number(number))).collect()
}

/// A random expression that uses every number, so that its value can be reached.
fn random_answer(numbers: &[i32], rng: &mut Xoshiro256PlusPlus) -> Expr {
    let mut parts: Vec<Expr> = numbers.iter().map(|&number| Expr::Number(number)).collect();
    while parts.len() > 1 {
        let left = parts.remove(rng.random_range(0..parts.len()));
        let right = parts.remove(rng.random_range(0..parts.len()));
        parts.push(join(left, SIGNS[rng.random_range(0..SIGNS.len())], right));
    }
    parts.remove(0)
}

/// Reads a move like "a + b": two different places, and the sign between them.
fn read_move(line: &str) -> Option<(usize, char, usize)> {
    let marks: Vec<char> = line.replace(' ', "").chars().collect();
    let [first, sign, second] = marks[..] else { return None };
    let first = PLACES.iter().position(|&place| place == first)?;
    let second = PLACES.iter().position(|&place| place == second)?;
    if first != second && SIGNS.contains(&sign) { Some((first, sign, second)) } else { None }
}

fn draw(table: &Table) -> String {
    let mut text = String::new();
    for (index, place) in table.iter().enumerate() {
        if let Some(expr) = place {
            text.push_str(&format!("  {}: {:>4} = {}\n", PLACES[index], expr.value(), expr.text()));
        }
    }
    text
}

fn is_won(table: &Table, target: i32) -> bool {
    let left: Vec<&Option<Expr>> = table.iter().filter(|place| place.is_some()).collect();
    match left[..] {
        [Some(only)] => only.value() == target,
        _ => false,
    }
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let numbers: Vec<i32> = PLACES.iter().map(|_| rng.random_range(2..10)).collect();
    let answer = random_answer(&numbers, &mut rng);
    let target = answer.value();
    let mut table = lay_out(&numbers);
    console.say(format!("Use all four numbers to make {target}.\n{}", draw(&table)));
    while !is_won(&table, target) {
        let Some(line) = console.ask("Your move (like a + b), again or quit?") else { return };
        let line = line.to_lowercase();
        match read_move(&line) {
            Some((first, _, second)) if table[first].is_none() || table[second].is_none() => {
                console.say("One of those places is empty.");
            }
            Some((first, sign, second)) => combine(&mut table, first, sign, second),
            None if line == "again" => table = lay_out(&numbers),
            None if line == "quit" => {
                console.say(format!("One way is {}.", answer.text()));
                return;
            }
            None => console.say("Type two different letters, with +, - or * between them."),
        }
        console.say(draw(&table));
    }
    console.say("You hit the target!");
}

fn main() {
    gridquest::console::run(play);
}
