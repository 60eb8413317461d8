//! Checks for chapter 12.

#[allow(dead_code)]
#[path = "../../../../examples/chapter12.rs"]
pub mod chapter;
#[allow(dead_code)]
#[path = "../../workshop"]
mod support {
    pub use crate::check;
    pub mod boards;
    pub mod scenes;
}

use chapter::{Clue, Point, Reading, Rules, View};
use gridquest::grid::Grid;
use support::{boards::*, check::*, scenes::*};

/// The bot's view of a scene, which is also shown as the case.
fn view(case: &Case, task: &str, scene: &Scene) -> View {
    let mut hunt = scene.hunt();
    let clue = |&device| Clue { device, reading: heard(hunt.rules, device, &hunt.chests) };
    let clues = hunt.devices.iter().map(clue).collect();
    hunt.chests.clear();
    case.show(format!(
        "{task} under the {:?} rules, with these clues\n{}",
        hunt.rules,
        draw_hunt(&hunt)
    ));
    View { rules: scene.rules, size: scene.size, clues }
}

/// A cell is open if one more chest there would change no reading.
fn open(scene: &Scene) -> impl Fn(Point) -> bool {
    let hunt = scene.hunt();
    move |point| {
        let more = [&hunt.chests[..], &[point]].concat();
        let hears = |device, chests| heard(hunt.rules, device, chests);
        hunt.devices.iter().all(|&device| hears(device, &more) == hears(device, &hunt.chests))
    }
}

/// A cell is on a device's ring if a lone chest there would give the device its reading.
fn rings(view: &View, point: Point) -> usize {
    let explains = |clue: &&Clue| heard(view.rules, clue.device, &[point]) == clue.reading;
    let clues = view.clues.iter().filter(|clue| clue.reading != Reading::OutOfRange);
    clues.filter(explains).count()
}

fn map(scene: &Scene, legend: &str, mark: impl Fn(Point) -> char) -> String {
    let grid = Grid::from_fn(board(scene.size), |point| mark(at(point.x, point.y)));
    format!("{legend}{}\n", drawn(&grid))
}

fn examples() -> [Scene; 3] {
    [
        Scene::new(Rules::Round, &[at(3, 1)], &[at(1, 0)]),
        Scene::new(Rules::Round, &[at(11, 0)], &[at(0, 0)]),
        Scene::new(Rules::Square, &[at(2, 2)], &[at(0, 0), at(4, 1)]),
    ]
}

#[test]
fn a_cell_is_open_unless_a_device_would_have_heard_it() {
    check("is_open", examples(), scenes(), |case, scene| {
        let view = view(case, "is_open for each cell", &scene);
        let show = |is_open: &dyn Fn(Point) -> bool| {
            map(&scene, "true at each *", |point| if is_open(point) { '*' } else { '.' })
        };
        same(show(&open(&scene)), show(&|point| chapter::is_open(&view, point)))
    });
}

#[test]
fn each_reading_is_one_ring() {
    check("rings_through", examples(), scenes(), |case, scene| {
        let view = view(case, "rings_through for each cell", &scene);
        let show = |count: fn(&View, Point) -> usize| {
            map(&scene, "these counts", |point| chapter::digit(count(&view, point)))
        };
        same(show(rings), show(chapter::rings_through))
    });
}

#[test]
fn the_best_cells_are_open_and_on_the_most_rings() {
    check("best_cells", examples(), scenes(), |case, scene| {
        let view = view(case, "best_cells", &scene);
        let cells = board(scene.size).points().map(|point| at(point.x, point.y));
        let mut best: Vec<Point> = cells.collect();
        let is_open = open(&scene);
        best.retain(|&point| is_open(point));
        let most = best.iter().map(|&point| rings(&view, point)).max();
        best.retain(|&point| Some(rings(&view, point)) == most);
        let show = |cells: &[Point]| {
            let legend = format!("a list of length {}, with each *", cells.len());
            map(&scene, &legend, |point| if cells.contains(&point) { '*' } else { '.' })
        };
        same(show(&best), show(&chapter::best_cells(&view)))
    });
}
