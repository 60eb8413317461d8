//! `watch`: checking again on every save, and taking keys in between.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use console::{Term, style};

use super::check::check;
use super::folder::Folder;
use super::hint::hint;
use super::keyboard::Keyboard;
use super::progress::{self, all_finished, chosen};
use super::{judging, overview, submission};
use crate::exercise::{Exercise, Kind};
use crate::outcome::Outcome;
use crate::sources::Files;
use crate::terminal;

/// Reading a few small files this often costs nothing, and it works with every editor and disk.
const POLL_INTERVAL: Duration = Duration::from_millis(25);

/// How many chapters the list shows on one screen.
const LISTED: usize = 17;

enum Event {
    Saved,
    Key(char),
}

pub fn run(folder: &Folder, name: Option<&str>) -> Outcome<String> {
    let mut keyboard = Keyboard::new();
    let mut current = chosen(folder, name)?;
    while let Some(exercise) = current {
        current = match &mut keyboard {
            Some(keyboard) => match with_keys(folder, exercise, keyboard)? {
                Some(next) => Some(next),
                None => return Ok(String::new()),
            },
            None => until_it_passes(folder, exercise)?,
        };
    }
    Ok(all_finished(folder))
}

/// Watches an exercise until the learner quits, or asks for the next one, which it returns.
fn with_keys<'a>(
    folder: &'a Folder,
    exercise: &Exercise,
    keyboard: &mut Keyboard,
) -> Outcome<Option<&'a Exercise>> {
    let mut watcher = Watcher { folder, exercise, sources: Vec::new() };
    let mut event = Event::Saved;
    loop {
        match event {
            Event::Saved | Event::Key('c') => {
                terminal::clear();
                watcher.check();
            }
            Event::Key('h') => show_alone(|| hint(folder, exercise)),
            Event::Key('l') => show_alone(|| overview::around(folder, exercise.chapter, LISTED)),
            Event::Key('r') => show_alone(|| play(folder, exercise)),
            Event::Key('n') => match progress::next(folder, exercise)? {
                Some(next) => return Ok(Some(next)),
                None => show_alone(|| Ok(all_finished(folder))),
            },
            Event::Key('q') => return Ok(None),
            Event::Key(_) => {}
        }
        let keys = "Save to check.  h hint  c check  r run the game  l list  n next  q quit ";
        Term::stdout().write_str(&style(keys).cyan().to_string())?;
        event = watcher.wait(Some(keyboard));
        Term::stdout().clear_line()?;
    }
}

/// With no keyboard, it goes on by itself. Returns the next exercise.
fn until_it_passes<'a>(folder: &'a Folder, exercise: &Exercise) -> Outcome<Option<&'a Exercise>> {
    let mut watcher = Watcher { folder, exercise, sources: Vec::new() };
    while !watcher.check() {
        folder.require_root()?;
        terminal::note(format!(
            "\nWatching {}. Save to check again; Ctrl+C stops.",
            exercise.file()
        ));
        watcher.wait(None);
    }
    terminal::show(format!("\n{}", "─".repeat(60)))?;
    progress::next(folder, exercise)
}

/// Clears the screen for one thing. An error is shown too, and ends nothing.
fn show_alone(text: impl FnOnce() -> Outcome<String>) {
    terminal::clear();
    if let Err(error) = text().and_then(terminal::show) {
        terminal::error(error);
    }
}

fn play(folder: &Folder, exercise: &Exercise) -> Outcome<String> {
    let name = &exercise.name;
    if exercise.kind == Kind::Project {
        let how = format!("  cd projects/{name}\n  cargo run -- ARGUMENTS");
        return Ok(format!("A project takes arguments, so run it in another terminal:\n\n{how}"));
    }
    let standing = progress::standing(folder, exercise)?;
    if !exercise.has_game() {
        return Ok(format!("{} has no game.", exercise.capitalized()));
    } else if exercise.kind == Kind::Challenge && standing.passes != Some(true) {
        return Ok("A challenge can be played once all its tasks pass.".to_string());
    } else if standing.record.does_not_compile {
        return Ok("The game can be played once it compiles. Press c to see the error.".to_string());
    }
    terminal::note(format!("cargo run --example {name}\nType quit to come back.\n"));
    // Workshops have the same names, so in a shared target folder each would run the other's game.
    let (mut game, target) = (Command::new("cargo"), folder.root.join("target"));
    game.args(["run", "--example", name]).current_dir(&folder.root).env("RUST_BACKTRACE", "0");
    game.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
    game.status().map_err(|error| format!("cannot run cargo ({error}). Is Rust installed?"))?;
    Ok("\nThe game has ended.".to_string())
}

struct Watcher<'a> {
    folder: &'a Folder,
    exercise: &'a Exercise,
    /// The files as they were when the last check began, so that no save is missed.
    sources: Vec<Files>,
}

impl Watcher<'_> {
    /// Checks the exercise, shows the report or the error, and says whether it passed.
    fn check(&mut self) -> bool {
        let handed_out = judging::hand_out(self.folder, self.exercise);
        self.sources = self.read_sources();
        let report = handed_out.and_then(|()| check(self.folder, self.exercise, None));
        let passed =
            report.and_then(|(verdict, text)| terminal::show(text).map(|()| verdict.passed));
        passed.map_err(terminal::error).unwrap_or(false)
    }

    fn read_sources(&self) -> Vec<Files> {
        let Watcher { folder, exercise, .. } = self;
        let all = folder.course.builds_on(exercise).into_iter().chain([*exercise]);
        let read = |one| submission::sources(&folder.root, &folder.course, one);
        all.map(|one| read(one).unwrap_or_default().files).collect()
    }

    /// An editor may save in several steps, so this also waits until the files stop changing.
    fn wait(&self, mut keyboard: Option<&mut Keyboard>) -> Event {
        let mut last = self.sources.clone();
        loop {
            if let Some(key) = keyboard.as_mut().and_then(|keyboard| keyboard.poll()) {
                return Event::Key(key);
            }
            sleep(POLL_INTERVAL);
            let now = self.read_sources();
            if now == last && now != self.sources {
                return Event::Saved;
            }
            last = now;
        }
    }
}
