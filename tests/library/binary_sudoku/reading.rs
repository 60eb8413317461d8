//! Files and ids.

use gridquest::binary_sudoku::{Board, Id, PuzzleFile, Symbol};
use gridquest::coordinates::Point;
use proptest::prelude::*;

use super::{board, record, side};
use crate::seeded;

/// The first row is blank and the second ends in blanks, so trimming would destroy both.
const ROWS: [&str; 4] = ["....", "10..", ".1.0", "0..1"];

#[test]
fn every_spelling_reads_alike() {
    let expected = board(&ROWS.join("/"));
    for [one, zero] in [["1", "0"], ["X", "O"], ["x", "o"]] {
        for blank in [".", "-", "_", " ", "2", ""] {
            for between in ["", " ", "\t", ",", ";", ", "] {
                if blank.is_empty() && between.trim_matches(' ').is_empty() {
                    continue;
                }
                let spell = |mark| {
                    if mark == '1' {
                        one
                    } else if mark == '0' {
                        zero
                    } else {
                        blank
                    }
                };
                let rows = ROWS.map(|row| row.chars().map(spell).collect::<Vec<_>>().join(between));
                for (top, bar) in [("", ""), ("4\n", "|"), ("# A puzzle, 2 of 9.\n\n4 4\n", "")] {
                    let rows: String =
                        rows.iter().map(|row| format!("{bar}{row}{bar}\r\n")).collect();
                    let text = format!("{top}{rows}\n");
                    assert_eq!(read(&text).0, expected, "{text:?}");
                }
            }
        }
    }
}

#[test]
fn files_that_could_be_misread_are_read_as_they_are_meant() {
    for (text, rows) in [
        ("10\n01", "10/01"),
        ("2\n12\n22", "1./.."),
        ("2 2\n1 0", "../10"),
        ("1 0\n0 1\n", "10/01"),
        ("10 \n01 \n", "10/01"),
        ("1  0\n    \n    \n0  1", "1..0/..../..../0..1"),
        ("\"1\",\"\"\n,0", "1./.0"),
        ("sep=;\n1.0;\n;0.0", "1./.0"),
        ("1  \n 0 \n \n", "1./.0"),
        ("1;.;\n.;0;", "1./.0"),
        ("1. # the top\n.0\n  \n", "1./.0"),
    ] {
        assert_eq!(read(text).0, board(rows), "{text:?}");
    }
}

/// The puzzle in a text, and the notes on how it was read.
fn read(text: &str) -> (Board, String) {
    let file = PuzzleFile::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    (file.puzzle, file.notes.iter().map(|note| format!("{note}\n")).collect())
}

const PUZZLE: &str = "1..0/..../.1../0.0.";

#[test]
fn a_file_that_can_mean_only_one_thing_gets_no_note() {
    for text in [
        "1..0\n....\n.1..\n0.0.",
        "1220\n2222\n2122\n0202",
        "1..0/..../.1../0.0.",
        "1..0.....1..0.0.",
        "1,,,0,\n,,,,\n,1,,,\n0,,0,,\n,,,,\n,,,,",
        "4x4\n1??0\n????\n?1??\n0?0?",
        ",,,,,\n,1,.,.,0,\n,.,.,.,.,\n,.,1,.,.,\n,0,.,0,.,\n,,,,,",
        "+-+-+-+-+\n|1| | |0|\n| | | | |\n+-+-+-+-+\n| |1| | |\n|0| |0| |\n+-+-+-+-+",
        "# From the train\n\n4x4u:AcFcbb",
        "4u:AcFcbb # hard",
    ] {
        assert_eq!(read(text), (board(PUZZLE), String::new()), "{text:?}");
    }
}

