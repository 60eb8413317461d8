//! Mazes, tables and pictures, through the commands that read a map.

use std::io::Cursor;

use image::{DynamicImage, ImageOutputFormat, Rgba, RgbaImage};
use serde_json::json;

use crate::command::{Done, gridquest};
use crate::helpers::{answer, assert_refused, folder_with, run_in};

/// From S to E takes 7 moves.
const MAZE: &str = "#######\n#S#...#\n#...#E#\n#######\n";

fn solve(flags: &str, map: impl AsRef<[u8]>) -> Done {
    gridquest(&format!("solve --json --map - {flags}"), map.as_ref())
}

/// Runs the command in a folder that holds these files.
fn run(arguments: &str, files: &[(&str, &[u8])]) -> Done {
    run_in(&folder_with(files), arguments, "")
}

fn picture(wall: [u8; 4], open: [u8; 4]) -> DynamicImage {
    let pixel = |x, y| if MAZE.as_bytes()[(8 * y + x) as usize] == b'#' { wall } else { open };
    RgbaImage::from_fn(7, 4, |x, y| Rgba(pixel(x, y))).into()
}

fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, ImageOutputFormat::Png).unwrap();
    bytes.into_inner()
}

fn digits() -> String {
    MAZE.replace('#', "1,").replace(['S', '.', 'E'], "0,").replace(",\n", "\r\n")
}

#[test]
fn a_maze_is_solved_between_its_own_ends_unless_others_are_given() {
    for maze in [MAZE.to_string(), MAZE.replace('#', "%").replace('.', " ")] {
        let done = solve("", &maze);
        assert_eq!((&answer(&done)["length"], done.err.as_str()), (&json!(7), ""));
        assert_eq!(answer(&solve("1 1 1 2", &maze))["length"], 1);
    }
    assert_eq!(answer(&solve("--wall *", MAZE.replace('#', "*")))["length"], 7);

    let done = solve("", MAZE.replace('E', "."));
    assert_refused(&done, "marks no single goal");
}

#[test]
fn a_maze_can_be_played_and_has_fuel_enough() {
    let folder = folder_with(&[("m", MAZE.replace('#', "*"))]);
    let done = run_in(&folder, "quest --text --map m --wall *", "d r2 u r2 d\n");
    assert!(done.out.contains("You win!"), "{done:?}");
}

#[test]
fn a_table_of_digits_says_which_is_the_wall_and_how_to_swap_them() {
    let done = solve("1 1 5 2", digits());
    assert!(answer(&done)["length"] == 7 && done.err.contains("1 is read as a wall"), "{done:?}");

    let swapped = digits().replace('1', "x").replace('0', "1").replace('x', "0");
    let done = solve("1 1 5 2", &swapped);
    assert!(done.status == Some(1) && done.err.contains("--wall 0"), "{done:?}");
    let done = solve("1 1 5 2 --wall 0", &swapped);
    assert_eq!((&answer(&done)["length"], done.err.as_str()), (&json!(7), ""));
}

#[test]
fn a_dark_pixel_is_a_wall_in_every_kind_of_png() {
    let (black, white) = ([0, 0, 0, 255], [255; 4]);
    let clean = picture(black, white);
    for (bytes, flags, has_note) in [
        (png(clean.to_luma8()), "", false),
        (png(clean.to_luma16()), "", false),
        (png(clean.to_rgba16()), "", false),
        (png(picture(black, [0; 4])), "", true),
        (png(picture([20, 20, 160, 255], [200, 200, 190, 255]).to_rgb8()), "", true),
        (png(picture(white, black)), "--wall 0", false),
    ] {
        let done = solve(&format!("1 1 5 2 {flags}"), bytes);
        assert!(answer(&done)["length"] == 7 && done.err.is_empty() != has_note, "{done:?}");
    }
}

#[test]
fn a_few_pixels_of_a_strong_colour_are_open_ground() {
    let (black, white, navy) = ([0, 0, 0, 255], [255; 4], [20, 20, 160, 255]);
    let (red, green) = (Rgba([255, 0, 0, 255]), Rgba([0, 128, 0, 255]));
    for (wall, open, flags) in [(black, white, ""), (navy, white, ""), (white, black, "--wall 0")] {
        let mut marked = picture(wall, open).to_rgba8();
        (marked[(1, 1)], marked[(5, 2)]) = (red, green);
        assert_eq!(answer(&solve(&format!("1 1 5 2 {flags}"), png(marked)))["length"], 7);
    }
    let mut flooded = picture(black, white).to_rgba8();
    (1..6).for_each(|x| flooded[(x, 1)] = Rgba(navy));
    assert_refused(&solve("1 1 5 2", png(flooded)), "too much to be a mark");
}

