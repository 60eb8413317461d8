//! Maps of every kind, as people save them.

use gridquest::coordinates::{Point, Size};
use gridquest::quest::{Map, Tiles};
use gridquest::search::movingai::parse_scenarios;
use proptest::prelude::*;

use crate::seeded;

/// Reads a map with these walls, or with its own if there are none.
fn parse(text: &str, walls: &str) -> Result<Map, String> {
    let mut tiles = Tiles::default();
    if !walls.is_empty() {
        tiles.set_walls(walls);
    }
    Map::parse(text, &tiles).map_err(|error| error.to_string())
}

/// The map's letters with a `/` between the rows, and its notes.
fn read(text: &str, walls: &str) -> (String, String) {
    let map = parse(text, walls).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let notes = map.notes().iter().map(|note| format!("{note}\n")).collect();
    (map.to_string().trim_end().replace('\n', "/"), notes)
}

#[test]
fn a_map_that_can_mean_only_one_thing_gets_no_note() {
    for text in [
        "# A yard\n#############\nBBBB\nGGBG\nBGGG",
        "# a, b, c\n# 1, 2, 3\n# . . . . . . . . . . . . . . . .\nBBBB\nGGBG\nBGGG",
        "####\n..#.\n#...",
        "%%%%\nP %\n%o.G",
        "████\nA █\n█  B",
        "B,B,B,B\r\nG,G,B,G\r\nB,G,G,G\r\n",
        "sep=;\n;;;;;\n;B;B;B;B;\n;G;G;B;G;\n;B;G;G;G;\n;;;;;",
        "#,#,#,#\n,,#,\n#,,,",
        "\"####\"\n\"  # \"\n\"#   \"",
        "3 4\n####\n..#.\n#...",
        "maze = [\n  '####',  # the top\n  \"  # \",\n  '#   ',\n]",
        "['#', '#', '#', '#']\n[' ', ' ', '#', ' ']\n['#', ' ', ' ', ' ']",
        "type octile\nheight 3\nwidth 4\nmap\n@@@@\nES@E\n@...",
    ] {
        assert_eq!(read(text, ""), ("BBBB/GGBG/BGGG".into(), String::new()), "{text:?}");
    }
}

#[test]
fn what_is_left_out_or_assumed_gets_a_note() {
    for (text, rows, note) in [
        ("GGB\n###\nGGG", "GGB/GGG", "line 2 is read as a comment"),
        ("```text\n.#\n..\n```", "GB/GG", "no part of the grid: line 4, \"```\""),
        ("0.00e+00 1.00e+00\n0.00e+00 0.00e+00", "GB/GG", "1 is read as a wall"),
        ("Old town\nGGBG\nRGGG", "GGBG/RGGG", "line 1, \"Old town\""),
        ("Level 2,,\n,,\nG,G,B\nR,G,G", "GGB/RGG", "line 1, \"Level 2,,\""),
        ("#.#\n..#\nDrawn on Monday\nin ink", "BGB/GGB", "lines 3 to 4"),
        ("2 3\n0 0\n1 1\n0 1 0\n0 0 1", "GBG/GGB", "lines 2 to 3"),
        ("0 1 0\n0 0 1", "GBG/GGB", "1 is read as a wall, and 0 as open"),
        ("array([[0., 1., 0.],\n  [0., 0., 1.]])", "GBG/GGB", "--wall 0"),
        (",0,1,2\n0,0,1,0\n1,0,0,1", "GBG/GGB", "line 1 and the first column are left out"),
        ("V1,V2,V3\nFALSE,TRUE,FALSE\nFALSE,FALSE,TRUE", "GBG/GGB", "line 1 is left out"),
        (
            "{\"grid\": [[0, 1], [0, 0]],\n \"name\": \"pond\"}",
            "GB/GG",
            "only the list from line 1",
        ),
        ("+--+\n|   \n+--+", "BBBB/BGGG/BBBB", "each character as one cell"),
        ("  ###\n  . #\n  ###", "BBB/GGB/BBB", "the blanks round the maze are left out"),
        ("# # #\n#   #\n#   #", "BBB/BGB/BGB", "every second character"),
    ] {
        let (letters, notes) = read(text, "");
        assert!(letters == rows && notes.contains(note), "{text:?}\n{letters}\n{notes}");
    }
}

