//! Readers for the values of flags.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridquest::coordinates::Point;
use gridquest::digits::numbers;
use gridquest::search::Algorithm;

/// A reader for a whole number within these limits, which its error names.
pub fn within(limits: RangeInclusive<usize>) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| match numbers(text) {
        Ok([number]) if limits.contains(&number) => Ok(number),
        _ => Err(format!("it must be a whole number from {} to {}", limits.start(), limits.end())),
    }
}

/// Reads a seed.
pub fn seed(text: &str) -> Result<u64, String> {
    let limits = format!("it must be a whole number from 0 to {}", u64::MAX);
    text.parse().map_err(|_| limits)
}

/// Reads cells written like `8,1;17,8`.
pub fn points(text: &str) -> Result<Vec<Point>, String> {
    let pieces = text.split(';').filter(|piece| !piece.trim().is_empty());
    (1..)
        .zip(pieces)
        .map(|(number, piece)| match numbers(piece) {
            Ok([x, y]) => Ok(Point { x, y }),
            Err(reason) => Err(format!("in cell {number} of the list, {reason}")),
        })
        .collect()
}

/// A reader for the name of a search.
pub fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    PossibleValuesParser::new(Algorithm::ALL.map(Algorithm::name)).try_map(|name| {
        let is_named = |algorithm: &Algorithm| algorithm.name().eq_ignore_ascii_case(&name);
        Algorithm::ALL.into_iter().find(is_named).ok_or("there is no such algorithm")
    })
}
