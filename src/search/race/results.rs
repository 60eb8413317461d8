//! What a race measured, and its statistics.

use std::time::Duration;

/// How a search did in a [`Race`](super::Race). With no queries, every figure is 0.
///
/// ```
/// # use gridquest::coordinates::{Point, Size};
/// # use gridquest::{bfs, grid::Grid, search::{Moves, race::Race}};
/// let open = Grid::new(Size::new(9, 9), true);
/// let race = Race::new(&open, Moves::Straight, &[(Point::new(0, 0), Point::new(8, 8))])?;
/// let results = race.run(|start, goal| bfs::shortest_path(start, goal, &open))?;
///
/// assert!(results.laps.len() >= 3 && results.spread() >= 0.0);
/// assert_eq!(results.answers[0].length, Some(16.0));
/// // With one query, these are all the same.
/// assert_eq!([results.median_us(), results.p99_us()], [results.mean_us(); 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Results {
    /// The time of each lap of all the queries.
    #[doc(alias = "samples")]
    pub laps: Vec<Duration>,
    /// The answer to each query, in order.
    pub answers: Vec<Answer>,
}

/// A right answer to one query. [`Results`] has an example.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// The length of the path, if there is one.
    pub length: Option<f64>,
    /// What it costs.
    pub cost: Option<f64>,
    /// The median of the query's times in all the laps, in microseconds.
    pub time_us: f64,
}

impl Results {
    /// Each lap has a time for each answer.
    pub(super) fn new(mut answers: Vec<Answer>, laps: &[Vec<Duration>]) -> Results {
        for (query, answer) in answers.iter_mut().enumerate() {
            answer.time_us = micros(quantile(laps.iter().map(|lap| lap[query]), 0.5));
        }
        Results { laps: laps.iter().map(|lap| lap.iter().sum()).collect(), answers }
    }

    /// The mean of the queries' times, in microseconds. Each is a median, so a pause of the
    /// computer's does not count unless it hits the same query in most laps.
    pub fn mean_us(&self) -> f64 {
        let total = self.answers.iter().fold(0.0, |sum, answer| sum + answer.time_us);
        total / self.answers.len().max(1) as f64
    }

    /// Half of the queries take at most this many microseconds.
    pub fn median_us(&self) -> f64 {
        self.query_us(0.5)
    }

    /// The slow tail: 99 queries in 100 take at most this many microseconds.
    #[doc(alias = "percentile")]
    pub fn p99_us(&self) -> f64 {
        self.query_us(0.99)
    }

    /// How noisy the laps are: their interquartile range, as a share of their median.
    pub fn spread(&self) -> f64 {
        let median = self.lap_us(0.5);
        if median > 0.0 { (self.lap_us(0.75) - self.lap_us(0.25)) / median } else { 0.0 }
    }

    fn lap_us(&self, share: f64) -> f64 {
        micros(quantile(self.laps.iter().copied(), share))
    }

    fn query_us(&self, share: f64) -> f64 {
        quantile(self.answers.iter().map(|answer| answer.time_us), share)
    }
}

/// The least value that this share of the values do not exceed.
pub(super) fn quantile<T: Copy + Default + PartialOrd>(
    values: impl Iterator<Item = T>,
    share: f64,
) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_by(|a, b| a.partial_cmp(b).expect("a time is a number"));
    let rank = (share * values.len() as f64).ceil() as usize;
    values.get(rank.saturating_sub(1)).copied().unwrap_or_default()
}

fn micros(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e3
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Query n takes n µs, times the factor of each lap.
    fn results(queries: u64, factors: &[u64]) -> Results {
        let lap = |factor| (1..=queries).map(|n| Duration::from_micros(n * factor)).collect();
        let laps: Vec<Vec<Duration>> = factors.iter().map(lap).collect();
        let answer = Answer { length: None, cost: None, time_us: 0.0 };
        Results::new(vec![answer; queries as usize], &laps)
    }

    #[test]
    fn one_slow_lap_moves_no_figure() {
        let results = results(200, &[50, 1, 1, 1, 1]);
        assert_eq!(
            [results.mean_us(), results.median_us(), results.p99_us()],
            [100.5, 100.0, 198.0]
        );
        assert_eq!(results.spread(), 0.0);
    }

    #[test]
    fn the_spread_is_that_of_the_middle_half_of_the_laps() {
        assert_eq!(results(1, &[1, 9, 10, 11, 99]).spread(), 0.2);
    }

    #[test]
    fn no_queries_take_no_time() {
        let results = results(0, &[1, 1, 1]);
        assert_eq!([results.mean_us(), results.p99_us(), results.spread()], [0.0; 3]);
    }
}
