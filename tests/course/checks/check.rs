//! Holds one task to the library: fixed examples first, then random cases.
//!
//! The course's tests run these checks on the solutions, and the judge runs them on a learner's
//! code. It then calls `serve`, and reads what is printed:
//!
//! | printed | means |
//! |---|---|
//! | `\x1e`, a picture, `\x1d` | A case begins. What follows is the learner's own output. |
//! | `\x1f` | What follows is not about the case. |
//! | `\x1c`, a line, the details | The verdict: `wrong`, `panicked`, `unwritten`, or the password. |
//!
//! The judge sends the password before any code of the learner's has run, and only the `Task` holds
//! it. So that code can print what it likes, and still cannot say that it has passed.

#[path = "drills.rs"]
pub mod drills;
#[path = "meeting.rs"]
pub mod meeting;

use std::alloc::System;
use std::cell::RefCell;
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::{io, process, thread};

use gridquest::grid::Grid;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRunner};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, Stats, StatsAlloc};

/// It counts for all threads at once, so it is used only where one check runs alone.
#[cfg_attr(not(test), global_allocator)]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const CASES: usize = 400;

/// Shrinking can get stuck, so this many failures are shrunk, and the smallest is shown.
const MAX_SHRUNK: usize = 8;
const MAX_SHRINKING_STEPS: usize = 500;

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

/// Runs the code, and tells what it allocated and freed. Call it inside [`every_time`].
pub fn memory_use<T>(code: impl FnOnce() -> T) -> (T, Stats) {
    let region = Region::new(ALLOCATOR);
    (code(), region.change())
}

/// Does this fault in the use of memory show on each of three runs? The harness has two other
/// threads, and on a busy computer they may still be starting while one run is measured.
pub fn every_time(has_fault: impl Fn() -> bool) -> bool {
    (0..3).all(|_| has_fault())
}

/// The case that is being tried.
pub struct Case {
    picture: RefCell<String>,
    is_judged: bool,
}

impl Case {
    /// Describes the case. Call this before the learner's code, which may never return.
    pub fn show(&self, picture: String) {
        if self.is_judged {
            println!("\x1e{picture}\x1d");
        }
        self.picture.replace(picture);
    }

    /// Call this before running the learner's code again only to draw its answer. What that prints
    /// is not about the case.
    pub fn end(&self) {
        if self.is_judged {
            println!("\x1f");
        }
    }
}

/// The right to give the verdict on one task.
pub struct Task {
    seed: u64,
    cases: usize,
    /// There is none in the course's own tests.
    password: Option<String>,
}

