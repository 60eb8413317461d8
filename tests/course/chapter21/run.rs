//! Scripted runs of chapter 21. Its page shows parts of the snapshots.

use gridquest::console::transcript;
use gridquest::quest::{Level, Map, Tiles};

use super::chapter;
use crate::script::{asks_again, record, snapshot, survives_odd_lines};

#[test]
fn it_walks_the_garden() {
    let text = snapshot("run", chapter::play, "2/rrrrrrrrrruu/uu/north/lllluulld/");
    assert!(text.contains("blocked") && text.ends_with("You win! The nut is yours.\n"));
}

#[test]
fn it_wins_on_the_last_fuel_and_loses_one_move_later() {
    let run = |waste| transcript(7, &format!("1\n{waste}rrrruuuuuuuu\n"), chapter::play);
    assert!(run("rlrlrlrl").ends_with("You win! The nut is yours.\n"));
    assert!(run("rlrlrlrlrl").ends_with("You are out of fuel.\n"));
}

#[test]
fn moves_may_have_spaces_and_commas_between_them() {
    let text = transcript(7, "1\nr r, R R\nuuuu uuuu\n", chapter::play);
    assert!(text.ends_with("You win! The nut is yours.\n"));
}

#[test]
fn the_last_level_alone_says_that_it_cannot_be_won() {
    for number in 1..=6 {
        let text = transcript(7, &format!("{number}\n"), chapter::play);
        assert_eq!(text.contains("This level cannot be won."), number == 6);
    }
}

#[test]
fn it_reads_maps_as_the_library_does() {
    for level in Level::built_in() {
        let text = format!("# A comment\r\n\r\n{}", level.map.to_string().to_lowercase());
        assert_eq!(&chapter::parse_map(&text).unwrap(), level.map.letters());
    }
    let mut errors = String::new();
    for text in ["# Pond\nGGG\nGWG\n", "GGG\nGG\n", "# Nothing yet\n"] {
        assert!(Map::parse(text, &Tiles::default()).is_err());
        errors += &format!("{text:?}\n    {}\n", chapter::parse_map(text).unwrap_err());
    }
    record("errors", &errors);
}

#[test]
fn it_plays_a_file_or_says_why_not() {
    let text =
        transcript(7, "0\nsrc/quest/levels/garden.map\nrrrrrrrrrrrrdddddddd\n", chapter::play);
    assert!(text.ends_with("You win! The nut is yours.\n"));
    assert!(transcript(7, "0\nlost.map\n", chapter::play).contains("Sorry, cannot read the file"));
    assert!(transcript(7, "7\n", chapter::play).contains("Sorry, there is no such level."));
}

#[test]
fn it_refuses_a_huge_file() {
    let file = format!("{}/huge.map", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, "G\n".repeat(500_000)).unwrap();
    assert!(transcript(7, &format!("0\n{file}\n"), chapter::play).contains("is too large"));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}

#[test]
fn an_impossible_answer_is_asked_for_again() {
    asks_again(chapter::play, "2/", 0, "7");
}
