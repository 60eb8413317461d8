//! Checks for chapter 12.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod boards;
    pub mod scenes;
}

use gridquest::grid::Grid;
use gridquest::sonar::{self, Device, bot};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use support::{boards::*, scenes::*};

use super::chapter::{self, Clue, Point, Reading, Rules, View};
use crate::check::*;

/// Each case tries every cell of its board.
const CASES: usize = 120;

/// What the library's devices read in a scene, as the chapter's type. It is shown as the case.
fn view(case: &Case, task: &str, scene: &Scene) -> View {
    let mut hunt = scene.hunt();
    hunt.chests.clear();
    let (rules, size) = (scene.rules, scene.size);
    case.show(format!("{task} under the {rules:?} rules, with these clues\n{}", draw_hunt(&hunt)));
    let clue = |device: &Device| Clue {
        device: at(device.cell.x, device.cell.y),
        reading: match device.reading {
            sonar::Reading::Found => Reading::Found,
            sonar::Reading::Distance(cells) => Reading::Distance(cells),
            sonar::Reading::OutOfRange => Reading::OutOfRange,
        },
    };
    View { rules, size, clues: scene.game().view().devices().iter().map(clue).collect() }
}

/// How many devices of the library's game pass the test, at each cell. The test gets the cell's
/// distance from the device, and what the device reads.
fn count(scene: &Scene, test: fn(usize, sonar::Reading) -> bool) -> Grid<usize> {
    let game = scene.game();
    let view = game.view();
    Grid::from_fn(board(scene.size), |point| {
        let passes =
            |device: &&Device| test(view.rules().distance(device.cell, point), device.reading);
        view.devices().iter().filter(passes).count()
    })
}

/// A cell is open if no device would have heard a chest there before the one that it does hear.
fn open(scene: &Scene) -> Grid<bool> {
    let would_hear = count(scene, |distance, reading| match reading {
        sonar::Reading::Distance(nearest) => distance < nearest,
        _ => distance <= sonar::Settings::default().range,
    });
    Grid::from_fn(board(scene.size), |point| would_hear[point] == 0)
}

fn rings(scene: &Scene) -> Grid<usize> {
    count(scene, |distance, reading| reading == sonar::Reading::Distance(distance))
}

fn map(scene: &Scene, legend: &str, mark: impl Fn(Point) -> char) -> String {
    let grid = Grid::from_fn(board(scene.size), |point| mark(at(point.x, point.y)));
    format!("{legend}{}\n", draw_grid(&grid))
}

/// The first moves of the library's bot, whose rings cross more often than random ones.
fn played_by_the_bot() -> Scene {
    let mut scene = Scene::new(Rules::Round, &[at(2, 1), at(9, 6), at(15, 3)], &[]);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..3 {
        let chosen = bot::choose(scene.game().view(), &mut rng);
        scene.moves.extend(chosen.map(|point| at(point.x, point.y)));
    }
    scene
}

fn examples() -> [Scene; 5] {
    [
        Scene::new(Rules::Round, &[at(3, 1)], &[at(1, 0)]),
        Scene::new(Rules::Round, &[at(11, 0)], &[at(0, 0)]),
        Scene::new(Rules::Square, &[at(2, 2)], &[at(0, 0), at(4, 1)]),
        played_by_the_bot(),
        Scene::new(Rules::Round, &[at(2, 1)], &[]),
    ]
}

/// A cell is open unless a device would have heard it.
pub fn check_is_open(task: Task) {
    task.with_cases(CASES).check(examples(), scenes(), |case, scene| {
        let view = view(case, "is_open for each cell", &scene);
        let show = |is_open: &dyn Fn(Point) -> bool| {
            map(&scene, "true at each *", |point| if is_open(point) { '*' } else { '.' })
        };
        let open = open(&scene);
        same(show(&|point| open[cell(point)]), show(&|point| chapter::is_open(&view, point)))
    });
}

/// Each reading is one ring.
pub fn check_rings_through(task: Task) {
    task.with_cases(CASES).check(examples(), scenes(), |case, scene| {
        let view = view(case, "rings_through for each cell", &scene);
        let show = |count: &dyn Fn(Point) -> usize| {
            map(&scene, "these counts", |point| chapter::digit(count(point)))
        };
        let rings = rings(&scene);
        same(show(&|point| rings[cell(point)]), show(&|point| chapter::rings_through(&view, point)))
    });
}

/// The best cells are open and on the most rings.
pub fn check_best_cells(task: Task) {
    task.with_cases(CASES).check(examples(), scenes(), |case, scene| {
        let view = view(case, "best_cells", &scene);
        let cells = board(scene.size).points().map(|point| at(point.x, point.y));
        let mut best: Vec<Point> = cells.collect();
        let (open, rings) = (open(&scene), rings(&scene));
        best.retain(|&point| open[cell(point)]);
        let most = best.iter().map(|&point| rings[cell(point)]).max();
        best.retain(|&point| Some(rings[cell(point)]) == most);
        let show = |cells: &[Point]| {
            let legend = format!("a list of length {}, with each *", cells.len());
            map(&scene, &legend, |point| if cells.contains(&point) { '*' } else { '.' })
        };
        same(show(&best), show(&chapter::best_cells(&view)))
    });
}
