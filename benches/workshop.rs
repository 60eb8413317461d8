//! How long the workshop makes people wait, beside another checkout if one is named.
//!
//! ```sh
//! cargo bench --bench workshop                  # a class of 30
//! cargo bench --bench workshop -- 4 /tmp/old    # a class of 4, beside that checkout
//! ```

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::time::Instant;
use std::{env, fs};

const SAVES: usize = 15;

const BOT: &str = r#"fn main() {
    for _ in std::io::stdin().lines().map_while(Result::ok).filter(|line| line == "go") {
        println!("wait");
    }
}"#;

/// One checkout of the course, on a computer on which it has built nothing yet.
struct Side {
    source: PathBuf,
    scratch: PathBuf,
}

impl Side {
    fn gridquest(&self, folder: &str, arguments: &str) -> Command {
        let mut command = Command::new(self.source.join("target/release/gridquest"));
        command.args(arguments.split(' ')).current_dir(self.scratch.join(folder));
        command.env("XDG_CACHE_HOME", self.scratch.join("cache"));
        command
    }

    fn workshop(&self, folder: &str, arguments: &str) -> String {
        run(&mut self.gridquest(folder, &format!("workshop {arguments}")))
    }

    fn cargo(&self, arguments: &str, target: &Path) -> String {
        let mut cargo = Command::new("cargo");
        run(cargo
            .args(arguments.split(' '))
            .current_dir(&self.source)
            .env("CARGO_TARGET_DIR", target))
    }
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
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

fn first_verdict(side: &Side, folder: &str) -> f64 {
    side.workshop("", &format!("init {folder}"));
    let lab = side.scratch.join(folder).join("examples/chapter1.rs");
    fs::write(lab, side.workshop(folder, "solution 1")).unwrap();
    seconds(|| side.workshop(folder, "check 1"))
}

/// The median time from saving lab 6 to the verdict of `watch`.
fn save_to_verdict(side: &Side, folder: &str) -> f64 {
    side.workshop(folder, "catch-up 6");
    // One task stays wrong, so that `watch` stays on the lab.
    let lab = side.workshop(folder, "solution 6").replace("exact.round()", "exact");
    let file = side.scratch.join(folder).join("examples/chapter6.rs");
    let mut watch = side.gridquest(folder, "workshop watch 6");
    let mut watch = watch.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut verdict = || lines.find(|line| line.starts_with("Stuck?")).expect("a verdict");
    verdict();
    let save = |number| seconds(|| (fs::write(&file, variant(&lab, number)).unwrap(), verdict()));
    let mut times: Vec<f64> = (0..SAVES).map(save).collect();
    watch.kill().unwrap();
    watch.wait().unwrap();
    times.sort_by(f64::total_cmp);
    times[SAVES / 2]
}

/// Makes a class in which everyone has done all of Part I and has a bot, each with other code.
fn class(side: &Side, learners: usize) -> Vec<String> {
    let mut files =
        vec![("minesweeper".to_string(), "projects/minesweeper/src/main.rs".to_string())];
    for name in (1..=12).flat_map(|n| [format!("chapter{n}"), format!("challenge{n}")]) {
        files.push((name.clone(), format!("examples/{name}.rs")));
    }
    let names: Vec<String> = (1..=learners).map(|number| format!("learner{number}")).collect();
    for (number, name) in names.iter().enumerate() {
        side.workshop("", &format!("init {name}"));
        let folder = side.scratch.join(name);
        for project in ["projects/minesweeper", "projects/bot"] {
            run(Command::new("cargo").args(["new", project, "--vcs=none"]).current_dir(&folder));
        }
        fs::write(folder.join("projects/bot/src/main.rs"), variant(BOT, number)).unwrap();
        for (exercise, file) in &files {
            let solution = side.workshop(name, &format!("solution {exercise}"));
            fs::write(folder.join(file), variant(&solution, number)).unwrap();
        }
    }
    names
}

fn mark(side: &Side, learners: usize) -> f64 {
    let names = class(side, learners).join(" ");
    // The time includes the first build.
    let _ = fs::remove_dir_all(side.scratch.join("cache"));
    seconds(|| {
        let sheet = side.workshop("", &format!("mark --only 1-12 --json {names}"));
        let passed = sheet.replace(' ', "").matches(r#""state":"passed""#).count();
        assert!(passed >= 25 * learners && !sheet.contains("\"started\""), "{sheet}");
    })
}

/// The bots only wait, so each match lasts until the ferrets or the turns end it.
fn round(side: &Side, learners: usize) -> f64 {
    let bots = (1..=learners).map(|number| format!("learner{number}/projects/bot"));
    let mut contest = side.gridquest("", "contest run --rounds 1 --seed 1 --json");
    seconds(|| assert!(!run(contest.args(bots)).contains("\"first_forfeit\":\"")))
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let learners = arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(30);
    let other = arguments.iter().map(Path::new).find(|path| path.is_dir());
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).parent().into_iter().chain(other);
    let scratch = env::temp_dir().join(format!("gridquest-bench-{}", process::id()));
    let side = |(number, source): (usize, &Path)| {
        let side = Side { source: source.into(), scratch: scratch.join(number.to_string()) };
        fs::create_dir_all(&side.scratch).unwrap();
        side.cargo("build --release", &source.join("target"));
        side
    };
    let sides: Vec<Side> = sources.enumerate().map(side).collect();

    let row = |what: &str, measure: &dyn Fn(&Side) -> f64| match Vec::from_iter(
        sides.iter().map(measure),
    )[..]
    {
        [this, other] => println!("{what:<38} {this:7.2} s {other:7.2} s {:6.2}x", this / other),
        ref times => println!("{what:<38} {:7.2} s", times[0]),
    };
    row("a first cargo run --example chapter1", &|side| {
        seconds(|| side.cargo("run --example chapter1", &side.scratch.join("target")))
    });
    row("the first verdict on a computer", &|side| first_verdict(side, "first"));
    row("the first verdict in a second folder", &|side| first_verdict(side, "second"));
    row("from a save to its verdict", &|side| save_to_verdict(side, "first"));
    row(&format!("mark, for {learners} folders"), &|side| mark(side, learners));
    row(&format!("a round of {learners} bots, with their builds"), &|side| round(side, learners));
    fs::remove_dir_all(scratch).unwrap();
}
