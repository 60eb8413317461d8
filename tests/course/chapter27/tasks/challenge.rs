//! Checks for challenge 27.

use proptest::collection::vec;

use super::yours;
use crate::check::*;

pub mod insertion_sort {
    use super::*;

    /// A number to sort by, and a letter that tells equal numbers apart. It has no traits.
    struct Card(u8, char);

    // Wanted: a function `insertion_sort` that takes a mutable slice, and a closure that takes
    // references to two of its items and returns a `bool`.
    fn _sort_numbers(numbers: &mut [i32]) {
        yours::insertion_sort(numbers, |a: &i32, b: &i32| a < b);
    }

    // Wanted: an `insertion_sort` that is generic, with no bound on the type of the items.
    fn _sort_cards(cards: &mut [Card]) {
        yours::insertion_sort(cards, |a: &Card, b: &Card| a.0 < b.0);
    }

    // Wanted: an `insertion_sort` that accepts a closure which changes what it captures.
    // Forbidden: sort_by sort_unstable_by
    fn count_calls(cards: &mut [Card]) -> usize {
        let mut calls = 0;
        yours::insertion_sort(cards, |a: &Card, b: &Card| {
            calls += 1;
            a.0 < b.0
        });
        calls
    }

    fn show(cards: &[Card]) -> String {
        let cards: Vec<String> = cards.iter().map(|card| format!("{}{}", card.0, card.1)).collect();
        format!("[{}]", cards.join(", "))
    }

    /// It is stable and stops each item as soon as it can.
    pub fn check(task: Task) {
        let examples = [vec![3, 1, 2], vec![], vec![1, 1], vec![1, 2, 3, 4]];
        task.check(examples, vec(0..6_u8, 0..12), |case, numbers| {
            let deal = || numbers.iter().zip('a'..).map(|(&number, letter)| Card(number, letter));
            let (mut cards, mut expected) = (Vec::from_iter(deal()), Vec::from_iter(deal()));
            let list = show(&cards);
            case.show(format!("insertion_sort of {list}, with a closure that ignores the letters"));
            expected.sort_by_key(|card| card.0);
            let calls = count_calls(&mut cards);
            same(show(&expected), show(&cards))?;

            // An item is compared with each greater one before it, and with at most one more.
            let greater = |i: usize| numbers[..i].iter().filter(|&&n| n > numbers[i]).count();
            let limit: usize = (1..numbers.len()).map(|index| greater(index) + 1).sum();
            if calls > limit {
                let expected = format!("at most {limit} calls, as each item stops at its place");
                return wrong(expected, format!("{calls} calls of the closure"));
            }
            Ok(())
        });
    }
}

pub mod bar {
    use super::*;

    // Wanted: a struct `Bar` with just the fields `name`, a `String`, and `count` and `most`, each
    // a `usize`.
    fn make(name: &str, count: usize, most: usize) -> yours::Bar {
        yours::Bar { name: name.to_string(), count, most }
    }

    // Wanted: a `Bar` that implements `Display`.
    fn text(name: &str, count: usize, most: usize) -> String {
        make(name, count, most).to_string()
    }

    /// Its length is its share rounded up.
    pub fn check(task: Task) {
        let examples = [(1, 80, 0), (0, 20, 60), (1, 1, 999), (2, 0, 5), (2, 0, 0), (2, 1, 0)];
        // Whole shares, which a rounding error in a float takes just past that number.
        let examples = examples.into_iter().chain([(2, 21, 7), (2, 21, 14), (2, 87, 29)]);
        let random = (0..3_usize, 0..2000_usize, 0..2000_usize);
        task.check(examples, random, |case, (name, count, more)| {
            let (name, most) = (["insertion", "merge", "x"][name], count + more);
            case.show(format!("Bar {{ name: {name:?}, count: {count}, most: {most} }}"));
            let spaces = " ".repeat(15 - name.len() - count.to_string().len());
            let marks = (0..40).filter(|mark| mark * most < 40 * count).map(|_| '#');
            let expected = format!("{name}{spaces}{count} {}", String::from_iter(marks));
            let quoted = |text: &str| format!("{:?}", text.trim_end_matches(' '));
            same(quoted(&expected), quoted(&text(name, count, most)))
        });
    }
}
