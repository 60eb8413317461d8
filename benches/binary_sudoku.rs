//! Making, solving and counting Binary Sudoku: `cargo bench --bench binary_sudoku`

#[path = "common/quick.rs"]
mod quick;

use criterion::{Criterion, criterion_group, criterion_main};
use gridquest::binary_sudoku::{Board, Level, Side, count, generate, solve};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

fn side(cells: usize) -> Side {
    Side::new(cells).expect("the side is even")
}

fn generating(criterion: &mut Criterion) {
    for cells in [10, 14, 20, 30] {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        criterion.bench_function(&format!("binary/generate hard {cells}"), |bencher| {
            bencher.iter(|| generate(side(cells), Level::Hard, &mut rng));
        });
    }
}

fn solving(criterion: &mut Criterion) {
    for cells in [14, 30] {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let puzzles: Vec<Board> =
            (0..20).map(|_| generate(side(cells), Level::Hard, &mut rng)).collect();
        let mut in_turn = puzzles.iter().cycle();
        criterion.bench_function(&format!("binary/solve hard {cells}"), |bencher| {
            bencher.iter(|| in_turn.next().map(solve));
        });
    }
}

/// These two can deduce nothing at first, so they time the search.
fn searching(criterion: &mut Criterion) {
    let (large, small) = (Board::empty(side(30)), Board::empty(side(6)));
    criterion.bench_function("binary/solve empty 30", |bencher| bencher.iter(|| solve(&large)));
    criterion.bench_function("binary/count empty 6", |bencher| bencher.iter(|| count(&small)));
}

criterion_group! {
    name = benches;
    config = quick::criterion(800);
    targets = generating, solving, searching
}
criterion_main!(benches);
