//! Random runs of operations, held to `VecDeque`. These tests are here to see the private links.

use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, RandomState};
use std::rc::Rc;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{DLList, diagram};

#[derive(Debug, Clone)]
enum Operation {
    PushFront(u8),
    PushBack(u8),
    PopFront,
    PopBack,
    RemoveFirst(u8),
    Reverse,
    Extend(Vec<u8>),
    /// Overwrites the first items through `iter_mut`.
    Overwrite(Vec<u8>),
}

/// So few that lists often hold the same item twice.
const ITEMS: std::ops::Range<u8> = 0..4;

fn operations(most: usize) -> impl Strategy<Value = Vec<Operation>> {
    let operation = prop_oneof![
        ITEMS.prop_map(Operation::PushFront),
        ITEMS.prop_map(Operation::PushBack),
        Just(Operation::PopFront),
        Just(Operation::PopBack),
        ITEMS.prop_map(Operation::RemoveFirst),
        Just(Operation::Reverse),
        vec(ITEMS, 0..4).prop_map(Operation::Extend),
        vec(ITEMS, 0..4).prop_map(Operation::Overwrite),
    ];
    vec(operation, 0..most)
}

fn apply(operation: Operation, list: &mut DLList<u8>, model: &mut VecDeque<u8>) {
    match operation {
        Operation::PushFront(item) => {
            list.push_front(item);
            model.push_front(item);
        }
        Operation::PushBack(item) => {
            list.push_back(item);
            model.push_back(item);
        }
        Operation::PopFront => assert_eq!(list.pop_front(), model.pop_front()),
        Operation::PopBack => assert_eq!(list.pop_back(), model.pop_back()),
        Operation::RemoveFirst(target) => {
            let index = model.iter().position(|&item| item == target);
            assert_eq!(list.remove_first(&target), index.and_then(|index| model.remove(index)));
        }
        Operation::Reverse => {
            list.reverse();
            model.make_contiguous().reverse();
        }
        Operation::Extend(items) => {
            list.extend(items.clone());
            model.extend(items);
        }
        Operation::Overwrite(items) => {
            list.iter_mut().zip(&items).for_each(|(old, new)| *old = *new);
            model.iter_mut().zip(&items).for_each(|(old, new)| *old = *new);
        }
    }
}

fn build(operations: Vec<Operation>) -> (DLList<u8>, VecDeque<u8>) {
    let (mut list, mut model) = Default::default();
    for operation in operations {
        apply(operation, &mut list, &mut model);
    }
    (list, model)
}

/// Every `prev` leads to the link whose `next` led here, and no slot is left over.
fn assert_linked_both_ways(list: &DLList<u8>) {
    let (mut before, mut here) = (None, list.head);
    for _ in 0..list.links.len() {
        let link = &list.links[here.expect("every slot is in the chain")];
        assert_eq!(link.prev, before);
        (before, here) = (here, link.next);
    }
    assert_eq!((here, list.tail), (None, before));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn after_every_operation_the_list_agrees_with_a_deque(operations in operations(60)) {
        let (mut list, mut model) = Default::default();
        for operation in operations {
            apply(operation, &mut list, &mut model);
            assert_linked_both_ways(&list);
            assert_eq!(model, list.to_vec());
            assert_eq!((list.len(), list.is_empty()), (model.len(), model.is_empty()));
            assert_eq!((list.front(), list.back()), (model.front(), model.back()));
            for index in (0..=model.len()).chain([usize::MAX]) {
                assert_eq!(list.get(index), model.get(index));
            }
            for item in ITEMS {
                assert_eq!(list.contains(&item), model.contains(&item));
            }
        }
    }

    #[test]
    fn the_ends_of_an_iterator_meet_and_never_cross(
        operations in operations(30),
        from_the_front in vec(any::<bool>(), 40),
    ) {
        let (list, mut model) = build(operations);
        let (mut borrowed, mut owned) = (list.iter(), list.clone().into_iter());
        for front in from_the_front {
            assert_eq!((borrowed.len(), owned.len()), (model.len(), model.len()));
            let (expected, got) = if front {
                (model.pop_front(), (borrowed.next().copied(), owned.next()))
            } else {
                (model.pop_back(), (borrowed.next_back().copied(), owned.next_back()))
            };
            assert_eq!(got, (expected, expected));
        }
    }

    #[test]
    fn iter_mut_agrees_with_a_deque_from_either_end(
        operations in operations(30),
        from_the_front in vec(any::<bool>(), 40),
    ) {
        let (mut list, mut model) = build(operations);
        let (mut items, mut expected) = (list.iter_mut(), model.iter_mut());
        for front in from_the_front {
            assert_eq!(items.len(), expected.len());
            if front {
                assert_eq!(items.next(), expected.next());
            } else {
                assert_eq!(items.next_back(), expected.next_back());
            }
        }
    }

    #[test]
    fn lists_compare_as_deques_do(first in operations(6), second in operations(6)) {
        let ((a, model_a), (b, model_b)) = (build(first), build(second));
        assert_eq!(a == b, model_a == model_b);
        assert_eq!(a.cmp(&b), model_a.cmp(&model_b));
        assert_eq!(a.partial_cmp(&b), model_a.partial_cmp(&model_b));
    }

    #[test]
    fn no_trait_shows_which_slots_the_items_are_in(operations in operations(30)) {
        let (list, model) = build(operations);
        let in_order: DLList<u8> = model.iter().copied().collect();
        let hasher = RandomState::new();
        assert_eq!(list, in_order);
        assert_eq!(hasher.hash_one(&list), hasher.hash_one(&in_order));
        assert_eq!(format!("{list:?}"), format!("{model:?}"));
    }

    #[test]
    fn a_sound_list_is_drawn_with_all_its_arrows_within_80_columns(operations in operations(40)) {
        let (list, _) = build(operations);
        let links = list.links.iter().map(|link| (link.prev, link.data, link.next));
        let picture = diagram(list.head, list.tail, links);
        assert_eq!(picture.matches("<---").count(), list.len().saturating_sub(1));
        assert!(!picture.contains("Broken") && !picture.contains("Out of the chain"));
        assert!(picture.lines().all(|line| line.len() <= 80));
    }
}

