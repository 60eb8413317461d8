//! Maps and configs as people really save them, through `gridquest solve` and `gridquest quest`.

use std::fs;

use crate::command::{Done, gridquest};
use crate::helpers::{answer, folder_with, run_in};
use gridquest::quest::{Game, Level, Screen, Tiles};
use gridquest::window::{Colour, Frame, Rect, Shape};
use serde_json::{Value, json};
use tempfile::TempDir;

const MAP: &str = "# A hook\nGBG\nGRG\nGGG\n";

fn config() -> Value {
    let tile = |id: &str, letter: &str, priority: u8| json!({ "id": id, "mapCharacter": letter, "priority": priority, "filename": format!("{id}.png") });
    let level = |id: &str, end_y: u8| {
        json!({ "id": id, "file": "maps/a.map", "width": 3, "height": 3, "initialfuel": 5,
                "startX": 0, "startY": 0, "endX": 2, "endY": end_y, "music": "none" })
    };
    let tiles = [
        tile("grass", "G", 4),
        tile("hedge", "B", 1),
        tile("brickred", "R", 1),
        tile("rightarrow", "r", 2),
    ];
    json!({ "tileSize": 32, "tiles": tiles, "levels": [level("far", 0), level("near", 2)] })
}

/// A folder with `game/config.json` and `game/maps/a.map`.
fn folder(config: &Value, map: impl AsRef<[u8]>) -> TempDir {
    let config = config.to_string();
    folder_with(&[("game/config.json", config.as_bytes()), ("game/maps/a.map", map.as_ref())])
}

fn run(folder: &TempDir, arguments: &str) -> Done {
    let mut done = run_in(folder, arguments, "");
    done.err = done.err.replace("game\\", "game/");
    done
}

fn solve_map(map: impl AsRef<[u8]>) -> Done {
    run(&folder(&config(), map), "solve 0 0 2 0 --json --map game/maps/a.map")
}

fn refusal(done: Done) -> String {
    assert_eq!((done.status, done.out.as_str()), (Some(2), ""), "{}", done.err);
    done.err
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let utf16 = format!("\u{feff}{}", MAP.replace('\n', "\r\n"));
    let clean = solve_map(MAP);
    assert_eq!(answer(&clean)["length"], 6);
    for saved in [
        MAP.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{MAP}").into_bytes(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        utf16.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        MAP.replace('\n', " \t\n\n  ").into_bytes(),
        MAP.to_lowercase().into_bytes(),
        MAP.trim_end().into(),
    ] {
        assert_eq!(solve_map(saved).out, clean.out);
    }
    assert_eq!(gridquest("solve 0 0 2 0 --json --map -", MAP.as_bytes()).out, clean.out);
}

#[test]
fn a_bad_map_is_refused_with_its_place() {
    let (wide, high) = ("G".repeat(4097), "G\n".repeat(4097));
    let maps =
        ["# Pond\nGGG\n\n GQG", "GGG\nGG", "GGG\nGGGG", "G\x1b[2J", "# Nothing", &wide, &high];
    insta::assert_snapshot!(maps.map(|map| refusal(solve_map(map))).concat());
}

#[test]
fn a_huge_file_is_refused() {
    let folder = folder(&config(), "");
    fs::File::create(folder.path().join("huge.map")).unwrap().set_len(41 << 20).unwrap();
    assert!(refusal(run(&folder, "solve --map huge.map")).contains("larger than the limit"));
}

#[test]
fn a_config_sets_the_levels_and_what_each_letter_means() {
    let length = |map: &str, flags: &str| {
        let done =
            run(&folder(&config(), map), &format!("solve --json --config game/config.json{flags}"));
        answer(&done)["length"].clone()
    };
    assert_eq!(length(MAP, ""), 6);
    assert_eq!(length(MAP, " --level near"), 4);
    assert_eq!(length(MAP, " --level 2"), 4);
    // Here r has a meaning of its own, and is no wall.
    assert_eq!(length(&MAP.to_lowercase(), ""), 4);
    assert_eq!(length(&MAP.to_lowercase(), " --map game/maps/a.map"), 4);
}

#[test]
fn a_wrong_config_is_refused_with_its_key() {
    let mut errors = String::new();
    for (key, value) in [
        ("", json!([])),
        ("/tileSize", json!(0)),
        ("/tiles", Value::Null),
        ("/tiles/1", json!("B")),
        ("/tiles/1/mapCharacter", json!("BB")),
        ("/tiles/1/mapCharacter", json!("G")),
        ("/tiles/1/mapCharacter", json!("H")),
        ("/tiles/1/priority", json!("\x1b[2J")),
        ("/levels", json!([])),
        ("/levels/1/id", json!("far")),
        ("/levels/1/file", json!("lost.map")),
        ("/levels/1/width", json!(20)),
        ("/levels/1/startX", json!(3)),
        ("/levels/1/endY", json!(-1)),
        ("/levels/1/initialfuel", json!(2.5)),
    ] {
        let mut config = config();
        *config.pointer_mut(key).unwrap() = value;
        errors += &refusal(run(&folder(&config, MAP), "solve --config game/config.json"));
    }
    errors += &refusal(gridquest("solve --config -", b"{\n  \"tiles\": [1,]\n}"));
    insta::assert_snapshot!(errors);
}

