//! Racing the algorithms on one workload.

use std::time::{Duration, Instant};

use gridquest::coordinates::Size;
use gridquest::files::FileError;
use gridquest::search::movingai::Scenario;
use gridquest::search::race::{Answer, Race, Results};
use gridquest::search::{Algorithm, Moves, SearchError, Searcher};

use super::Options;
use super::workload::Workload;
use crate::outcome::Outcome;
use crate::progress::Progress;

/// A set-up is done this many times, or as many as fit into `SETUP_BUDGET`.
const SETUPS: usize = 5;
const SETUP_BUDGET: Duration = Duration::from_millis(200);

/// To save a smaller share of a query's time is taken for noise, and pays for no set-up.
const MIN_SAVING: f64 = 0.05;

/// How the algorithms did on one workload.
pub struct Measured {
    pub name: String,
    pub size: Size,
    pub moves: Moves,
    pub seed: Option<u64>,
    /// The values of `--cost`, as in "T=3 @=20".
    pub given_costs: String,
    /// Whether any cell costs more than 1.
    pub has_costs: bool,
    pub runs: Vec<Run>,
    /// How many lengths were compared with published ones. It is `None` with no scenario file.
    pub compared: Option<usize>,
    /// The wrong answers, and the lengths that are not the published ones.
    pub faults: Vec<String>,
}

/// How one algorithm did.
pub struct Run {
    pub algorithm: Algorithm,
    pub results: Results,
    pub looked_at: Vec<usize>,
    pub setup_ms: f64,
    /// From this many queries on, it is quicker than every run before it, with the set-ups counted.
    pub pays_after: Option<u64>,
}

impl Run {
    pub fn solved(&self) -> usize {
        self.results.answers.iter().filter(|answer| answer.cost.is_some()).count()
    }

    pub fn total(&self, of: fn(&Answer) -> Option<f64>) -> f64 {
        self.results.answers.iter().filter_map(of).fold(0.0, |sum, value| sum + value)
    }

    pub fn mean_looked_at(&self) -> f64 {
        self.looked_at.iter().map(|&nodes| nodes as f64).sum::<f64>() / self.looked_at.len() as f64
    }
}

/// Races one algorithm, or else all that can search this map with these moves.
pub fn measure(workload: &Workload, options: &Options, moves: Moves) -> Outcome<Measured> {
    let (costs, only) = (workload.map.costs(), options.algorithm);
    let race = Race::with_costs(costs, moves, &workload.queries)?;
    let (mut runs, mut faults) = (Vec::<Run>::new(), Vec::new());
    for algorithm in Algorithm::ALL.into_iter().filter(|&one| only.is_none_or(|only| only == one)) {
        let label = format!("queries in lap 1 of {algorithm}");
        let progress = Progress::new(workload.queries.len(), &label);
        let (mut searcher, setup_ms) = match set_up(|| {
            Searcher::with_costs(costs, algorithm, moves)
        }) {
            Err(SearchError::NoDiagonals(_) | SearchError::UnequalCosts(_)) if only.is_none() => {
                continue;
            }
            other => other?,
        };
        let mut looked_at = Vec::with_capacity(workload.queries.len());
        let outcome = race.run(|start, goal| {
            let path = searcher.find(start, goal);
            // Only the first lap pays for this, and that is the warm-up.
            if looked_at.len() < workload.queries.len() {
                looked_at.push(searcher.looked_at());
                progress.advance();
            }
            path
        });
        match outcome {
            Ok(results) => {
                let earlier = runs.iter().map(|run| (run.setup_ms, run.results.mean_us()));
                let pays_after = pays_after((setup_ms, results.mean_us()), earlier);
                runs.push(Run { algorithm, results, looked_at, setup_ms, pays_after });
            }
            Err(wrong) => faults.push(format!("{}: {algorithm} is wrong: {wrong}", workload.name)),
        }
    }

    let given = options.costs.given.iter().map(|(letter, cost)| format!("{letter}={cost}"));
    let mut measured = Measured {
        name: workload.name.clone(),
        size: costs.size(),
        moves,
        seed: workload.seed,
        given_costs: given.collect::<Vec<_>>().join(" "),
        has_costs: costs.iter().any(|&cost| cost > 1),
        runs,
        compared: workload.scenarios.as_ref().map(|_| 0),
        faults,
    };
    // The published lengths are for diagonal moves on the map as it is written.
    if moves == Moves::Diagonal && !measured.has_costs && !options.costs.are_given() {
        measured.compare_with_published(workload);
    }
    Ok(measured)
}

/// A searcher, and the median of the milliseconds that it takes to make one.
fn set_up(
    make: impl Fn() -> Result<Searcher, SearchError>,
) -> Result<(Searcher, f64), SearchError> {
    let mut times = Vec::new();
    loop {
        let clock = Instant::now();
        let searcher = make()?;
        times.push(clock.elapsed());
        if times.len() == SETUPS || times.iter().sum::<Duration>() > SETUP_BUDGET {
            times.sort();
            return Ok((searcher, times[times.len() / 2].as_secs_f64() * 1e3));
        }
    }
}

/// The break-even point against the last of the rivals to be caught, or `None` if one never is.
/// Each search is given as its set-up in milliseconds, and its query in microseconds.
fn pays_after((setup, query): (f64, f64), rivals: impl Iterator<Item = (f64, f64)>) -> Option<u64> {
    let catch = |(rival_setup, rival_query): (f64, f64)| {
        let (extra, saved) = ((setup - rival_setup) * 1e3, rival_query - query);
        (saved > MIN_SAVING * rival_query).then(|| (extra / saved).ceil().max(1.0) as u64)
    };
    rivals.map(catch).collect::<Option<Vec<u64>>>()?.into_iter().max()
}

impl Measured {
    /// Holds the lengths to those of the scenario file, if there is one.
    fn compare_with_published(&mut self, workload: &Workload) {
        let (Some((file, scenarios)), Some(run)) = (&workload.scenarios, self.runs.first()) else {
            return;
        };
        let open = workload.map.open();
        // An end on a wall has no path, whatever the file says. Files give no path as 0.
        let has_length = |(scenario, found): &(&Scenario, Option<f64>)| {
            found.is_some()
                || (open[scenario.start] && open[scenario.goal] && scenario.length > 0.0)
        };
        let lengths = run.results.answers.iter().map(|answer| answer.length);
        let mut pairs: Vec<_> = scenarios.iter().zip(lengths).filter(has_length).collect();
        let compared = pairs.len();
        self.compared = Some(compared);

        // A published length has as few as two decimals, or six digits in all.
        pairs.retain(|(scenario, found)| {
            found.is_none_or(|found| (found - scenario.length).abs() > 0.01 + found * 1e-5)
        });
        if let Some(&(first, found)) = pairs.first() {
            let found = found.map_or("no path".to_string(), |length| format!("{length:.2}"));
            let cause = format!(
                "the published length is {}, but {} finds {found} \
                 (lengths that differ: {} of {compared})",
                first.length,
                run.algorithm,
                pairs.len()
            );
            self.faults.push(FileError::new(cause).on_line(first.line).in_file(file).to_string());
        }
    }
}
