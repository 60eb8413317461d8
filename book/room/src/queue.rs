//! The queue for the processor's cores: first come, first served, and one place for each learner.

use std::sync::Mutex;
use std::sync::atomic::Ordering;

use axum::http::StatusCode;
use tokio::sync::Semaphore;

use crate::problem::{Answer, refuse};
use crate::roster::Learner;

/// A learner's further requests wait outside the queue, up to this many in all.
const MAX_REQUESTS: usize = 4;

pub struct Queue {
    /// It is fair: its permits go in the order in which they were asked for.
    cores: Semaphore,
    /// The tokens of those who wait.
    waiting: Mutex<Vec<String>>,
}

impl Queue {
    pub fn new() -> Queue {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Queue { cores: Semaphore::new(cores), waiting: Mutex::default() }
    }

    /// Does the job in its turn. The caller must let this run to its end.
    pub async fn run<T>(
        &self,
        learner: &Learner,
        job: impl Future<Output = Answer<T>>,
    ) -> Answer<T> {
        let (requests, waiting) =
            (&learner.locks.requests, || self.waiting.lock().expect("nothing here panics"));
        let answer = if requests.fetch_add(1, Ordering::Relaxed) < MAX_REQUESTS {
            let _only_job = learner.locks.job.lock().await;
            waiting().push(learner.token.clone());
            let _core = self.cores.acquire().await;
            waiting().retain(|token| *token != learner.token);
            job.await
        } else {
            refuse(StatusCode::TOO_MANY_REQUESTS, "Your earlier requests are not done yet.")
        };
        requests.fetch_sub(1, Ordering::Relaxed);
        answer
    }

    /// Their place, from 1, if they are waiting.
    pub fn place(&self, learner: &Learner) -> Option<usize> {
        let waiting = self.waiting.lock().expect("nothing here panics");
        waiting.iter().position(|token| *token == learner.token).map(|index| index + 1)
    }

    pub fn len(&self) -> usize {
        self.waiting.lock().expect("nothing here panics").len()
    }
}
