//! The results of `gridquest bench`, for programs and spreadsheets to read.

use gridquest::search::Moves;
use serde_json::{Value, json};

use super::measure::{Measured, Run};
use super::workload::Workload;
use crate::csv;

pub const EACH_HEADING: &str =
    "map,algorithm,query,start_x,start_y,goal_x,goal_y,length,cost,time_us,looked_at\n";

/// The keys of a JSON row, which are the columns of the CSV too.
fn fields(measured: &Measured, run: &Run) -> Vec<(&'static str, Value)> {
    let is_straight = measured.moves == Moves::Straight;
    let total = |sum: f64| if is_straight { json!(sum as u64) } else { json!(sum) };
    vec![
        ("map", json!(measured.name)),
        ("algorithm", json!(run.algorithm.name())),
        ("queries", json!(run.results.answers.len())),
        ("solved", json!(run.solved())),
        ("sum_of_lengths", total(run.total(|answer| answer.length))),
        ("sum_of_costs", total(run.total(|answer| answer.cost))),
        ("compared", json!(measured.compared.unwrap_or(0))),
        ("mean_us", json!(run.results.mean_us())),
        ("median_us", json!(run.results.median_us())),
        ("p99_us", json!(run.results.p99_us())),
        ("spread", json!(run.results.spread())),
        ("laps", json!(run.results.laps.len())),
        ("mean_looked_at", json!(run.mean_looked_at())),
        ("setup_ms", json!(run.setup_ms)),
        ("pays_after", json!(run.pays_after)),
        ("seed", json!(measured.seed)),
        ("moves", json!(if is_straight { "straight" } else { "diagonal" })),
        ("size", json!([measured.size.width, measured.size.height])),
        ("costs", json!(measured.given_costs)),
        ("optimised", json!(!cfg!(debug_assertions))),
        ("version", json!(env!("CARGO_PKG_VERSION"))),
    ]
}

fn rows(all: &[Measured]) -> impl Iterator<Item = Vec<(&'static str, Value)>> {
    all.iter().flat_map(|measured| measured.runs.iter().map(|run| fields(measured, run)))
}

pub fn json(all: &[Measured]) -> Value {
    rows(all).map(Value::from_iter).collect()
}

pub fn csv(all: &[Measured]) -> String {
    let cell = |(_, value): (&str, Value)| match value {
        Value::Null => String::new(),
        Value::String(text) => csv::cell(&text),
        Value::Array(size) => format!("{}x{}", size[0], size[1]),
        other => other.to_string(),
    };
    let heading = rows(all).take(1).map(|row| row.iter().map(|(key, _)| key.to_string()).collect());
    let lines = heading.chain(rows(all).map(|row| row.into_iter().map(cell).collect()));
    lines.map(|cells: Vec<String>| cells.join(",") + "\n").collect()
}

/// The rows of `--each`: one for each algorithm and query.
pub fn each(workload: &Workload, measured: &Measured) -> String {
    let map = csv::cell(&measured.name);
    let number = |value: Option<f64>| value.map_or(String::new(), |value| value.to_string());
    let mut text = String::new();
    for run in &measured.runs {
        for (index, (start, goal)) in workload.queries.iter().enumerate() {
            let (answer, looked_at) = (run.results.answers[index], run.looked_at[index]);
            let ends = format!("{},{},{},{}", start.x, start.y, goal.x, goal.y);
            let found = format!("{},{}", number(answer.length), number(answer.cost));
            let (algorithm, query, time) = (run.algorithm, index + 1, answer.time_us);
            text += &format!("{map},{algorithm},{query},{ends},{found},{time},{looked_at}\n");
        }
    }
    text
}
