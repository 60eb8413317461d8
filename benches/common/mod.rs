//! What the pathfinder's benchmarks share: the maps, and the searches that are timed on them.

#![allow(dead_code)] // Each benchmark uses a part.

#[cfg(feature = "peers")]
pub mod peers;
pub mod table;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::{env, fs, process};

use cpu_time::ThreadTime;
use gridquest::coordinates::{Point, Size};
use gridquest::files::{self, FileError};
use gridquest::grid::Grid;
use gridquest::quest::{Map, Tiles};
use gridquest::search::{self, Algorithm, Moves, Searcher, Terrain, movingai, random_queries};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// The environment variable that names a folder of Moving AI files.
pub const MAPS_VARIABLE: &str = "GRIDQUEST_MAPS";

/// A map and its queries.
pub struct Workload {
    pub name: String,
    pub file: Option<PathBuf>,
    pub open: Grid<bool>,
    pub queries: Vec<(Point, Point)>,
}

impl Workload {
    /// The same square map and queries on every run.
    pub fn generated(terrain: Terrain, side: usize, queries: usize) -> Workload {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(27);
        let open = terrain.generate(Size::new(side, side), &mut rng);
        let queries = random_queries(&open, queries, &mut rng);
        Workload { name: terrain.to_string(), file: None, open, queries }
    }

    /// `NAME.map`, with the queries of `NAME.map.scen`, or seeded ones if there is no such file.
    fn read(map: &Path) -> Result<Workload, FileError> {
        let open = files::load(map, movingai::MAX_BYTES, movingai::parse_map)?;
        let scen = map.with_extension("map.scen");
        let mut queries = if scen.exists() {
            let parse = |text: &str| movingai::parse_scenarios(text, open.size());
            let scenarios = files::load(&scen, movingai::MAX_BYTES, parse)?;
            scenarios.iter().map(|scenario| (scenario.start, scenario.goal)).collect()
        } else {
            random_queries(&open, 200, &mut Xoshiro256PlusPlus::seed_from_u64(27))
        };
        // The other crates do not all expect an end on a wall.
        queries.retain(|&(start, goal)| open[start] && open[goal]);
        if queries.is_empty() {
            return Err(FileError::new("there is no query on open ground").in_file(map));
        }
        let name = files::printable(&map.file_stem().unwrap_or_default().to_string_lossy());
        Ok(Workload { name, file: Some(map.to_path_buf()), open, queries })
    }

    /// The map with a cost for the cells of these letters. If it has no file, every wall costs 5.
    pub fn costs(&self, dear: &[(char, u8)]) -> Grid<u8> {
        let Some(file) = &self.file else {
            return Grid::from_fn(self.open.size(), |cell| if self.open[cell] { 1 } else { 5 });
        };
        let mut tiles = Tiles::default();
        for &(letter, cost) in dear {
            tiles.set_cost(letter, cost.try_into().expect("no cost is 0"));
        }
        Map::load(file, &tiles).expect("it has been read once").costs().clone()
    }

    /// Keeps at most this many queries, evenly spaced.
    pub fn sampled(self, limit: usize) -> Workload {
        let step = self.queries.len().div_ceil(limit);
        Workload { queries: self.queries.into_iter().step_by(step).collect(), ..self }
    }
}

/// The maps in the folder, if one is named, or else a generated map of each kind.
pub fn workloads(side: usize, queries: usize) -> Vec<Workload> {
    let generated =
        || Terrain::ALL.map(|terrain| Workload::generated(terrain, side, queries)).into();
    workloads_from_env().unwrap_or_else(generated)
}

/// The maps in the folder, if one is named. A bad file ends the program.
pub fn workloads_from_env() -> Option<Vec<Workload>> {
    // Cargo runs a benchmark in `benches`, but people name a folder from the top of the project.
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(env::var_os(MAPS_VARIABLE)?);
    Some(read_folder(&folder).unwrap_or_else(|error| {
        eprintln!("error: {MAPS_VARIABLE}: {}", error.in_file(folder));
        process::exit(2)
    }))
}

