//! Random cases for the ladder. The course's solution says what each must print.

use gridquest::course::project::{Case, arguments};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

const BOTS: [&str; 7] = ["champion", "greedy", "idle", "bots/owl", "bots/wren", "Zoë", "the jay"];

pub fn case(milestone: &str, rng: &mut Xoshiro256PlusPlus) -> Case {
    // Steps of 25 make equal ratings likely.
    let bots = Vec::from_iter(BOTS.sample(rng, 5));
    let ratings = bots.iter().map(|&&bot| (bot, 25 * rng.random_range(32..50)));
    let ratings = Value::from_iter(ratings);
    let ladder = json!({"weeks": rng.random_range(1..30), "ratings": ratings});

    let mut case = Case::default();
    let mut file = String::from("ladder.json");
    let week = format!("week{}.json", rng.random_range(1..100));
    let command = match milestone {
        "table" => "show".to_string(),
        "options" => {
            file = format!("class{}.json", rng.random_range(1..100));
            format!("show --top {} --file {file}", rng.random_range(1..=6))
        }
        "save" => {
            case.files.push((week.clone(), tournament(rng).to_string()));
            case.earlier_runs.push(arguments(&format!("add {week}")));
            case.is_atomic = true;
            "show".to_string()
        }
        _ => {
            let mut results = tournament(rng).to_string();
            if milestone == "errors" {
                results.truncate(results.floor_char_boundary(rng.random_range(0..results.len())));
                case.error = week.clone();
            }
            case.files.push((week.clone(), results));
            format!("add {week}")
        }
    };
    case.files.push((file, ladder.to_string()));
    Case { arguments: arguments(&command), ..case }
}

/// Nobody plays a multiple of 64 matches. So no change lies just between two whole numbers, where
/// two right programs could round it differently.
fn tournament(rng: &mut Xoshiro256PlusPlus) -> Value {
    let (count, rounds) = (rng.random_range(2..=4), rng.random_range(1..=7));
    let mut points = vec![0; count];
    for first in 0..count {
        for second in 0..first {
            let won = rng.random_range(0..=4 * rounds);
            points[first] += won;
            points[second] += 4 * rounds - won;
        }
    }
    let played = 2 * rounds * (count - 1);
    let rows = BOTS.sample(rng, count).zip(points);
    let rows = rows.map(|(bot, points)| json!({"bot": bot, "played": played, "points": points}));
    json!({"rounds": rounds, "standings": Value::from_iter(rows)})
}
