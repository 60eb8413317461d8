//! Checks for challenge 11.

use proptest::collection::vec;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

/// Two lists of the same length, which agree in most places.
fn lists() -> impl Strategy<Value = (Vec<usize>, Vec<usize>)> {
    let pair = (0..4_usize, 0..8_usize).prop_map(|(a, b)| (a, if b < 4 { b } else { a }));
    vec(pair, 0..7).prop_map(|pairs| pairs.into_iter().unzip())
}

fn examples() -> [(Vec<usize>, Vec<usize>); 4] {
    [
        (vec![3, 1, 4], vec![3, 4, 1]),
        (vec![2, 7], vec![1, 7]),
        (vec![5, 5], vec![5, 5]),
        (vec![], vec![]),
    ]
}

fn wrapped<T>(numbers: &[usize], wrap: fn(usize) -> T) -> Vec<T> {
    numbers.iter().copied().map(wrap).collect()
}

pub mod count_right {
    use super::*;

    #[derive(PartialEq)]
    struct Face(usize);

    // Wanted: a function `count_right` that takes two slices and returns a `usize`.
    fn of_numbers(a: &[usize], b: &[usize]) -> usize {
        yours::count_right(a, b)
    }

    // Wanted: a `count_right` that is generic, with no bound but the one that `==` needs.
    fn of_faces(a: &[usize], b: &[usize]) -> usize {
        yours::count_right(&wrapped(a, Face), &wrapped(b, Face))
    }

    /// Equal items count only at the same index.
    pub fn check(task: Task) {
        task.check(examples(), lists(), |case, (a, b)| {
            case.show(format!("count_right for these two lists\n{a:?}\n{b:?}"));
            let different = a.iter().zip(&b).filter(|(a, b)| a != b).count();
            same(a.len() - different, of_numbers(&a, &b))?;
            same(a.len() - different, of_faces(&a, &b))
        });
    }
}

pub mod wheel {
    use super::*;

    struct Face(usize);

    // Wanted: a generic struct `Wheel`, with a function `Wheel::new` that takes a `Vec` of faces.
    fn new(faces: Vec<char>) -> yours::Wheel<char> {
        yours::Wheel::new(faces)
    }

    // Wanted: a method `turn` that takes `&mut self` and a `usize`, and returns nothing.
    fn turn(wheel: &mut yours::Wheel<char>, clicks: usize) {
        yours::Wheel::turn(wheel, clicks)
    }

    // Wanted: a method `face` that takes `&self`, and returns a reference to a face.
    fn face(wheel: &yours::Wheel<char>) -> &char {
        wheel.face()
    }

    // Wanted: a `Wheel` whose faces may be of any type at all, so with no bounds.
    fn with_any_type() -> usize {
        let mut wheel = yours::Wheel::new(vec![Face(0)]);
        wheel.turn(1);
        wheel.face().0
    }

    /// Each click shows the next face.
    pub fn check(task: Task) {
        let examples = [vec![], vec![1], vec![1, 1], vec![3], vec![7], vec![2, 1000]];
        let random = (1..8_usize, vec(0..20_usize, 0..5));
        task.check(examples.map(|turns| (3, turns)), random, |case, (count, turns)| {
            let faces: Vec<char> = ('a'..).take(count).collect();
            let calls: String = turns.iter().map(|clicks| format!("turn({clicks})\n")).collect();
            case.show(format!("Wheel::new(vec!{faces:?})\n{calls}face()"));
            let mut wheel = new(faces.clone());
            turns.iter().for_each(|&clicks| turn(&mut wheel, clicks));
            let expected = faces.iter().cycle().nth(turns.iter().sum()).unwrap();
            same(format!("{expected:?}"), format!("{:?}", face(&wheel)))
        });
    }
}

pub mod advice {
    use std::cmp::Ordering;

    use super::*;

    #[derive(PartialEq, PartialOrd)]
    struct Face(usize);

    // Wanted: a generic `advice` that takes two slices and returns a `String`, with no bound but
    // the one that `<` needs. Some faces cannot be copied or cloned.
    fn advice(shown: &[usize], secret: &[usize]) -> String {
        yours::advice(&wrapped(shown, Face), &wrapped(secret, Face))
    }

    /// The first wrong wheel decides.
    pub fn check(task: Task) {
        task.check(examples(), lists(), |case, (shown, secret)| {
            case.show(format!("advice for\nshown:  {shown:?}\nsecret: {secret:?}"));
            let expected = match shown.cmp(&secret) {
                Ordering::Less => "The first wrong wheel is too low.",
                Ordering::Greater => "The first wrong wheel is too high.",
                Ordering::Equal => "The door swings open.",
            };
            same(expected, advice(&shown, &secret))
        });
    }
}
