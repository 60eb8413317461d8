//! Checks for challenge 20.

use proptest::collection::vec;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

pub mod ring {
    use std::collections::VecDeque;

    use super::*;

    // Forbidden: VecDeque LinkedList

    /// So many slots that searching them at every step would take minutes.
    const LARGE: usize = 100_000;

    /// A type that implements no trait.
    struct Item(char);

    // Wanted: a generic struct `Ring` with one type parameter, and a function `Ring::new` that
    // takes a `Vec` of the items. The type of the items must need no bound.
    fn new(items: Vec<Item>) -> yours::Ring<Item> {
        yours::Ring::new(items)
    }

    // Wanted: a method `current` that borrows the `Ring`, and returns an `Option` of a reference to
    // an item.
    fn current(ring: &yours::Ring<Item>) -> Option<&Item> {
        ring.current()
    }

    // Wanted: methods `forward` and `back` that borrow the `Ring` mutably.
    fn step(ring: &mut yours::Ring<Item>, is_forward: bool) {
        if is_forward {
            ring.forward();
        } else {
            ring.back();
        }
    }

    // Wanted: a method `remove` that borrows the `Ring` mutably, and returns an `Option` of an
    // item.
    fn remove(ring: &mut yours::Ring<Item>) -> Option<Item> {
        ring.remove()
    }

    /// The items stay in a circle and in their slots.
    pub fn check(task: Task) {
        let (forward, back, take) = ("forward", "back", "remove");
        let examples = [
            (3, vec![forward, forward, forward, back, back]),
            (3, vec![forward, take, back, forward, forward]),
            (2, vec![take, forward, back, take, forward, back, take]),
            (0, vec![forward, back, take]),
            (LARGE, vec![]),
        ];
        let calls = vec(prop::sample::select(vec![forward, back, take]), 0..16);
        task.check(examples, (0..7_usize, calls), |case, (count, calls)| {
            if count == LARGE {
                return no_step_searches(case);
            }
            // The current item is at the front.
            let mut circle: VecDeque<char> = ('A'..).take(count).collect();
            let mut story = format!("Ring::new(vec!{circle:?})");
            case.show(format!("{story}\nthen current()"));
            let mut ring = new(circle.iter().copied().map(Item).collect());
            let mut addresses = std::collections::HashMap::new();
            for call in std::iter::once("").chain(calls) {
                if !call.is_empty() {
                    story += &format!("\nthen {:<9} on {}", format!("{call}()"), drawn(&circle));
                    case.show(story.clone());
                }
                if call == take {
                    let got = remove(&mut ring).map(|item| item.0);
                    same(format!("{:?}", circle.pop_front()), format!("{got:?}"))?;
                } else if !call.is_empty() {
                    step(&mut ring, call == forward);
                    let turn = if call == forward { 1 } else { circle.len().saturating_sub(1) };
                    circle.rotate_left(turn.min(circle.len()));
                }
                case.show(format!("{story}\nthen current()"));
                let got = current(&ring);
                same(format!("{:?}", circle.front()), format!("{:?}", got.map(|item| item.0)))?;
                if let Some(item) = got {
                    let address = std::ptr::from_ref(item).addr();
                    if *addresses.entry(item.0).or_insert(address) != address {
                        let wanted = format!("{:?} in the slot where it was before", item.0);
                        return wrong(wanted, "it has moved, as items do after Vec::remove");
                    }
                }
            }
            Ok(())
        });
    }

    fn no_step_searches(case: &Case) -> Result<(), Wrong> {
        case.show(format!(
            "A ring of {LARGE} items loses all but one, and then takes {LARGE} steps.\n\
             Each step should follow one link, and not search past the empty slots."
        ));
        let mut ring = new((1..LARGE).map(|_| Item('A')).chain([Item('Z')]).collect());
        for _ in 1..LARGE {
            remove(&mut ring);
        }
        for index in 0..LARGE {
            step(&mut ring, index % 2 == 0);
        }
        same("Some('Z')", format!("{:?}", current(&ring).map(|item| item.0)))
    }

    /// "[B] C A", with the current item in brackets.
    fn drawn(circle: &VecDeque<char>) -> String {
        let Some(first) = circle.front() else { return "an empty ring".into() };
        let others: String = circle.iter().skip(1).map(|item| format!(" {item}")).collect();
        format!("[{first}]{others}")
    }
}

pub mod hand_over {
    use super::*;

    // Wanted: a function `hand_over` that takes a `&mut [Vec<String>]` and two indices.
    fn hand_over(pockets: &mut [Vec<String>], from: usize, to: usize) {
        yours::hand_over(pockets, from, to);
    }

    /// The things of each pocket, sorted, each with the address of its text.
    fn contents(pockets: &[Vec<String>]) -> Vec<Vec<(String, usize)>> {
        let sorted = |pocket: &Vec<String>| {
            let mut things: Vec<_> =
                pocket.iter().map(|t| (t.clone(), t.as_ptr().addr())).collect();
            things.sort();
            things
        };
        pockets.iter().map(sorted).collect()
    }

    fn names(contents: &[Vec<(String, usize)>]) -> String {
        let names = |pocket: &Vec<(String, usize)>| pocket.iter().map(|t| t.0.clone()).collect();
        format!("{:?}", contents.iter().map(names).collect::<Vec<Vec<String>>>())
    }

    /// The very same things change pockets.
    pub fn check(task: Task) {
        let examples = [vec![0, 1], vec![1, 0]];
        let examples = examples.map(|order| (vec![vec!["egg", "nut"], vec!["worm"]], order));
        let things = vec(prop::sample::select(vec!["egg", "nut", "worm"]), 0..4);
        let random = (vec(things, 4), Just(vec![0, 1, 2, 3]).prop_shuffle());
        task.check(examples, random, |case, (pockets, order)| {
            let (from, to) = (order[0], order[1]);
            case.show(format!("hand_over(&mut pockets, {from}, {to}) on\n\n{pockets:?}"));
            let owned = |pocket: &Vec<&str>| pocket.iter().map(|thing| thing.to_string()).collect();
            let mut pockets: Vec<Vec<String>> = pockets.iter().map(owned).collect();
            let mut expected = contents(&pockets);
            let moved = std::mem::take(&mut expected[from]);
            expected[to].extend(moved);
            expected[to].sort();

            hand_over(&mut pockets, from, to);
            let got = contents(&pockets);
            same(names(&expected), names(&got))?;
            if got == expected {
                Ok(())
            } else {
                wrong("the same strings, moved", "clones of them")
            }
        });
    }
}
