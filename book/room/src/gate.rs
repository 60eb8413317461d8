//! Slowing those who guess the room's code.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use axum::http::StatusCode;
use tokio::sync::{Mutex as Turn, OwnedMutexGuard};

use crate::problem::{Answer, refuse};

/// After a wrong code, the next try from that address waits this long.
const PENALTY: Duration = Duration::from_secs(1);

/// A whole class may come through one address.
const MAX_WAITING: usize = 500;

#[derive(Default)]
pub struct Gate(Mutex<HashMap<IpAddr, Weak<Turn<()>>>>);

impl Gate {
    /// Tries from one address take turns, so making many at once gains nothing.
    pub async fn enter(&self, from: IpAddr) -> Answer<OwnedMutexGuard<()>> {
        // One computer can have all the IPv6 addresses that start alike.
        let from = match from.to_canonical() {
            IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
            other => other,
        };
        let turn = {
            let mut turns = self.0.lock().expect("nothing here panics");
            turns.retain(|_, turn| turn.strong_count() > 0);
            let turn = turns.get(&from).and_then(Weak::upgrade).unwrap_or_default();
            turns.insert(from, Arc::downgrade(&turn));
            turn
        };
        if Arc::strong_count(&turn) > MAX_WAITING {
            return refuse(
                StatusCode::TOO_MANY_REQUESTS,
                "There are too many tries. Wait a minute.",
            );
        }
        Ok(turn.lock_owned().await)
    }

    /// Holds the turn for a while, whether or not the guesser waits for the answer.
    pub fn penalize(turn: OwnedMutexGuard<()>) {
        tokio::spawn(async {
            tokio::time::sleep(PENALTY).await;
            drop(turn);
        });
    }
}
