//! `gridquest contest replay`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use gridquest::console;
use gridquest::contest::{Replay, Viewer};

use crate::outcome::Outcome;
use crate::terminal;

#[derive(Args)]
pub struct Options {
    /// A file that `contest run --replays` wrote
    file: PathBuf,
    /// Show it in the console, not in a window
    #[arg(long)]
    text: bool,
}

pub fn run(options: &Options) -> Outcome {
    let Replay { game, names, logs, .. } = Replay::load(&options.file)?;
    let mut viewer = Viewer::new(game, [&names[0], &names[1]]);
    console::run_seeded(0, |console| match options.text {
        true => viewer.watch(console),
        false => viewer.watch_in_window(console),
    })?;
    for (name, log) in names.iter().zip(logs).filter(|(_, log)| !log.is_empty()) {
        terminal::show(format!("\nThe last of {name}'s standard error:\n  {}", log.join("\n  ")))?;
    }
    Ok(ExitCode::SUCCESS)
}
