//! Binary Sudoku beside the `takuzu` crate and Simon Tatham's Unruly:
//! `cargo bench -p gridquest-benches --features peers --bench binary_sudoku_peers`
//!
//! The two sides take turns, and processor time is measured, so a busy machine does little harm.
//! This needs a Unix. `UNRULY` names that program, if it is not where Debian's `sgt-puzzles`
//! puts it.

use std::env;
use std::hint::black_box;
use std::process::Command;

use gridquest::binary_sudoku::{Board, Id, Level, Side, Solutions, generate, solve};
use nix::sys::resource::{Resource, UsageWho, getrusage, setrlimit};
use nix::sys::time::TimeValLike;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

const ROUNDS: u64 = 5;

/// The seconds after which `takuzu` is stopped, and counted as if it had finished.
const TIME_LIMIT: u64 = 1;

/// The result of some work, and the milliseconds that it took here and in programs that it ran.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let used = |who| {
        let usage = getrusage(who).expect("a process may ask about itself");
        (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1000.0
    };
    let now = || used(UsageWho::RUSAGE_SELF) + used(UsageWho::RUSAGE_CHILDREN);
    let start = now();
    (black_box(work()), now() - start)
}

fn ours(side: usize, count: usize, seed: u64) -> Vec<Board> {
    let (side, mut rng) = (Side::new(side).unwrap(), Xoshiro256PlusPlus::seed_from_u64(seed));
    (0..count).map(|_| generate(side, Level::Hard, &mut rng)).collect()
}

/// Puzzles of Unruly's hardest level, or `None` if it is not installed.
fn unruly(side: usize, count: usize, seed: u64) -> Option<Vec<Board>> {
    let program = env::var_os("UNRULY").unwrap_or("/usr/games/sgt-unruly".into());
    let arguments = ["--generate", &count.to_string(), &format!("{side}x{side}udn#{seed}")];
    let output = Command::new(program).args(arguments).output().ok()?;
    let ids = String::from_utf8_lossy(&output.stdout);
    let puzzles: Vec<Board> = ids.lines().map(|id| Id::read(id).unwrap().puzzle).collect();
    assert_eq!(puzzles.len(), count, "{}", String::from_utf8_lossy(&output.stderr));
    Some(puzzles)
}

/// Prints the mean time and the mean number of givens for each side's generator.
fn compare_generators(side: usize, count: usize) -> Option<()> {
    let (mut times, mut givens) = ([0.0; 2], [0; 2]);
    for seed in 1..=ROUNDS {
        let (_, starting) = timed(|| unruly(6, 1, seed).map(drop));
        let (theirs, their_time) = timed(|| unruly(side, count, seed));
        let turns = [timed(|| ours(side, count, seed)), (theirs?, their_time - starting)];
        for (who, (puzzles, time)) in turns.iter().enumerate() {
            times[who] += time;
            givens[who] += puzzles.iter().map(|p| side * side - p.blanks().count()).sum::<usize>();
        }
    }
    let total = (count as u64 * ROUNDS) as f64;
    let [time, their_time] = times.map(|time| time / total);
    let [givens, their_givens] = givens.map(|givens| givens as f64 / total);
    println!(
        "side {side}: {time:.2} ms and {givens:.1} givens; Unruly {their_time:.2} ms and \
         {their_givens:.1} givens; {:.1} times as fast",
        their_time / time
    );
    Some(())
}

/// What a copy of this program does when it is started by `takuzu` below.
fn run_takuzu_child(puzzle: &str) {
    setrlimit(Resource::RLIMIT_CPU, TIME_LIMIT, TIME_LIMIT).expect("a process may limit itself");
    let grid: takuzu::Grid = puzzle.parse().unwrap();
    let (grids, time) = timed(|| grid.solve().unwrap());
    assert_eq!(grids.len(), 1);
    print!("{time}\n{}", grids[0]);
}

/// The crate's solution and its time, or `None` if it ran out of time. It may need minutes, so
/// it runs in a process of its own, which can be stopped.
fn takuzu(puzzle: &Board) -> Option<(Board, f64)> {
    let mut copy = Command::new(env::current_exe().unwrap());
    let output = copy.env("TAKUZU_PUZZLE", puzzle.to_string()).output().unwrap();
    assert!(output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    let (time, grid) = str::from_utf8(&output.stdout).unwrap().split_once('\n')?;
    Some((grid.parse().unwrap(), time.parse().unwrap()))
}

/// Both solvers find the solution and prove that there is no other.
fn compare_solvers(name: &str, puzzles: &[Board]) {
    let (mut time, mut their_time, mut least, mut stopped) = (0.0, 0.0, f64::MAX, 0);
    for puzzle in puzzles {
        let (answer, one) = timed(|| solve(puzzle));
        let Solutions::One(solution) = answer else { panic!("not one solution:\n{puzzle}") };
        let other = match takuzu(puzzle) {
            Some((theirs, other)) => {
                assert_eq!(theirs, solution);
                other
            }
            None => {
                stopped += 1;
                1000.0 * TIME_LIMIT as f64
            }
        };
        (time, their_time, least) = (time + one, their_time + other, least.min(other / one));
    }
    println!(
        "{name}: {time:.2} ms; takuzu {their_time:.0} ms, stopped on {stopped}; \
         {:.0} times as fast in total, and {least:.1} at the least",
        their_time / time
    );
}

fn main() {
    if let Ok(puzzle) = env::var("TAKUZU_PUZZLE") {
        return run_takuzu_child(&puzzle);
    }
    println!("Solving 10 hard puzzles");
    for side in [10, 12, 14] {
        compare_solvers(&format!("ours, side {side}"), &ours(side, 10, 1));
    }
    for side in [10, 12, 14] {
        let Some(puzzles) = unruly(side, 10, 1) else {
            return println!(
                "Unruly is not installed, so the comparisons that need it are left out."
            );
        };
        compare_solvers(&format!("Unruly's, side {side}"), &puzzles);
    }

    println!("Generating a hard puzzle");
    for (side, count) in [(10, 100), (14, 40), (20, 20)] {
        compare_generators(side, count);
    }
}
