//! Minesweeper on rows of characters: one grid of answers, one of what is shown, and a flood that
//! calls itself.

use std::{env, fs, io, process};

type Rows = Vec<Vec<char>>;

fn fail(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(2)
}

fn read(name: &str) -> Rows {
    let text = fs::read_to_string(name).unwrap_or_else(|why| fail(&format!("{name}: {why}")));
    let rows: Rows = text.lines().map(|line| line.chars().collect()).collect();
    if rows.concat().is_empty() {
        fail("empty field");
    }
    for (line, row) in (1..).zip(&rows) {
        if row.len() != rows[0].len() {
            fail(&format!("ragged line {line}"));
        }
        if let Some(x) = row.iter().position(|symbol| !matches!(symbol, '*' | '.')) {
            fail(&format!("bad symbol at line {line}, column {}", x + 1));
        }
    }
    rows
}

fn cells(rows: &Rows) -> Vec<(usize, usize)> {
    (0..rows.len()).flat_map(|y| (0..rows[y].len()).map(move |x| (x, y))).collect()
}

fn around(rows: &Rows, x: usize, y: usize) -> Vec<(usize, usize)> {
    cells(rows).into_iter().filter(|&(i, j)| i.abs_diff(x).max(j.abs_diff(y)) == 1).collect()
}

/// Each mine adds one to the cells around it.
fn numbered(mines: &Rows) -> Rows {
    let mut answers = mines.clone();
    for (x, y) in cells(mines).into_iter().filter(|&(x, y)| mines[y][x] == '*') {
        for (i, j) in around(mines, x, y) {
            answers[j][i] = match answers[j][i] {
                '*' => '*',
                '.' => '1',
                digit => (digit as u8 + 1) as char,
            };
        }
    }
    answers
}

fn open(answers: &Rows, shown: &mut Rows, x: usize, y: usize) {
    if shown[y][x] == '#' {
        shown[y][x] = answers[y][x];
        if answers[y][x] == '.' {
            around(answers, x, y).into_iter().for_each(|(i, j)| open(answers, shown, i, j));
        }
    }
}

fn tally(rows: &Rows, symbols: &str) -> usize {
    rows.iter().flatten().filter(|&&symbol| symbols.contains(symbol)).count()
}

fn print(rows: &Rows) {
    rows.iter().for_each(|row| println!("{}", String::from_iter(row)));
}

fn goes_on(answers: &Rows, shown: &Rows) -> bool {
    print(shown);
    if tally(shown, "*") > 0 {
        println!("You lose.");
        return false;
    }
    let left = tally(shown, "#F") - tally(answers, "*");
    match left {
        0 => println!("You win."),
        _ => println!("Safe cells left: {left}\n"),
    }
    left > 0
}

fn command(answers: &Rows, shown: &mut Rows, line: &str) -> Option<()> {
    let [verb, x, y] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let (x, y): (usize, usize) = (x.parse().ok()?, y.parse().ok()?);
    match (verb, *shown.get(y)?.get(x)?) {
        ("reveal", _) => open(answers, shown, x, y),
        ("flag", '#') => shown[y][x] = 'F',
        ("flag", 'F') => shown[y][x] = '#',
        ("flag", _) => {}
        _ => return None,
    }
    Some(())
}

fn play(answers: &Rows) {
    let mut shown = vec![vec!['#'; answers[0].len()]; answers.len()];
    let (mut running, mut number, mut status) = (goes_on(answers, &shown), 0, 0);
    while running {
        let mut line = String::new();
        if io::stdin().read_line(&mut line).unwrap() == 0 {
            break;
        }
        number += 1;
        if command(answers, &mut shown, &line).is_some() {
            running = goes_on(answers, &shown);
        } else {
            eprintln!("bad command on line {number}");
            status = 2;
        }
    }
    process::exit(status);
}

fn main() {
    match &env::args().collect::<Vec<_>>()[..] {
        [_, mode, name] if mode == "size" => {
            let rows = read(name);
            println!("Width: {}\nHeight: {}", rows[0].len(), rows.len());
            println!("Mines: {}", tally(&rows, "*"));
        }
        [_, mode, name] if mode == "counts" => print(&numbered(&read(name))),
        [_, mode, name] if mode == "play" => play(&numbered(&read(name))),
        _ => fail("usage: minesweeper MODE FILE"),
    }
}
