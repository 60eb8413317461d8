//! Sokoban on the picture itself. Undo plays the moves again, all but the last, and the search
//! goes a whole layer at a time, keeping the least path to each picture.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs, io, process};

type Picture = Vec<Vec<u8>>;

fn fail(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(2)
}

fn tally(picture: &Picture, tiles: &[u8]) -> usize {
    picture.iter().flatten().filter(|tile| tiles.contains(tile)).count()
}

fn read(name: &str) -> Picture {
    let text = fs::read_to_string(name).unwrap_or_else(|why| fail(&format!("{name}: {why}")));
    for (number, line) in (1..).zip(text.lines()) {
        if let Some(x) = line.find(|tile| !"# .$*@+".contains(tile)) {
            fail(&format!("bad tile at line {number}, column {}", x + 1));
        }
    }
    let picture = text.lines().map(Vec::from).collect();
    if tally(&picture, b"@+") != 1 {
        fail("there must be one player");
    }
    if tally(&picture, b"$") != tally(&picture, b".+") {
        fail("the boxes and goals do not match");
    }
    picture
}

fn moved(picture: &Picture, letter: char) -> Option<Picture> {
    let column = |row: &Vec<u8>| row.iter().position(|tile| b"@+".contains(tile));
    let (x, y) = picture.iter().enumerate().find_map(|(y, row)| Some((column(row)?, y)))?;
    let ahead = |far: usize| match letter {
        'l' => (x.wrapping_sub(far), y),
        'r' => (x + far, y),
        'u' => (x, y.wrapping_sub(far)),
        _ => (x, y + far),
    };
    let mut next = picture.clone();
    let mut swap = |far: usize, from: &[u8; 2], to: &[u8; 2]| {
        let (x, y) = ahead(far);
        let tile = next.get_mut(y)?.get_mut(x)?;
        *tile = to[from.iter().position(|one| one == tile)?];
        Some(())
    };
    swap(0, b"@+", b" .")?;
    if swap(1, b"$*", b" .").is_some() {
        swap(2, b" .", b"$*")?;
    }
    swap(1, b" .", b"@+")?;
    Some(next)
}

fn is_solved(picture: &Picture) -> bool {
    tally(picture, b"$") == 0
}

fn play(start: &Picture) {
    let replay = |moves: &str| moves.chars().fold(start.clone(), |p, m| moved(&p, m).unwrap());
    let goes_on = |moves: &str| {
        let picture = replay(moves);
        picture.iter().for_each(|row| println!("{}", String::from_utf8_lossy(row)));
        println!("Moves: {}\n{}", moves.len(), if is_solved(&picture) { "Solved!" } else { "" });
        !is_solved(&picture)
    };
    let (mut moves, mut status) = (String::new(), 0);
    if !goes_on(&moves) {
        return;
    }
    for (number, line) in (1..).zip(io::stdin().lines().map_while(Result::ok)) {
        if let Some(x) = line.find(|letter| !"udlrz".contains(letter)) {
            eprintln!("bad letter at line {number}, column {}", x + 1);
            status = 2;
            continue;
        }
        for letter in line.chars() {
            match replay(&moves) {
                picture if is_solved(&picture) => {}
                _ if letter == 'z' => _ = moves.pop(),
                picture => moves.extend(moved(&picture, letter).map(|_| letter)),
            }
        }
        if !goes_on(&moves) {
            break;
        }
    }
    process::exit(status);
}

fn solve(start: Picture) {
    let (mut seen, mut layer) = (BTreeSet::new(), BTreeMap::from([(start, String::new())]));
    while !layer.is_empty() {
        if let Some(path) = layer.iter().filter(|(p, _)| is_solved(p)).map(|(_, path)| path).min() {
            return println!("Fewest moves: {}\n{path}", path.len());
        }
        seen.extend(layer.keys().cloned());
        for (picture, path) in std::mem::take(&mut layer) {
            for letter in "urld".chars() {
                if let Some(next) = moved(&picture, letter).filter(|next| !seen.contains(next)) {
                    let path = format!("{path}{letter}");
                    let least = layer.entry(next).or_insert(path.clone());
                    *least = path.min(least.clone());
                }
            }
        }
    }
    println!("No solution.");
    process::exit(1);
}

fn main() {
    match &env::args().collect::<Vec<_>>()[..] {
        [_, mode, name] if mode == "play" => play(&read(name)),
        [_, mode, name] if mode == "solve" => solve(read(name)),
        _ => fail("usage: sokoban MODE FILE"),
    }
}
