//! Doing many jobs, one on each core at a time.

use std::sync::Mutex;
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The results come in the order of the jobs.
pub fn map<T, R: Send>(
    jobs: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let queue = Mutex::new(jobs.enumerate());
    let next = || queue.lock().ok()?.next();
    let worker = || Vec::from_iter(std::iter::from_fn(next).map(|(place, job)| (place, work(job))));
    let mut results: Vec<(usize, R)> = thread::scope(|scope| {
        let workers = Vec::from_iter((0..cores()).map(|_| scope.spawn(worker)));
        workers.into_iter().flat_map(|worker| worker.join().expect("no job panics")).collect()
    });
    results.sort_by_key(|(place, _)| *place);
    results.into_iter().map(|(_, result)| result).collect()
}
