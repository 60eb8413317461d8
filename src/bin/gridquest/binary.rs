//! `gridquest binary`

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Args, Subcommand, ValueEnum};
use gridquest::binary_sudoku::{
    self, Board, Game, Id, Level, NoSolution, PuzzleFile, Side, Solutions,
};
use gridquest::{console, digits, files};
use indicatif::{HumanCount, ProgressBar};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::json;

use crate::arguments::{self, within};
use crate::outcome::Outcome;
use crate::progress::Progress;
use crate::terminal;

/// The largest puzzle takes about 2,000 bytes. The rest is for comments.
const MAX_FILE_BYTES: usize = 100_000;

/// After so many repeats in a row, a small board is taken to have no more puzzles.
const MAX_REPEATS: usize = 2000;

#[derive(Subcommand)]
pub enum Command {
    /// Play in a window, or in the console
    Play {
        /// A puzzle to play, as a file or an id [default: a new one]
        #[arg(value_name = "FILE|ID", conflicts_with = "size")]
        puzzle: Option<PathBuf>,
        #[command(flatten)]
        options: PuzzleOptions,
        /// Play in the console, even where there is a display
        #[arg(long)]
        text: bool,
    },
    /// Make puzzles that have one solution and need no guessing
    Generate {
        #[command(flatten)]
        options: PuzzleOptions,
        /// How many different puzzles, 1 to 100000
        #[arg(long, value_name = "K", default_value = "1", value_parser = within(1..=100_000))]
        #[arg(allow_negative_numbers = true)]
        count: usize,
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Solve a puzzle, and say whether it has no solution, one or many
    Solve {
        /// A file, - for standard input, or an id like 6x6u:BBgaAgEaCdd
        #[arg(value_name = "FILE|ID")]
        puzzle: PathBuf,
        /// Print the answer as JSON
        #[arg(long)]
        json: bool,
    },
    /// Count all the solutions of a puzzle
    Count {
        /// A file, - for standard input, or an id like 6x6u:BBgaAgEaCdd
        #[arg(value_name = "FILE|ID")]
        puzzle: PathBuf,
    },
}

/// How to make new puzzles.
#[derive(Args)]
pub struct PuzzleOptions {
    /// The side of the board: even, from 2 to 30
    #[arg(long, value_name = "N", default_value = "6", value_parser = side)]
    #[arg(allow_negative_numbers = true)]
    size: Side,
    /// Which deductions a new puzzle needs
    #[arg(long, default_value = "easy", ignore_case = true)]
    level: LevelName,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", value_parser = arguments::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum LevelName {
    Easy,
    Medium,
    Hard,
}

impl PuzzleOptions {
    fn level(&self) -> Level {
        match self.level {
            LevelName::Easy => Level::Easy,
            LevelName::Medium => Level::Medium,
            LevelName::Hard => Level::Hard,
        }
    }

    fn puzzle(&self, rng: &mut Xoshiro256PlusPlus) -> Board {
        binary_sudoku::generate(self.size, self.level(), rng)
    }
}

fn side(text: &str) -> Result<Side, String> {
    let [cells] = digits::numbers(text).map_err(|why| why.to_string())?;
    Side::new(cells).map_err(|why| why.to_string())
}

pub fn run(command: &Command) -> Outcome {
    match command {
        Command::Play { puzzle, options, text } => play(puzzle.as_deref(), options, *text),
        Command::Generate { options, count, json } => generate(options, *count, *json),
        Command::Solve { puzzle, json } => solve(&read(puzzle)?, *json),
        Command::Count { puzzle } => count(&read(puzzle)?),
    }
}

/// Reads a puzzle from an id, or from a file that holds a grid or an id.
fn read(source: &Path) -> Outcome<Board> {
    if let Some(id) = source.to_str().filter(|id| Id::is_meant(id) && !source.exists()) {
        return Ok(Id::read(id).map_err(|error| error.in_file("id"))?.puzzle);
    }
    let file = files::load(source, MAX_FILE_BYTES, PuzzleFile::parse)?;
    file.notes.into_iter().for_each(|note| terminal::note(note.in_file(source)));
    Ok(file.puzzle)
}

fn play(source: Option<&Path>, options: &PuzzleOptions, in_console: bool) -> Outcome {
    let given = source.map(read).transpose()?;
    let seed = console::pick_seed(options.seed);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let game = match Game::new(given.unwrap_or_else(|| options.puzzle(&mut rng))) {
        Ok(game) => game,
        Err(why) => {
            terminal::note(format!("This puzzle has {why}."));
            return Ok(ExitCode::FAILURE);
        }
    };
    let play = if in_console { binary_sudoku::play } else { binary_sudoku::play_in_window };
    console::run_seeded(seed, |console| play(console, game, options.level(), &mut rng))?;
    Ok(ExitCode::SUCCESS)
}

fn generate(options: &PuzzleOptions, count: usize, as_json: bool) -> Outcome {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console::pick_seed(options.seed));
    let progress = Progress::new(count, "puzzles");
    let (mut puzzles, mut seen, mut repeats) = (Vec::new(), HashSet::new(), 0);
    while puzzles.len() < count {
        let puzzle = options.puzzle(&mut rng);
        if seen.insert(puzzle.id()) {
            puzzles.push(puzzle);
            progress.advance();
            repeats = 0;
        } else if repeats < MAX_REPEATS {
            repeats += 1;
        } else {
            let (found, size) = (puzzles.len(), puzzle.size());
            return Err(format!("only {found} different puzzles of {size} were found").into());
        }
    }
    drop(progress);

