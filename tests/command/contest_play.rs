//! `gridquest contest play` and `gridquest contest replay`.

use std::fs;

use gridquest::contest::bots::{Greedy, Idle};
use gridquest::contest::{Arena, Replay, play_match};
use serde_json::json;

use crate::command::gridquest;
use crate::helpers::{assert_refused, folder_with, run_in};

#[test]
fn a_seed_gives_the_same_matches() {
    let play = |seed| {
        let arguments = format!("contest play --text --against random --seed {seed}");
        gridquest(&arguments, b"w\nw\nnext\nw\n\xff\n")
    };
    let done = play(7);
    assert!(done.status == Some(0) && done.out.contains("& random"), "{done:?}");
    assert!(done.out == play(7).out && done.out != play(8).out);
}

#[test]
fn a_level_of_a_config_is_played_with_its_characters() {
    let character = |kind, x| json!({ "type": kind, "startX": x, "startY": 0 });
    let level = |id, characters| {
        json!({ "id": id, "file": "a.map", "width": 5, "height": 1, "initialfuel": 3, "startX": 0,
                "startY": 0, "endX": 2, "endY": 0, "characters": characters })
    };
    let characters = vec![character("healthpack", 1), character("squareferret", 4)];
    let tiles = [json!({ "id": "grass", "mapCharacter": "G", "priority": 4, "filename": "g.png" })];
    let levels = [level("bare", vec![]), level("busy", characters)];
    let config = json!({ "tileSize": 32, "tiles": tiles, "levels": levels });
    let folder = folder_with(&[("config.json", config.to_string().as_str()), ("a.map", "GGGGG")]);

    let done =
        run_in(&folder, "contest play --text --config config.json --level busy", "r2\nnext\n");
    assert!(done.out.contains("@+$.f") && done.out.contains("@.$.."), "{done:?}");
    assert!(done.out.contains("You won! That took 2 turns") && done.status == Some(0));
}

#[test]
fn the_walls_of_a_configs_maze_can_be_named() {
    let config = r#"{"tiles": [{"id": "grass", "mapCharacter": "G", "priority": 4}],
                     "levels": [{"id": "a", "file": "maze", "initialfuel": 9}]}"#;
    let folder = folder_with(&[("c", config), ("maze", "XXXX\nS.XE\nX...")]);

    let done = run_in(&folder, "contest play --text --config c", "");
    assert_refused(&done, "--wall");
    let done = run_in(&folder, "contest play --text --config c --wall X", "r d r2 u\n");
    assert!(done.out.contains("@.#$") && done.out.contains("You won!"), "{done:?}");
}

#[test]
fn bad_arguments_are_named() {
    for (flags, cause) in [
        ("--against nobody", "there is no bot \"nobody\""),
        ("--level moon", "there is no level \"moon\""),
        ("--wall X", "--wall needs a --config"),
        ("--seed -1", "a whole number from 0 to"),
        ("--against greedy --level meadow", "cannot be used with"),
    ] {
        assert_refused(&gridquest(&format!("contest play --text {flags}"), b""), cause);
    }
}

#[test]
fn a_replay_with_no_input_shows_its_end_and_the_bots_standard_error() {
    let folder = tempfile::tempdir().unwrap();
    let game = play_match(&Arena::parse("1.n.2").unwrap(), [&mut Greedy, &mut Idle]);
    let mut replay = Replay::new(game, ["ant", "bee"]);
    replay.logs[1].push("zzz".to_string());
    fs::write(folder.path().join("final"), replay.to_string()).unwrap();

    let done = run_in(&folder, "contest replay final --text", "");
    assert!(done.status == Some(0) && done.out.contains("ant won!"), "{done:?}");
    assert!(done.out.ends_with("The last of bee's standard error:\n  zzz\n"));
    if cfg!(target_os = "linux") {
        assert_eq!(run_in(&folder, "contest replay final", "").out, done.out);
    }

    fs::write(folder.path().join("final"), replay.to_string().replace("right", "fly")).unwrap();
    let done = run_in(&folder, "contest replay final --text", "");
    assert_refused(&done, "\"fly\" is not an order");
}
