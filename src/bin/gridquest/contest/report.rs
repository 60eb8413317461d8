//! The result of a tournament: as a table, for a spreadsheet, or as JSON.

use console::{Alignment, measure_text_width, pad_str};
use gridquest::contest::{Replay, Standing, Standings};
use gridquest::files::printable;
use serde_json::{Value, json};

use super::schedule::Fixture;
use crate::csv;
use crate::text::{excerpt, wrap};

const COLUMNS: [&str; 7] = ["points", "played", "wins", "draws", "losses", "forfeits", "nuts"];

/// How many lines of a bot's standard error the table shows with its forfeit. Some languages
/// print an error first, and a long stack trace after it.
const LOG_LINES: usize = 20;

pub struct Report {
    pub seed: u64,
    rounds: usize,
    standings: Standings,
    /// For each bot, in the order of the arguments.
    first_forfeits: Vec<Option<Forfeit>>,
}

#[derive(Clone)]
struct Forfeit {
    match_number: usize,
    turn: usize,
    reason: String,
    log: Vec<String>,
}

fn numbers(row: &Standing) -> [usize; 7] {
    [row.points(), row.played, row.wins, row.draws, row.losses, row.forfeits, row.nuts]
}

impl Report {
    pub fn new(names: &[String], rounds: usize, seed: u64) -> Report {
        let first_forfeits = vec![None; names.len()];
        Report { seed, rounds, standings: Standings::new(names), first_forfeits }
    }

    /// How many matches the whole tournament has.
    pub fn matches(&self) -> usize {
        let bots = self.first_forfeits.len();
        self.rounds * bots * (bots - 1)
    }

    /// Matches end in any order, and the report is the same for each.
    pub fn record(&mut self, fixture: &Fixture, replay: &Replay) {
        self.standings.record(fixture.bots, &replay.game);
        for (side, bot) in fixture.bots.into_iter().enumerate() {
            let first = &mut self.first_forfeits[bot];
            if let Some(reason) = replay.game.forfeit(side)
                && first.as_ref().is_none_or(|first| fixture.number < first.match_number)
            {
                *first = Some(Forfeit {
                    match_number: fixture.number,
                    turn: replay.game.turns() + 1,
                    reason: reason.to_string(),
                    log: replay.logs[side].clone(),
                });
            }
        }
    }

    /// Best first, each with its first forfeit.
    fn rows(&self) -> impl Iterator<Item = (&Standing, Option<&Forfeit>)> {
        self.standings
            .ranked()
            .into_iter()
            .map(|row| (row, self.first_forfeits[row.index].as_ref()))
    }

    pub fn json(&self) -> String {
        let standings = self.rows().map(|(row, forfeit)| {
            let mut json = Value::from_iter(COLUMNS.into_iter().zip(numbers(row)));
            json["bot"] = row.bot.as_str().into();
            json["first_forfeit"] = forfeit.map(|forfeit| forfeit.reason.as_str()).into();
            json
        });
        json!({
            "seed": self.seed,
            "rounds": self.rounds,
            "matches": self.matches(),
            "margin": self.standings.margin(),
            "standings": Value::from_iter(standings),
        })
        .to_string()
    }

    pub fn csv(&self) -> String {
        let mut text = format!("bot,{},first_forfeit\n", COLUMNS.join(","));
        for (row, forfeit) in self.rows() {
            let reason = forfeit.map_or("", |forfeit| &forfeit.reason);
            let [bot, reason] = [&row.bot, reason].map(csv::cell);
            text += &format!("{bot},{},{reason}\n", numbers(row).map(|n| n.to_string()).join(","));
        }
        text
    }

    pub fn table(&self) -> String {
        let name_width = |(row, _): (&Standing, _)| measure_text_width(&printable(&row.bot));
        let width = self.rows().map(name_width).fold("bot".len(), usize::max);
        let line = |rank: &str, name: &str, cells: [String; 7]| {
            let cells = cells.iter().zip(COLUMNS).map(|(cell, heading)| {
                format!(" {cell:>width$}", width = heading.len().max(6) + 1)
            });
            let name = pad_str(name, width, Alignment::Left, None);
            format!("{rank:>2} {name}{}\n", cells.collect::<String>())
        };
        let mut text = line("", "bot", COLUMNS.map(String::from));
        for (rank, (row, _)) in (1..).zip(self.rows()) {
            let cells = numbers(row).map(|number| number.to_string());
            text += &line(&format!("{rank}"), &printable(&row.bot), cells);
        }
        text += &format!("\n{}\n", wrap(&self.verdict()));
        for (row, forfeit) in self.rows() {
            text.extend(forfeit.map(|forfeit| forfeit.describe(&row.bot)));
        }
        text
    }

    fn verdict(&self) -> String {
        let (ranked, margin) = (self.standings.ranked(), self.standings.margin());
        let lead = ranked[0].points() - ranked[1].points();
        let verdict = if ranked[1].forfeits > 0 {
            "but the second forfeited some matches"
        } else if lead >= margin {
            "so it is the better bot"
        } else {
            "which could be luck: play more --rounds"
        };
        format!(
            "{} matches, with 2 points for a win and 1 for a draw. Two bots must be {margin} \
             points apart for it not to be luck. The first leads by {lead}, {verdict}.",
            self.matches()
        )
    }
}

impl Forfeit {
    fn describe(&self, bot: &str) -> String {
        let Forfeit { match_number, turn, reason, log } = self;
        let (bot, reason) = (printable(bot), printable(reason));
        let mut text =
            format!("\n{bot} first forfeited in match {match_number}, on turn {turn}:\n");
        text += &format!("  {reason}\n");
        for line in &log[log.len().saturating_sub(LOG_LINES)..] {
            text += &format!("  | {}\n", excerpt(line));
        }
        text
    }
}
