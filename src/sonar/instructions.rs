//! The two pages of instructions. Their example boards come from a real game.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Chests, Game, Rules, Settings};
use crate::console::Console;
use crate::coordinates::{Point, Size};
use crate::wording::count;

/// Explains the game with these settings, on two pages.
///
/// ```
/// use gridquest::{console::transcript, sonar};
///
/// let settings = sonar::Settings::default();
/// let text = transcript(7, "\n\n", |console| sonar::show_instructions(console, &settings));
/// assert!(text.contains("3 chests") && text.contains("20 sonar devices"));
/// ```
pub fn show_instructions(console: &mut Console, settings: &Settings) {
    let chests = count(settings.chest_count(), "chest");
    let devices = count(settings.devices, "sonar device");
    let (range, out_of_range) = (settings.range, settings.rules.out_of_range_mark());
    let (rings, repeats) = match settings.rules {
        Rules::Round => ("round", "A cell can take only one device."),
        Rules::Square => ("square", "A second device on the same cell is spent too."),
    };
    let [before, after] = example(settings.rules);

    console.say(format!(
        "
The sea has swallowed {chests} of gold, and you have {devices}.
To drop a device, type its column and then its row, like 3 2.

A device tells you how far away the nearest chest is, but not which way.
This one, at (3, 2), shows a 2. So a chest ($) lies on the {rings} ring of
cells (.) that are 2 away. You will see neither the ring nor the chests.

{before}
"
    ));
    console.pause("Press Enter for page 2.");
    console.say(format!(
        "
Drop a device right on a chest to raise it. Then every device listens again.
Here a second device has raised the chest at (5, 2), and both hear the other:

{after}

Your devices hear up to {range} away. One that hears nothing shows {out_of_range}.
{repeats}
Raise every chest before the devices run out. Type quit to stop early.
"
    ));
    console.pause("Press Enter to set sail.");
}

/// A small game, before and after a find.
fn example(rules: Rules) -> [String; 2] {
    let (device, near, far) = (Point::new(3, 2), Point::new(5, 2), Point::new(11, 1));
    let settings = Settings {
        size: Size::new(14, 5),
        chests: Chests::At(vec![near, far]),
        ..Settings::new(rules)
    };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut game = Game::new(&settings, &mut rng).expect("the example fits its board");

    [device, near].map(|drop| {
        game.drop_device(drop).expect("the example's moves are legal");
        let mut board = game.view().board();
        for (cell, distance) in game.view().cells_within(device, game.view().range()) {
            if drop == device && distance == 2 {
                board[cell] = '.';
            }
        }
        for chest in game.chests() {
            board[chest] = '$';
        }
        board.with_rulers()
    })
}