#[test]
fn bmp_and_pgm_are_read_and_any_other_picture_is_refused_as_one() {
    let mut bmp = Cursor::new(Vec::new());
    let grey = picture([0, 0, 0, 255], [255; 4]).to_luma8();
    grey.write_to(&mut bmp, ImageOutputFormat::Bmp).unwrap();
    let binary = [b"P5\n7 4\n255\n", &grey.as_raw()[..]].concat();
    let plain = format!("P1\n# by hand\n7 4\n{}", digits().replace(',', " "));
    for bytes in [bmp.into_inner(), binary, plain.into()] {
        assert_eq!(answer(&solve("1 1 5 2", bytes))["length"], 7);
    }
    for bytes in [&b"GIF89a\x07\0\x04\0"[..], b"\xff\xd8\xff\xe0\0\x10JFIF", b"<svg></svg>"] {
        assert_refused(&solve("1 1 5 2", bytes), "Save a picture as PNG, BMP or PGM");
    }
    assert_eq!(answer(&solve("1 0 2 0", "BMG"))["length"], 1, "a map may start as a BMP does");
}

#[test]
fn a_picture_that_claims_a_huge_size_is_refused_by_its_header() {
    // With its pixels cut off, only the header can have told the size.
    for bytes in [&png(image::GrayImage::new(100_000, 1))[..45], b"P5 100000 100000 255 "] {
        assert_refused(&solve("", bytes), "limit of 4096 pixels a side");
    }
}

#[test]
fn only_a_quest_map_falls_back_on_the_ends_of_the_level() {
    let field = |mark: &str| format!("{}\n", mark.repeat(20)).repeat(20);
    assert_eq!(answer(&solve("", field("G")))["start"], json!([1, 13]));
    let moving_ai = format!("type octile\nheight 20\nwidth 20\nmap\n{}", field("."));
    for map in [field("."), field("0"), moving_ai] {
        assert_refused(&solve("", &map), "no single start (S, A or P). Give STARTX");
        assert_refused(&gridquest("quest --text --map -", map.as_bytes()), "--start X,Y");
    }
    let two_gaps = answer(&solve("", "#.###\n#...#\n###.#"));
    assert_eq!((&two_gaps["start"], &two_gaps["end"]), (&json!([1, 0]), &json!([3, 2])));
}

#[test]
fn each_wall_flag_names_whole_cells_of_a_table() {
    let table = "-1,12,-1\n-1,13,-1\n-1,1213,-1";
    assert_eq!(answer(&solve("0 0 2 0 --wall 12 --wall 13", table))["length"], 6);
}

#[test]
fn bench_reads_a_maze_too() {
    let files = [("m", digits().into_bytes()), ("s", b"version 1\n0 m 7 4 1 1 5 2 7".into())];
    let files = files.each_ref().map(|(name, bytes)| (*name, &bytes[..]));
    let done = run("bench m s --algorithm bfs --json", &files);
    assert!(answer(&done)[0]["sum_of_lengths"] == 7 && done.err.contains("m: 1 is read as a wall"));
}

/// A config with a tile `é` and a wall `è`, and one level with these keys.
fn config(level: &str) -> Vec<u8> {
    let tiles = r#"[{"id": "grass", "mapCharacter": "é", "priority": 2},
                    {"id": "hedge", "mapCharacter": "è", "priority": 1}]"#;
    let text =
        format!(r#"{{"tiles": {tiles}, "levels": [{{"id": "a", "initialfuel": 9, {level}}}]}}"#);
    text.into()
}

#[test]
fn bytes_that_are_not_utf8_do_harm_only_in_a_cell_or_a_name() {
    let config = config(r#""file": ".\\m", "startX": 0, "startY": 0, "endX": 2, "endY": 0"#);
    let latin = |text: &str| text.chars().map(|letter| letter as u8).collect::<Vec<_>>();
    let run = |config, map| run("solve --json --config c", &[("c", config), ("m", map)]);
    let (map, latin_config) = ("éèé\nééé", latin(str::from_utf8(&config).unwrap()));
    let (latin_map, commented) = (latin(map), [&latin("# Forêt\n"), map.as_bytes()].concat());
    assert_eq!(answer(&run(&config, &commented))["length"], 4);
    assert_refused(&run(&config, &latin_map), "m:1:1: the file is not in UTF-8");
    assert_refused(&run(&latin_config, map.as_bytes()), "mapCharacter: the file is not in UTF-8");
    assert_refused(&solve("0 0 1 0", b"G\0G\0"), "text as UTF-8");
}

#[test]
fn a_level_of_a_config_may_be_a_maze_with_its_own_ends() {
    let (config, maze) =
        (config(r#""file": "m""#), format!("My old maze\n{}", MAZE.replace('#', "*")));
    let done = run("solve --json --config c --wall *", &[("c", &config), ("m", maze.as_bytes())]);
    assert!(answer(&done)["length"] == 7 && done.err.contains("line 1, \"My old maze\""));
}

#[test]
fn a_comment_or_a_single_backslash_in_a_config_is_named() {
    for (level, cause) in [
        (r#""file": "maps\north.map""#, "levels[0].file: a single backslash"),
        (r#""file": "maps\lake.map""#, "a single backslash"),
        (r#""file": "C:\Users\me\a.map""#, "a single backslash"),
        (r#""file": "m" /* mine */"#, "a comment is not allowed"),
        ("// mine\n", "a comment is not allowed"),
    ] {
        assert_refused(&run("solve --config c", &[("c", &config(level))]), cause);
    }
}