#[test]
fn lines_of_numbers_never_become_rows_whatever_the_walls() {
    let (letters, notes) = read("3\n7 2 -1 8\n0 4 9\n@@@@\n@  @\n@ @@\n@@@@", "@");
    assert_eq!(letters, "BBBB/BGGB/BGBB/BBBB");
    assert_eq!(notes, "left out, as no part of the grid: lines 1 to 3\n");
    assert_eq!(read("3\n4\n@@@@\n@  @\n@@@@", "@"), ("BBBB/BGGB/BBBB".into(), String::new()));
}

#[test]
fn a_damaged_map_is_refused_at_the_damage() {
    for (text, walls, place) in [
        ("4 2\nGGB\nGGG", "", "line 1, column 1: the size is 4 × 2, but the grid is 3 × 2"),
        ("3\n3\n#.#\n..#", "#", "line 1"),
        ("QQZQ\nGGGG\nGBBG", "", "line 1"),
        ("QQZQ\nGGGG\nGBBG", "B", "line 1"),
        ("BBBB!\nGGGG\nGBBG", "", "line 1"),
        ("#### is the top of it\n#..#\n####", "", "line 1"),
        ("0,1,0\n0,0,0\n0,1", "", "line 3"),
        ("0,1\n#REF!,0\n0,0", "1", "line 2, column 1: #REF!"),
        ("#BEZUG!;G\nG;B\nG;G", "", "line 1"),
        ("####\n#..#\nB\n####", "", "line 3"),
        ("GGB\n#GG\nGGG", "", "line 2"),
        ("#####\n#   #\n#  #\n#####", "", "line 3"),
        ("#.#\n..#\n\n#.#\n#..", "", "line 3"),
        ("G,B\n,\nG,G", "", "line 2"),
        ("[[0, 1], [0, 0]]\nsolution = [[0, 0], [1, 0]]", "", "line 1"),
        ("####\n#--#\n####", "", "line 2"),
        ("0 1 1 1\n1 1 0 1\n2 1 0 1\n3 1 1 1", "1", "line 1, column 1: the first column"),
    ] {
        let error = parse(text, walls).map(|map| map.to_string()).expect_err(text);
        assert!(error.starts_with(place), "{text:?}: {error}");
    }
}

#[test]
fn a_cell_of_a_table_may_have_several_characters() {
    for (text, walls) in [
        ("-1,395,-1\n3,-1,395", "395"),
        ("-1,40,4,\n0,-1,7", "40,7"),
        ("0.00 1.00 0.00\n0.0 -0 1e0", ""),
        ("0,00;1,00;0,00\n0,00;0,00;1,00", ""),
        ("0,1,0\n0,0,1", "1.0"),
        ("2.50\t255.0\t2.5\n2.5\t2.5\t255", "255"),
        ("floor,wall,floor\nfloor,floor,wall", "wall"),
    ] {
        assert_eq!(read(text, walls).0, "GBG/GGB", "{text:?}");
    }
    for text in ["-1,395\n-1,-1", "314\n159"] {
        let error = parse(text, "").unwrap_err();
        assert!(error.contains("--wall") && error.contains("--cost"), "{error}");
    }
}

