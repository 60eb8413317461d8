//! Binary Sudoku in a real window.

use gridquest::binary_sudoku::{self, Game, Id, Level, Symbol};
use gridquest::coordinates::Point;
use gridquest::window::Button;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::screen::{AREA, Screen};

#[test]
#[ignore = "needs Xvfb"]
fn both_buttons_and_the_keys_win_a_puzzle() {
    let id = "4x4u:AAEAABf";
    let puzzle = Id::read(id).unwrap().puzzle;
    let solution: binary_sudoku::Board = "1100\n0011\n1010\n0101".parse().unwrap();
    // A second screen, with no window, says where the cells are.
    let (game, mut rng) =
        (Game::new(puzzle.clone()).unwrap(), Xoshiro256PlusPlus::seed_from_u64(1));
    let plan = binary_sudoku::Screen::new(game, Level::Easy, &mut rng);
    let position = |cell| plan.place(cell, AREA).centre();

    let screen = Screen::gridquest(&["binary", "play", id, "--seed", "1"]);
    // A given and three alike. Both must be refused.
    screen.click(Button::Right, position(Point::new(0, 0)));
    screen.click(Button::Left, position(Point::new(2, 0)));
    for cell in puzzle.blanks().filter(|&cell| cell != Point::new(3, 3)) {
        let button = if solution[cell] == Some(Symbol::One) { Button::Left } else { Button::Right };
        screen.click(button, position(cell));
    }
    screen.press("u r Right 1");
    assert_eq!(screen.close(), format!("# Solved: {id}\n{solution}\n"));
}