/// A task's name, and its check.
pub type Named = (&'static str, fn(Task));

/// Reads the name of a task, a seed and a password from the judge, and checks that task.
pub fn serve(checks: &'static [Named]) {
    let request = io::read_to_string(io::stdin()).unwrap();
    let [name, seed, password] = request.split(' ').collect::<Vec<_>>()[..] else { return };
    let (seed, password) = (seed.parse().unwrap(), Some(password.to_string()));
    let task = Task { seed, cases: CASES, password };
    let &(_, check) = checks.iter().find(|(known, _)| *known == name).unwrap();
    // The size of the main thread's stack is a setting of the computer.
    let thread = thread::Builder::new().name("main".into()).stack_size(8 << 20);
    let _ = thread.spawn(move || check(task)).unwrap().join();
}

/// A random input, which can be made smaller. Behind this trait, what tries and shrinks the inputs
/// is compiled once, and not for every verdict.
trait Input {
    fn test(&self, case: &Case) -> Result<(), Wrong>;
    /// Takes a step to a smaller input, or else a step back. It says whether there was one.
    fn step(&mut self, smaller: bool) -> bool;
}

impl<T: ValueTree, F: Fn(&Case, T::Value) -> Result<(), Wrong>> Input for (T, &F) {
    fn test(&self, case: &Case) -> Result<(), Wrong> {
        self.1(case, self.0.current())
    }

    fn step(&mut self, smaller: bool) -> bool {
        if smaller { self.0.simplify() } else { self.0.complicate() }
    }
}

type Draw<'a> = dyn Fn(&mut TestRunner) -> Box<dyn Input + 'a> + 'a;

impl Task {
    pub fn for_test() -> Task {
        Task { seed: 1, cases: CASES, password: None }
    }

    /// Fewer random cases, for a check whose cases are slow, and are few or try much at once.
    pub fn with_cases(self, cases: usize) -> Task {
        Task { cases, ..self }
    }

    /// A random case that fails is shrunk to the smallest one that still fails.
    pub fn check<S: Strategy>(
        self,
        examples: impl IntoIterator<Item = S::Value>,
        random: S,
        test: impl Fn(&Case, S::Value) -> Result<(), Wrong>,
    ) {
        let case = Case { picture: RefCell::default(), is_judged: self.password.is_some() };
        for example in examples {
            let mut example = Some(example);
            if let Some(failure) = attempt(&case, &mut || test(&case, example.take().unwrap())) {
                self.fail(&failure);
            }
        }
        self.try_random(&case, &|runner| Box::new((random.new_tree(runner).unwrap(), &test)));
    }

    fn try_random(self, case: &Case, draw: &Draw) {
        let mut runner = TestRunner::new(ProptestConfig {
            rng_seed: RngSeed::Fixed(self.seed),
            // The default one is slow in a debug build.
            rng_algorithm: RngAlgorithm::XorShift,
            ..Default::default()
        });
        // `new_tree` may reject so many inputs for each runner, and this makes one for each case.
        let mut draw = || draw(&mut TestRunner::new_with_rng(Default::default(), runner.new_rng()));
        let inputs = (0..self.cases).map(|_| draw());
        let failures = inputs.filter_map(|mut input| Some((shrink(case, &mut *input)?, input)));
        match (failures.take(MAX_SHRUNK).min_by_key(|(why, _)| why.len()), &self.password) {
            // Once more, so that the smallest case is the last to print anything.
            (Some((why, input)), _) => {
                self.fail(&attempt(case, &mut || input.test(case)).unwrap_or(why))
            }
            (None, Some(password)) => report(password),
            (None, None) => {}
        }
    }

    fn fail(&self, failure: &str) -> ! {
        if self.password.is_some() { report(failure) } else { panic!("{failure}") }
    }
}

fn report(verdict: &str) -> ! {
    println!("\x1c{verdict}");
    process::exit(0)
}

/// If this input fails, makes it as small as it can be while it still fails, and tells how it does.
fn shrink(case: &Case, input: &mut dyn Input) -> Option<String> {
    let mut smallest = attempt(case, &mut || input.test(case))?;
    let mut has_failed = true;
    for steps in 0.. {
        if has_failed && steps > MAX_SHRINKING_STEPS || !input.step(has_failed) {
            break;
        }
        let failure = attempt(case, &mut || input.test(case));
        has_failed = failure.is_some();
        smallest = failure.unwrap_or(smallest);
    }
    Some(smallest)
}

/// How the test fails, if it does.
fn attempt(case: &Case, test: &mut dyn FnMut() -> Result<(), Wrong>) -> Option<String> {
    let result = catch(test);
    let picture = case.picture.borrow();
    Some(match result {
        Ok(Ok(())) => return None,
        Ok(Err(Wrong(how))) => format!("wrong\n{picture}\n\n{how}"),
        Err((place, why)) if why.starts_with("not yet implemented") => {
            format!("unwritten\n{place}")
        }
        Err((place, why)) => format!("panicked\n{picture}\n\nIt stopped at {place}:\n{why}"),
    })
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
                    let file = at.file().replace('\\', "/");
                    let file = file.rsplit_once("/src/").map_or(&*file, |(_, within)| within);
                    let why = info.payload_as_str().unwrap_or_default();
                    *caught = (format!("{file}:{}", at.line()), why.to_string());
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
