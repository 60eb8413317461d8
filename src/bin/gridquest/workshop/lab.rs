//! A lab is a chapter's own file with the bodies of its tasks cut out.

use gridquest::course::tasks::{self, Task};

/// A filled-in lab says so itself, so that no lost or damaged record can give it points.
pub const FILLED_IN: &str = "// Filled in by catch-up, for no points.";

pub struct Lab {
    pub number: usize,
    /// The chapter, whole.
    pub solution: String,
    pub tasks: Vec<Task>,
}

impl Lab {
    pub fn new(number: usize, chapter: &str) -> Lab {
        Lab { number, solution: chapter.replace("\r\n", "\n"), tasks: tasks::tasks(chapter) }
    }

    /// Where the learner's file is, from the top of the workshop.
    pub fn file(&self) -> String {
        format!("examples/chapter{}.rs", self.number)
    }

    /// The chapter's name, from its first line.
    pub fn title(&self) -> &str {
        let first_line = self.solution.lines().next().unwrap_or_default();
        first_line.split_once(": ").map_or("", |(_, title)| title)
    }

    /// Does this chapter take in the one before it? The first of a part does not.
    pub fn continues(&self) -> bool {
        self.solution.contains(&format!("mod chapter{};", self.number - 1))
    }

    /// What these tasks are worth.
    pub fn points_for(&self, done: &[String]) -> u32 {
        let tasks = self.tasks.iter().filter(|task| done.contains(&task.name));
        tasks.map(|task| task.points).sum()
    }

    pub fn max_points(&self) -> u32 {
        self.tasks.iter().map(|task| task.points).sum()
    }

    /// The file as the learner first sees it.
    pub fn untouched(&self) -> String {
        let mut text = String::new();
        let mut lines = self.solution.lines().peekable();
        while let Some(line) = lines.next() {
            text += &format!("{line}\n");
            if tasks::marker(line).is_some() {
                // The body is every line that is indented as far as its marker.
                let indent = &line[..line.len() - line.trim_start().len()];
                while lines.next_if(|l| l.is_empty() || l.starts_with(indent)).is_some() {}
                text += &format!("{indent}todo!()\n");
            }
        }
        text
    }

    /// The file as `catch-up` leaves it.
    pub fn filled_in(&self) -> String {
        let Lab { number, solution, .. } = self;
        format!("{FILLED_IN} To try it yourself: gridquest workshop reset {number}\n{solution}")
    }
}
