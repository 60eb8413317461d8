//! `gridquest quest`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use gridquest::console;
use gridquest::coordinates::Point;
use gridquest::digits::numbers;
use gridquest::files::printable;
use gridquest::quest::{self, Game, Level, Map};

use crate::arguments::within;
use crate::costs::Costs;
use crate::{Outcome, terminal};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Where the squirrel starts [default: the level's]
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    start: Option<Point>,
    /// Where the nut lies [default: the level's]
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    nut: Option<Point>,
    /// The fuel, which pays for moves [default: the level's]
    #[arg(long, value_name = "N", value_parser = within(0..=Level::MOST_FUEL))]
    fuel: Option<usize>,
    /// Play in the console, not in a window
    #[arg(long)]
    text: bool,
}

/// Where the levels come from. `solve` has these flags too.
#[derive(Args)]
pub struct Source {
    /// Take tiles and levels from this config.json
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// A level's id or number. Built in: meadow, garden, castle, maze, town, vault
    #[arg(long, value_name = "ID")]
    level: Option<String>,
    /// Use this map, of letters or from Moving AI, in place of the level's own
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,
}

impl Source {
    /// All the levels, starting at the chosen one. There is at least one.
    pub fn levels(&self, costs: &Costs) -> Outcome<Vec<Level>> {
        let mut levels = match &self.config {
            Some(file) => Level::load_config(file)?,
            None => Level::built_in(),
        };
        if let Some(id) = &self.level {
            let index = find(&levels, id)?;
            levels.rotate_left(index);
        }
        let level = &mut levels[0];
        let tiles = costs.tiles(level.map.tiles());
        if let Some(file) = &self.map {
            level.map = Map::load(file, &tiles)?;
            level.id = name_of(file);
        } else if !costs.given.is_empty() {
            level.map = Map::parse(&level.map.to_string(), &tiles)?;
        }
        costs.note_unused(&level.map);
        Ok(levels)
    }
}

/// The index of the level with this id or number.
pub fn find(levels: &[Level], id: &str) -> Outcome<usize> {
    let exact = levels.iter().position(|level| level.id == id);
    let any_case = levels.iter().position(|level| level.id.eq_ignore_ascii_case(id));
    let by_number = within(1..=levels.len())(id).ok().map(|number| number - 1);
    exact.or(any_case).or(by_number).ok_or_else(|| {
        let known: Vec<&str> = levels.iter().map(|level| level.id.as_str()).collect();
        printable(&format!("there is no level {id:?} (known levels: {})", known.join(", "))).into()
    })
}

fn name_of(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn point(text: &str) -> Result<Point, String> {
    let [x, y] = numbers(text).map_err(|error| format!("{error}. Write x and y like 3,4"))?;
    Ok(Point { x, y })
}

pub fn run(options: &Options) -> Outcome {
    let mut levels = options.source.levels(&Costs::default())?;
    let level = &mut levels[0];
    level.start = options.start.unwrap_or(level.start);
    level.nut = options.nut.unwrap_or(level.nut);
    level.fuel = options.fuel.unwrap_or(level.fuel);
    if level.map.open().get(level.nut) == Some(&false) {
        terminal::note(format!("The nut {} is on a wall, so this level cannot be won.", level.nut));
    }
    let game = Game::new(levels).map_err(|error| match options.source.map {
        Some(_) => format!("{error}. Choose the cells with --start X,Y and --nut X,Y"),
        None => error.to_string(),
    })?;
    let play = if options.text { quest::play } else { quest::play_in_window };
    console::run_seeded(0, |console| play(console, game))?;
    Ok(ExitCode::SUCCESS)
}