#[test]
fn what_is_left_out_or_assumed_gets_a_note() {
    for (text, note) in [
        ("1XX0\nXXXX\nX1XX\n0X0X", "X is read as a blank"),
        ("1002\n0000\n0100\n2020", "0 is read as a blank, and 2 as 0"),
        ("1--2\n----\n-1--\n2-2-", "2 is read as 0"),
        ("1,#,#,0\n#,#,#,#\n#,1,#,#\n0,#,0,#", "# is read as a blank"),
        ("# Of hashes\n1##0\n####\n#1##\n0#0#", "# is read as a blank"),
        ("Week 12\n\n1..0\n....\n.1..\n0.0.", "no part of the grid: line 1, \"Week 12\""),
        ("Easy\n1..0\n....\n.1..\n0.0.", "line 1, \"Easy\""),
        ("2024-05-17\n1..0\n....\n.1..\n0.0.", "line 1"),
        ("Week 7,,,\n,,,\n1,,,0\n,,,\n,1,,\n0,,0,", "line 1"),
        ("A,B,C,D\n1,,,0\n,,,\n,1,,\n0,,0,", "line 1 is left out, as labels"),
        ("Week 12\n4u:AcFcbb", "only the id on line 2 is read"),
    ] {
        let (puzzle, notes) = read(text);
        assert!(puzzle == board(PUZZLE) && notes.contains(note), "{text:?}\n{puzzle}\n{notes}");
    }
}

#[test]
fn parsing_a_board_has_no_note_to_give_and_so_assumes_nothing() {
    for text in ["1XX0\nXXXX\nX1XX\n0X0X", "1002\n0000\n0100\n2020"] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(
            error.contains("read as a blank") && error.contains("PuzzleFile::parse"),
            "{error}"
        );
    }
    assert_eq!("Week 12\n1.\n..".parse::<Board>().unwrap(), board("1./.."));
}

