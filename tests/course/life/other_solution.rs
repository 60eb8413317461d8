//! Life on a rectangle of `bool`s, which grows by a border before each step and is trimmed after.

use std::{env, fs, process};

#[derive(Clone)]
struct Board {
    left: isize,
    top: isize,
    rows: Vec<Vec<bool>>,
}

fn fail(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(2)
}

impl Board {
    fn read(name: &str) -> Board {
        let text = fs::read_to_string(name).unwrap_or_else(|why| fail(&format!("{name}: {why}")));
        let width = text.lines().map(str::len).max().unwrap_or(0);
        let mut rows = Vec::new();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('!')) {
            if let Some(x) = line.find(|symbol| symbol != 'O' && symbol != '.') {
                fail(&format!("bad symbol at line {number}, column {}", x + 1));
            }
            rows.push(format!("{line:.<width$}").chars().map(|symbol| symbol == 'O').collect());
        }
        Board { left: 0, top: 0, rows }.trimmed()
    }

    fn trimmed(mut self) -> Board {
        while self.rows.last().is_some_and(|row| !row.contains(&true)) {
            self.rows.pop();
        }
        if self.rows.is_empty() {
            return Board { left: 0, top: 0, ..self };
        }
        while !self.rows[0].contains(&true) {
            self.rows.remove(0);
            self.top += 1;
        }
        while self.rows.iter().all(|row| !row[0]) {
            self.rows.iter_mut().for_each(|row| _ = row.remove(0));
            self.left += 1;
        }
        while self.rows.iter().all(|row| !row[row.len() - 1]) {
            self.rows.iter_mut().for_each(|row| _ = row.pop());
        }
        self
    }

    fn at(&self, x: isize, y: isize) -> bool {
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&true)
    }

    fn next(&self) -> Board {
        let (width, height) = (self.rows.first().map_or(0, Vec::len), self.rows.len());
        // The sum over the block of nine includes the cell itself.
        let lives = |x: isize, y: isize| {
            let sum = (0..9).filter(|i| self.at(x + i % 3 - 1, y + i / 3 - 1)).count();
            sum == 3 || sum == 4 && self.at(x, y)
        };
        let row = |y| (-1..=width as isize).map(|x| lives(x, y)).collect();
        let rows = (-1..=height as isize).map(row).collect();
        Board { left: self.left - 1, top: self.top - 1, rows }.trimmed()
    }

    fn print(&self, generation: usize) {
        let population = self.rows.iter().flatten().filter(|&&alive| alive).count();
        println!("Generation {generation}, population {population}");
        if population > 0 {
            println!("Top left: ({}, {})", self.left, self.top);
        }
        for row in &self.rows {
            println!("{}", String::from_iter(row.iter().map(|&on| if on { 'O' } else { '.' })));
        }
    }
}

fn generations(name: &str, last: &str) -> Vec<Board> {
    let number = last.parse().ok().filter(|&number: &usize| number <= 1000);
    let number = number.unwrap_or_else(|| fail(&format!("bad number {last}")));
    std::iter::successors(Some(Board::read(name)), |b| Some(b.next())).take(number + 1).collect()
}

fn period(boards: &[Board]) {
    for (j, new) in boards.iter().enumerate() {
        if let Some((i, old)) = boards[..j].iter().enumerate().find(|(_, b)| b.rows == new.rows) {
            println!("Generation {j} repeats generation {i}.\nPeriod: {}", j - i);
            if (new.left, new.top) != (old.left, old.top) {
                println!("Moves by: ({}, {})", new.left - old.left, new.top - old.top);
            }
            return;
        }
    }
    println!("No repeat up to generation {}.", boards.len() - 1);
    process::exit(1);
}

fn main() {
    match &env::args().collect::<Vec<_>>()[..] {
        [_, mode, name] if mode == "show" => Board::read(name).print(0),
        [_, mode, name, last] if mode == "step" => {
            let boards = generations(name, last);
            boards[boards.len() - 1].print(boards.len() - 1);
        }
        [_, mode, name, last] if mode == "period" => period(&generations(name, last)),
        _ => fail("usage: life MODE FILE [N]"),
    }
}