#[test]
fn a_drawing_with_corridors_between_its_lines_is_refused_as_that() {
    for (text, walls) in [
        ("╶─┬───┐\n╷ └─╴ │\n└─────╴", ""),
        ("┌─┬─┐\n│ ╵ │\n└───┘", "─│┌┐└┘┬╵"),
        (" _____\n|_  | |\n|___ _|", ""),
        (" _____\n|_  | |\n|___ _|", "_|"),
        ("█▀▀▀█\n█▄▄ █", ""),
    ] {
        assert!(parse(text, walls).unwrap_err().contains("between its lines"), "{text}");
    }
    assert_eq!(read("┌─┬─┐\n│   │\n└─┴─┘", "").0, "BBBBB/BGGGB/BBBBB");
}

#[test]
fn named_walls_are_the_only_walls_on_every_kind_of_map() {
    for (text, walls, rows) in [
        ("*#*\n? ~", "*~", "BGB/GGB"),
        ("GGB\n#GG", "#", "GGG/BGG"),
        ("# A comment\nGMB\nGrG", "R", "GMG/GBG"),
        ("0 1 1\n1 1 0", "0", "BGG/GGB"),
        ("2,1,0\n3,0,0", "1,3", "GBG/BGG"),
        ("111\n1 1", "1", "BBB/BGB"),
        ("Saaa\nazza", "z", "GGGG/GBBG"),
        ("type octile\nheight 1\nwidth 3\nmap\n@T?", "T", "GBG"),
    ] {
        assert_eq!(read(text, walls).0, rows, "{text:?}");
    }
    assert_eq!(read(".#.", "X").1, "no cell is one of \"X\", so none is a wall\n");
}

#[test]
fn a_maze_with_unknown_walls_is_refused_with_the_flag_that_reads_it() {
    for maze in ["####\n#S.E\n####", "#S###\n#   #\n###E#", "###\n# #\n###", "A.#\n#.B", "G #\n# S"]
    {
        for wall in ["X", "*", "@"] {
            let text = maze.replace('#', wall);
            let error = parse(&text, "").unwrap_err();
            assert!(error.contains("--wall"), "{text:?}: {error}");
            assert_eq!(read(&text, wall).0, read(maze, "").0);
        }
    }
}

#[test]
fn a_maze_has_the_ends_that_it_marks_or_else_its_two_gaps() {
    let at = |x, y| Some(Point::new(x, y));
    for (text, ends) in [
        ("####\n#S.E", (at(1, 1), at(3, 1))),
        ("###\n# A\nB\n###", (at(2, 1), at(0, 2))),
        ("%%%%\n%. P", (at(3, 1), at(1, 1))),
        ("%%%%%\nPG.G.", (at(0, 1), None)),
        ("S#S\n..E", (None, at(2, 1))),
        ("S,1,0\n0,0,G", (at(0, 0), at(2, 1))),
        ("####\n#...\n...#\n####", (at(3, 1), at(0, 2))),
        ("#   ###\n#     #\n##### #", (at(2, 0), at(5, 2))),
        ("1,0,1\n1,0,1\n1,0,1", (at(1, 0), at(1, 2))),
        ("#.##\n#...\n#.##", (None, None)),
        ("#.##\n#.S#\n#.##", (at(2, 1), None)),
        ("..#..\n.....\n..#..", (None, None)),
    ] {
        let map = parse(text, "").unwrap();
        assert_eq!((map.is_maze(), (map.start(), map.goal())), (true, ends), "{text:?}");
    }
}

#[test]
fn what_cannot_be_read_for_sure_is_refused_with_its_place() {
    let (wide, high) = (".#".repeat(2049), ".#\n".repeat(4097));
    let texts = [
        "Dear reader,\nthis is no map.\n1\nYours truly",
        "*****\n*S.E*",
        "###\n#x.",
        "###\n#\t.#\n#..",
        "GQG\nGGG",
        "0,1,0\n0,1,2\n0,0,0",
        "0,1,0\n0,10,0\n0,0,0",
        "0,N/A,0\n0,1,0\n0,0,0",
        "0 255 0\n0 0 255",
        "G,B,G\nG,,G",
        ",G,B\nG,B,",
        "[[0, 1],\n [0]]",
        "[[0, 1],\n [0",
        "[[0, 1], 7]",
        "type hex\nheight 1",
        &wide,
        &high,
        &"\n.".repeat(200_000),
        &".".repeat(200_001),
    ];
    let errors = texts.map(|text| parse(text, "").unwrap_err() + "\n").concat();
    insta::with_settings!({omit_expression => true}, { insta::assert_snapshot!("refusals", errors) });
}

