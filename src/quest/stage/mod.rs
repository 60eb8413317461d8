//! Watching searches, a step at a time.

mod console;
mod controls;
mod drawing;
mod layout;
mod problem;
mod text;
mod trace;

use crate::console::Console;
use crate::coordinates::Point;
use crate::grid::Grid;
use crate::window::{self, Frame, Picture};
use controls::Drag;
use layout::Layout;
use problem::Problem;
use trace::Trace;

/// How many steps are played in a second.
const STEPS_PER_SECOND: f32 = 16.0;

/// What a search did in one step: it visited a cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// The cell.
    pub cell: Point,
    /// The path to it from the start, with both ends.
    pub path: Vec<Point>,
    /// The cells that are still to be visited, with the next one first.
    pub frontier: Vec<Point>,
}

impl Step {
    fn moves(&self) -> usize {
        self.path.len().saturating_sub(1)
    }
}

/// Shows searches side by side, on a map that the watcher can change.
///
/// The stage has no search of its own. It plays whatever iterators of [`Step`]s it is given.
///
/// ```
/// use gridquest::coordinates::Point;
/// use gridquest::quest::{Stage, Step};
///
/// let mut stage = Stage::new(7);
/// stage.add("Straight through the wall", |_map, start, goal| {
///     let row = move |end| (start.x..=end).map(move |x| Point::new(x, start.y));
///     row(goal.x).map(move |cell| Step { cell, path: row(cell.x).collect(), frontier: vec![] })
/// });
///
/// let text = gridquest::console::transcript(7, "", |console| stage.watch(console));
/// assert!(text.contains("Found the nut in 11 moves."));
/// ```
#[derive(Debug)]
#[doc(alias("Visualiser", "Visualizer"))]
pub struct Stage {
    problem: Problem,
    traces: Vec<Trace>,
    /// How many steps have been shown. While playing, it passes through fractions.
    time: f32,
    is_playing: bool,
    drag: Option<Drag>,
    /// The seed of the next random map.
    seed: u64,
}

impl Stage {
    /// A stage with no searches yet. The seed is for the maps that the watcher may ask for.
    pub fn new(seed: u64) -> Stage {
        let problem = Problem::cup();
        Stage { problem, traces: Vec::new(), time: 0.0, is_playing: true, drag: None, seed }
    }

    /// A stage whose maps have mud, which costs 3. It shows what each path costs.
    ///
    /// ```
    /// use gridquest::coordinates::Point;
    /// use gridquest::quest::{Stage, Step};
    ///
    /// let mut stage = Stage::with_mud(7);
    /// stage.add("Straight through the mud", |_map, start, goal| {
    ///     let path = (start.x..=goal.x).map(|x| Point::new(x, start.y)).collect();
    ///     std::iter::once(Step { cell: goal, path, frontier: vec![] })
    /// });
    ///
    /// let text = gridquest::console::transcript(7, "", |console| stage.watch(console));
    /// assert!(text.contains("Found the nut in 11 moves, for 25 fuel."));
    /// ```
    pub fn with_mud(seed: u64) -> Stage {
        Stage { problem: Problem::swamp(), ..Stage::new(seed) }
    }

    /// Adds a search. It is started afresh whenever the map changes, with the map's letters (`G`
    /// for grass, `M` for mud and `B` for brick), the start and the goal, where it is stopped.
    pub fn add<I>(&mut self, name: &str, search: impl Fn(Grid<char>, Point, Point) -> I + 'static)
    where
        I: Iterator<Item = Step> + 'static,
    {
        let start = move |problem: &Problem| -> Box<dyn Iterator<Item = Step>> {
            Box::new(search(problem.letters.clone(), problem.start, problem.goal))
        };
        self.traces.push(Trace::new(name, Box::new(start), &self.problem));
    }

    /// Shows the searches in a window, or prints frames in the console if there can be none.
    pub fn watch(self, console: &mut Console) {
        let (each_frame, stage) = window::share(self, Stage::frame);
        if window::open(console, "Watching a search", each_frame) {
            stage.borrow().print_results(console);
        } else {
            stage.borrow_mut().print_frames(console);
        }
    }

    /// One frame of the window: does what the watcher asked for, and draws the result.
    ///
    /// ```
    /// use gridquest::quest::Stage;
    /// use gridquest::window::{Event, Frame, Key, Rect};
    ///
    /// let frame = Frame::new(Rect::new(0.0, 0.0, 900.0, 720.0), [Event::Key(Key::Right)]);
    /// assert!(Stage::new(7).frame(&frame).texts().any(|(_, text)| text == "Step 0 of 0"));
    /// ```
    pub fn frame(&mut self, frame: &Frame) -> Picture {
        let layout = Layout::new(frame.area, self.traces.len());
        if self.is_playing {
            self.time = (self.time + STEPS_PER_SECOND * frame.seconds).min(self.end() as f32);
            self.is_playing = self.now() < self.end();
        }
        for &event in &frame.events {
            self.handle(event, &layout);
        }
        self.draw(&layout)
    }

    fn now(&self) -> usize {
        self.time as usize
    }

    /// The time at which the slowest search ends.
    fn end(&self) -> usize {
        self.traces.iter().map(Trace::len).max().unwrap_or(0)
    }

    fn pause_at(&mut self, time: usize) {
        self.time = time.min(self.end()) as f32;
        self.is_playing = false;
    }

    /// Runs the searches on a changed map. If they had ended, they are shown at their new end.
    fn rerun(&mut self) {
        let had_ended = self.now() >= self.end();
        for trace in &mut self.traces {
            trace.run(&self.problem);
        }
        if had_ended || self.now() > self.end() {
            self.pause_at(self.end());
        }
    }

    fn clear(&mut self) {
        self.problem.letters = Problem::empty().letters;
        self.rerun();
    }

    fn randomise(&mut self) {
        self.problem = Problem::random(self.seed, self.problem.allows_mud);
        self.seed = self.seed.wrapping_add(1);
        self.rerun();
    }
}
