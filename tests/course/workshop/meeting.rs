//! Finding out whether threads really work at the same time, without timing them.

use std::collections::HashSet;
use std::sync::{Condvar, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

/// Only a wrong answer ever waits this long.
const TIME_LIMIT: Duration = Duration::from_secs(2);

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
        let mut state = self.state.lock().unwrap();
        state.0.push(thread::current().id());
        self.arrival.notify_all();
        let must_wait = |(arrived, expected, failed): &mut (Vec<ThreadId>, usize, bool)| {
            !*failed && HashSet::<&ThreadId>::from_iter(&*arrived).len() < *expected
        };
        let (mut state, wait) =
            self.arrival.wait_timeout_while(state, TIME_LIMIT, must_wait).unwrap();
        state.2 |= wait.timed_out();
        self.arrival.notify_all();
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
