//! Timing any search on a map and its queries, with every answer checked.
//!
//! A search is a closure. It takes a start and a goal, and gives a [`Path`] or a list of cells, or
//! `None` if there is no path. `gridquest bench` times the library's searches in this same way.
//!
//! ```
//! use gridquest::coordinates::Point;
//! use gridquest::search::{Moves, movingai, race::Race};
//!
//! let open = movingai::parse_map("type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n")?;
//! let queries = [(Point::new(0, 0), Point::new(2, 0))];
//! let race = Race::new(&open, Moves::Straight, &queries)?;
//!
//! let results = race.run(|start, goal| gridquest::bfs::shortest_path(start, goal, &open))?;
//! println!("{:.2} µs a query", results.mean_us());
//!
//! let cheat = race.run(|start, goal| Some(vec![start, goal])).unwrap_err();
//! assert_eq!(cheat.to_string(), "from (0, 0) to (2, 0), it cannot move from (0, 0) to (2, 0)");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod results;

use std::hint::black_box;
use std::time::{Duration, Instant};

pub use check::{IntoCells, WrongAnswer};
pub use results::{Answer, Results};

use super::{Algorithm, Moves, SearchError, Searcher};
use crate::coordinates::Point;
use crate::grid::Grid;
#[cfg(doc)]
use crate::path::Path;

/// A web page has no clock.
const HAS_CLOCK: bool = !cfg!(target_arch = "wasm32");

/// The fewest laps whose median ignores an outlier.
const MIN_LAPS: usize = 3;

/// A quick search runs more laps, until it has had this much time or this many laps.
const MIN_DURATION: Duration = Duration::from_millis(100);
const MAX_LAPS: usize = 101;

/// A map, some queries, and what the cheapest path of each costs. The [module](self) has an
/// example.
#[derive(Debug, Clone)]
#[doc(alias = "benchmark")]
pub struct Race {
    costs: Grid<u8>,
    moves: Moves,
    queries: Vec<(Point, Point)>,
    cheapest: Vec<Option<f64>>,
}

impl Race {
    /// A race on a map that is true where it is open. Each query is a start and a goal.
    ///
    /// # Errors
    ///
    /// The map is too large for a [`Searcher`], which works out the right answers.
    pub fn new(
        open: &Grid<bool>,
        moves: Moves,
        queries: &[(Point, Point)],
    ) -> Result<Race, SearchError> {
        Race::with_costs(&Grid::from_fn(open.size(), |cell| u8::from(open[cell])), moves, queries)
    }

    /// A race on a map of costs, in which 0 is a wall. A path must be a cheapest one.
    ///
    /// ```
    /// use gridquest::coordinates::Point;
    /// use gridquest::quest::{Map, Tiles};
    /// use gridquest::search::{Moves, race::Race};
    ///
    /// let map = Map::parse("GMMG\nGGGG", &Tiles::default())?;
    /// let queries = [(Point::new(0, 0), Point::new(3, 0))];
    /// let race = Race::with_costs(map.costs(), Moves::Straight, &queries)?;
    ///
    /// let wrong = race.run(|a, b| gridquest::bfs::shortest_path(a, b, map.open())).unwrap_err();
    /// assert!(wrong.to_string().ends_with("its path costs 7, but the cheapest costs 5"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The same as for [`new`](Race::new).
    pub fn with_costs(
        costs: &Grid<u8>,
        moves: Moves,
        queries: &[(Point, Point)],
    ) -> Result<Race, SearchError> {
        let mut judge = Searcher::with_costs(costs, Algorithm::Fast, moves)?;
        let cost = |&(start, goal): &(Point, Point)| judge.find(start, goal)?.cost(costs);
        let cheapest = queries.iter().map(cost).collect();
        Ok(Race { costs: costs.clone(), moves, queries: queries.to_vec(), cheapest })
    }

    /// Runs laps of all the queries, times each query, and checks the answers of the first lap.
    /// There are at least three laps. In a web page there is one, and every time is 0.
    ///
    /// # Errors
    ///
    /// The first answer that is not a cheapest path from the start to the goal.
    pub fn run<P: IntoCells>(
        &self,
        mut search: impl FnMut(Point, Point) -> Option<P>,
    ) -> Result<Results, WrongAnswer> {
        let overhead = clock_overhead();
        let mut answers = Vec::new();
        let mut laps: Vec<Vec<Duration>> = Vec::new();
        let mut spent = Duration::ZERO;
        while needs_another_lap(laps.len(), spent) {
            let mut lap = Vec::with_capacity(self.queries.len());
            for (query, &(start, goal)) in self.queries.iter().enumerate() {
                let (path, time) = stopwatch(|| search(start, goal));
                spent += time;
                lap.push(time.saturating_sub(overhead));
                if laps.is_empty() {
                    answers.push(self.check(query, path)?);
                }
            }
            laps.push(lap);
        }
        Ok(Results::new(answers, &laps))
    }

    /// One lap, neither timed nor checked, for a tool such as criterion that has its own clock.
    ///
    /// ```
    /// # use gridquest::coordinates::{Point, Size};
    /// # use gridquest::{grid::Grid, search::{Moves, race::Race}};
    /// let queries = [(Point::new(0, 0), Point::new(2, 0)); 5];
    /// let race = Race::new(&Grid::new(Size::new(3, 3), true), Moves::Straight, &queries)?;
    /// let mut calls = 0;
    /// race.lap(|_start, _goal| calls += 1);
    /// assert_eq!(calls, 5);
    /// # Ok::<(), gridquest::search::SearchError>(())
    /// ```
    pub fn lap<T>(&self, mut search: impl FnMut(Point, Point) -> T) {
        for &(start, goal) in &self.queries {
            black_box(search(start, goal));
        }
    }
}

fn needs_another_lap(laps: usize, spent: Duration) -> bool {
    if !HAS_CLOCK {
        return laps == 0;
    }
    laps < MIN_LAPS || (laps < MAX_LAPS && spent < MIN_DURATION)
}

/// What some work gives, and how long it takes.
fn stopwatch<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    if !HAS_CLOCK {
        return (work(), Duration::ZERO);
    }
    let clock = Instant::now();
    let result = black_box(work());
    (result, clock.elapsed())
}

/// What the stopwatch shows for no work at all. That can be a tenth of a quick query.
fn clock_overhead() -> Duration {
    results::quantile((0..1001).map(|_| stopwatch(|| ()).1), 0.5)
}