fn read_folder(folder: &Path) -> Result<Vec<Workload>, FileError> {
    let entries = fs::read_dir(folder).map_err(FileError::new)?;
    let mut maps: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    maps.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
    maps.sort();
    if maps.is_empty() {
        return Err(FileError::new("the folder has no .map file"));
    }
    maps.iter().map(|map| Workload::read(map)).collect()
}

/// A search that is ready for one map. It makes the whole path, and gives its number of moves.
pub type SearchFn<'a> = Box<dyn FnMut(Point, Point) -> Option<usize> + 'a>;

/// A search to be timed.
pub struct Candidate {
    pub name: &'static str,
    pub moves: Moves,
    pub set_up: fn(&Grid<bool>) -> SearchFn<'_>,
}

impl Candidate {
    const fn straight(name: &'static str, set_up: fn(&Grid<bool>) -> SearchFn<'_>) -> Candidate {
        Candidate { name, moves: Moves::Straight, set_up }
    }

    const fn diagonal(name: &'static str, set_up: fn(&Grid<bool>) -> SearchFn<'_>) -> Candidate {
        Candidate { name, moves: Moves::Diagonal, set_up }
    }
}

/// The search of the lessons.
pub const LESSON: Candidate = Candidate::straight("lesson", |open| {
    Box::new(|start, goal| Some(gridquest::bfs::shortest_path(start, goal, open)?.moves.len()))
});

/// The library's searches.
pub const OURS: [Candidate; 7] = [
    Candidate::straight("bfs", |open| ours(open, Algorithm::Bfs, Moves::Straight)),
    Candidate::straight("astar", |open| ours(open, Algorithm::Astar, Moves::Straight)),
    Candidate::straight("fast", |open| ours(open, Algorithm::Fast, Moves::Straight)),
    Candidate::straight("prepared", |open| ours(open, Algorithm::Prepared, Moves::Straight)),
    Candidate::diagonal("astar diagonal", |open| ours(open, Algorithm::Astar, Moves::Diagonal)),
    Candidate::diagonal("fast diagonal", |open| ours(open, Algorithm::Fast, Moves::Diagonal)),
    Candidate::diagonal("prepared diagonal", |open| {
        ours(open, Algorithm::Prepared, Moves::Diagonal)
    }),
];

/// `search::find`, which keeps nothing from one query to the next.
const FRESH: [Candidate; 2] = [
    Candidate::straight("find", |open| fresh(open, Moves::Straight)),
    Candidate::diagonal("find diagonal", |open| fresh(open, Moves::Diagonal)),
];

/// The library's searches, and with the feature `peers` those of other crates.
pub fn candidates() -> Vec<Candidate> {
    let candidates = OURS.into_iter().chain(FRESH);
    #[cfg(feature = "peers")]
    let candidates = candidates.chain(peers::ALL);
    candidates.collect()
}

fn ours(open: &Grid<bool>, algorithm: Algorithm, moves: Moves) -> SearchFn<'static> {
    let mut searcher = Searcher::new(open, algorithm, moves).expect("the map is not too large");
    Box::new(move |start, goal| Some(black_box(searcher.find(start, goal))?.moves.len()))
}

fn fresh(open: &Grid<bool>, moves: Moves) -> SearchFn<'_> {
    Box::new(move |start, goal| {
        Some(black_box(search::find(open, start, goal, moves))?.moves.len())
    })
}

/// Runs every query, and adds up the moves.
pub fn run(search: &mut SearchFn, queries: &[(Point, Point)]) -> usize {
    queries.iter().filter_map(|&(start, goal)| search(start, goal)).sum()
}

/// Does the work, and says how many seconds of this thread's processor time it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let clock = ThreadTime::now();
    (work(), clock.elapsed().as_secs_f64())
}

/// The seconds that each job takes: the median of five rounds, in which the jobs take turns. A
/// quick job is repeated within its turn.
pub fn take_turns<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let repeats = jobs.each_mut().map(|job| (0.02 / timed(job).1).clamp(1.0, 10_000.0) as usize);
    let mut times = [[0.0; 5]; N];
    for round in 0..5 {
        for ((job, times), repeats) in jobs.iter_mut().zip(&mut times).zip(repeats) {
            times[round] = timed(|| (0..repeats).for_each(|_| job())).1 / repeats as f64;
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[2]
    })
}
