//! Project: Ladder
//!
//! The types say what the arguments and the two kinds of file look like, and clap and serde do the
//! parsing. What is left to write is the rule for the ratings, the table, and a safe way to save.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use serde::{Deserialize, Serialize};

const FIRST_RATING: i32 = 1000;

/// The most that a rating can change in a week.
const K_FACTOR: f64 = 64.0;

/// Keeps the ratings of a contest's bots from week to week.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// The file that holds the ratings
    #[arg(long, global = true, default_value = "ladder.json")]
    file: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the table
    Show {
        /// Print only this many bots
        #[arg(long, value_name = "N")]
        top: Option<usize>,
    },
    /// Rate a tournament, save the ratings, and print the table
    Add {
        /// The output of `gridquest contest run --json` [default: standard input]
        results: Option<PathBuf>,
    },
}

/// serde skips the keys that have no field here.
#[derive(Deserialize)]
struct Tournament {
    standings: Vec<Standing>,
}

#[derive(Deserialize)]
struct Standing {
    bot: String,
    points: u32,
    played: u32,
}

impl Standing {
    /// Its share of the points that it could have won.
    fn score(&self) -> f64 {
        f64::from(self.points) / (2.0 * f64::from(self.played))
    }
}

fn read_standings(file: Option<&Path>) -> Result<Vec<Standing>> {
    let text = match file {
        Some(file) => fs::read_to_string(file)?,
        None => io::read_to_string(io::stdin())?,
    };
    let Tournament { standings } = serde_json::from_str(&text)?;
    validate(&standings)?;
    Ok(standings)
}

/// serde has checked the shape of the data, but not whether it makes sense.
fn validate(standings: &[Standing]) -> Result<()> {
    ensure!(standings.len() >= 2, "a tournament needs two bots or more");
    let mut seen = BTreeSet::new();
    for row in standings {
        let Standing { bot, points, played } = row;
        ensure!(seen.insert(bot), "{bot} is listed twice");
        ensure!(*played > 0 && row.score() <= 1.0, "{bot} has {points} points in {played} matches");
    }
    Ok(())
}

/// The score that the Elo system expects of a bot against a rival.
fn expected_score(own: i32, rival: i32) -> f64 {
    let difference = f64::from(rival) - f64::from(own);
    1.0 / (1.0 + 10_f64.powf(difference / 400.0))
}

#[derive(Default, Serialize, Deserialize)]
struct Ladder {
    weeks: u32,
    ratings: BTreeMap<String, i32>,
}

impl Ladder {
    /// Only a missing file is an empty ladder. After any other error, a save would lose the ratings.
    fn load(file: &Path) -> Result<Ladder> {
        match fs::read_to_string(file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Ladder::default()),
            text => Ok(serde_json::from_str(&text?)?),
        }
    }

    /// Wherever this is cut short, `file` has all of the old ratings or all of the new.
    fn save(&self, file: &Path) -> Result<()> {
        let temporary = file.with_added_extension("new");
        let mut output = File::create(&temporary)?;
        writeln!(output, "{}", serde_json::to_string_pretty(self)?)?;
        output.sync_all()?;
        drop(output);
        fs::rename(&temporary, file)?;
        Ok(())
    }

    fn rate(&mut self, standings: &[Standing]) {
        // Every change is worked out from last week's ratings, so the order does not matter.
        let last_week = self.ratings.clone();
        let rating = |bot: &str| last_week.get(bot).copied().unwrap_or(FIRST_RATING);
        for row in standings {
            let own = rating(&row.bot);
            let rivals = standings.iter().filter(|rival| rival.bot != row.bot);
            let total: f64 = rivals.map(|rival| expected_score(own, rating(&rival.bot))).sum();
            let expected = total / (standings.len() - 1) as f64;
            let change = (K_FACTOR * (row.score() - expected)).round() as i32;
            self.ratings.insert(row.bot.clone(), own.saturating_add(change));
        }
        self.weeks = self.weeks.saturating_add(1);
    }

    fn table(&self, top: Option<usize>) -> String {
        // The map is in the order of the names, and a stable sort keeps that among equals.
        let mut rows: Vec<(&String, &i32)> = self.ratings.iter().collect();
        rows.sort_by_key(|&(_, rating)| Reverse(rating));
        let mut table = format!("Week {}\nrank  rating  bot\n", self.weeks);
        for &(bot, rating) in rows.iter().take(top.unwrap_or(rows.len())) {
            let rank = 1 + self.ratings.values().filter(|&other| other > rating).count();
            table += &format!("{rank:>4}  {rating:>6}  {bot}\n");
        }
        table
    }
}

fn run(Cli { file, command }: Cli) -> Result<()> {
    let name = file.display();
    let mut ladder = Ladder::load(&file).with_context(|| format!("cannot load {name}"))?;
    let table = match command {
        Command::Show { top } => ladder.table(top),
        Command::Add { results } => {
            let source = results.as_deref().unwrap_or(Path::new("standard input")).display();
            let standings = read_standings(results.as_deref());
            ladder.rate(&standings.with_context(|| format!("cannot rate {source}"))?);
            ladder.save(&file).with_context(|| format!("cannot save {name}"))?;
            ladder.table(None)
        }
    };
    // `print!` would panic if the output is closed.
    io::stdout().write_all(table.as_bytes()).context("cannot print the table")
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_with_a_weaker_bot_costs_what_that_bot_gains() {
        let mut ladder = Ladder { weeks: 1, ratings: BTreeMap::from([("owl".into(), 1400)]) };
        ladder.rate(&["owl", "wren"].map(|bot| Standing { bot: bot.into(), points: 2, played: 2 }));
        assert_eq!((ladder.ratings["owl"], ladder.ratings["wren"]), (1374, 1026));
    }
}