#[test]
fn a_file_that_could_hold_either_of_two_puzzles_is_refused() {
    for (text, cause) in [
        ("1X\nXX", "could be a symbol or a blank"),
        ("1.\nX0", "could be a symbol or a blank"),
        ("1210\n2101\n1022\n0211", "whether 0 or 2 is the blank"),
        (",,,,,\n,1,,,0,\n,,,,,\n,,1,,,\n,0,,0,,\n,,,,,", "could be a margin"),
        ("1,,,#REF!\n,,,\n,1,,\n0,,0,", "#REF!"),
    ] {
        let error = PuzzleFile::parse(text).expect_err(text).to_string();
        assert!(error.contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn a_list_of_givens_is_refused_as_that() {
    for text in ["6\n0 3 1\n1 1 0\n4 5 0\n5 0 1", "x,y,symbol\n0,0,X\n1,0,O\n1,1,X\n3,2,X"] {
        let error = PuzzleFile::parse(text).expect_err(text).to_string();
        assert!(error.contains("a list of givens"), "{text:?}: {error}");
    }
}

#[test]
fn a_board_under_its_id_keeps_the_rules_of_that_id() {
    let allows = |text: &str| text.parse::<Board>().unwrap().allows_duplicates();
    assert!(allows("# Unfinished: 2x2:Ad\n10\n.."));
    assert!(!allows("# Unfinished: 2x2u:Ad\n10\n..") && !allows("# See also 2x2:ad\n10\n.."));
}

#[test]
fn a_bad_file_gets_its_place_and_its_cause() {
    let large = format!("{}\n", ".".repeat(32)).repeat(32);
    let files = [
        "",
        "# only this",
        "1.\n.7",
        "1.\n\x1b.",
        "_ 0\n2 _",
        "1,10\n0,1",
        "...\n...\n...",
        "....\n....",
        "..\n..\n..",
        "....\n.....\n....\n....",
        "...\n....\n....\n....",
        "1  0\n 1\n0  1\n  1 ",
        "6\n..\n..",
        &large,
        "1,#,#,0\n#,#,#,#\n0,#,#,#",
        "# Easy\n1.\n..\n# Hard\n..\n.0\n\n0.\n..",
        "2x2u:Ad\n2u:ad",
        "# From the train\n2u:Ac",
        "[[1, 0],\n [0, 1",
    ];
    let report = |text: &str| format!("{}\n", text.parse::<Board>().unwrap_err().in_file("p.txt"));
    record("bad_files", &files.map(report).concat());
}

#[test]
fn puzzles_with_no_gap_between_them_are_counted() {
    let error = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    for puzzle in ["1..0\n....\n.1..\n0.0.\n", "1,,,0\n,,,\n,1,,\n0,,0,\n", "1 .\n. 0\n"] {
        assert!(error(&puzzle.repeat(2)).contains("holds 2 puzzles"), "{puzzle}");
        assert!(error(&format!("{0}{0}{0}\n{0}", puzzle)).contains("holds 4 puzzles"), "{puzzle}");
    }
    assert!(error(&"1..0\n".repeat(6)).contains("must be square"));
}

#[test]
fn a_bad_id_gets_its_place_and_its_cause() {
    let ids = [
        "2x2u:", "2x2u:Ac", "2x2u:Ae", "2x2u:Ada", "2x2u:Aé", "2x4u:i", "3x3u:j", "2xu:e",
        "6x6u#12",
    ];
    record("bad_ids", &ids.map(|id| format!("{id}  {}\n", Id::read(id).unwrap_err())).concat());
}

#[test]
fn a_z_skips_25_cells_and_places_nothing() {
    let mut expected = Board::empty(side(6));
    assert_eq!(expected.id(), "6x6u:zl");
    expected[Point::new(1, 4)] = Some(Symbol::One);
    assert_eq!(expected.id(), "6x6u:zAk");
    assert_eq!(Id::read("6x6udn:ZAk").unwrap().puzzle, expected);
}

proptest! {
    #![proptest_config(seeded::cases(200))]

    #[test]
    fn any_board_comes_back_from_its_text_and_from_its_id(
        half in 1..=15_usize,
        marks in prop::collection::vec((0..30_usize, 0..30_usize, any::<bool>()), 0..40),
    ) {
        let mut board = Board::empty(side(2 * half));
        for (x, y, is_one) in marks {
            let symbol = if is_one { Symbol::One } else { Symbol::Zero };
            board[Point::new(x % (2 * half), y % (2 * half))] = Some(symbol);
        }
        prop_assert_eq!(&board.to_string().parse::<Board>().unwrap(), &board);
        prop_assert_eq!(Id::read(&board.id()).unwrap().puzzle, board);
    }

    #[test]
    fn any_board_comes_back_from_every_spelling(
        cells in (2..=6_usize).prop_flat_map(|half| prop::collection::vec(0..3_usize, 4 * half * half)),
    ) {
        // Both symbols and two blanks occur, and the givens reach two opposite corners.
        let mut cells = cells;
        let (width, last) = (cells.len().isqrt(), cells.len() - 1);
        (cells[0], cells[1], cells[last - 1], cells[last]) = (0, 2, 2, 1);
        let write = |marks: [&str; 3], between: &str, after_row: &str| {
            let row = |row: &[usize]| row.iter().map(|&cell| marks[cell]).collect::<Vec<_>>().join(between);
            cells.chunks(width).map(row).collect::<Vec<_>>().join(after_row)
        };
        let expected = board(&write(["0", "1", "."], "", "/"));
        let mut texts = vec![
            write(["0", "1", "."], "", ""),
            write(["0", "1", ""], ",", "\n"),
            write(["\"0\"", "\"1\"", "\"\""], ";", ";;\n") + ";;",
            format!("[[{}]]", write(["0", "1", "null"], ", ", "], [")),
            format!("grid = [\n  [{}],\n]", write(["0", "1", "-1"], ",", "],\n  [")),
        ];
        for marks in [["0", "1", "X"], ["0", "1", "#"], ["2", "1", "_"], ["o", "x", " "]] {
            for between in ["", " ", ",", ";", "\t"] {
                texts.push(write(marks, between, "\n"));
                texts.push(format!("Daily puzzle\n\n{}", write(marks, between, "\r\n")));
            }
        }
        for text in texts {
            prop_assert_eq!(&read(&text).0, &expected, "{:?}", text);
        }
    }

    #[test]
    fn any_text_gives_a_board_or_a_printable_error(text in "(2x2u:)?[012xzAé .,;|#\"\t\n\n\x1b]{0,14}") {
        for error in [text.parse::<Board>().err(), Id::read(&text).err()].into_iter().flatten() {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
