//! The results of `gridquest bench`, as a table with bars and as JSON.

use gridquest::files::printable;
use gridquest::search::Moves;
use serde_json::{Value, json};

use super::{Run, Workload};

/// The longest bar, in characters.
const BAR_WIDTH: usize = 10;

pub fn json(workload: &Workload, run: &Run, moves: Moves) -> Value {
    let (solved, sum) = totals(run);
    json!({
        "map": workload.name,
        "algorithm": run.algorithm.name(),
        "queries": workload.queries.len(),
        "solved": solved,
        "sum_of_lengths": if moves == Moves::Straight { json!(sum as u64) } else { json!(sum) },
        "mean_us": run.mean_us,
        "mean_looked_at": run.mean_looked_at,
        "setup_ms": run.setup_ms,
    })
}

pub fn table(workload: &Workload, runs: &[Run], moves: Moves) -> String {
    let ((solved, sum), queries) = (totals(&runs[0]), workload.queries.len());
    let (name, size) = (printable(&workload.name), workload.open.size());
    let decimals = if moves == Moves::Straight { 0 } else { 2 };
    let mut lines = vec![
        format!("{name}, {size}: {solved} of {queries} solved, total length {sum:.decimals$}"),
        format!(
            "{:8}{:>12}{:BAR_WIDTH$} {:>12}{:BAR_WIDTH$} {:>12}",
            "", "µs a query", "", "looked at", "", "set-up ms"
        ),
    ];
    for run in runs {
        let column = |value: fn(&Run) -> f64, decimals: usize| {
            let max = runs.iter().map(value).fold(0.0, f64::max);
            format!("{:12.decimals$} {:BAR_WIDTH$}", value(run), bar(value(run), max))
        };
        let time = column(|run| run.mean_us, 2);
        let looked_at = column(|run| run.mean_looked_at, 0);
        let set_up = column(|run| run.setup_ms, 2);
        lines.push(format!("{:8}{time}{looked_at}{}", run.algorithm, set_up.trim_end()));
    }
    lines.join("\n")
}

/// What the columns mean, and what was checked.
pub fn footnote(algorithms: usize, is_published: bool) -> String {
    let mut lines =
        vec!["bfs and astar look at cells. The others look at rooms, tiles or jump points."];
    if algorithms > 1 {
        lines.push("The algorithms agree on every length.");
    }
    if is_published {
        lines.push("Every length is the published one.");
    }
    lines.join("\n")
}

pub fn length(length: Option<f64>) -> String {
    length.map_or("no path".to_string(), |length| format!("{length:.2}"))
}

/// How many queries have a path, and the sum of their lengths.
fn totals(run: &Run) -> (usize, f64) {
    run.lengths.iter().flatten().fold((0, 0.0), |(count, sum), length| (count + 1, sum + length))
}

/// A bar in eighths of a character. Only nothing at all has no bar.
fn bar(value: f64, max: f64) -> String {
    let eighths = (value / max * (8 * BAR_WIDTH) as f64).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
