//! All that a running room has.

use std::path::PathBuf;

use crate::course::Course;
use crate::files::Workshop;
use crate::gate::Gate;
use crate::gridquest::Gridquest;
use crate::queue::Queue;
use crate::roster::{Learner, Store};

pub struct Room {
    pub store: Store,
    pub course: Course,
    pub gridquest: Gridquest,
    pub url: String,
    pub gate: Gate,
    pub queue: Queue,
    /// Held by whatever makes or removes a learner's folder, or changes all of them.
    pub folders: tokio::sync::Mutex<()>,
}

impl Room {
    pub fn new(store: Store, course: Course, gridquest: Gridquest, url: String) -> Room {
        let (gate, queue, folders) = (Gate::default(), Queue::new(), Default::default());
        Room { store, course, gridquest, url, gate, queue, folders }
    }

    pub fn folder(&self, learner: &Learner) -> PathBuf {
        self.store.folder.join(&learner.name)
    }

    pub fn workshop(&self, learner: &Learner) -> Workshop<'_> {
        Workshop { root: self.folder(learner), store: &self.store, course: &self.course }
    }
}
