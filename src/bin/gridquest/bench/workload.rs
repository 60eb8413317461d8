//! The maps and queries that `gridquest bench` runs on.

use std::fs;
use std::path::{Path, PathBuf};

use gridquest::coordinates::{Point, Size};
use gridquest::files::{self, FileError};
use gridquest::quest::{Map, Tiles};
use gridquest::search::movingai::{self, Scenario};
use gridquest::search::{Terrain, random_queries};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Options;
use crate::outcome::Outcome;
use crate::paths::shown;

const GENERATED_SIZE: Size = Size::new(256, 256);

/// A map and its queries, which come from a scenario file or else from a seed.
pub struct Workload {
    pub name: String,
    pub map: Map,
    pub queries: Vec<(Point, Point)>,
    pub scenarios: Option<(PathBuf, Vec<Scenario>)>,
    pub seed: Option<u64>,
}

/// The workloads of a run. A folder may hold very many, so each is read only when its turn comes.
pub fn all(options: &Options) -> Outcome<Box<dyn Iterator<Item = Outcome<Workload>> + '_>> {
    let mut drawn = None;
    let mut seed =
        move || *drawn.get_or_insert_with(|| gridquest::console::pick_seed(options.seed));
    let sources = match (&options.map, &options.scen) {
        (None, _) if options.costs.are_given() => {
            return Err(
                "--cost and --wall need a MAP, since a generated one has no characters".into()
            );
        }
        (None, _) => return Ok(Box::new(generated(seed(), options.queries).into_iter().map(Ok))),
        (Some(folder), None) if folder.is_dir() => in_folder(folder)?,
        (Some(folder), Some(_)) if folder.is_dir() => {
            return Err("a folder takes no SCEN: each of its maps uses the one beside it".into());
        }
        (Some(file), _) if file.extension().is_some_and(|extension| extension == "scen") => {
            return Err(FileError::new("give the map before its scenarios").in_file(file).into());
        }
        (Some(map), scen) => vec![(map.clone(), scen.clone())],
    };
    Ok(Box::new(sources.into_iter().map(move |(map, scen)| load(&map, scen, options, &mut seed))))
}

fn generated(seed: u64, count: usize) -> [Workload; 4] {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    Terrain::ALL.map(|terrain| {
        let map = Map::from(terrain.generate(GENERATED_SIZE, &mut rng));
        let queries = random_queries(map.open(), count, &mut rng);
        Workload { name: terrain.to_string(), map, queries, scenarios: None, seed: Some(seed) }
    })
}

/// Each `NAME.map` of a folder, by name, with its `NAME.map.scen` or `NAME.scen` if it has one.
fn in_folder(folder: &Path) -> Result<Vec<(PathBuf, Option<PathBuf>)>, FileError> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|e| Ok(e?.path())).collect());
    let unreadable = |error| FileError::new(format!("cannot read the folder: {error}"));
    let mut maps: Vec<PathBuf> = entries.map_err(|error| unreadable(error).in_file(folder))?;
    maps.retain(|file| {
        // macOS leaves a hidden `._NAME.map` beside each file of an archive.
        let is_hidden = name_of(file).starts_with('.');
        file.is_file()
            && !is_hidden
            && file.extension().is_some_and(|e| e.eq_ignore_ascii_case("map"))
    });
    if maps.is_empty() {
        return Err(FileError::new("the folder has no .map file").in_file(folder));
    }
    maps.sort();
    let with_scenarios = |map: PathBuf| {
        let beside = [map.with_added_extension("scen"), map.with_extension("scen")];
        (map, beside.into_iter().find(|file| file.is_file()))
    };
    Ok(maps.into_iter().map(with_scenarios).collect())
}

fn load(
    file: &Path,
    scen: Option<PathBuf>,
    options: &Options,
    seed: &mut impl FnMut() -> u64,
) -> Outcome<Workload> {
    let map = Map::load(file, &options.costs.tiles(&Tiles::default()))?;
    options.costs.show_notes(&map);
    let name = name_of(file);
    let Some(scen) = scen else {
        let seed = seed();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let queries = random_queries(map.open(), options.queries, &mut rng);
        if queries.is_empty() {
            return Err(FileError::new("the map has no open cell").in_file(file).into());
        }
        return Ok(Workload { name, map, queries, scenarios: None, seed: Some(seed) });
    };
    let parse = |text: &str| movingai::parse_scenarios(text, map.size());
    let scenarios = files::load(&scen, movingai::MAX_BYTES, parse)?;
    if scenarios.is_empty() {
        return Err(FileError::new("the file has no scenarios").in_file(&scen).into());
    }
    let queries = scenarios.iter().map(|one| (one.start, one.goal)).collect();
    Ok(Workload { name, map, queries, scenarios: Some((scen, scenarios)), seed: None })
}

fn name_of(file: &Path) -> String {
    shown(file.file_name().unwrap_or_default().as_ref())
}
