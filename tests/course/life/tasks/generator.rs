//! Random cases for Life. The course's solution says what each must print.

use gridquest::course::project::Case;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

const SPACESHIPS: [&str; 4] =
    [".O./..O/OOO", "O.O/.OO/.O.", ".O..O/O..../O...O/OOOO.", "OO./O.O/O.."];

pub fn case(milestone: &str, rng: &mut Xoshiro256PlusPlus) -> Case {
    let most = if milestone == "period" { 4 } else { 6 };
    let (width, height) = (rng.random_range(1..=most), rng.random_range(1..=most));
    let mut row = || (0..width).map(|_| if rng.random() { 'O' } else { '.' }).collect();
    let mut rows: Vec<String> = (0..height).map(|_| row()).collect();
    let mirrored = |row: &String| row.chars().rev().collect::<String>();
    if milestone == "period" {
        // What is symmetric both ways stays where it is.
        rows = rows.iter().map(|row| mirrored(row) + &row[1..]).collect();
        rows = rows.iter().rev().chain(&rows[1..]).cloned().collect();
    } else if milestone == "spaceships" {
        rows = SPACESHIPS[rng.random_range(0..4)].split('/').map(String::from).collect();
        if rng.random() {
            rows = rows.iter().map(mirrored).collect();
        }
        if rng.random() {
            rows.reverse();
        }
    }
    let margin = ".".repeat(rng.random_range(0..12));
    rows.iter_mut().for_each(|row| row.insert_str(0, &margin));
    rows.splice(..0, vec![String::new(); rng.random_range(0..3)]);

    let mut case = Case::default();
    if milestone == "errors" {
        let row = rng.random_range(0..rows.len());
        rows[row].push('x');
        case.error = format!("line {}, column {}", row + 1, rows[row].len());
    }
    let (mode, steps) = match milestone {
        "show" | "errors" => ("show", None),
        "step" => ("step", Some(rng.random_range(0..12))),
        _ => ("period", Some(rng.random_range(3..25))),
    };
    let mut case = case.with_file(mode, "pattern", &rows, rng.random_range(1..100));
    case.arguments.extend(steps.map(|steps| steps.to_string()));
    case
}