#[test]
fn a_million_items_are_cloned_compared_reversed_and_dropped() {
    let list: DLList<u32> = (0..1_000_000).collect();
    let mut copy = list.clone();
    assert!(list == copy);
    copy.reverse();
    assert!(list < copy);
}

#[test]
fn every_item_is_dropped_when_it_leaves_or_with_its_list() {
    let item = Rc::new(());
    let mut list: DLList<_> = (0..5).map(|_| Rc::clone(&item)).collect();
    list.pop_back();
    list.remove_first(&item);
    assert_eq!(Rc::strong_count(&item), 4);
    drop(list);
    assert_eq!(Rc::strong_count(&item), 1);
}

#[test]
fn lists_that_differ_in_an_item_in_order_or_in_where_they_end_hash_differently() {
    let hash = |first: &[u8], second: &[u8]| {
        let lists = [first, second].map(|items| items.iter().copied().collect::<DLList<_>>());
        BuildHasherDefault::<DefaultHasher>::new().hash_one(lists)
    };
    assert_ne!(hash(&[1, 2], &[]), hash(&[1, 3], &[]));
    assert_ne!(hash(&[1, 2], &[]), hash(&[2, 1], &[]));
    assert_ne!(hash(&[1, 2], &[]), hash(&[1], &[2]));
}

#[test]
fn a_long_diagram_runs_on_into_a_second_row_and_ends_at_the_tail() {
    let list: DLList<u8> = (0..6).collect();
    let links = list.links.iter().map(|link| (link.prev, link.data, link.next));
    let picture = diagram(list.head, list.tail, links);
    let lines: Vec<&str> = picture.lines().collect();
    assert!(lines[2].ends_with("| next 5 |---"), "{picture}");
    assert_eq!(lines[8], "   --->| next - |");
    assert_eq!(lines[10], "   <---| prev 4 |<- tail");
}

#[test]
fn a_pointer_just_past_the_last_slot_is_not_called_a_loop() {
    let picture = diagram(Some(0), Some(0), [(None, 'A', Some(1))]);
    assert!(picture.ends_with("the next of slot 0 leads to slot 1, which is not there."));
}

#[test]
fn a_diagram_names_each_kind_of_fault() {
    let last_line = |head, tail, next| {
        let picture = diagram(head, tail, [(None, 'A', next)]);
        picture.lines().last().unwrap().to_string()
    };
    assert_eq!(last_line(None, None, None), "Out of the chain: A in slot 0.");
    assert_eq!(last_line(Some(0), None, None), "Broken: tail is None, but should be Some(0).");
    assert_eq!(last_line(Some(7), None, None), "Broken: head leads to slot 7, which is not there.");
    assert_eq!(
        last_line(Some(0), Some(0), Some(0)),
        "Broken: the next of slot 0 leads back to slot 0, so the chain never ends."
    );
}

#[test]
fn data_in_a_diagram_stays_text_and_stays_in_its_box() {
    let picture = diagram(Some(0), Some(0), [(None, "\x1b[2J and more", None)]);
    assert!(picture.contains("| ?[2J a |"), "{picture}");
}
