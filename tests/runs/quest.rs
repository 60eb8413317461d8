//! Part IV, from the maps on.

#[path = "../../examples/chapter21.rs"]
mod chapter21;
#[path = "../../examples/chapter22.rs"]
mod chapter22;
#[path = "../../examples/chapter23.rs"]
mod chapter23;
#[path = "../../examples/chapter24.rs"]
mod chapter24;
#[path = "../../examples/chapter25.rs"]
mod chapter25;
#[path = "../../examples/chapter26.rs"]
mod chapter26;

use gridquest::console::transcript;
use gridquest::quest::{Level, Map, Tiles};
use gridquest::window::{Event, Frame, Key, Rect};

use super::{record, snapshot, survives_odd_lines};

#[test]
fn chapter_21_walks_the_garden() {
    let text = snapshot("chapter21", chapter21::play, "2/rrrrrrrrrruu/uu/north/lllluulld/");
    assert!(text.contains("blocked") && text.ends_with("You win! The nut is yours.\n"));
}

#[test]
fn chapter_21_wins_on_the_last_fuel_and_loses_one_move_later() {
    let run = |waste| transcript(7, &format!("1\n{waste}rrrruuuuuuuu\n"), chapter21::play);
    assert!(run("rlrlrlrl").ends_with("You win! The nut is yours.\n"));
    assert!(run("rlrlrlrlrl").ends_with("You are out of fuel.\n"));
}

#[test]
fn chapter_21_reads_maps_as_the_library_does() {
    for level in Level::built_in() {
        let text = format!("# A comment\r\n\r\n{}", level.map.to_string().to_lowercase());
        assert_eq!(&chapter21::parse_map(&text).unwrap(), level.map.letters());
    }
    let mut errors = String::new();
    for text in ["# Pond\nGGG\nGWG\n", "GGG\nGG\n", "# Nothing yet\n"] {
        assert!(Map::parse(text, &Tiles::default()).is_err());
        errors += &format!("{text:?}\n    {}\n", chapter21::parse_map(text).unwrap_err());
    }
    record("chapter21_errors", &errors);
}

#[test]
fn chapter_21_plays_a_file_or_says_why_not() {
    let text =
        transcript(7, "0\nsrc/quest/levels/garden.map\nrrrrrrrrrrrrdddddddd\n", chapter21::play);
    assert!(text.ends_with("You win! The nut is yours.\n"));
    assert!(
        transcript(7, "0\nlost.map\n", chapter21::play).contains("Sorry, cannot read the file")
    );
    assert!(transcript(7, "7\n", chapter21::play).contains("Sorry, there is no such level."));
}

#[test]
fn chapter_21_refuses_a_huge_file() {
    let file = format!("{}/huge.map", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, "G\n".repeat(500_000)).unwrap();
    assert!(transcript(7, &format!("0\n{file}\n"), chapter21::play).contains("is too large"));
}

#[test]
fn chapter_22_sets_riddles_of_both_kinds() {
    let text = snapshot("chapter22", chapter22::play, "y/y/y/y/y/");
    assert!(text.contains("Right: it can.") && text.contains("Wrong: it cannot."));
}

#[test]
fn chapter_23_draws_the_way_to_any_cell() {
    let text = snapshot("chapter23", chapter23::play, "2/8 4/0 8/1 1/13 0/");
    assert!(text.contains("Moves: 21 by lists, and 21 by parents."));
}

#[test]
fn chapter_24_plays_in_the_console_with_no_window() {
    let text = snapshot("chapter24", chapter24::play, "rrrruuuuuuuu/y/quit/n/");
    assert!(text.contains("You win!") && text.contains("The garden can be done in 21 moves."));
}

#[test]
fn chapter_24_is_won_by_following_its_own_arrows() {
    let mut game = chapter24::Game::new(Level::built_in());
    let mut press = |keys: &[Key]| {
        let events: Vec<Event> = keys.iter().map(|&key| Event::Key(key)).collect();
        let frame = Frame::new(Rect::new(0.0, 0.0, 900.0, 720.0), events);
        let picture = chapter24::each_frame(&mut game, &frame);
        picture.texts().map(|(_, text)| text).collect::<Vec<_>>().join("|")
    };
    assert_eq!(press(&[Key::Up, Key::Char('h')]), "meadow: fuel 20|Moves to the nut: 12.");
    assert_eq!(press(&[Key::Right; 4]), "meadow: fuel 16|Moves to the nut: 8.");
    assert!(press(&[Key::Up; 9]).starts_with("meadow: fuel 8|You win!"));
    press(&[Key::Char('n'); 5]);
    assert_eq!(press(&[Key::Char('h')]), "vault: fuel 99|There is no path.");
}

#[test]
fn chapter_25_prints_frames_and_steps_both_ways() {
    let text = snapshot("chapter25", chapter25::play, "2//back/wall 4 7/nut 10 7/");
    assert!(text.contains("Found the nut in 19 moves."));
}

#[test]
fn chapter_26_races_the_two_searches() {
    let text = snapshot("chapter26", chapter26::play, "");
    assert_eq!(text.matches("Found the nut in 19 moves.").count(), 2);
    snapshot("chapter26_clear", chapter26::play, "clear/");
}

#[test]
fn no_quest_chapter_trips_over_odd_lines() {
    survives_odd_lines(&[chapter21::play, chapter22::play, chapter23::play, chapter24::play]);
}

#[test]
fn the_stage_does_not_trip_over_odd_lines() {
    let typed =
        format!("0\n-1 0\n² 1\n\x1b[2J\nwall\nwall 99 0\nnut 3 7\n{}\nhelp\n", "9".repeat(5000));
    for play in [chapter25::play, chapter26::play] {
        let text = transcript(7, &typed, play);
        assert!(text.matches("Sorry").count() == 7 && !text.contains('\x1b'), "{text}");
    }
}
