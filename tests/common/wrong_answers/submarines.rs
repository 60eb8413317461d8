//! Part II.

#[rustfmt::skip]
pub const ANSWERS: &[super::WrongAnswer] = &[
    (13, "read_shape", "shape.insert(Point { x, y });", "shape.insert(Point { x: y, y: x });"),
    (13, "read_shape", "symbol == '#'", "symbol != ' '"),
    (13, "turn", "x: bottom - point.y, y: point.x", "x: point.y, y: point.x"),
    (13, "turn", "x: bottom - point.y, y: point.x", "x: 3 - point.y, y: point.x"),
    (13, "free_places", "ships.iter().all(|ship| ship.cells.is_disjoint", "ships.iter().any(|ship| ship.cells.is_disjoint"),
    (13, "free_places", "ship.cells.is_disjoint(&place.cells)", "ship.cells != place.cells"),
    (13, "hide_ships", "free_places(kind, size, &ships);", "places(kind, size);"),
    (13, "hide_ships", "free.choose(dice)?.clone()", "free.first()?.clone()"),
    (14, "is_destroyed", "ship.cells.is_subset(fired)", "fired.is_subset(&ship.cells)"),
    (14, "is_destroyed", "!ship.cells.is_disjoint(fired)", "ship.cells.is_subset(fired)"),
    (14, "check_shot", "old == cell", "old.point == cell.point"),
    (14, "check_shot", "!BOARD.contains(cell.point)", "cell.point.x > 8 || cell.point.y > 8"),
    (14, "check_shot", "if shots.iter().any(|&(_, signal)| signal == Signal::End)", "if false"),
    (14, "signal_for", ".filter(|ship| !is_destroyed(ship, &fired))", ""),
    (14, "signal_for", "None if cell == self.general => Signal::End,", ""),
    (14, "signal_for", "is_destroyed(ship, &fired)) => Signal::End", "is_destroyed(ship, &fired)) => Signal::Kill"),
    (15, "aim", "cells.choose(&mut self.dice).copied()", "cells.first().copied()"),
    (15, "aim", "|layer| untried(layer, shots)", "cells_of"),
    (15, "worth", "(true, _) => return 0", "(true, _) => worth = 0"),
    (15, "worth", "(false, Signal::Kill) => worth = 1,", ""),
    (15, "heat", "heat[cell.point] += worth", "heat[cell.point] = worth"),
    (15, "heat", "heat[cell.point] += worth", "heat[cell.point] += 1"),
    (15, "with_airship", "Dies::WhenAllHit", "Dies::AtFirstHit"),
    (15, "with_airship", ".against_computer()", ""),
];
