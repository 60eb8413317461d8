//! The table of a tournament.

use std::cmp::Reverse;

use super::{Game, Outcome};

/// The results of a tournament so far. The order in which matches are recorded does not matter.
///
/// ```
/// use gridquest::contest::bots::{Greedy, Idle};
/// use gridquest::contest::{Arena, Standings, play_match};
///
/// let arena = Arena::parse("1.n.2")?;
/// let mut standings = Standings::new(["idle", "greedy"]);
/// standings.record([0, 1], &play_match(&arena, [&mut Idle, &mut Greedy]));
/// standings.record([1, 0], &play_match(&arena, [&mut Greedy, &mut Idle]));
///
/// let best = standings.ranked()[0];
/// assert_eq!((best.bot.as_str(), best.wins, best.points()), ("greedy", 2, 4));
/// assert_eq!(standings.margin(), 6); // Two wins prove nothing.
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standings {
    rows: Vec<Standing>,
}

/// One bot's row in the [`Standings`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Its place among the names, from 0.
    pub index: usize,
    /// Its name.
    pub bot: String,
    /// How many matches it played.
    pub played: usize,
    /// How many it won.
    pub wins: usize,
    /// How many it drew.
    pub draws: usize,
    /// How many it lost, its forfeits included.
    pub losses: usize,
    /// How many it forfeited.
    pub forfeits: usize,
    /// How many nuts it found in all.
    pub nuts: usize,
}

impl Standing {
    /// Two for a win, and one for a draw.
    pub fn points(&self) -> usize {
        self.wins * Outcome::Win.points() + self.draws * Outcome::Draw.points()
    }
}

impl Standings {
    /// An empty table. A bot is known by its index among these names.
    pub fn new(names: impl IntoIterator<Item = impl Into<String>>) -> Standings {
        let row = |(index, bot)| Standing { index, bot, ..Standing::default() };
        Standings { rows: names.into_iter().map(Into::into).enumerate().map(row).collect() }
    }

    /// Adds a match, given the index of the bot on each side. One that is not over is left out.
    ///
    /// # Panics
    ///
    /// An index is not that of a name.
    pub fn record(&mut self, bots: [usize; 2], game: &Game) {
        for (side, squirrel) in game.squirrels().iter().enumerate() {
            let row = &mut self.rows[bots[side]];
            match game.outcome(side) {
                Some(Outcome::Win) => row.wins += 1,
                Some(Outcome::Draw) => row.draws += 1,
                Some(Outcome::Loss) => row.losses += 1,
                None => return,
            }
            row.played += 1;
            row.forfeits += usize::from(game.forfeit(side).is_some());
            row.nuts += squirrel.nuts;
        }
    }

    /// The rows, best first: by points, then by nuts, then in the order of the names.
    pub fn ranked(&self) -> Vec<&Standing> {
        let mut rows: Vec<&Standing> = self.rows.iter().collect();
        rows.sort_by_key(|row| Reverse((row.points(), row.nuts)));
        rows
    }

    /// How many points apart two bots must be for it not to be luck, if every pair has met equally
    /// often. Two equally good bots end that far apart in at most about one tournament in twenty.
    pub fn margin(&self) -> usize {
        // A match gives 0 to 2 points, so its variance is at most 1. A match between the two moves
        // the difference twice as far, so it adds 4 where two matches against others add 2.
        let played = self.rows.iter().map(|row| row.played).max().unwrap_or(0);
        let meetings = played / self.rows.len().saturating_sub(1).max(1);
        let variance = 2 * (played - meetings) + 4 * meetings;
        (1.96 * (variance as f64).sqrt()).ceil() as usize
    }
}