    let level = Level::of(&puzzles[0]).unwrap_or(options.level());
    if level != options.level() {
        let (size, wanted) = (puzzles[0].size(), options.level());
        terminal::note(format!("No puzzle of {size} is {wanted}, so the level is {level}."));
    }
    if as_json {
        let level = level.to_string();
        let entry = |puzzle| json!({ "puzzle": rows(puzzle), "id": puzzle.id(), "level": level });
        terminal::show(serde_json::Value::from_iter(puzzles.iter().map(entry)))?;
    } else {
        let entry = |puzzle: &Board| format!("# {}\n{puzzle}\n\n", puzzle.id());
        terminal::show(puzzles.iter().map(entry).collect::<String>())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn rows(board: &Board) -> Vec<String> {
    board.to_string().lines().map(String::from).collect()
}

fn solve(puzzle: &Board, as_json: bool) -> Outcome {
    let (verdict, grid, message) = match binary_sudoku::solve(puzzle) {
        Solutions::None => ("none", None, format!("There is {}.", NoSolution::of(puzzle))),
        Solutions::One(only) => ("one", Some(only), "There is one solution.".into()),
        Solutions::Many(first, _) => {
            ("many", Some(first), "There are many solutions, and this is one of them.".into())
        }
    };
    if as_json {
        let grid = grid.as_ref().map(rows);
        terminal::show(json!({ "solutions": verdict, "grid": grid, "message": message }))?;
    } else if let Some(grid) = grid.as_ref().filter(|grid| grid.allows_duplicates()) {
        // The id tells the rules to whoever reads this as a file.
        terminal::show(format!("# {message}\n# Lines may be the same: {}\n{grid}", puzzle.id()))?;
    } else if let Some(grid) = &grid {
        terminal::show(format!("# {message}\n{grid}"))?;
    } else {
        terminal::show(message)?;
    }
    Ok(if grid.is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn count(puzzle: &Board) -> Outcome {
    let total = match binary_sudoku::solve(puzzle) {
        Solutions::None => 0,
        Solutions::One(_) => 1,
        Solutions::Many(..) => count_with_progress(puzzle),
    };
    terminal::show(total)?;
    if total == 0 {
        terminal::note(format!("There is {}.", NoSolution::of(puzzle)));
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}

/// A terminal gets one line that keeps changing. A log gets a new line ever less often.
fn count_with_progress(puzzle: &Board) -> u64 {
    let (spinner, start) = (ProgressBar::new_spinner(), Instant::now());
    let mut due = Duration::from_secs(1);
    let total = binary_sudoku::count_while(puzzle, |so_far| {
        if start.elapsed() >= due {
            let message =
                format!("{} solutions so far. Ctrl+C stops the count.", HumanCount(so_far));
            if spinner.is_hidden() {
                terminal::note(message);
                due *= 2;
            } else {
                spinner.set_message(message);
                spinner.tick();
                due += Duration::from_millis(100);
            }
        }
        true
    });
    spinner.finish_and_clear();
    total.expect("only Ctrl+C stops the count")
}
