//! The answers to the teasers of chapter 24. Its page includes them from here.

use gridquest::window::{Spot, Tiling};

use super::chapter::*;

fn walk_to_click(quest: &mut Quest, tiling: Tiling, spot: Spot) -> Option<()> {
    let cell = tiling.cell_at(spot)?;
    for direction in find_path(&quest.map, quest.squirrel, cell)?.moves {
        quest.walk(direction);
    }
    Some(())
}

#[test]
fn a_click_on_the_nut_walks_there() {
    let mut quest = Quest::new(&Level::built_in()[0]);
    let tiling =
        Tiling::fit(quest.map.size(), gridquest::window::Rect::new(0.0, 0.0, 400.0, 400.0));
    let spot = tiling.rect(quest.nut).centre();
    walk_to_click(&mut quest, tiling, spot);
    assert_eq!((quest.squirrel, quest.fuel), (quest.nut, 8));
}
