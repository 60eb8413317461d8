//! How long a class waits for its verdicts, beside one learner's `watch`.
//!
//! ```sh
//! cargo bench --package gridquest-room --bench load --profile dev           # a class of 30
//! cargo bench --package gridquest-room --bench load --profile dev -- 300
//! ```

#[allow(dead_code)]
#[path = "../tests/room/client.rs"]
mod client;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use client::{Caller, Room, solution};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const PERIOD: f64 = 30.0;
/// The class goes on until it has had about this many verdicts.
const VERDICTS: usize = 120;

/// What the class is working on.
const EXERCISES: [&str; 6] =
    ["chapter1", "challenge1", "chapter2", "challenge2", "chapter6", "challenge6"];

/// The solution with a statement added to each function, so that no two are the same.
fn variant(exercise: &str, number: usize) -> String {
    let vary = |line: &str| match line.contains("fn ") && line.ends_with('{') {
        true => format!("{line} std::hint::black_box({number});\n"),
        false => format!("{line}\n"),
    };
    solution(exercise).lines().map(vary).collect()
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn percentile(times: &mut [f64], percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() * percent / 100]
}

/// The median time from a save to the verdict of `watch`, on the same exercises.
fn lone_watch(folder: &Path) -> f64 {
    let built = format!("{}/../../target/room/release/gridquest", env!("CARGO_MANIFEST_DIR"));
    let mut times = Vec::new();
    for exercise in EXERCISES {
        // One task stays as it is handed out, so that `watch` stays on the exercise.
        let unfinished = |number| {
            variant(exercise, number).replacen("black_box(", "black_box(todo!() as u8 + ", 9)
        };
        let file = folder.join(format!("examples/{exercise}.rs"));
        let mut watch = Command::new(env::var("GRIDQUEST").unwrap_or(built.clone()));
        watch.args(["workshop", "watch", exercise]).current_dir(folder);
        for number in 0..3 {
            fs::write(&file, unfinished(0)).unwrap();
            let mut watch = watch.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
            let mut lines =
                BufReader::new(watch.stdout.take().unwrap()).lines().map_while(Result::ok);
            let mut sees = |start: &str| lines.find(|line| line.starts_with(start)).unwrap();
            sees("Stuck?");
            times.push(seconds(|| (fs::write(&file, variant(exercise, number)), sees("Next:"))));
            watch.kill().unwrap();
            watch.wait().unwrap();
        }
    }
    percentile(&mut times, 50)
}

/// From the save to the verdict.
fn check(learner: &Caller, exercise: &str, number: usize) -> f64 {
    seconds(|| {
        learner.save(&format!("examples/{exercise}.rs"), &variant(exercise, number));
        assert_eq!(learner.check(exercise)["passed"], true);
    })
}

/// Each learner checks once in each period, at a random moment, unless they are still waiting.
fn class_at_work(class: &[Caller]) -> Vec<f64> {
    let (start, rounds) = (Instant::now(), VERDICTS.div_ceil(class.len()));
    let work = |seat: usize| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seat as u64);
        let round = |round: usize| {
            let due = Duration::from_secs_f64(PERIOD * (round as f64 + rng.random::<f64>()));
            thread::sleep(due.saturating_sub(start.elapsed()));
            check(&class[seat], EXERCISES[(seat + round) % EXERCISES.len()], seat * rounds + round)
        };
        Vec::from_iter((0..rounds).map(round))
    };
    thread::scope(|scope| {
        let threads = Vec::from_iter((0..class.len()).map(|seat| scope.spawn(move || work(seat))));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

fn main() {
    let learners = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(30);
    let folder = tempfile::tempdir().unwrap();
    let room = Room::open(folder.path());
    let class: Vec<Caller> = (0..=learners).map(|seat| room.join(&format!("seat{seat}"))).collect();
    class.iter().for_each(|learner| drop(learner.call("POST", "catch-up/chapter6").json()));

    let alone = lone_watch(&folder.path().join("seat0"));
    println!("a lone watch: {alone:.2} s");
    for exercise in ["chapter1", "challenge6", "chapter12", "chapter27"] {
        class[0].call("POST", &format!("catch-up/{exercise}"));
        let checked =
            percentile(&mut [1, 2, 3].map(|number| check(&class[0], exercise, number)), 50);
        let play = |_| {
            seconds(|| {
                assert!(
                    class[0].call("POST", &format!("game/{exercise}")).bytes.starts_with(b"\0asm")
                )
            })
        };
        let played = percentile(&mut [1, 2, 3].map(play), 50);
        println!(
            "{exercise}: a check {checked:.2} s, Play {played:.2} s, {:.2}x",
            played / checked
        );
    }

    let start = Instant::now();
    let mut waits = class_at_work(&class[1..]);
    let rate = waits.len() as f64 / start.elapsed().as_secs_f64();
    println!("{learners} learners: {} verdicts, {rate:.2} a second", waits.len());
    for percent in [50, 95] {
        let wait = percentile(&mut waits, percent);
        println!("percentile {percent}: {wait:.2} s, {:.2}x a lone watch", wait / alone);
    }
    let status = fs::read_to_string(format!("/proc/{}/status", room.server.id())).unwrap();
    println!(
        "the server's peak: {}",
        status.lines().find(|line| line.starts_with("VmHWM")).unwrap()
    );
    let files = walkdir::WalkDir::new(folder.path().join("seat1")).into_iter().flatten();
    println!(
        "a learner's folder: {} kB",
        files.map(|file| file.metadata().unwrap().len()).sum::<u64>() / 1000
    );
}
