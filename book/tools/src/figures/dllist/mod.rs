//! Figures about linked lists. The pointers in them are set by the code of chapters 19 and 20.

#[allow(dead_code)]
#[path = "../../../../../examples/chapter20.rs"]
mod chapter;
mod frames;
mod operations;
mod trail;

use super::Figure;

pub const FIGURES: &[Figure] = &[
    ("trail-links", trail::links),
    ("trail-push", trail::push),
    ("trail-pop", trail::pop),
    ("trail-owners", trail::owners),
    ("dllist-slots", operations::slots),
    ("dllist-push", operations::push),
    ("dllist-walk", operations::walk),
    ("dllist-equals", operations::equals),
    ("dllist-remove-middle", operations::remove_middle),
    ("dllist-remove-head", operations::remove_head),
    ("dllist-remove-tail", operations::remove_tail),
    ("dllist-remove-only", operations::remove_only),
    ("dllist-reverse-links", operations::reverse_links),
    ("dllist-reverse-ends", operations::reverse_ends),
];
