//! `gridquest quest`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use gridquest::console;
use gridquest::coordinates::Point;
use gridquest::digits::numbers;
use gridquest::files::printable;
use gridquest::quest::{self, Game, Level, Map, Tiles};

use crate::arguments::within;
use crate::costs::{Costs, Walls};
use crate::outcome::Outcome;
use crate::terminal;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    walls: Walls,
    /// Where the squirrel starts [default: the maze's start, or the level's]
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    start: Option<Point>,
    /// Where the nut lies [default: the maze's goal, or the level's]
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
    /// Use this map, maze, table or picture in place of the level's own
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,
}

impl Source {
    /// All the levels, starting at the chosen one. There is at least one. The chosen one has the
    /// start and the nut that are given, or else those of its `--map`. Only a quest map falls back
    /// on the level's own. `advice` says how to give them.
    pub fn levels(
        &self,
        costs: &Costs,
        start: Option<Point>,
        nut: Option<Point>,
        advice: &str,
    ) -> Outcome<Vec<Level>> {
        let mut levels = match &self.config {
            Some(file) if self.map.is_some() => Level::load_config(file, Tiles::clone)?,
            Some(file) => Level::load_config(file, |tiles| costs.tiles(tiles))?,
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
        } else if self.config.is_none() {
            level.map = Map::parse(&level.map.to_string(), &tiles)?;
        }
        costs.show_notes(&level.map);

        if level.map.is_maze() && self.config.is_none() {
            // A maze comes with no fuel. This much is enough to enter every cell.
            let costs = level.map.costs().iter().map(|&cost| usize::from(cost));
            level.fuel = costs.sum::<usize>().min(Level::MOST_FUEL);
        }
        let (own_start, own_nut) = match self.map.is_none() || level.map.is_quest_map() {
            true => (Some(level.start), Some(level.nut)),
            false => (level.map.start(), level.map.goal()),
        };
        let missing = |end| format!("the map marks no single {end}. {advice}");
        level.start = start.or(own_start).ok_or_else(|| missing("start (S, A or P)"))?;
        level.nut = nut.or(own_nut).ok_or_else(|| missing("goal (E, B or G)"))?;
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
    let costs = Costs::from(options.walls.clone());
    let advice = "Choose the cells with --start X,Y and --nut X,Y";
    let mut levels = options.source.levels(&costs, options.start, options.nut, advice)?;
    levels[1..].iter().flat_map(|level| level.map.notes()).for_each(terminal::note);
    let level = &mut levels[0];
    level.fuel = options.fuel.unwrap_or(level.fuel);
    if level.map.open().get(level.nut) == Some(&false) {
        terminal::note(format!("The nut {} is on a wall, so this level cannot be won.", level.nut));
    }
    let game = Game::new(levels).map_err(|error| match options.source.map {
        Some(_) => format!("{error}. {advice}"),
        None => error.to_string(),
    })?;
    let play = if options.text { quest::play } else { quest::play_in_window };
    console::run_seeded(0, |console| play(console, game))?;
    Ok(ExitCode::SUCCESS)
}
