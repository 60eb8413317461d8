//! `mark`: judging the folders of a whole class, and what their teacher gets.
//!
//! The files of each exercise go to the judge just as they do for `check`. Nothing else in a folder
//! counts, and nothing there changes.

mod commit;
mod copies;
mod feedback;
mod feedback_folder;
mod marks;
mod only;
mod report;

use std::path::PathBuf;
use std::process::ExitCode;

use crate::exercise::added::{self, Added};
use crate::exercise::{Course, Exercise};
use crate::judge::Judge;
use crate::outcome::Outcome;
use crate::progress::Progress;
use crate::{arguments, parallel, terminal, trust};
use feedback_folder::{FeedbackFolder, SHEET};
use marks::Marks;
use report::Class;

#[derive(clap::Args)]
pub struct Options {
    /// The learners' workshop folders
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Mark only these chapters, exercises and kinds, as in 1-6,minesweeper,challenges
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    only: Vec<String>,
    #[command(flatten)]
    added: Added,
    /// Write a file for each learner into this folder, and marks.csv
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Draw everyone's random cases from this seed, and not from their files
    #[arg(long, value_name = "N", value_parser = arguments::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Print a table for a spreadsheet
    #[arg(long, group = "format")]
    csv: bool,
    /// Print it as JSON
    #[arg(long, group = "format")]
    json: bool,
    /// Print Gradescope's results.json, for one folder
    #[arg(long, group = "format")]
    gradescope: bool,
    #[command(flatten)]
    trust: trust::Options,
}

pub fn run(options: &Options) -> Outcome {
    if options.gradescope && options.folders.len() > 1 {
        return Err("--gradescope takes one folder".into());
    }
    let course = options.added.course()?;
    note_what_is_left_out(&course, options);
    let exercises = only::select(&course, &options.only)?;
    options.trust.require("The learners' code")?;
    let open = |path: &PathBuf| FeedbackFolder::open(path, &options.folders);
    let feedback_folder = options.feedback.as_ref().map(open).transpose()?;

    let learners = mark_all(&course, &exercises, options)?;
    let class = Class { copies: copies::find(&exercises, &learners), exercises, learners };
    let fault = class.learners.iter().find_map(Marks::first_fault);
    match options {
        // It would take a missing mark for a zero.
        Options { gradescope: true, .. } if fault.is_some() => {}
        Options { gradescope: true, .. } => {
            terminal::show(feedback::gradescope(&class.learners[0]))?
        }
        Options { json: true, .. } => terminal::show(class.json(options.seed))?,
        Options { csv: true, .. } => terminal::show(class.csv())?,
        _ => terminal::show(class.table())?,
    }
    if let Some(folder) = feedback_folder {
        let file =
            |(name, marks): (&String, _)| (format!("{name}.md"), feedback::markdown(name, marks));
        let mut files = Vec::from_iter(folder.names.iter().zip(&class.learners).map(file));
        // Excel reads a table as UTF-8 only after a byte-order mark.
        files.push((SHEET.into(), format!("\u{feff}{}", class.csv())));
        folder.write(&files)?;
    }
    match fault {
        Some(fault) => {
            Err(format!("some work could not be judged, and has no mark.\n{fault}").into())
        }
        None => Ok(ExitCode::SUCCESS),
    }
}

/// A learner could change their own copy of the checks, so only the teacher's counts.
fn note_what_is_left_out(course: &Course, options: &Options) {
    let Ok(theirs) = added::course_of(&options.folders[0]) else { return };
    let asked_for = only::select(&theirs, &options.only).unwrap_or_default();
    for exercise in asked_for.iter().filter(|one| course.find(&one.name).is_err()) {
        terminal::note(format!("note: {exercise} is not marked. Name its folder with --add."));
    }
}

fn mark_all<'a>(
    course: &'a Course,
    exercises: &[&'a Exercise],
    options: &Options,
) -> Outcome<Vec<Marks<'a>>> {
    let judge = Judge::new(terminal::interject)?;
    // A fault here would be the same for everyone.
    judge.compiler.library()?;
    let jobs = options.folders.iter().flat_map(|root| exercises.iter().map(move |one| (root, one)));
    let progress = Progress::new(options.folders.len() * exercises.len(), "exercises");
    let mut results = parallel::map(jobs, |(root, exercise)| {
        let mark = marks::mark(&judge, root, course, exercise, options.seed);
        progress.advance();
        mark
    })
    .into_iter();
    let marks = |root: &PathBuf| {
        let all = results.by_ref().take(exercises.len()).collect();
        Marks::new(root, commit::of(&judge.compiler.sandbox, root), all)
    };
    Ok(options.folders.iter().map(marks).collect())
}