#[test]
fn a_picture_is_drawn_if_it_is_there_and_refused_if_it_is_bad() {
    let folder = folder(&config(), MAP);
    let file = folder.path().join("game/hedge.png");
    let load = || Level::load_config(&folder.path().join("game/config.json"), Tiles::clone);
    let hedges = || {
        let frame = Frame::new(Rect::new(0.0, 0.0, 900.0, 720.0), []);
        let picture = Screen::new(Game::new(load().unwrap()).unwrap()).frame(&frame);
        let is_hedge = |shape: &&Shape| matches!(shape, Shape::Image(_, image) if image.pixels().rows().eq([[Colour([1, 2, 3, 255]); 2]]));
        picture.shapes.iter().filter(is_hedge).count()
    };
    assert_eq!(hedges(), 0);
    image::RgbImage::from_pixel(2, 1, image::Rgb([1, 2, 3])).save(&file).unwrap();
    assert_eq!(hedges(), 1);

    // With its pixels cut off, only the header can have told the size.
    image::GrayImage::new(1025, 1).save(&file).unwrap();
    let bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..45]).unwrap();
    let error = load().unwrap_err().to_string();
    assert!(
        error.contains("tiles[1].filename: ") && error.contains("limit of 1024 pixels"),
        "{error}"
    );

    fs::write(&file, "not a picture").unwrap();
    assert!(load().unwrap_err().to_string().contains("Save a picture as PNG"));
}

#[test]
fn solve_draws_arrows_and_tells_of_the_fuel() {
    let done = gridquest("solve --level garden", b"");
    assert_eq!(done.status, Some(0));
    insta::assert_snapshot!("solve", done.out);

    let thirsty = gridquest("solve 1 1 17 13", b"");
    assert!(thirsty.out.ends_with("28 moves. The fuel, 20, is not enough: it is 8 short.\n"));
    assert_eq!(thirsty.status, Some(0));
}

#[test]
fn solve_says_why_there_is_no_path() {
    for (arguments, why) in [
        ("0 0 3 19", "the nut (3, 19) is on a wall"),
        ("3 19 0 0", "the start (3, 19) is on a wall"),
        ("--level vault", "walls cut the nut off from the squirrel"),
    ] {
        let done = gridquest(&format!("solve {arguments}"), b"");
        assert!(done.status == Some(1) && done.out.contains(why), "{done:?}");
        let json = answer(&gridquest(&format!("solve {arguments} --json"), b""));
        assert!(json["moves"].is_null() && json["length"].is_null() && json["reason"] == why);
    }
}

#[test]
fn solve_shrinks_a_large_map_to_fit_a_terminal() {
    let map = format!("{}\n", "G".repeat(600)).repeat(10);
    let done = gridquest("solve 0 0 599 0 --map -", map.as_bytes());
    assert!(done.out.starts_with(&format!("@{}$\n", "→".repeat(118))), "{}", done.out);
}

#[test]
fn wrong_arguments_are_named() {
    let errors = [
        "solve 1",
        "solve 1 1",
        "solve 1 1 17",
        "solve 1 1 17 13 2",
        "solve -1 1 17 13",
        "solve 1 1 20 0",
        "solve --level moon",
        "solve --algorithm bfs --diagonal",
        "solve --map -",
        "quest --text --map -",
        "quest --text --start 0,12",
        "quest --text --nut 3",
    ];
    insta::assert_snapshot!(errors.map(|line| refusal(gridquest(line, MAP.as_bytes()))).concat());
}

#[test]
fn the_flags_of_quest_change_the_level() {
    let done =
        gridquest("quest --text --level garden --start 0,0 --nut 2,0 --fuel 2", b"rr\nnext\n");
    assert!(done.out.contains("You win! The nut took 2 moves, with 0 fuel left."), "{done:?}");
    assert!(done.out.contains("Level castle.") && done.status == Some(0));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_console_takes_over() {
    for (arguments, words) in
        [("quest", "Which way?"), ("solve --window", "@→→→↑"), ("contest play", "ferret")]
    {
        let done = gridquest(arguments, b"");
        assert_eq!(done.status, Some(0), "{done:?}");
        assert!(done.out.contains(words) && done.err.contains("runs in the console"), "{done:?}");
    }
}

#[test]
fn every_algorithm_solves_a_moving_ai_map() {
    let map = b"type octile\r\nheight 3\r\nwidth 5\r\nmap\r\n.....\r\n.T...\r\n.....";
    let solve = |flags: &str| gridquest(&format!("solve 4 0 0 2 --map - {flags}"), map);
    for name in ["bfs", "astar", "fast", "PREPARED"] {
        assert_eq!(answer(&solve(&format!("--json --algorithm {name}")))["length"], 6);
    }
    let length = answer(&solve("--json --diagonal"))["length"].as_f64().unwrap();
    assert!((length - 4.83).abs() < 0.005);
    let drawn = solve("--diagonal").out;
    assert!(drawn.contains('↙') && drawn.contains("4 moves and a length of 4.83."), "{drawn}");
}
