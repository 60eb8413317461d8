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
        a_replay_keeps_the_end_of_standard_error,
        nothing_that_a_bot_started_is_left_running,
        nothing_is_left_running_when_the_command_is_killed,
        names_and_words_stay_text,
        replays_keep_older_files_and_the_names_of_their_authors,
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
    put_programs(folder.path(), names);
    folder
}

fn put_programs(folder: &Path, names: &[&str]) {
    let program = env::current_exe().unwrap();
    for name in names {
        let link = folder.join(format!("{name}{EXE_SUFFIX}"));
        fs::hard_link(&program, &link).or_else(|_| fs::copy(&program, &link).map(drop)).unwrap();
    }
}

fn tournament(folder: &TempDir, arguments: &str) -> Command {
    let arguments =
        format!("contest run {arguments} --rounds 1 --seed 1 --replays replays --trust");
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

fn a_program_plays_as_the_bot_that_it_serves() {
    let folder = folder_with(&["served"]);
    run(&folder, "served champion --time 60");
    run(&folder, "greedy champion");
    let game = |name| replay(&folder, name).game;
    assert_eq!(game("1-served-vs-champion"), game("3-greedy-vs-champion"));
    assert_eq!(game("2-champion-vs-served"), game("4-champion-vs-greedy"));
}

fn a_bad_bot_forfeits_only_its_own_matches_and_the_report_says_why() {
    let names = [
        "exits",
        "sleeps",
        "dawdles",
        "babbles",
        "floods",
        "shouts",
        "never-reads",
        "repeats",
        "hoards",
    ];
    let folder = folder_with(&names);
    fs::write(folder.path().join("notes.txt"), "no program").unwrap();
    fs::create_dir(folder.path().join("empty")).unwrap();
    for (bot, seconds, reason) in [
        ("exits", 60.0, "it exited with status 7"),
        ("sleeps", 0.2, "it ran out of time (0.2 s a match)"),
        ("dawdles", 0.5, "it ran out of time"),
        ("shouts", 0.2, "it ran out of time"),
        ("babbles", 60.0, r#"its answer "=side\u{1b}[2Jways" is not an order"#),
        ("floods", 60.0, "it answered with a line of more than 1000 bytes"),
        ("never-reads", 60.0, "it answered twice"),
        ("repeats", 60.0, "it answered twice"),
        ("hoards", 60.0, "it used too much memory"),
        ("notes.txt", 60.0, "it cannot start: it is no program"),
        ("empty", 60.0, "it cannot start: its folder has neither"),
    ] {
        let _ = fs::remove_dir_all(folder.path().join("replays"));
        let row = row(&folder, &format!("{bot} idle random --time {seconds}"));
        assert!(row["forfeits"] == 4 && row["losses"] == 4, "{row}");
        assert!(row["first_forfeit"].as_str().unwrap().starts_with(reason), "{row}");
        let others = replay(&folder, "5-idle-vs-random").game;
        assert!(others.is_over() && others.forfeit(0).or(others.forfeit(1)).is_none());
    }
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

/// A bot that is a folder, with a second program and a file for that to lock.
fn make_folder_bot(folder: &TempDir, path: &str, behaviour: &str) {
    let bot = folder.path().join(path);
    fs::create_dir_all(&bot).unwrap();
    put_programs(&bot, &["run", "child"]);
    fs::write(bot.join("name"), behaviour).unwrap();
    fs::write(bot.join("lock"), "").unwrap();
}

fn child_has_ended(folder: &TempDir) -> bool {
    File::open(folder.path().join("bot/lock")).unwrap().try_lock().is_ok()
}

fn nothing_that_a_bot_started_is_left_running() {
    let folder = folder_with(&[]);
    make_folder_bot(&folder, "bot", "leaves-a-child");
    assert_eq!(row(&folder, "bot idle --time 60")["first_forfeit"], "it exited with status 0");
    eventually("the child ends", || child_has_ended(&folder));
}

fn nothing_is_left_running_when_the_command_is_killed() {
    let folder = folder_with(&[]);
    make_folder_bot(&folder, "bot", "sleeps-with-a-child");
    let mut command = tournament(&folder, "bot idle --time 100").spawn().unwrap();
    eventually("the child starts", || !child_has_ended(&folder));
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

fn replays_keep_older_files_and_the_names_of_their_authors() {
    let folder = folder_with(&[]);
    let bots = ["first", "second"].map(|author| format!("class/{author}/projects/nutcracker"));
    bots.iter().for_each(|bot| make_folder_bot(&folder, bot, "served"));
    for _ in 0..2 {
        run(&folder, &format!("{} --time 60", bots.join(" ")));
    }
    let names =
        fs::read_dir(folder.path().join("replays")).unwrap().map(|file| file.unwrap().file_name());
    let mut names = Vec::from_iter(names);
    names.sort();
    assert_eq!(names.len(), 4);
    assert_eq!(names[2], "3-first_nutcracker-vs-second_nutcracker.replay");
}
