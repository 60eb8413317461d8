//! The results of `gridquest bench`, for people to read.

use gridquest::search::{Algorithm, Moves};

use super::measure::Measured;
use crate::text::wrap;

/// The longest bar, in characters.
const BAR_WIDTH: usize = 8;

const LEGEND: [&str; 3] = [
    "p99: 99 queries in 100 take no longer. Spread: how much repeated runs differ.",
    "Looked at: nodes for a query. A node of fast or prepared can be many cells.",
    "Pays after: the queries that it needs to beat all above it, set-up included.",
];

pub fn table(measured: &Measured) -> String {
    let Measured { name, size, runs, .. } = measured;
    let Some(first) = runs.first() else { return format!("{name}, {size}: no right answers") };
    let decimals = if measured.moves == Moves::Straight { 0 } else { 2 };
    let total = match measured.has_costs {
        true => format!("cost {:.decimals$}", first.total(|answer| answer.cost)),
        false => format!("length {:.decimals$}", first.total(|answer| answer.length)),
    };
    let (solved, queries) = (first.solved(), first.results.answers.len());
    let mut lines = vec![
        wrap(&format!("{name}, {size}: {solved} of {queries} solved, total {total}")),
        row(["", "mean µs", "", "median", "p99", "spread", "looked at", "set-up ms", "pays after"]),
    ];
    let slowest = runs.iter().map(|run| run.results.mean_us()).fold(0.0, f64::max);
    for (index, run) in runs.iter().enumerate() {
        let results = &run.results;
        let never = if index == 0 { "" } else { "never" };
        lines.push(row([
            run.algorithm.name(),
            &figure(results.mean_us()),
            &bar(results.mean_us(), slowest),
            &figure(results.median_us()),
            &figure(results.p99_us()),
            &format!("{:.0}%", 100.0 * results.spread()),
            &format!("{:.0}", run.mean_looked_at()),
            &figure(run.setup_ms),
            &run.pays_after.map_or(never.to_string(), |queries| queries.to_string()),
        ]));
    }
    lines.join("\n")
}

fn row([name, mean, bar, median, p99, spread, looked_at, setup, pays]: [&str; 9]) -> String {
    let times = format!("{mean:>8} {bar:BAR_WIDTH$} {median:>7} {p99:>7} {spread:>6}");
    format!("{name:8} {times} {looked_at:>9} {setup:>9} {pays:>10}").trim_end().to_string()
}

/// What the maps come to together, what the columns mean, and what was checked.
pub fn summary(all: &[Measured]) -> String {
    let mut lines = Vec::new();
    if all.len() > 1 {
        let mean = |one| Some(format!("{one} {}", figure(geometric_mean(all, one)?)));
        let means: Vec<String> = Algorithm::ALL.into_iter().filter_map(mean).collect();
        lines.push(format!("Geometric mean, in µs: {}.", means.join(", ")));
    }
    lines.extend(LEGEND.map(String::from));
    if all.iter().all(|measured| measured.faults.is_empty()) {
        lines.extend(checks(all));
    }
    lines.iter().map(|line| wrap(line)).collect::<Vec<_>>().join("\n")
}

fn checks(all: &[Measured]) -> Vec<String> {
    let has_costs = all.iter().any(|measured| measured.has_costs);
    let mut lines = vec![
        match all.iter().any(|measured| measured.runs.len() > 1) {
            true if has_costs => "Every path is valid, and the algorithms agree on every cost.",
            true => "Every path is valid, and the algorithms agree on every length.",
            false => "Every path is valid.",
        }
        .to_string(),
    ];
    match all.iter().filter_map(|measured| measured.compared).reduce(|a, b| a + b) {
        None => {}
        Some(0) => lines.push(
            "No length was compared with a published one. That takes a solved query, --diagonal \
             and no --cost."
                .to_string(),
        ),
        Some(count) => {
            lines.push(format!("Lengths compared with the published ones: {count}. All agree."))
        }
    }
    lines
}

/// Of an algorithm's mean times, if it ran on every map.
fn geometric_mean(all: &[Measured], algorithm: Algorithm) -> Option<f64> {
    let logarithm = |measured: &Measured| {
        Some(measured.runs.iter().find(|run| run.algorithm == algorithm)?.results.mean_us().ln())
    };
    Some((all.iter().map(logarithm).sum::<Option<f64>>()? / all.len() as f64).exp())
}

/// A time, with no more decimals than it deserves.
fn figure(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}

/// A bar in eighths of a character. Only nothing at all has no bar.
fn bar(value: f64, max: f64) -> String {
    let eighths = (value / max * (8 * BAR_WIDTH) as f64).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
