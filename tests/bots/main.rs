//! `gridquest contest run` with bots that are programs, most of them bad.
//!
//! So that these run on any system, the bots are this very program, under other names.

mod behaviours;
#[allow(dead_code)]
#[path = "../common/command.rs"]
mod command;

use std::env::{self, consts::EXE_SUFFIX};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::Duration;

use gridquest::contest::Replay;
use serde_json::Value;
use tempfile::TempDir;

use command::{Done, command, finish};

macro_rules! named {
    ($($test:ident),* $(,)?) => { [$((stringify!($test), $test as fn())),*] };
}

fn main() {
    let program = env::current_exe().unwrap();
    let name = program.file_stem().unwrap().to_string_lossy();
    if !name.starts_with(env!("CARGO_CRATE_NAME")) {
        return behaviours::act(&name);
    }
    let tests = named![
        a_program_plays_as_the_bot_that_it_serves,
        a_bad_bot_forfeits_only_its_own_matches_and_the_report_says_why,
        a_bot_that_never_reads_cannot_hold_up_the_match,
        a_replay_keeps_the_end_of_standard_error,
        nothing_that_a_bot_started_is_left_running,
        nothing_is_left_running_when_the_command_is_killed,
        names_and_words_stay_text,
        a_cargo_folder_is_built_first_and_one_that_does_not_build_forfeits,
        the_books_python_bot_plays,
    ];
    let arguments: Vec<String> = env::args().skip(1).collect();
    let filter = arguments.first().filter(|first| !first.starts_with('-'));
    for (name, test) in tests {
        if filter.is_none_or(|filter| name.contains(filter))
            && !arguments.iter().any(|flag| flag == "--ignored" || flag == "--list")
        {
            println!("test {name}");
            test();
        }
    }
}

/// A folder that has this program under each of these names.
fn folder_with(names: &[&str]) -> TempDir {
    let program = env::current_exe().unwrap();
    let folder = tempfile::tempdir_in(program.parent().unwrap()).unwrap();
    for name in names {
        let link = folder.path().join(format!("{name}{EXE_SUFFIX}"));
        fs::hard_link(&program, &link).or_else(|_| fs::copy(&program, &link).map(drop)).unwrap();
    }
    folder
}

fn tournament(folder: &TempDir, arguments: &str) -> Command {
    let arguments = format!("contest run {arguments} --rounds 1 --seed 1 --replays replays");
    command(folder.path(), &arguments.split(' ').collect::<Vec<_>>())
}

fn run(folder: &TempDir, arguments: &str) -> Done {
    let done = finish(tournament(folder, arguments), b"");
    assert_eq!(done.status, Some(0), "{done:?}");
    done
}

/// The first bot's row of the standings.
fn row(folder: &TempDir, arguments: &str) -> Value {
    let json: Value =
        serde_json::from_str(&run(folder, &format!("{arguments} --json")).out).unwrap();
    let is_first = |row: &&Value| row["bot"] == arguments.split(' ').next().unwrap();
    json["standings"].as_array().unwrap().iter().find(is_first).unwrap().clone()
}

fn replay(folder: &TempDir, name: &str) -> Replay {
    Replay::load(&folder.path().join(format!("replays/{name}.replay"))).unwrap()
}

fn eventually(what: &str, is_so: impl Fn() -> bool) {
    let pause = |_: &i32| thread::sleep(Duration::from_millis(20));
    assert!((0..3000).inspect(pause).any(|_| is_so()), "{what}");
}

fn is_installed(program: &str) -> bool {
    let found = Command::new(program).arg("--version").output().is_ok_and(|o| o.status.success());
    if !found {
        println!("skipped, since there is no {program}");
    }
    found
}

fn a_program_plays_as_the_bot_that_it_serves() {
    let folder = folder_with(&["served"]);
    run(&folder, "served champion --time 60");
    run(&folder, "greedy champion");
    for name in ["1-BOT-vs-champion", "2-champion-vs-BOT"] {
        let game = |bot| replay(&folder, &name.replace("BOT", bot)).game;
        assert_eq!(game("served"), game("greedy"));
    }
}

