//! Settings for criterion that let a class run every benchmark within two minutes.

use std::time::Duration;

use criterion::Criterion;

/// Measures each benchmark for about this many milliseconds.
pub fn criterion(milliseconds: u64) -> Criterion {
    Criterion::default()
        .sample_size(10)
        .nresamples(5_000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(milliseconds))
}
