//! `gridquest contest run` with the built-in bots. `tests/bots` has those that are programs.

use std::fs;

use gridquest::contest::{Arena, Game, Replay};
use gridquest::coordinates::Point;
use gridquest::quest::{Level, Tiles};
use serde_json::{Value, json};

use crate::command::gridquest;
use crate::helpers::{assert_refused, folder_with, run_in};

#[test]
fn the_table_ranks_the_bots_and_says_whether_the_lead_is_luck() {
    let done = gridquest("contest run idle random greedy champion --rounds 4 --seed 2", b"");
    insta::assert_snapshot!("table", done.out);
}

#[test]
fn a_seed_gives_the_same_standings_on_any_number_of_cores() {
    let run = |more| gridquest(&format!("contest run random random idle --json {more}"), b"").out;
    assert_eq!(run("--seed 1 --jobs 1"), run("--seed 1 --jobs 5"));
    let standings = |more| serde_json::from_str::<Value>(&run(more)).unwrap()["standings"].clone();
    assert_ne!(standings("--seed 1"), standings("--seed 2"));

    let json: Value = serde_json::from_str(&run("--seed 1")).unwrap();
    assert_eq!((&json["seed"], &json["matches"]), (&json!(1), &json!(60)));
    for row in json["standings"].as_array().unwrap() {
        let sum: u64 = ["wins", "draws", "losses"].iter().flat_map(|key| row[key].as_u64()).sum();
        assert_eq!((sum, &row["played"]), (40, &json!(40)));
    }
}

#[test]
fn in_a_round_every_pair_plays_one_arena_from_both_sides() {
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, "contest run idle random greedy --rounds 2 --replays all/new", "");

    let files = fs::read_dir(folder.path().join("all/new")).unwrap();
    let mut files: Vec<_> = files.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    assert!(files[0].ends_with("01-idle-vs-random.replay") && files.len() == 12);
    let replays: Vec<Replay> = files.iter().map(|file| Replay::load(file).unwrap()).collect();
    for round in replays.chunks(6) {
        assert!(round.iter().all(|replay| replay.game.arena() == round[0].game.arena()));
        let pairs = round.iter().map(|replay| replay.names.each_ref().map(|name| &name[..1]));
        assert_eq!(
            pairs.map(|pair| pair.concat()).collect::<Vec<_>>().join(" "),
            "ir ri ig gi rg gr"
        );
    }
    assert_ne!(replays[0].game.arena(), replays[6].game.arena());
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, cause) in [
        ("greedy", "2 values required"),
        ("greedy gredy", "there is no bot \"gredy\". A bot is idle, random, greedy, champion"),
        ("idle idle --rounds 0", "from 1 to 1000000"),
        ("idle idle --time NaN", "from 0.001 to 3600"),
        ("idle idle --time -1", "from 0.001 to 3600"),
        ("idle idle --csv --json", "cannot be used with"),
        ("idle idle --replays Cargo.toml", "Cargo.toml: cannot write there"),
    ] {
        assert_refused(&gridquest(&format!("contest run {arguments}"), b""), cause);
    }
}

#[test]
fn a_script_that_cannot_start_forfeits_or_is_refused_as_a_rival_with_the_cause() {
    for (script, cause) in [
        (&b"print('wait')\n"[..], "must start with a line such as #!"),
        (b"\xef\xbb\xbf#!/bin/sh\n", "no byte order mark"),
        (b"\xff\xfe#\0!\0", "in UTF-8"),
        (b"#!/no/such/shell -e\n", "interpreter \"/no/such/shell\", which is not found"),
        (b"#! /usr/bin/env no-such-shell\n", "interpreter \"no-such-shell\", which is not found"),
        (b"#!/usr/bin/env sh\r\n", "as on Windows"),
        (b"#!/usr/bin/env sh\n", "chmod +x"),
    ] {
        let folder = folder_with(&[("bot", script)]);
        let cause = if cfg!(windows) { "by a .bat file" } else { cause };
        assert_refused(&run_in(&folder, "contest play --text --against bot --trust", ""), cause);
        let done = run_in(&folder, "contest run idle bot --rounds 1 --trust", "");
        assert!(
            done.status == Some(0) && done.out.replace("\n  ", " ").contains(cause),
            "{done:?}"
        );
    }
}

#[test]
fn a_configs_characters_are_checked_for_the_contest_and_ignored_by_the_quest() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("config.json");
    fs::write(folder.path().join("a.map"), "GGBG").unwrap();
    let load = |start: usize, kind: &str, x: usize| {
        let tile =
            |letter, priority| json!({ "id": "", "mapCharacter": letter, "priority": priority });
        let level = json!({ "id": "a", "file": "a.map", "initialfuel": 7, "startX": start,
            "startY": 0, "endX": 3, "endY": 0,
            "characters": [{ "type": kind, "startX": x, "startY": 0 }] });
        let config = json!({ "tiles": [tile("G", 4), tile("B", 1)], "levels": [level] });
        fs::write(&file, config.to_string()).unwrap();
        assert!(Level::load_config(&file, Tiles::clone).is_ok());
        let arenas = Arena::load_config(&file, Tiles::clone).map_err(|error| error.to_string());
        arenas.map(|arenas| Game::new(&arenas[0].1))
    };
    let cell = [Point::new(1, 0)];
    assert_eq!(load(0, "healthpack", 1).unwrap().view(0).packs, cell);
    assert_eq!(load(0, "squareferret", 1).unwrap().view(0).ferrets, cell);
    for (error, cause) in [
        (
            load(0, "owl", 1),
            r#"[0].type: expected "squareferret" or "healthpack", but found "owl""#,
        ),
        (load(0, "healthpack", 2), "characters[0].startX: the healthpack at (2, 0) is on a wall"),
        (load(0, "healthpack", 4), "characters[0].startX: expected a whole number from 0 to 3"),
        (load(2, "healthpack", 1), "levels[0].startX: the squirrel at (2, 0) is on a wall"),
    ] {
        let error = error.unwrap_err();
        assert!(error.contains("config.json: levels[0].") && error.contains(cause), "{error}");
    }
}