#[test]
fn a_scenario_may_have_more_columns_and_numbers_in_its_name() {
    for line in ["0 a.map 5 5 1 2 3 4 4.5 7 x", "0\troom 5\t5\t5\t1\t2\t3\t4\t4.5\t9"] {
        let read = parse_scenarios(&format!("version 1\n{line}"), Size::new(5, 5)).unwrap()[0];
        assert_eq!((read.start, read.goal, read.length), (Point::new(1, 2), Point::new(3, 4), 4.5));
    }
}

/// Rows of walls, with one in two opposite corners and an open cell between.
fn grids() -> impl Strategy<Value = Vec<Vec<bool>>> {
    let rows = |width| prop::collection::vec(prop::collection::vec(any::<bool>(), width), 2..9);
    (3..9_usize).prop_flat_map(rows).prop_map(|mut rows| {
        let (right, bottom) = (rows[0].len() - 1, rows.len() - 1);
        (rows[0][0], rows[0][1], rows[bottom][right]) = (true, false, true);
        rows
    })
}

proptest! {
    #![proptest_config(seeded::cases(60))]

    #[test]
    fn any_grid_comes_back_from_every_spelling(grid in grids()) {
        let write = |[open, wall]: [&str; 2], between: &str, after_row: &str| {
            let mark = |&is_wall: &bool| if is_wall { wall } else { open };
            let row = |row: &Vec<bool>| row.iter().map(mark).collect::<Vec<_>>().join(between);
            grid.iter().map(row).collect::<Vec<_>>().join(after_row)
        };
        let expected = write(["G", "B"], "", "/");
        for (marks, walls) in [
            (["G", "B"], ""),
            (["0", "1"], ""),
            (["1", "0"], "0"),
            ([".", "#"], ""),
            ([" ", "%"], ""),
            ([" ", "█"], ""),
            (["~", "X"], "X"),
        ] {
            let quoted = marks.map(|mark| format!("\"{mark}\""));
            let quoted = [quoted[0].as_str(), quoted[1].as_str()];
            for text in [
                write(marks, "", "\n"),
                write(marks, ",", "\r\n"),
                write(marks, "\t", "\n"),
                format!("sep=;\n;;\n;{};\n;;", write(quoted, ";", ";\n;")),
                format!("Our winding old town\n\n{}", write(marks, "", "\n")),
                format!("[[{}]]", write(quoted, ", ", "], [")),
                format!("rows = [\n  '{}',\n]", write(marks, "", "',\n  '")),
            ] {
                // Round a maze of blanks, a margin of them is refused.
                let has_margin = text.starts_with("sep") && marks[0] == " ";
                if has_margin && parse(&text, walls).is_err_and(|error| error.contains("margin")) {
                    continue;
                }
                let (letters, notes) = read(&text, walls);
                // By chance, a maze of spaces may look as if it had one after each cell.
                let is_in_doubt = marks[0] == " " && notes.contains("every second character");
                prop_assert!(letters == expected || is_in_doubt, "{text:?}\n{letters}\n{notes}");
            }
        }
    }

    #[test]
    fn any_text_gives_a_map_or_a_printable_error(text in "[GB01#.Sé ,;|\\[\\]\"\t\n\n\x1b]{0,20}") {
        let (error, notes) = match parse(&text, "") {
            Ok(map) => (String::new(), map.notes().iter().map(ToString::to_string).collect()),
            Err(error) => (error, String::new()),
        };
        prop_assert!(!(error + &notes).contains(char::is_control));
    }
}
