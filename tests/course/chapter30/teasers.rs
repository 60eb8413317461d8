//! The answers to the teasers of chapter 30. Its page includes them from here.

use super::chapter::*;

fn worth_a_race(view: &View) -> Vec<Point> {
    let mut nuts = view.nuts.to_vec();
    if let Some(rival) = view.rival.filter(|rival| !rival.is_out()) {
        let steps = |from: Point, to: Point| from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
        nuts.retain(|&nut| steps(view.you.at, nut) <= steps(rival.at, nut));
    }
    if nuts.is_empty() { view.nuts.to_vec() } else { nuts }
}

#[test]
fn a_nut_nearer_to_the_rival_is_left_unless_it_is_the_last() {
    let nuts = |picture| worth_a_race(&Game::new(&Arena::parse(picture).unwrap()).view(0));
    assert_eq!(nuts("n...1.n2"), [Point::new(0, 0)]);
    assert_eq!(nuts("1.n2"), [Point::new(2, 0)]);
}

fn wishes<'a>(view: &View<'a>) -> &'a [Point] {
    if view.you.fuel < 20 && !view.packs.is_empty() { view.packs } else { view.nuts }
}

#[test]
fn the_wishes_outlast_the_view() {
    let game = Game::new(&Arena::parse("n1+").unwrap().with_fuel(19));
    let cells = wishes(&game.view(0));
    assert_eq!(cells, [Point::new(2, 0)]);
}
