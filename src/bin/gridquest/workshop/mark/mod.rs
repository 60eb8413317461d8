//! `mark`: judging the folders of a whole class, by the checks that are built into this program.
//!
//! Each core gets a scratch workshop. A learner's exercise files are copied into it and judged
//! there, so nothing else in the learner's folder counts, and nothing there changes.

mod format1;
mod report;
mod scratch;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;

use super::Exercise;
use super::progress::State;
use super::records::Record;
use crate::progress::Progress;
use crate::{Outcome, arguments, terminal};
use scratch::Scratch;

#[derive(clap::Args)]
#[command(
    after_help = "This builds and runs the learners' code with your rights. Use an account or a\n\
    virtual machine that has nothing to lose."
)]
pub struct Options {
    /// The learners' workshop folders
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Mark only the exercises of these chapters, as in 6 or 1,3,19-23
    #[arg(long, value_name = "CHAPTERS", value_delimiter = ',', value_parser = chapters)]
    only: Vec<RangeInclusive<usize>>,
    /// Try the same random cases as an earlier run
    #[arg(long, value_name = "N", value_parser = arguments::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print it as JSON
    #[arg(long)]
    json: bool,
}

fn chapters(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if 1 <= first && first <= last => Ok(first..=last),
        _ => Err("write a chapter, as in 6, or the first and the last, as in 19-23".to_string()),
    }
}

/// One learner's results.
struct Marks {
    folder: PathBuf,
    /// For each exercise that is marked.
    results: Vec<(State, Record)>,
    /// What could not be read or judged.
    problems: Vec<String>,
}

pub fn run(options: &Options) -> Outcome<String> {
    let first = Scratch::new()?;
    let last = first.folder.exercises.last().map_or(0, |exercise| exercise.chapter);
    if let Some(beyond) = options.only.iter().find(|range| *range.end() > last) {
        return Err(
            format!("--only: there is no chapter {}. The last is {last}", beyond.end()).into()
        );
    }
    let is_wanted = |exercise: &&Exercise| {
        options.only.is_empty()
            || options.only.iter().any(|range| range.contains(&exercise.chapter))
    };
    let exercises: Vec<&Exercise> = first.folder.exercises.iter().filter(is_wanted).collect();
    let seed = gridquest::console::pick_seed(options.seed);

    terminal::note("The learners' code runs with your rights. Building the checks first.");
    first.build_crates()?;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let copies = (1..cores.min(options.folders.len())).map(|_| first.copy());
    let copies: Vec<Scratch> = copies.collect::<Outcome<_>>()?;

    let progress = Progress::new(options.folders.len(), "folders");
    let (queue, done) = (Mutex::new(options.folders.iter().enumerate()), Mutex::new(Vec::new()));
    let next = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        for scratch in [&first].into_iter().chain(&copies) {
            scope.spawn(|| {
                while let Some((place, folder)) = next() {
                    let marks = scratch.mark(folder, &exercises, seed);
                    done.lock().expect("marking does not panic").push((place, marks));
                    progress.advance();
                }
            });
        }
    });
    drop(progress);

    let mut done = done.into_inner().map_err(|error| error.to_string())?;
    done.sort_by_key(|(place, _)| *place);
    let class: Vec<Marks> = done.into_iter().map(|(_, marks)| marks).collect();
    Ok(match options {
        Options { json: true, .. } => report::json(&exercises, &class, seed),
        Options { csv: true, .. } => report::csv(&exercises, &class),
        _ => report::table(&exercises, &class),
    })
}
