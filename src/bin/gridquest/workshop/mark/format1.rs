//! Today's checks, for labs from a folder of format 1.
//!
//! The tasks are the same, but a few given items around them have other names there.

/// A piece of text that only the old labs have, and what the checks must say in place of what.
const RENAMED: [(&str, &[(&str, &str)]); 2] = [
    (
        "pub type Dice",
        &[("GameRng", "Dice"), ("new_rng", "new_dice"), ("Gambler { rng", "Gambler { dice")],
    ),
    (
        "pub struct Ticket",
        &[
            ("HeapEntry { f, h,", "Ticket { total: f, to_go: h,"),
            ("HeapEntry { f: moves + h, h,", "Ticket { total: moves + h, to_go: h,"),
            ("HeapEntry", "Ticket"),
            ("g, open_set:", "moves: g, frontier:"),
            ("search.g[", "search.moves["),
            ("search.frontier()", "search.waiting()"),
            ("search.open_set", "search.frontier"),
        ],
    ),
];

/// The checks of a lab, in the names that its code, and the code that it builds on, uses.
pub fn adapt(checks: &str, code: &str) -> String {
    let renamings =
        RENAMED.iter().filter(|(sign, _)| code.contains(sign)).flat_map(|(_, all)| *all);
    renamings.fold(checks.to_string(), |checks, (new, old)| checks.replace(new, old))
}
