//! Finding out whether threads really work at the same time, without timing them.

use std::collections::HashSet;
use std::sync::{Condvar, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

/// A thread gives up after this many waits. Only a wrong answer ever needs them all.
const MAX_WAITS: usize = 200;
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// Holds up each thread that arrives, until enough have. Threads that take turns never get there.
#[derive(Default)]
pub struct Meeting {
    /// Who has arrived, how many are expected, and whether anyone gave up waiting.
    state: Mutex<(Vec<ThreadId>, usize, bool)>,
    arrival: Condvar,
}

impl Meeting {
    pub const fn new() -> Meeting {
        Meeting { state: Mutex::new((Vec::new(), 0, false)), arrival: Condvar::new() }
    }

    /// Starts afresh.
    pub fn expect(&self, threads: usize) {
        *self.state.lock().unwrap() = (Vec::new(), threads, false);
    }

    pub fn arrive(&self) {
        self.state.lock().unwrap().0.push(thread::current().id());
        self.arrival.notify_all();
        let must_wait = |(arrived, expected, failed): &mut (Vec<ThreadId>, usize, bool)| {
            !*failed && HashSet::<&ThreadId>::from_iter(&*arrived).len() < *expected
        };
        for _ in 0..MAX_WAITS {
            let state = self.state.lock().unwrap();
            let (state, wait) =
                self.arrival.wait_timeout_while(state, POLL_INTERVAL, must_wait).unwrap();
            if !wait.timed_out() {
                return;
            }
            drop(state);
            // A busy computer is as slow to run this thread as the one that we wait for. So the
            // limit grows with the load, which a limit in seconds would not.
            thread::spawn(|| ()).join().unwrap();
        }
        self.state.lock().unwrap().2 = true;
    }

    /// Did a thread wait in vain?
    pub fn failed(&self) -> bool {
        self.state.lock().unwrap().2
    }

    /// The thread of each call of `arrive`.
    pub fn arrivals(&self) -> Vec<ThreadId> {
        self.state.lock().unwrap().0.clone()
    }
}
