//! Random games of Sonar, played by the library and handed to a chapter as its `Hunt`.

use gridquest::sonar::{self, Chests, Game, Settings};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::super::chapter::{Hunt, Point, Reading, Rules, Size};
use super::boards::{at, board, cell, crowded_or_not, distinct, holding, picture, points, sized};

/// The chests at the start, and the moves made since. The library allows all of them.
#[derive(Debug, Clone)]
pub struct Scene {
    pub rules: Rules,
    pub size: Size,
    pub chests: Vec<Point>,
    pub moves: Vec<Point>,
}

pub fn rule_sets() -> impl Strategy<Value = Rules> {
    select(&[Rules::Round, Rules::Square])
}

/// Scenes in which about a third of the moves are aimed at a chest.
pub fn scenes() -> impl Strategy<Value = Scene> {
    crowded_or_not(24, 8, |width, height| {
        let aim = proptest::option::weighted(0.3, any::<Index>());
        let moves = vec((points(width, height), aim), 1..6);
        (rule_sets(), vec(points(width, height), 1..4), moves).prop_map(|(rules, chests, moves)| {
            let aimed = |(point, aim): (_, Option<Index>)| aim.map_or(point, |a| *a.get(&chests));
            Scene::new(rules, &chests, &moves.into_iter().map(aimed).collect::<Vec<_>>())
        })
    })
}

impl Scene {
    /// A scene on the smallest board that holds it. Repeated chests and refused moves are left out.
    pub fn new(rules: Rules, chests: &[Point], moves: &[Point]) -> Scene {
        let mut scene = Scene {
            rules,
            size: holding(&[chests, moves].concat()),
            chests: distinct(chests),
            moves: Vec::new(),
        };
        let mut game = scene.game();
        scene.moves = moves.to_vec();
        scene.moves.retain(|&point| game.drop_device(cell(point)).is_ok());
        scene
    }

    /// The library's game after the moves, with devices to spare.
    pub fn game(&self) -> Game {
        self.game_with(100)
    }

    pub fn game_with(&self, devices: usize) -> Game {
        let settings = Settings {
            size: board(self.size),
            chests: Chests::At(self.chests.iter().copied().map(cell).collect()),
            devices,
            ..Settings::new(library_rules(self.rules))
        };
        let mut game = Game::new(&settings, &mut Xoshiro256PlusPlus::seed_from_u64(1)).unwrap();
        for &point in &self.moves {
            game.drop_device(cell(point)).unwrap();
        }
        game
    }

    /// The same scene after fewer moves.
    pub fn after(&self, moves: usize) -> Scene {
        Scene { moves: self.moves[..moves].to_vec(), ..self.clone() }
    }

    /// The library's game as the chapter's type, with dots for waves.
    pub fn hunt(&self) -> Hunt {
        let game = self.game();
        let marks = game.view().board();
        let mut ocean = vec![vec!['.'; self.size.width]; self.size.height];
        for &point in &self.moves {
            ocean[point.y][point.x] = marks[cell(point)];
        }
        Hunt {
            rules: self.rules,
            size: self.size,
            ocean,
            chests: game.chests().iter().map(|c| at(c.x, c.y)).collect(),
            devices: self.moves.clone(),
        }
    }
}

fn library_rules(rules: Rules) -> sonar::Rules {
    match rules {
        Rules::Round => sonar::Rules::Round,
        Rules::Square => sonar::Rules::Square,
    }
}

/// A scene before its first move, on a board that has room for a device here.
fn listening_at(rules: Rules, device: Point, chests: &[Point]) -> Scene {
    // The library wants a chest in every game, so there is one more, too far away to be heard.
    let far = at(device.x + Settings::default().range + 1, device.y);
    Scene::new(rules, &[chests, &[far]].concat(), &[])
}

/// What a device hears in the library's game.
pub fn heard(rules: Rules, device: Point, chests: &[Point]) -> Reading {
    let mut game = listening_at(rules, device, chests).game();
    match game.drop_device(cell(device)).unwrap() {
        sonar::Reading::Found => Reading::Found,
        sonar::Reading::Distance(cells) => Reading::Distance(cells),
        sonar::Reading::OutOfRange => Reading::OutOfRange,
    }
}

/// The mark that a device shows in the library's game, or `None` if it is on a chest.
pub fn shown(rules: Rules, device: Point, chests: &[Point]) -> Option<char> {
    let mut game = listening_at(rules, device, chests).game();
    let reading = game.drop_device(cell(device)).unwrap();
    (reading != sonar::Reading::Found).then(|| game.view().board()[cell(device)])
}

/// The marks of a hunt, and a $ on each chest.
pub fn draw_hunt(hunt: &Hunt) -> String {
    let mut marks = Vec::new();
    for (y, row) in hunt.ocean.iter().enumerate() {
        marks.extend(row.iter().enumerate().map(|(x, &mark)| (at(x, y), mark)));
    }
    marks.extend(hunt.chests.iter().map(|&chest| (chest, '$')));
    picture(sized(1, 1), &marks)
}
