//! `gridquest solve`

use std::process::ExitCode;

use clap::Args;
use gridquest::console;
use gridquest::coordinates::Point;
use gridquest::digits::NumberError::Count;
use gridquest::digits::numbers;
use gridquest::quest::{NoPath, Pathfinder, Solution};
use gridquest::search::{Algorithm, Moves};
use serde::Serialize;
use serde_json::Value;

use crate::arguments::algorithm;
use crate::costs::Costs;
use crate::outcome::Outcome;
use crate::quest::Source;
use crate::terminal;

const ENDS: [&str; 4] = ["STARTX", "STARTY", "ENDX", "ENDY"];

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// All four numbers, or none for the start and goal of the maze or the level
    #[arg(value_name = "STARTX STARTY ENDX ENDY")]
    ends: Vec<String>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    costs: Costs,
    /// The search to use
    #[arg(long, value_name = "A", value_parser = algorithm(), ignore_case = true, default_value_t)]
    algorithm: Algorithm,
    /// Allow diagonal moves, of length √2, that cut no corner
    #[arg(long)]
    diagonal: bool,
    /// Draw the path in a window
    #[arg(long, conflicts_with = "json")]
    window: bool,
    /// Print the path as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Outcome {
    let ends = read_ends(&options.ends)?;
    let (start, nut) = ends.unzip();
    let advice = "Give STARTX STARTY ENDX ENDY";
    let level = options.source.levels(&options.costs, start, nut, advice)?.swap_remove(0);

    let moves = if options.diagonal { Moves::Diagonal } else { Moves::Straight };
    let mut pathfinder = Pathfinder::with_costs(&level.map, options.algorithm, moves)?;
    let way = pathfinder.find_path(level.start, level.nut);
    if let Err(cause @ (NoPath::StartOffMap(..) | NoPath::GoalOffMap(..))) = way {
        let advice = if ends.is_none() { format!(". {advice}") } else { String::new() };
        return Err(format!("{cause}{advice}").into());
    }
    let solution = Solution { level, way };
    if options.json {
        terminal::show(serde_json::to_string(&report(&solution))?)?;
    } else {
        let show = if options.window { Solution::show_in_window } else { Solution::show };
        console::run_seeded(0, |console| show(&solution, console))?;
    }
    Ok(if solution.way.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read_ends(words: &[String]) -> Outcome<Option<(Point, Point)>> {
    let usage = "solve takes all of STARTX STARTY ENDX ENDY, or none";
    match numbers(&words.join(" ")) {
        Ok([x, y, end_x, end_y]) => Ok(Some((Point::new(x, y), Point::new(end_x, end_y)))),
        Err(Count { found: 0, .. }) => Ok(None),
        Err(Count { found: 3, .. }) => Err(format!("ENDY is missing: {usage}").into()),
        Err(Count { found: found @ 1..3, .. }) => {
            Err(format!("{} and ENDY are missing: {usage}", ENDS[found..3].join(", ")).into())
        }
        Err(error) => Err(format!("{error}: {usage}").into()),
    }
}

/// What `--json` prints.
#[derive(Serialize)]
struct Report {
    start: [usize; 2],
    end: [usize; 2],
    moves: Option<Vec<(isize, isize)>>,
    length: Option<Value>,
    cost: Option<Value>,
    fuel: usize,
    enough_fuel: Option<bool>,
    reason: Option<String>,
}

fn report(solution: &Solution) -> Report {
    let Solution { level, way } = solution;
    let path = way.as_ref().ok();
    Report {
        start: [level.start.x, level.start.y],
        end: [level.nut.x, level.nut.y],
        moves: path.map(|path| path.moves.iter().map(|direction| direction.offset()).collect()),
        length: path.map(|path| number(path.length())),
        cost: path.and_then(|path| path.cost(level.map.costs())).map(number),
        fuel: level.fuel,
        enough_fuel: solution.has_enough_fuel(),
        reason: way.as_ref().err().map(NoPath::to_string),
    }
}

/// A whole number is written as one. Only diagonal moves give any other.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 { (value as u64).into() } else { value.into() }
}
