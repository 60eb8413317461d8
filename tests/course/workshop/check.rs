//! Holds one function of a chapter to the library: fixed examples first, then random cases.
//!
//! The same checks mark the labs. Then `gridquest workshop check` sets three variables:
//! `GRIDQUEST_TASK` names the one task to check, `GRIDQUEST_SEED` seeds its cases, and
//! `GRIDQUEST_REPORT` names a file for the verdict. That file's first line is `passed`, `wrong`,
//! `panicked`, `unwritten`, `endless` or, if the program died in the middle of a case, `running`.
//! The other lines are for the learner.

#[path = "meeting.rs"]
pub mod meeting;

use std::alloc::System;
use std::cell::RefCell;
use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Once;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{env, process, thread};

use cap::Cap;
use gridquest::grid::Grid;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestError, TestRunner};

/// A list that grows for ever ends the program here, long before the computer suffers.
#[global_allocator]
static MEMORY: Cap<System> = Cap::new(System, 256 << 20);

/// How long one case of a lab may take. A right answer needs a thousandth of this.
const TIME_LIMIT: Duration = Duration::from_secs(4);

/// How long all the cases of a task may take.
const TOTAL_TIME_LIMIT: Duration = Duration::from_secs(120);

/// How many failing cases are shrunk, at most.
const MAX_SHRUNK: u64 = 8;

/// What a case should have given, and what it gave.
pub struct Wrong(String);

pub fn wrong(expected: impl Display, got: impl Display) -> Result<(), Wrong> {
    Err(Wrong(format!("Expected: {expected}\nGot:      {got}")))
}

pub fn same(expected: impl Display, got: impl Display) -> Result<(), Wrong> {
    if expected.to_string() == got.to_string() {
        return Ok(());
    }
    wrong(expected, got)
}

/// A grid under its upper rulers, starting on a new line.
pub fn draw_grid(grid: &Grid<char>) -> String {
    let text = grid.with_rulers();
    let parts: Vec<&str> = text.split("\n\n").collect();
    format!("\n{}\n{}", parts[0], parts[1])
}

/// The case that is being tried.
pub struct Case {
    picture: RefCell<String>,
    watchdog: Option<Sender<String>>,
}

impl Case {
    /// Describes the case. Call this before the chapter's code, which may never return.
    pub fn show(&self, picture: String) {
        if let Some(watchdog) = &self.watchdog {
            report(&format!("running\n{picture}"));
            watchdog.send(picture.clone()).unwrap();
            // What the learner prints after the last of these marks belongs to the last case.
            println!("\x1e");
        }
        self.picture.replace(picture);
    }

    /// Call this before running the chapter's code again only to draw its answer. What that prints
    /// is not about the case.
    pub fn end(&self) {
        if self.watchdog.is_some() {
            println!("\x1f");
        }
    }
}

/// Checks a task. A random case that fails is shrunk to the smallest one that still fails.
pub fn check<S: Strategy>(
    task: &str,
    examples: impl IntoIterator<Item = S::Value>,
    random: S,
    test: impl Fn(&Case, S::Value) -> Result<(), Wrong>,
) {
    let lab_task = env::var("GRIDQUEST_TASK").ok();
    if lab_task.as_ref().is_some_and(|wanted| wanted != task) {
        return;
    }
    let case =
        Case { picture: RefCell::default(), watchdog: lab_task.is_some().then(start_watchdog) };
    let attempt = |input| {
        let result = catch(|| test(&case, input));
        let picture = case.picture.borrow();
        match result {
            Ok(Ok(())) => Ok(()),
            Ok(Err(Wrong(how))) => Err(format!("wrong\n{picture}\n\n{how}")),
            Err((place, why)) if why.starts_with("not yet implemented") => {
                Err(format!("unwritten\n{place}"))
            }
            Err((place, why)) => {
                Err(format!("panicked\n{picture}\n\nIt stopped at {place}:\n{why}"))
            }
        }
    };

    let verdict = examples.into_iter().try_for_each(attempt).and_then(|()| {
        let search = |round| {
            let test = |input| attempt(input).map_err(TestCaseError::fail);
            match runner(round).run(&random, test) {
                Ok(()) => None,
                Err(TestError::Fail(why, input)) => Some((why.to_string(), input)),
                Err(TestError::Abort(why)) => panic!("the check of {task} has no cases: {why}"),
            }
        };
        // Shrinking can get stuck, so a few more failures are shrunk, and the smallest is shown.
        let failures = (0..MAX_SHRUNK).map_while(search);
        match failures.min_by_key(|(why, _)| why.len()) {
            None => Ok(()),
            // Once more, so that the smallest case is the last to print anything.
            Some((why, smallest)) => attempt(smallest).and(Err(why)),
        }
    });
    match verdict {
        Ok(()) => report("passed\n"),
        Err(failure) if lab_task.is_some() => report(&failure),
        Err(failure) => panic!("{task}: {failure}"),
    }
    if lab_task.is_some() {
        // Anything that the test runner printed from here on would look like the learner's.
        process::exit(0);
    }
}

fn runner(round: u64) -> TestRunner {
    let seed: u64 = env::var("GRIDQUEST_SEED").map_or(1, |seed| seed.parse().unwrap());
    TestRunner::new(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(seed ^ (round << 32)),
        failure_persistence: None,
        ..ProptestConfig::default()
    })
}

fn report(text: &str) {
    if let Some(file) = env::var_os("GRIDQUEST_REPORT") {
        // This runs for every case, and emptying the file first makes some disks wait.
        let mut file = File::options().write(true).create(true).truncate(false).open(file).unwrap();
        file.write_all(text.as_bytes()).unwrap();
        file.set_len(text.len() as u64).unwrap();
    }
}

/// Starts a thread that ends the program when a case, or the whole check, takes too long.
fn start_watchdog() -> Sender<String> {
    let (sender, cases) = mpsc::channel();
    thread::spawn(move || {
        let (start, mut picture) = (Instant::now(), String::new());
        loop {
            match cases.recv_timeout(TIME_LIMIT) {
                Ok(next) if start.elapsed() < TOTAL_TIME_LIMIT => picture = next,
                Err(RecvTimeoutError::Disconnected) => return,
                _ => {
                    report(&format!("endless\n{picture}"));
                    process::exit(1);
                }
            }
        }
    });
    sender
}

thread_local! {
    /// `Some` while `catch` runs on this thread: the place and the message of a panic.
    static CAUGHT: RefCell<Option<(String, String)>> = const { RefCell::new(None) };
}

/// Runs the code, and turns a panic into its place and message, with nothing printed.
pub fn catch<T>(code: impl FnOnce() -> T) -> Result<T, (String, String)> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            CAUGHT.with_borrow_mut(|caught| match (caught, info.location()) {
                (Some(caught), Some(at)) => {
                    let file = Path::new(at.file()).file_name().unwrap_or_default();
                    let why = info.payload_as_str().unwrap_or_default();
                    *caught = (format!("{}:{}", file.display(), at.line()), why.to_string());
                }
                _ => usual(info),
            });
        }));
    });
    let outer = CAUGHT.replace(Some(Default::default()));
    let result = panic::catch_unwind(AssertUnwindSafe(code));
    let caught = CAUGHT.replace(outer);
    result.map_err(|_| caught.unwrap_or_default())
}
