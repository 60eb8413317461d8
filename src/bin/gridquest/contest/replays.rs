//! Saving the matches of a tournament.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use gridquest::contest::Replay;

use super::schedule::Fixture;
use crate::outcome::Outcome;
use crate::paths::unwritable;

pub struct Replays {
    folder: PathBuf,
    /// The highest number that the folder had already. The new files go on from it.
    last: u32,
    names: Vec<String>,
}

impl Replays {
    pub fn open(folder: &Path, bots: &[String]) -> Outcome<Replays> {
        let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
        let names = entries.map_err(|error| unwritable(folder, error))?.flatten();
        let numbers = names.filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            name.strip_suffix(".replay")?.split('-').next()?.parse().ok()
        });
        let names = bots.iter().map(|bot| short_name(bot, bots)).collect();
        Ok(Replays { folder: folder.into(), last: numbers.max().unwrap_or(0), names })
    }

    /// Its name is like `007-nearest-vs-greedy.replay`. No file is written over.
    pub fn save(&self, fixture: &Fixture, replay: &Replay, total: usize) -> Outcome<()> {
        let [first, second] = fixture.bots.map(|bot| &self.names[bot]);
        let [number, highest] = [fixture.number, total].map(|new| self.last as usize + new);
        let digits = highest.to_string().len();
        let file = self.folder.join(format!("{number:0digits$}-{first}-vs-{second}.replay"));
        let written = File::create_new(&file)
            .and_then(|mut new| new.write_all(replay.to_string().as_bytes()));
        Ok(written.map_err(|error| unwritable(&file, error))?)
    }
}

/// The last part of a bot's path, in letters that any system allows. Where that does not tell whose
/// it is, the folder that does comes first.
fn short_name(bot: &str, all: &[String]) -> String {
    fn parts(name: &str) -> Vec<&str> {
        let parts =
            Path::new(name).components().filter(|part| matches!(part, Component::Normal(_)));
        parts.rev().filter_map(|part| part.as_os_str().to_str()).collect()
    }
    let own = parts(bot);
    let twins: Vec<_> =
        all.iter().map(|other| parts(other)).filter(|other| other.first() == own.first()).collect();
    let differs = (1..own.len()).find(|&up| twins.iter().any(|twin| twin.get(up) != own.get(up)));
    let author =
        differs.or((own.get(1) == Some(&"projects")).then_some(2)).and_then(|up| own.get(up));

    let stem = Path::new(bot).file_stem().and_then(|stem| stem.to_str()).unwrap_or("bot");
    let safe = |symbol: char| if symbol.is_alphanumeric() { symbol } else { '_' };
    let cut = |part: &str| {
        let part: String = part.chars().map(safe).collect();
        part[..part.floor_char_boundary(48)].to_string()
    };
    author.map_or(cut(stem), |author| format!("{}_{}", cut(author), cut(stem)))
}
