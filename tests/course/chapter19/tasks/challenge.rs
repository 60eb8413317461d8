//! Checks for challenge 19.

use proptest::collection::vec;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

/// An expression in postfix order, in which a sign follows its two parts: "23+4*". A number is
/// one hexadecimal digit.
fn postfix() -> impl Strategy<Value = String> {
    let digit = (0..10).prop_map(|digit: i32| digit.to_string());
    digit.prop_recursive(3, 8, 2, |part| {
        (part.clone(), part, signs()).prop_map(|(left, right, sign)| format!("{left}{right}{sign}"))
    })
}

fn signs() -> impl Strategy<Value = char> {
    prop::sample::select(vec!['+', '-', '*'])
}

fn examples() -> [String; 7] {
    ["7", "23+", "25-", "23*", "23+4*", "952--", "c3*"].map(String::from)
}

/// Works through an expression with a stack.
fn fold<T>(postfix: &str, number: impl Fn(i32) -> T, join: impl Fn(T, char, T) -> T) -> T {
    let mut stack = Vec::new();
    for mark in postfix.chars() {
        let part = match mark.to_digit(16) {
            Some(digit) => number(digit as i32),
            None => {
                let right = stack.pop().unwrap();
                join(stack.pop().unwrap(), mark, right)
            }
        };
        stack.push(part);
    }
    stack.remove(0)
}

fn infix(postfix: &str) -> String {
    fold(postfix, |number| number.to_string(), |a, sign, b| format!("({a} {sign} {b})"))
}

/// The expression as a tree, with each part indented under its variant.
fn tree(postfix: &str) -> String {
    let join = |left: String, sign, right: String| {
        let name = [('+', "Add"), ('-', "Subtract")].into_iter().find(|pair| pair.0 == sign);
        let parts = format!("\n{left}\n{right}").replace('\n', "\n    ");
        format!("{}{parts}", name.map_or("Multiply", |pair| pair.1))
    };
    fold(postfix, |number| format!("Number({number})"), join)
}

pub mod expr {
    use super::*;

    // Wanted: an enum `Expr`, with a variant `Number` that holds an `i32`.
    fn number(number: i32) -> yours::Expr {
        yours::Expr::Number(number)
    }

    // Wanted: variants `Add`, `Subtract` and `Multiply`, each with two unnamed fields. Each field
    // is an `Expr` in a `Box`.
    pub fn make(postfix: &str) -> yours::Expr {
        fold(postfix, number, |left, sign, right| match sign {
            '+' => yours::Expr::Add(Box::new(left), Box::new(right)),
            '-' => yours::Expr::Subtract(Box::new(left), Box::new(right)),
            _ => yours::Expr::Multiply(Box::new(left), Box::new(right)),
        })
    }

    // Wanted: an `Expr` with no variants but `Number`, `Add`, `Subtract` and `Multiply`.
    pub fn read(expr: &yours::Expr, boxes: &mut Vec<usize>) -> String {
        let (left, sign, right): (&yours::Expr, _, &yours::Expr) = match expr {
            yours::Expr::Number(number) => return number.to_string(),
            yours::Expr::Add(left, right) => (left, '+', right),
            yours::Expr::Subtract(left, right) => (left, '-', right),
            yours::Expr::Multiply(left, right) => (left, '*', right),
        };
        boxes.extend([left, right].map(|part| std::ptr::from_ref(part).addr()));
        format!("({} {sign} {})", read(left, boxes), read(right, boxes))
    }

    /// An expression keeps its parts.
    pub fn check(task: Task) {
        task.check(examples(), postfix(), |case, postfix| {
            case.show(format!("this expression\n\n{}", tree(&postfix)));
            same(infix(&postfix), read(&make(&postfix), &mut Vec::new()))
        });
    }
}

pub mod value {
    // Wanted: the enum of task 1.
    use super::expr::make;
    use super::*;

    // Wanted: a method `value` that borrows an `Expr` and returns an `i32`.
    fn value(postfix: &str) -> i32 {
        yours::Expr::value(&make(postfix))
    }

    /// The parts are worked out first.
    pub fn check(task: Task) {
        task.check(examples(), postfix(), |case, postfix| {
            case.show(format!("value() of {}\n\n{}", infix(&postfix), tree(&postfix)));
            let apply = |a, sign, b| match sign {
                '+' => a + b,
                '-' => a - b,
                _ => a * b,
            };
            same(fold(&postfix, |number| number, apply), value(&postfix))
        });
    }
}

pub mod text {
    // Wanted: the enum of task 1.
    use super::expr::make;
    use super::*;

    // Wanted: a method `text` that borrows an `Expr` and returns a `String`.
    fn text(postfix: &str) -> String {
        yours::Expr::text(&make(postfix))
    }

    /// Every operation is in brackets.
    pub fn check(task: Task) {
        task.check(examples(), postfix(), |case, postfix| {
            case.show(format!("text() of this expression\n\n{}", tree(&postfix)));
            same(format!("{:?}", infix(&postfix)), format!("{:?}", text(&postfix)))
        });
    }
}

pub mod combine {
    // Wanted: the enum of task 1.
    use super::expr::{make, read};
    use super::*;

    type Places = Vec<Option<String>>;

    fn listed(places: impl Iterator<Item = Option<String>>) -> String {
        let names: Vec<String> = places.map(|place| place.unwrap_or("None".into())).collect();
        format!("[{}]", names.join(", "))
    }

    // Wanted: a function `combine` that takes a `&mut Table`, a place, a sign and a place.
    /// The table afterwards, and whether all its old boxes are still in it.
    fn combine(places: &Places, first: usize, sign: char, second: usize) -> (String, bool) {
        let mut table: Vec<_> = places.iter().map(|place| place.as_deref().map(make)).collect();
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for expr in table.iter().flatten() {
            read(expr, &mut before);
        }
        yours::combine(&mut table, first, sign, second);
        let text = listed(table.iter().map(|place| Some(read(place.as_ref()?, &mut after))));
        (text, before.iter().all(|address| after.contains(address)))
    }

    /// Two expressions are moved into one.
    pub fn check(task: Task) {
        let examples = [["2", "3"], ["23+", "45*"], ["2", ""], ["", "3"]].map(|pair| {
            let places = pair.map(|text| Some(text.to_string()).filter(|text| !text.is_empty()));
            (places.to_vec(), vec![0, 1], '-')
        });
        let order = Just(vec![0, 1, 2]).prop_shuffle();
        let random = (vec(prop::option::weighted(0.8, postfix()), 3), order, signs());
        task.check(examples, random, |case, (mut places, order, sign)| {
            let drawn = |places: &Places| listed(places.iter().map(|p| p.as_deref().map(infix)));
            let (first, second) = (order[0], order[1]);
            let call = format!("combine(&mut table, {first}, {sign:?}, {second})");
            case.show(format!("{call} on this table\n\n{}", drawn(&places)));
            let (got, is_moved) = combine(&places, first, sign, second);
            if let (Some(left), Some(right)) = (&places[first], &places[second]) {
                (places[first], places[second]) = (Some(format!("{left}{right}{sign}")), None);
            }
            same(drawn(&places), got)?;
            if is_moved { Ok(()) } else { wrong("the old expressions, moved", "copies of them") }
        });
    }
}
