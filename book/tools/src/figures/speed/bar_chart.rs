//! The bar chart of the searches' speed, read from the benchmark's own output.

use crate::figures::canvas::{CELL, Canvas, Fill};

/// What `cargo bench --bench ratios` printed.
const MEASURED: &str = include_str!("../../../../measured/pathfinder.txt");

/// The geometric means under one of the benchmark's tables.
fn means(title: &str) -> Vec<f64> {
    let table = MEASURED.split_once(title).expect("the table was recorded").1;
    let row = table.lines().find_map(|line| line.strip_prefix("geometric mean"));
    row.expect("it has means")
        .split_whitespace()
        .map(|mean| mean.parse().expect("a number"))
        .collect()
}

pub fn draw() -> String {
    const LEFT: usize = 230;
    const PIXELS_PER_DECADE: f64 = 100.0;
    let ours =
        ["bfs", "astar", "fast", "prepared"].into_iter().zip(means("gridquest, straight moves"));
    let peers = [
        "pathfinding::bfs",
        "bfs_bidirectional",
        "pathfinding::astar",
        "grid_pathfinding",
        "fast_paths",
    ];
    let peers = peers.into_iter().zip(means("a query: peers"));
    let mut bars: Vec<_> =
        ours.map(|(name, time)| (format!("gridquest {name}"), time, Fill::Gold)).collect();
    bars.extend(peers.map(|(name, time)| (name.to_string(), time, Fill::Water)));
    bars.sort_by(|a, b| b.1.total_cmp(&a.1));

    let mut canvas = Canvas::default();
    let length = |micros: f64| ((micros.log10() + 1.0) * PIXELS_PER_DECADE) as usize;
    for (row, (name, micros, fill)) in bars.iter().enumerate() {
        let top = 1 + row * (CELL + 6);
        canvas.code((LEFT - 12 - name.len() * 42 / 10, top + CELL / 2), name);
        canvas.boxed((LEFT, top), length(*micros), *fill, format!("{micros} µs"));
    }
    let axis = bars.len() * (CELL + 6) + 4;
    canvas.line(&[(LEFT, axis), (LEFT + length(10_000.0), axis)]);
    for micros in [0.1, 1.0, 10.0, 100.0, 1000.0, 10_000.0] {
        canvas.line(&[(LEFT + length(micros), axis), (LEFT + length(micros), axis + 5)]);
        canvas.ruler((LEFT + length(micros), axis + 15), micros);
    }
    let caption = "Microseconds a query with straight moves: the geometric mean over ten maps. \
        Shorter is quicker, and each mark on the scale is ten times the one before.";
    canvas.figure((LEFT + length(10_000.0) + 24, axis + 26), caption)
}
