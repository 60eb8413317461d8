//! Titles, numbers and damage, round a random grid and inside it. The result is always the clean
//! grid or an error.

use gridquest::binary_sudoku::{Level, PuzzleFile, Side, generate};
use gridquest::quest::{Map, Tiles};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::seeded;

/// What stands for an open cell and for a wall, and the walls to name, if any.
const LEGENDS: [([&str; 2], &str); 14] = [
    (["G", "B"], ""),
    (["G", "B"], "B"),
    (["0", "1"], ""),
    (["0", "1"], "1"),
    (["1", "0"], "0"),
    (["0.00", "1.00"], ""),
    (["-1", "395"], "395"),
    ([".", "#"], ""),
    ([".", "#"], "#"),
    ([" ", "#"], ""),
    ([" ", "#"], "#"),
    ([" ", "█"], ""),
    ([" ", "x"], "x"),
    (["~", "*"], "*"),
];

#[derive(Debug, Clone)]
enum Change {
    Above(String),
    Below(String),
    Inside(Index, String),
    /// The true size, with this between its two numbers.
    Size(&'static str),
    /// In a row, so many cells from some cell on give way to a text.
    Replace(Index, Index, usize, &'static str),
    CutOff(Index),
}

fn changes() -> impl Strategy<Value = Vec<Change>> {
    let line = || {
        prop_oneof![
            "[A-Z][a-z]{2,9}( [a-z]{2,6}){0,2}( [0-9]{1,2})?",
            "# [A-Z][a-z]{3,9}",
            "-?[0-9]{1,2}([ ,]-?[2-9][0-9]?){0,2}",
            "={3,9}|",
        ]
    };
    let junk = select(vec!["", "\u{fffd}", "\x1b", "#REF!", "oops", "WWTTW"]);
    let change = prop_oneof![
        3 => line().prop_map(Change::Above),
        2 => line().prop_map(Change::Below),
        1 => select(vec![" ", "x", ",", "\n"]).prop_map(Change::Size),
        1 => (any::<Index>(), line()).prop_map(|(y, line)| Change::Inside(y, line)),
    ];
    let damage = prop_oneof![
        4 => (any::<Index>(), any::<Index>(), 0..2_usize, junk)
            .prop_map(|(y, x, cells, junk)| Change::Replace(y, x, cells, junk)),
        1 => any::<Index>().prop_map(Change::CutOff),
    ];
    let lines = prop::collection::vec(change, 0..4);
    (prop::option::of(damage), lines)
        .prop_map(|(damage, lines)| damage.into_iter().chain(lines).collect())
}

fn spoil(mut rows: Vec<Vec<&str>>, between: &str, changes: &[Change]) -> String {
    let (width, height) = (rows[0].len(), rows.len());
    for change in changes {
        match change {
            Change::Replace(y, x, cells, junk) => {
                let (x, junk) = (x.index(width), Some(*junk).filter(|junk| !junk.is_empty()));
                rows[y.index(height)].splice(x..x + cells, junk);
            }
            Change::CutOff(x) => rows[height - 1].truncate(2 + x.index(width - 2)),
            _ => {}
        }
    }
    let mut lines: Vec<String> = rows.iter().map(|row| row.join(between)).collect();
    for change in changes {
        match change {
            Change::Above(line) => lines.insert(0, line.clone()),
            Change::Below(line) => lines.push(line.clone()),
            Change::Inside(y, line) => lines.insert(y.index(lines.len()), line.clone()),
            Change::Size(between) => lines.insert(0, format!("{height}{between}{width}")),
            _ => {}
        }
    }
    lines.join("\n")
}

/// Rows in which true is a wall. Two opposite corners are walls, and the first row has open cells.
fn grids() -> impl Strategy<Value = Vec<Vec<bool>>> {
    let rows = |width| prop::collection::vec(prop::collection::vec(any::<bool>(), width), 4..9);
    (5..10_usize).prop_flat_map(rows).prop_map(|mut rows| {
        let (right, bottom) = (rows[0].len() - 1, rows.len() - 1);
        rows[0][..4].copy_from_slice(&[true, false, false, true]);
        (rows[bottom][0], rows[bottom][right]) = (true, true);
        rows
    })
}

proptest! {
    #![proptest_config(seeded::cases(1000))]

    #[test]
    fn a_spoilt_map_is_the_clean_one_or_an_error(
        mut grid in grids(),
        (marks, walls) in select(&LEGENDS[..]),
        between in select(vec!["", " ", ",", ";", "\t"]),
        changes in changes(),
    ) {
        let between = match (between, marks[0]) {
            ("", "0.00" | "-1") => ",",
            (" ", " ") => "",
            _ => between,
        };
        // Where a space is a cell, only a wall at its end tells a whole row from a trimmed one.
        if marks[0] == " " {
            grid.iter_mut().for_each(|row| *row.last_mut().unwrap() = true);
        }
        let spell = |marks: [&'static str; 2]| -> Vec<Vec<&str>> {
            let mark = |&is_wall: &bool| marks[usize::from(is_wall)];
            grid.iter().map(|row| row.iter().map(mark).collect()).collect()
        };
        let mut tiles = Tiles::default();
        if !walls.is_empty() {
            tiles.set_walls(walls);
        }
        let read = |changes| {
            let text = spoil(spell(marks), between, changes);
            (Map::parse(&text, &tiles).map(|map| map.to_string()).map_err(|e| e.to_string()), text)
        };
        let clean = spoil(spell(["G", "B"]), "", &[]) + "\n";
        let (map, text) = read(&[]);
        prop_assert_eq!(map.as_ref(), Ok(&clean), "\n{}", text);
        let (map, text) = read(&changes);
        prop_assert!(map.iter().all(|map| *map == clean), "--wall {walls:?}\n{text}\n{map:?}");
    }

    #[test]
    fn a_spoilt_puzzle_is_the_clean_one_or_an_error(
        seed in 0..50_u64,
        blank in select(vec![".", "_", " ", "2", "#", "X"]),
        between in select(vec!["", " ", ",", "\t"]),
        changes in changes(),
    ) {
        let clean = generate(Side::default(), Level::Easy, &mut seeded::rng(seed));
        let text = clean.to_string().replace('.', blank);
        let rows = text.lines().map(|row| row.matches(|_| true).collect()).collect();
        let text = spoil(rows, between, &changes);
        let puzzle = PuzzleFile::parse(&text).map(|file| file.puzzle);
        prop_assert!(puzzle.iter().all(|puzzle| *puzzle == clean), "\n{text}\n{puzzle:?}");
    }
}
