//! What moves in a window between two turns.

/// How many seconds everything takes to get to where a turn has put it.
pub const MOVE_SECONDS: f32 = 0.12;

/// The clocks for all that moves between turns.
#[derive(Debug, Default)]
pub struct Animation {
    /// Seconds since the window opened.
    pub clock: f32,
    /// Seconds since the last turn was played.
    pub age: f32,
}

impl Animation {
    pub fn start_turn(&mut self) {
        self.age = 0.0;
    }

    pub fn skip_moves(&mut self) {
        self.age = MOVE_SECONDS;
    }

    pub fn advance(&mut self, seconds: f32) {
        self.clock += seconds;
        self.age += seconds;
    }

    /// How much of the last turn's moves is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.age / MOVE_SECONDS).min(1.0)
    }
}
