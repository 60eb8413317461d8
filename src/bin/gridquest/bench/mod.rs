//! `gridquest bench`

mod data;
mod measure;
mod plot;
mod table;
mod workload;

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use gridquest::search::{Algorithm, Moves, SearchError};

use crate::arguments::{self, algorithm, within};
use crate::costs::Costs;
use crate::outcome::Outcome;
use crate::paths::unwritable;
use crate::terminal;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// A map, or a folder of .map files [default: four generated maps]
    #[arg(value_name = "MAP|FOLDER")]
    map: Option<PathBuf>,
    /// The map's Moving AI scenario file [default: random queries]
    scen: Option<PathBuf>,
    /// Time this algorithm alone
    #[arg(long, value_name = "A", ignore_case = true, value_parser = algorithm())]
    algorithm: Option<Algorithm>,
    /// Allow diagonal moves, and check each length against the scenario file
    #[arg(long)]
    diagonal: bool,
    #[command(flatten)]
    costs: Costs,
    /// How many random queries for each map
    #[arg(long, value_name = "N", conflicts_with = "scen", default_value = "200")]
    #[arg(value_parser = within(1..=1_000_000))]
    queries: usize,
    /// The same seed gives the same maps and queries
    #[arg(long, value_name = "N", value_parser = arguments::seed)]
    seed: Option<u64>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Print the results as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write a row for each query to this file
    #[arg(long, value_name = "FILE.csv", value_parser = ending_in("csv"))]
    each: Option<PathBuf>,
    /// Plot each query's time against its length in this file
    #[arg(long, value_name = "FILE.svg", value_parser = ending_in("svg"))]
    plot: Option<PathBuf>,
}

pub fn run(options: &Options) -> Outcome {
    let moves = if options.diagonal { Moves::Diagonal } else { Moves::Straight };
    if let Some(algorithm) = options.algorithm.filter(|one| !one.supports(moves)) {
        return Err(SearchError::NoDiagonals(algorithm).into());
    }
    let mut all = Vec::new();
    let (mut each, mut plot) = (None, None);
    for workload in workload::all(options)? {
        let workload = workload?;
        if all.is_empty() {
            // The files are made after a bad map is refused, and before the long wait.
            each =
                options.each.as_deref().map(|file| create(file, data::EACH_HEADING)).transpose()?;
            plot = options.plot.as_deref().map(|file| create(file, "")).transpose()?;
        }
        let measured = measure::measure(&workload, options, moves)?;
        if let Some(write) = &mut each {
            write(&data::each(&workload, &measured))?;
        }
        if !options.json && !options.csv {
            terminal::show(table::table(&measured))?;
            terminal::show("")?;
        }
        all.push(measured);
    }

    if let Some(write) = &mut plot {
        write(&plot::svg(&all))?;
    }
    terminal::show(match options {
        Options { json: true, .. } => data::json(&all).to_string(),
        Options { csv: true, .. } => data::csv(&all),
        _ => table::summary(&all),
    })?;
    if cfg!(debug_assertions) {
        terminal::note(
            "This build is not optimised. For times that count, use cargo run --release.",
        );
    }
    let faults: Vec<&String> = all.iter().flat_map(|measured| &measured.faults).collect();
    faults.iter().for_each(terminal::note);
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A reader for the name of a file to write. It keeps `--plot a.map` from destroying a map.
fn ending_in(extension: &'static str) -> impl Fn(&str) -> Result<PathBuf, String> + Clone {
    move |name| match Path::new(name).extension() {
        Some(found) if found.eq_ignore_ascii_case(extension) => Ok(name.into()),
        _ => Err(format!("the name of the file must end in .{extension}")),
    }
}

/// Starts a file with some text, and gives a function that adds more.
fn create(path: &Path, start: &str) -> Outcome<impl FnMut(&str) -> Result<(), String>> {
    let mut file = File::create(path).map_err(|error| unwritable(path, error))?;
    let mut write =
        move |text: &str| file.write_all(text.as_bytes()).map_err(|error| unwritable(path, error));
    write(start)?;
    Ok(write)
}
