//! `gridquest bench`

mod report;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Args;
use gridquest::coordinates::{Point, Size};
use gridquest::grid::Grid;
use gridquest::quest::{Map, Tiles};
use gridquest::search::movingai::{self, Scenario};
use gridquest::search::{Algorithm, Moves, SearchError, Searcher, Terrain, random_queries};
use gridquest::{console, files};
use indicatif::{ProgressBar, ProgressStyle};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::arguments::{self, algorithm, within};
use crate::costs::Costs;
use crate::{Outcome, terminal};

const GENERATED_SIZE: Size = Size::new(256, 256);

/// One pass over the queries can be too short to time, so they are repeated for at least this long.
const MIN_DURATION: Duration = Duration::from_millis(50);

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// A Moving AI map [default: four generated maps]
    map: Option<PathBuf>,
    /// Its Moving AI scenario file [default: random queries]
    scen: Option<PathBuf>,
    #[command(flatten)]
    costs: Costs,
    /// Time this algorithm alone
    #[arg(long, value_name = "A", ignore_case = true, value_parser = algorithm())]
    algorithm: Option<Algorithm>,
    /// Allow diagonal moves, and check each length against the scenario file
    #[arg(long)]
    diagonal: bool,
    /// How many random queries for each map
    #[arg(long, value_name = "N", conflicts_with = "scen", default_value = "200")]
    #[arg(value_parser = within(1..=1_000_000))]
    queries: usize,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// The same seed gives the same maps and queries
    #[arg(long, value_name = "N", value_parser = arguments::seed)]
    seed: Option<u64>,
}

/// A map and its queries. If those came from a file, `scenarios` has them too.
struct Workload {
    name: String,
    open: Grid<bool>,
    queries: Vec<(Point, Point)>,
    scenarios: Vec<Scenario>,
}

/// How one algorithm did on one workload.
struct Run {
    algorithm: Algorithm,
    /// The length of each query's path, if it has one.
    lengths: Vec<Option<f64>>,
    mean_looked_at: f64,
    mean_us: f64,
    setup_ms: f64,
}

