//! Showing what the pathfinder found.

use super::pathfinder::fuel_for;
use super::window::solution_picture;
use super::{Level, NoPath, messages, text};
use crate::console::Console;
use crate::path::Path;
use crate::window::{self, Frame, Picture};

/// A level with its shortest path, or with the reason why there is none.
///
/// ```
/// use gridquest::quest::{Level, Pathfinder, Solution};
///
/// let level = Level::default();
/// let way = Pathfinder::new(level.map.open()).find_path(level.start, level.nut);
/// let solution = Solution { level, way };
///
/// let text = gridquest::console::transcript(7, "", |console| solution.show_in_window(console));
/// assert!(text.contains("13 .@→→→↑.."));
/// assert!(text.ends_with("12 moves. The fuel, 20, is enough, with 8 to spare.\n"));
/// ```
#[derive(Debug, Clone)]
pub struct Solution {
    /// The level, with its start and its nut.
    pub level: Level,
    /// The shortest path, or why there is none.
    #[doc(alias = "path")]
    pub way: Result<Path, NoPath>,
}

impl Solution {
    /// Draws the path as arrows in the console, and says whether the fuel is enough.
    pub fn show(&self, console: &mut Console) {
        let Solution { level, way } = self;
        console.say(text::whole(console, level, level.start, way.as_ref().ok()));
        console.say(format!("From {} to {}. {}", level.start, level.nut, text::LEGEND));
        if let Some(legend) = text::mud_legend(level) {
            console.say(legend);
        }
        console.say(messages::path_summary(way, &level.map, level.fuel));
    }

    /// Does the level's fuel pay for the path? It is `None` if there is no path.
    ///
    /// ```
    /// use gridquest::quest::{Game, Level, Solution};
    ///
    /// let level = Level { fuel: 11, ..Level::default() };
    /// let way = Game::new(vec![level.clone()])?.way();
    /// assert_eq!(Solution { level, way }.has_enough_fuel(), Some(false));
    /// # Ok::<(), gridquest::quest::GameError>(())
    /// ```
    pub fn has_enough_fuel(&self) -> Option<bool> {
        Some(fuel_for(self.way.as_ref().ok()?, &self.level.map) <= self.level.fuel)
    }

    /// The same in a window, or in the console if there can be none.
    pub fn show_in_window(&self, console: &mut Console) {
        let solution = self.clone();
        let mut last = None;
        let each_frame = move |frame: &Frame| -> Picture {
            // Nothing moves, so a new picture is needed only for a new size of window.
            last.take_if(|(area, _)| *area != frame.area);
            let draw =
                || (frame.area, solution_picture(&solution.level, &solution.way, frame.area));
            last.get_or_insert_with(draw).1.clone()
        };
        if window::open(console, "The quest: a shortest path", each_frame) {
            console.say(messages::path_summary(&self.way, &self.level.map, self.level.fuel));
        } else {
            self.show(console);
        }
    }
}
