//! Scripted runs of chapter 24. Its page shows parts of the snapshots.

use gridquest::quest::Level;
use gridquest::window::{Event, Frame, Key, Rect};

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_plays_in_the_console_with_no_window() {
    let text = snapshot("run", chapter::play, "rrrruuuuuuuu/y/quit/n/");
    assert!(text.contains("You win!") && text.contains("The garden can be done in 21 moves."));
}

#[test]
fn it_is_won_by_following_its_own_arrows() {
    let mut game = chapter::Game::new(Level::built_in());
    let mut press = |keys: &[Key]| {
        let events: Vec<Event> = keys.iter().map(|&key| Event::Key(key)).collect();
        let frame = Frame::new(Rect::new(0.0, 0.0, 900.0, 720.0), events);
        let picture = chapter::each_frame(&mut game, &frame);
        picture.texts().map(|(_, text)| text).collect::<Vec<_>>().join("|")
    };
    assert_eq!(press(&[Key::Up, Key::Char('h')]), "meadow: fuel 20|Moves to the nut: 12.");
    assert_eq!(press(&[Key::Right; 4]), "meadow: fuel 16|Moves to the nut: 8.");
    assert!(press(&[Key::Up; 9]).starts_with("meadow: fuel 8|You win!"));
    assert!(press(&[Key::Char('n'); 5]).starts_with("vault: fuel 99|This level cannot be won."));
    assert_eq!(press(&[Key::Char('h')]), "vault: fuel 99|There is no path.");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
