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
fn a_map_that_could_mean_something_else_says_how_it_was_read() {
    for (text, rows, note) in [
        ("GGB\n#GG\nGGG", "GGB/GGG", "line 2: this line is read as a comment"),
        ("G,G,B\n#,G,G\nG,G,G", "GGB/GGG", "line 2: this line is read as a comment"),
        ("#REF!,0\n0,1\n0,0", "GB/GG", "line 1: this line is read as a comment"),
        ("```text\n.#\n..\n```", "GB/GG", "line 4: \"```\" is read as a caption"),
        ("0.00e+00 1.00e+00\n0.00e+00 0.00e+00", "GB/GG", "1 is read as a wall"),
        ("Town\nGGBG\nRGGG", "GGBG/RGGG", "line 1: \"Town\" is read as a title"),
        ("Level 2,,\n,,\nG,G,B\nR,G,G", "GGB/RGG", "line 1: \"Level 2\" is read as a title"),
        (
            "#.#\n..#\nDrawn on Monday",
            "BGB/GGB",
            "line 3: \"Drawn on Monday\" is read as a caption",
        ),
        ("G,B\n,\nG,G", "GB/GG", "line 2: the rows with only empty fields are left out"),
        ("0 1 0\n0 0 1", "GBG/GGB", "1 is read as a wall, and 0 as open"),
        ("array([[0., 1., 0.],\n  [0., 0., 1.]])", "GBG/GGB", "--wall 0"),
        (",0,1,2\n0,0,1,0\n1,0,0,1", "GBG/GGB", "the first column is read as the numbers"),
        (
            "V1,V2,V3\nFALSE,TRUE,FALSE\nFALSE,FALSE,TRUE",
            "GBG/GGB",
            "line 1: this line is read as a header",
        ),
        ("{\"grid\": [[0, 1]],\n \"start\": [0, 0]}", "GB", "line 1: the list that ends here"),
        ("+--+\n|  \n+--+", "BBBB/BGGG/BBBB", "each character as one cell"),
        ("#.#\n\n#.#", "BGB/GGG/BGB", "line 2: an empty line inside the maze"),
        ("#.#\n\n..#\n\n#.#", "BGB/GGB/BGB", "line 2: every second line is empty"),
        ("  ###\n  ..#\n  ###", "BBB/GGB/BBB", "the spaces beside the maze are left out"),
        ("# # #\n#   #\n#   #", "BBB/BGB/BGB", "every second character"),
    ] {
        let (letters, notes) = read(text, "");
        assert!(letters == rows && notes.contains(note), "{text:?}\n{letters}\n{notes}");
    }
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
        ("Sabq\nazzE", "z", "GGGG/GBBG"),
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
fn a_maze_has_a_start_and_a_goal_where_it_marks_just_one() {
    let at = |x, y| Some(Point::new(x, y));
    for (text, ends) in [
        ("####\n#S.E", (at(1, 1), at(3, 1))),
        ("###\n# A\nB\n###", (at(2, 1), at(0, 2))),
        ("%%%%\n%. P", (at(3, 1), at(1, 1))),
        ("%%%%%\nPG.G.", (at(0, 1), None)),
        ("S#S\n..E", (None, at(2, 1))),
        ("S,1,0\n0,0,G", (at(0, 0), at(2, 1))),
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
        "[[0, 1],\n [0, 0",
        "[[0, 1], 7]",
        "type hex\nheight 1",
        &wide,
        &high,
        &"\n.".repeat(200_000),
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
