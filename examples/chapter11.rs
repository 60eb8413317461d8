//! Chapter 11: Make it yours

#[allow(dead_code)]
#[path = "chapter10.rs"]
mod chapter10;
pub use chapter10::*;

/// Everything that a player may choose.
#[derive(Debug, Clone, Copy)]
pub struct Settings {
    pub rules: Rules,
    pub size: Size,
    pub chests: usize,
    pub devices: usize,
}

/// Passes the value on if it is from 1 to `most`. If not, names the setting and its limits.
pub fn within(setting: &str, value: usize, most: usize) -> Result<usize, String> {
    if value == 0 || value > most {
        return Err(format!("The {setting} must be from 1 to {most}."));
    }
    Ok(value)
}

impl Settings {
    /// A new game. Sides go up to 100, and counts up to 1,000. The chests must also fit.
    pub fn start(self, rng: &mut GameRng) -> Result<Game, String> {
        // After `let hard = Settings { rules: Rules::Round, size: OCEAN, chests: 3, devices: 5 };`,
        // `hard.start(&mut new_rng(7)).unwrap().supply` gives `5`.
        // Lab (3 points): check each number with within, then build a Game as Game::new does.
        let width = within("width", self.size.width, 100)?;
        let height = within("height", self.size.height, 100)?;
        let room = (width * height).min(1000);
        let count = within("number of chests", self.chests, room)?;
        let supply = within("number of devices", self.devices, 1000)?;
        let chests = hide_chests(count, self.size, rng).expect("the count was checked");
        let hunt = new_hunt(self.rules, self.size, chests, rng);
        Ok(Game { hunt, supply })
    }
}

/// A value of any type `T` for each cell of a board. The rows lie end to end in one list.
#[derive(Debug, Clone)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A grid with the same value in every cell.
    pub fn new(size: Size, value: T) -> Grid<T> {
        let cells = vec![value; size.width * size.height];
        Grid { size, cells }
    }

    /// Where in the list a cell is, or `None` for a point off the board.
    pub fn index_of(&self, point: Point) -> Option<usize> {
        // `Grid::new(Size { width: 10, height: 5 }, '.').index_of(Point { x: 3, y: 2 })`
        // gives `Some(23)`.
        // Lab (3 points): skip the whole rows above the point, then the cells to its left.
        if !is_on_board(point, self.size) {
            return None;
        }
        Some(point.y * self.size.width + point.x)
    }

    /// The value in a cell, or `None` for a point off the board.
    pub fn get(&self, point: Point) -> Option<T> {
        // `Grid::new(OCEAN, '.').get(Point { x: 3, y: 2 })` gives `Some('.')`.
        // Lab (1 point): index_of does the hard part.
        let index = self.index_of(point)?;
        Some(self.cells[index])
    }

    /// Changes a cell, which must be on the board.
    pub fn set(&mut self, point: Point, value: T) {
        let index = self.index_of(point).expect("the point is on the board");
        self.cells[index] = value;
    }

    /// The same values as a list of lists.
    pub fn rows(&self) -> Vec<Vec<T>> {
        let mut rows = Vec::new();
        for row in self.cells.chunks(self.size.width) {
            rows.push(row.to_vec());
        }
        rows
    }
}

/// What a device would read on each cell.
pub fn survey(hunt: &Hunt) -> Grid<Reading> {
    let mut readings = Grid::new(hunt.size, Reading::OutOfRange);
    for cell in all_cells(hunt.size) {
        readings.set(cell, listen(hunt.rules, cell, &hunt.chests));
    }
    readings
}

fn draw_survey(hunt: &Hunt) -> String {
    let readings = survey(hunt);
    let mut marks = Grid::new(hunt.size, '.');
    for cell in all_cells(hunt.size) {
        match readings.get(cell) {
            Some(Reading::OutOfRange) | None => {}
            Some(reading) => marks.set(cell, mark(hunt.rules, reading)),
        }
    }
    draw(&marks.rows())
}

fn ask_settings(console: &mut Console) -> Settings {
    let square = console.ask_yes_or_no("Square rings instead of round?");
    let width = console.ask_number_in("Width?", 1..=100, OCEAN.width);
    let height = console.ask_number_in("Height?", 1..=100, OCEAN.height);
    Settings {
        rules: if square { Rules::Square } else { Rules::Round },
        size: Size { width, height },
        chests: console.ask_number_in("Chests?", 1..=(width * height).min(1000), 3),
        devices: console.ask_number_in("Devices?", 1..=1000, if square { 16 } else { 20 }),
    }
}

pub fn play(console: &mut Console) {
    let mut rng = new_rng(console.seed());
    match ask_settings(console).start(&mut rng) {
        Ok(mut game) => {
            let chart = draw_survey(&game.hunt);
            play_game(console, &mut game);
            console.say(format!("At the start, the sea sounded like this:\n{chart}"));
        }
        Err(message) => console.say(message),
    }
}

fn main() {
    gridquest::console::run(play);
}
