//! Files and ids.

use gridquest::binary_sudoku::{Board, Id, Symbol};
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
                    assert_eq!(text.parse().as_ref(), Ok(&expected), "{text:?}");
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
        ("2 2\n2 2\n1 0", "../10"),
        ("1 0\n0 1\n", "10/01"),
        ("10 \n01 \n", "10/01"),
        ("1  0\n    \n    \n0  1", "1..0/..../..../0..1"),
        ("2,\n\"1\",\"\"\n,0", "1./.0"),
        ("sep=;\n1.0;\n;0.0", "1./.0"),
        ("1  \n 0 \n \n", "1./.0"),
        ("1;.;\n.;0;", "1./.0"),
        ("1. # the top\n.0\n  \n", "1./.0"),
    ] {
        assert_eq!(text.parse(), Ok(board(rows)), "{text:?}");
    }
}

#[test]
fn a_bad_file_gets_its_place_and_its_cause() {
    let large = format!("{}\n", ".".repeat(32)).repeat(32);
    let files = [
        "",
        "# only this",
        "1.\n.7",
        "1.\n\x1b.",
        "_ 1\n2 _",
        "1,10\n0,1",
        "...\n...\n...",
        "....\n....",
        "..\n..\n..",
        "....\n.....\n....\n....",
        "...\n....\n....\n....",
        "1  0\n 1\n0  1\n  1 ",
        "6\n..\n..",
        &large,
    ];
    let report = |text: &str| format!("{}\n", text.parse::<Board>().unwrap_err().in_file("p.txt"));
    record("bad_files", &files.map(report).concat());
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
    fn any_text_gives_a_board_or_a_printable_error(text in "(2x2u:)?[012xzAé .,;|#\"\t\n\n\x1b]{0,14}") {
        for error in [text.parse::<Board>().err(), Id::read(&text).err()].into_iter().flatten() {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
