//! How long the workshop makes people wait. It times the `gridquest` that is on the `PATH`.
//!
//! ```sh
//! cargo bench --bench workshop          # a class of 30
//! cargo bench --bench workshop -- 4     # a class of 4
//! ```

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

const SAVES: usize = 15;

fn workshop(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new("gridquest");
    command.arg("workshop").args(arguments).current_dir(folder);
    command
}

fn run(command: &mut Command) -> String {
    let output = command.output().expect("gridquest and cargo are on the PATH");
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// The code with a statement added to each of its functions, so that no build can be used again.
fn variant(code: &str, number: usize) -> String {
    let vary = |line: &str| {
        let is_signature = line.trim_start().trim_start_matches("pub ").starts_with("fn ");
        match is_signature && line.ends_with('{') {
            true => format!("{line} std::hint::black_box({number});\n"),
            false => format!("{line}\n"),
        }
    };
    code.lines().map(vary).collect()
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64()
}

/// From saving lab 6 to the verdict of `watch`, beside `cargo test` after the same kind of change.
fn save_to_verdict(parent: &Path) {
    run(&mut workshop(parent, &["init", "one"]));
    let folder = parent.join("one");
    run(&mut workshop(&folder, &["catch-up", "6"]));
    // One task stays wrong, so that `watch` stays on the lab.
    let lab = run(&mut workshop(&folder, &["solution", "6"])).replace("exact.round()", "exact");
    let save =
        |number| fs::write(folder.join("examples/chapter6.rs"), variant(&lab, number)).unwrap();

    let (mut watched, mut plain) = (Vec::new(), Vec::new());
    for round in 0..=SAVES {
        let mut watch = workshop(&folder, &["watch", "6"]);
        let mut watch = watch.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut verdict = || lines.find(|line| line.starts_with("Stuck?")).expect("a verdict");
        verdict();
        let start = Instant::now();
        save(2 * round);
        verdict();
        watched.push(start.elapsed());
        watch.kill().unwrap();
        watch.wait().unwrap();

        let start = Instant::now();
        save(2 * round + 1);
        let mut cargo = Command::new("cargo");
        cargo.args(["test", "--test", "chapter6"]).env("RUST_BACKTRACE", "0");
        cargo.current_dir(&folder).output().unwrap();
        plain.push(start.elapsed());
    }
    // The first round only builds the crates.
    let (watched, plain) = (median(watched.split_off(1)), median(plain.split_off(1)));
    println!(
        "save to verdict: {watched:.2} s, cargo test: {plain:.2} s, ratio {:.2}",
        watched / plain
    );
}

/// `mark` on a class in which everyone has done all of Part I, each with other code.
fn mark(parent: &Path, learners: usize) {
    let names: Vec<String> = (1..=learners).map(|number| format!("learner{number}")).collect();
    let mut files =
        vec![("minesweeper".to_string(), "projects/minesweeper/src/main.rs".to_string())];
    for name in (1..=12).flat_map(|n| [format!("chapter{n}"), format!("challenge{n}")]) {
        files.push((name.clone(), format!("examples/{name}.rs")));
    }
    for (number, name) in names.iter().enumerate() {
        run(&mut workshop(parent, &["init", name]));
        let folder = parent.join(name);
        fs::create_dir_all(folder.join("projects/minesweeper/src")).unwrap();
        for (exercise, file) in &files {
            let solution = run(&mut workshop(&folder, &["solution", exercise]));
            fs::write(folder.join(file), variant(&solution, number)).unwrap();
        }
    }
    let start = Instant::now();
    let sheet = run(workshop(parent, &["mark", "--only", "1-12", "--csv"]).args(&names));
    let seconds = start.elapsed().as_secs_f64();
    for row in sheet.lines().skip(1) {
        let cells: Vec<&str> = row.split(',').collect();
        assert_eq!(cells[1], cells[2], "everyone has all the points: {row}");
    }
    println!("mark: {learners} folders of {} exercises in {seconds:.0} s", files.len());
}

fn main() {
    let learners = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(30);
    let parent = env::temp_dir().join(format!("gridquest-bench-{}", process::id()));
    fs::create_dir(&parent).unwrap();
    save_to_verdict(&parent);
    mark(&parent, learners);
    fs::remove_dir_all(parent).unwrap();
}