pub fn run(options: &Options) -> Outcome {
    let moves = if options.diagonal { Moves::Diagonal } else { Moves::Straight };
    let algorithms: Vec<Algorithm> = match options.algorithm {
        Some(one) if one.supports(moves) => vec![one],
        Some(one) => return Err(SearchError::NoDiagonals(one).into()),
        None => Algorithm::ALL.into_iter().filter(|one| one.supports(moves)).collect(),
    };
    let workloads = workloads(options)?;
    if cfg!(debug_assertions) {
        terminal::note(
            "This build is not optimised. For times that count, use cargo run --release.",
        );
    }

    let (mut rows, mut mismatches) = (Vec::new(), Vec::new());
    for workload in &workloads {
        let runs = algorithms.iter().map(|&algorithm| measure(workload, algorithm, moves));
        let runs = runs.collect::<Outcome<Vec<Run>>>()?;
        mismatches.extend(runs[1..].iter().filter_map(|run| disagreement(workload, &runs[0], run)));
        if let Some(file) = options.scen.as_deref().filter(|_| options.diagonal) {
            mismatches.extend(published_mismatch(workload, &runs[0], file));
        }
        if options.json {
            rows.extend(runs.iter().map(|run| report::json(workload, run, moves)));
        } else {
            terminal::show(report::table(workload, &runs, moves))?;
            terminal::show("")?;
        }
    }

    if options.json {
        terminal::show(serde_json::Value::Array(rows))?;
    } else if mismatches.is_empty() {
        terminal::show(report::footnote(
            algorithms.len(),
            options.diagonal && options.scen.is_some(),
        ))?;
    }
    mismatches.iter().for_each(terminal::note);
    Ok(if mismatches.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn workloads(options: &Options) -> Outcome<Vec<Workload>> {
    let new_rng = || Xoshiro256PlusPlus::seed_from_u64(console::pick_seed(options.seed));
    let random = |name, open, rng: &mut Xoshiro256PlusPlus| {
        let queries = random_queries(&open, options.queries, rng);
        Workload { name, open, queries, scenarios: Vec::new() }
    };
    let Some(map) = &options.map else {
        let rng = &mut new_rng();
        let workload =
            |kind: Terrain| random(kind.to_string(), kind.generate(GENERATED_SIZE, rng), rng);
        return Ok(Terrain::ALL.map(workload).into());
    };

    let ground = Map::load(map, &options.costs.tiles(&Tiles::default()))?;
    options.costs.note_unused(&ground);
    let open = ground.open().clone();
    let name = map.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let (workload, if_empty) = match &options.scen {
        None => (
            random(name, open, &mut new_rng()),
            files::FileError::new("the map has no open cell").in_file(map),
        ),
        Some(file) => {
            let parse = |text: &str| movingai::parse_scenarios(text, open.size());
            let scenarios = files::load(file, movingai::MAX_BYTES, parse)?;
            let queries = scenarios.iter().map(|one| (one.start, one.goal)).collect();
            let if_empty = files::FileError::new("the file has no scenarios").in_file(file);
            (Workload { name, open, queries, scenarios }, if_empty)
        }
    };
    if workload.queries.is_empty() { Err(if_empty.into()) } else { Ok(vec![workload]) }
}

fn measure(workload: &Workload, algorithm: Algorithm, moves: Moves) -> Outcome<Run> {
    let count = workload.queries.len();
    let style = ProgressStyle::with_template("{msg:8} {bar:30} {pos}/{len} queries, {eta} to go")?;
    let progress = ProgressBar::new(count as u64).with_style(style).with_message(algorithm.name());
    progress.tick();

    let timer = Instant::now();
    let mut searcher = Searcher::new(&workload.open, algorithm, moves)?;
    let setup_ms = timer.elapsed().as_secs_f64() * 1e3;

    let (mut lengths, mut looked_at, mut spent) = (Vec::new(), 0, Duration::ZERO);
    for &(start, goal) in &workload.queries {
        let timer = Instant::now();
        let path = searcher.find(start, goal);
        spent += timer.elapsed();
        lengths.push(path.map(|path| path.length()));
        looked_at += searcher.looked_at() as u64;
        progress.inc(1);
    }
    let (timer, mut passes) = (Instant::now(), 1);
    while spent + timer.elapsed() < MIN_DURATION {
        workload.queries.iter().for_each(|&(start, goal)| drop(searcher.find(start, goal)));
        passes += 1;
    }
    spent += timer.elapsed();
    progress.finish_and_clear();

    let mean_us = spent.as_secs_f64() * 1e6 / (passes * count) as f64;
    let mean_looked_at = looked_at as f64 / count as f64;
    Ok(Run { algorithm, lengths, mean_looked_at, mean_us, setup_ms })
}

/// The first query on which two runs differ.
fn disagreement(workload: &Workload, a: &Run, b: &Run) -> Option<String> {
    let query = (0..workload.queries.len()).find(|&query| a.lengths[query] != b.lengths[query])?;
    let (start, goal) = workload.queries[query];
    let [a, b] =
        [a, b].map(|run| format!("{} finds {}", run.algorithm, report::length(run.lengths[query])));
    Some(format!("{}: from {start} to {goal}, {a} but {b}", files::printable(&workload.name)))
}

/// The first scenario whose length is not the published one, and how many such there are.
fn published_mismatch(workload: &Workload, run: &Run, file: &Path) -> Option<String> {
    let differs = |(scenario, found): &(&Scenario, &Option<f64>)| match found {
        // A published length has as few as two decimals, or six digits in all.
        Some(found) => (found - scenario.length).abs() > 0.01 + found * 1e-5,
        // An end on a wall has no path, whatever the file says. Files give no path as 0.
        None => {
            workload.open[scenario.start] && workload.open[scenario.goal] && scenario.length > 0.0
        }
    };
    let mut mismatches = workload.scenarios.iter().zip(&run.lengths).filter(differs);
    let (first, &found) = mismatches.next()?;
    let (published, found) = (first.length, report::length(found));
    let (count, all) = (1 + mismatches.count(), workload.scenarios.len());
    let cause = format!(
        "the published length is {published}, but {} finds {found} \
         (lengths that differ: {count} of {all})",
        run.algorithm
    );
    Some(files::FileError::new(cause).on_line(first.line).in_file(file).to_string())
}
