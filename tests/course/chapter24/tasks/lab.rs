//! Checks for chapter 24.

#[allow(dead_code)]
#[path = "../../checks"]
mod support {
    pub mod mazes;
}

use gridquest::coordinates::Point;
use gridquest::path::{Direction, Path};
use gridquest::quest::{Game, Level, Map};
use gridquest::window::{Key, Rect};
use proptest::collection::vec;
use proptest::sample::select;
use support::mazes::*;

use super::chapter;
use crate::check::*;

const ARROW_KEYS: [Key; 4] = [Key::Right, Key::Left, Key::Down, Key::Up];

fn levels() -> Vec<Level> {
    let level = |id: &str, maze: Maze| Level {
        id: id.into(),
        map: Map::from(maze.open()),
        start: maze.start,
        nut: maze.goal,
        fuel: 4,
    };
    vec![
        level("first", maze("..../..../B...", (1, 1), (3, 0))),
        level("second", maze(".B./...", (0, 0), (2, 0))),
        level("third", maze("../..", (1, 1), (0, 0))),
    ]
}

fn state(
    index: usize,
    map: &chapter::Map,
    squirrel: Point,
    fuel: usize,
    shows_way: bool,
) -> String {
    let maze = Maze { map: map.clone(), start: squirrel, goal: levels()[index % 3].nut };
    let chart = maze.marked([(maze.goal, '$'), (squirrel, '@')]);
    format!("current is {index}, fuel is {fuel}, shows_way is {shows_way}{chart}\n")
}

/// Keys walk show the way restart and go on.
pub fn check_press(task: Task) {
    let [h, r, n, other] = ['h', 'r', 'n', 'x'].map(Key::Char);
    let mut examples = ARROW_KEYS.map(|key| vec![key]).to_vec();
    examples.extend([vec![h], vec![h, h], vec![n], vec![n, n, n], vec![n, Key::Down, r]]);
    let random = vec(select([&ARROW_KEYS[..], &ARROW_KEYS, &[h, r, n, other]].concat()), 0..10);
    task.check(examples, random, |case, keys| {
        let (mut oracle, mut index, mut shows_way) = (Game::new(levels()).unwrap(), 0, false);
        let before =
            state(0, oracle.level().map.letters(), oracle.squirrel(), oracle.fuel(), false);
        case.show(format!("press for {keys:?}, in a game of three levels where {before}"));
        let mut game = chapter::Game::new(levels());
        for key in keys {
            game.press(key);
            if let Some(way) = ARROW_KEYS.iter().position(|&arrow| arrow == key) {
                oracle.walk(Direction::STRAIGHT[way]);
            } else if key == h {
                shows_way = !shows_way;
            } else if key == r {
                oracle.restart();
                shows_way = false;
            } else if key == n {
                oracle.next_level();
                (index, shows_way) = ((index + 1) % 3, false);
            }
        }
        let quest = &game.quest;
        same(
            state(index, oracle.level().map.letters(), oracle.squirrel(), oracle.fuel(), shows_way),
            state(game.current, &quest.map, quest.squirrel, quest.fuel, game.shows_way),
        )
    });
}

fn drawn(maze: &Maze, arrows: &[(Point, Direction)]) -> String {
    let words: Vec<String> = arrows.iter().map(|(cell, way)| format!("{cell} {way:?}")).collect();
    let symbol = |way| ['→', '←', '↓', '↑', '↘', '↖', '↙', '↗'][way as usize];
    let chart = maze.marked(arrows.iter().map(|&(cell, way)| (cell, symbol(way))));
    format!("[{}]{chart}\n", words.join(", "))
}

/// Each arrow lies on the cell that its move leaves.
pub fn check_arrows(task: Task) {
    task.check(traps(), mazes(), |case, maze| {
        let found = gridquest::bfs::shortest_path(maze.start, maze.goal, &maze.open());
        let Some(path) = found else { return Ok(()) };
        case.show(maze.with_ends(format!("arrows for the moves {:?}", path.moves)));
        let before = |index| Path { start: path.start, moves: path.moves[..index].to_vec() };
        let arrow = |index| (before(index).cells().unwrap()[index], path.moves[index]);
        let expected: Vec<_> = (0..path.moves.len()).map(arrow).collect();
        same(drawn(&maze, &expected), drawn(&maze, &chapter::arrows(&path)))
    });
}

fn bar(Rect { x, y, width, height }: Rect) -> String {
    let full = "=".repeat(((width / 10.0).round() as usize).min(40));
    format!("[{full:20}] at ({x}, {y}), {width:.1} wide and {height} high")
}

/// The gauge is as full as the tank.
pub fn check_gauge(task: Task) {
    let tube = Rect::new(30.0, 10.0, 200.0, 20.0);
    task.check(
        [(5, 15), (20, 0), (0, 20), (0, 0), (1, 0)],
        (0..50_usize, 0..50_usize),
        |case, (fuel, used)| {
            let tank = fuel + used;
            case.show(format!("gauge for {fuel} fuel of {tank}, in this tube\n\n{}", bar(tube)));
            let width = if tank == 0 { 0.0 } else { (200 * fuel) as f32 / tank as f32 };
            let got = chapter::gauge(tube, fuel, tank);
            if (got.width - width).abs() < 0.01 && got == (Rect { width: got.width, ..tube }) {
                return Ok(());
            }
            wrong(bar(Rect { width, ..tube }), bar(got))
        },
    );
}