fn a_bad_bot_forfeits_only_its_own_matches_and_the_report_says_why() {
    let folder = folder_with(&["exits", "sleeps", "dawdles", "babbles", "floods", "shouts"]);
    // Only the system can tell that this is no program.
    let damaged = folder.path().join("damaged.bin");
    fs::write(&damaged, [0; 64]).unwrap();
    fs::set_permissions(damaged, env::current_exe().unwrap().metadata().unwrap().permissions())
        .unwrap();
    for (bot, seconds, reason) in [
        ("exits", 60.0, "it exited with status 7"),
        ("sleeps", 0.2, "it ran out of time (0.2 s a match)"),
        ("dawdles", 0.5, "it ran out of time"),
        ("shouts", 0.2, "it ran out of time"),
        ("babbles", 60.0, r#"its answer "=side\u{1b}[2Jways" is not an order"#),
        ("floods", 60.0, "it answered with a line of more than 1000 bytes"),
        ("damaged.bin", 60.0, "it cannot start"),
    ] {
        let row = row(&folder, &format!("{bot} idle random --time {seconds}"));
        assert!(row["forfeits"] == 4 && row["losses"] == 4, "{row}");
        assert!(row["first_forfeit"].as_str().unwrap().starts_with(reason), "{row}");
        let others = replay(&folder, "5-idle-vs-random").game;
        assert!(others.is_over() && others.forfeit(0).or(others.forfeit(1)).is_none());
    }
}

/// Its answers are orders, so it forfeits only if its input fills the pipe.
fn a_bot_that_never_reads_cannot_hold_up_the_match() {
    let row = row(&folder_with(&["never-reads"]), "never-reads idle --time 1");
    let reason = row["first_forfeit"].as_str();
    assert!(row["played"] == 2 && reason.is_none_or(|why| why.contains("out of time")), "{row}");
}

fn a_replay_keeps_the_end_of_standard_error() {
    let folder = folder_with(&["chatters", "stays", "exits"]);
    run(&folder, "chatters stays exits --time 60");
    let Replay { game, logs, .. } = replay(&folder, "1-chatters-vs-stays");
    assert_eq!((game.forfeit(0), game.forfeit(1)), (None, None));
    assert!(logs[0].len() == 1 && logs[0][0].starts_with("turn "), "{logs:?}");

    let Replay { game, logs, .. } = replay(&folder, "5-stays-vs-exits");
    assert_eq!((game.turns(), game.forfeit(1)), (2, Some("it exited with status 7")));
    assert_eq!(logs[1], [r"no \u{1b}[31mnut\u{7} for me"]);
}

fn child_has_ended(folder: &TempDir) -> bool {
    File::open(folder.path().join("lock")).unwrap().try_lock().is_ok()
}

fn nothing_that_a_bot_started_is_left_running() {
    let folder = folder_with(&["leaves-a-child", "child"]);
    let row = row(&folder, "leaves-a-child idle --time 60");
    assert_eq!(row["first_forfeit"], "it exited with status 0");
    eventually("the child ends", || child_has_ended(&folder));
}

fn nothing_is_left_running_when_the_command_is_killed() {
    let folder = folder_with(&["sleeps-with-a-child", "child"]);
    let mut command = tournament(&folder, "sleeps-with-a-child idle --time 100").spawn().unwrap();
    eventually("the child starts", || folder.path().join("started").exists());
    assert!(!child_has_ended(&folder));
    command.kill().unwrap();
    command.wait().unwrap();
    eventually("the child ends", || child_has_ended(&folder));
}

fn names_and_words_stay_text() {
    let name = if cfg!(windows) { "=1,2" } else { "=1,\"2\"\x1b[2J\n" };
    let folder = folder_with(&[name, "exits", "babbles"]);
    let run = |flag| run(&folder, &format!("{name} exits babbles --time 60{flag}")).out;
    let (table, csv) = (run(""), run(" --csv"));
    for text in [&table, &csv] {
        assert!(!text.replace('\n', "").contains(char::is_control), "{text}");
    }
    assert!(table.contains("exits first forfeited in match 1, on turn 3:\n  it exited"), "{table}");
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines[0], "bot,points,played,wins,draws,losses,forfeits,nuts,first_forfeit");
    assert!(lines.len() == 4 && lines[1].starts_with("\"'=1,"), "{csv}");
}

fn a_cargo_folder_is_built_first_and_one_that_does_not_build_forfeits() {
    if !is_installed("cargo") {
        return;
    }
    let folder = folder_with(&[]);
    let waits = r#"fn main() {
        for _ in std::io::stdin().lines().flatten().filter(|line| line == "go") { println!("wait") }
    }"#;
    let manifest = "[package]\nname = \"bot\"\nedition = \"2024\"\n[workspace]\n";
    for (name, manifest, code) in
        [("good", manifest, waits), ("typo", manifest, "fn main() { x }"), ("torn", "[", waits)]
    {
        fs::create_dir_all(folder.path().join(name).join("src")).unwrap();
        fs::write(folder.path().join(name).join("Cargo.toml"), manifest).unwrap();
        fs::write(folder.path().join(name).join("src/main.rs"), code).unwrap();
    }
    let done = run(&folder, "good typo torn --time 60");
    assert!(done.err.starts_with("Building good\nBuilding typo\nBuilding torn\n"), "{done:?}");
    let reason = |name, side| replay(&folder, name).game.forfeit(side).map(String::from);
    assert_eq!(reason("1-good-vs-typo", 0), None);
    let (typo, torn) = (reason("1-good-vs-typo", 1).unwrap(), reason("3-good-vs-torn", 1).unwrap());
    assert!(typo.starts_with("it does not build: error[E0425]") && typo.contains("main.rs:1"));
    assert!(torn.starts_with("it does not build: error") && torn.contains("Cargo.toml"), "{torn}");
}

fn the_books_python_bot_plays() {
    if cfg!(unix) && is_installed("python3") {
        let folder = folder_with(&[]);
        let bot = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bots/nearest.py");
        fs::copy(bot, folder.path().join("nearest.py")).unwrap();
        let row = row(&folder, "nearest.py idle --time 60");
        assert!(row["forfeits"] == 0 && row["played"] == 2, "{row}");
    }
}
