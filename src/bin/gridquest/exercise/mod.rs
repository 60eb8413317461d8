//! The exercises of a course.

pub mod added;
mod course;
pub mod read;

use std::fmt::{self, Display};

use gridquest::course::Task;
use gridquest::course::edits::Edit;
use gridquest::course::project::Milestone;

pub use course::Course;

/// A filled-in lab says so itself, so that no lost or damaged record can give it points.
pub const FILLED_IN: &str = "// Filled in by catch-up, for no points.";

/// The same for one task, inside its body.
pub const TASK_FILLED_IN: &str = "// Written by catch-up, for no points.";

/// In the order in which a chapter's exercises are done.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Lab,
    Drill,
    Challenge,
    Project,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::Lab, Kind::Drill, Kind::Challenge, Kind::Project];

    /// A drill is a challenge with no game: one file, with a section for each task.
    pub fn has_sections(self) -> bool {
        matches!(self, Kind::Drill | Kind::Challenge)
    }
}

impl Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Default)]
pub struct Exercise {
    pub kind: Kind,
    /// `chapter6`, `drill5`, `challenge6` or `minesweeper`.
    pub name: String,
    /// Its chapter, or the one that it follows.
    pub chapter: usize,
    pub title: String,
    /// The file as the learner first sees it.
    pub starter: String,
    /// A workshop has none for an added exercise.
    pub solution: Option<String>,
    pub tasks: Vec<Task>,
    /// A paragraph for each task: its name, and then its hints as a list with dashes.
    hints: String,
    /// The Rust code that checks it, or a project's cases, and where the course has them.
    pub checks: String,
    pub checks_file: String,
    /// The bugs that a learner's own tests must find.
    pub mutants: Vec<Edit>,
    /// The cases of a project.
    pub milestones: Vec<Milestone>,
    /// The `Cargo.toml` of a project.
    pub manifest: String,
    /// Is it a teacher's own?
    pub is_added: bool,
    /// What such an exercise may have in place of a page in the book.
    pub description: Option<String>,
}

impl Exercise {
    /// What the learner types to name it: `6`, `challenge6` or `minesweeper`.
    pub fn id(&self) -> &str {
        self.name.strip_prefix("chapter").unwrap_or(&self.name)
    }

    /// Where the learner's file is, from the top of a workshop.
    pub fn file(&self) -> String {
        match self.kind {
            Kind::Project => format!("{}/src/main.rs", self.package()),
            _ => self.solution_file(),
        }
    }

    pub fn description_file(&self) -> String {
        format!("descriptions/{}.md", self.name)
    }

    /// Where the course has its solution.
    pub fn solution_file(&self) -> String {
        format!("examples/{}.rs", self.name)
    }

    fn starter_file(&self) -> String {
        format!("starters/{}.rs", self.name)
    }

    /// Where the course has its `hints`, for instance.
    pub fn beside_checks(&self, what: &str) -> String {
        match self.checks_file.strip_suffix(".rs") {
            Some(stem) => format!("{stem}_{what}.txt"),
            None => format!("{}{what}.txt", self.checks_file.trim_end_matches("cases.txt")),
        }
    }

    pub fn hints_for(&self, task: &str) -> Vec<&str> {
        let mut paragraphs = gridquest::course::paragraphs(&self.hints).map(|(_, text)| text);
        let paragraph = paragraphs.find(|text| text.lines().next().map(str::trim) == Some(task));
        paragraph.unwrap_or_default().split("\n- ").skip(1).collect()
    }

    /// The folder of a project.
    pub fn package(&self) -> String {
        format!("projects/{}", self.name)
    }

    pub fn manifest_file(&self) -> String {
        format!("{}/Cargo.toml", self.package())
    }

    /// Is it the lab or the challenge of its chapter?
    pub fn is_in_its_chapter(&self) -> bool {
        matches!(self.kind, Kind::Lab | Kind::Challenge) && !self.is_added
    }

    /// The page of the book on which the room offers it.
    pub fn page(&self) -> String {
        match self.is_in_its_chapter() || self.is_added {
            true => format!("chapter{}.html", self.chapter),
            false => format!("{}.html", self.name),
        }
    }

    pub fn has_game(&self) -> bool {
        self.kind == Kind::Lab || self.kind == Kind::Challenge && self.starter.contains("fn play(")
    }

    /// Is this a lab that takes in the one before it? The first of a part does not.
    pub fn continues(&self) -> bool {
        self.kind == Kind::Lab
            && self.starter.contains(&format!("mod chapter{};", self.chapter - 1))
    }

    /// What these tasks are worth.
    pub fn points_for(&self, done: &[String]) -> u32 {
        let tasks = self.tasks.iter().filter(|task| done.contains(&task.name));
        tasks.map(|task| task.points).sum()
    }

    pub fn max_points(&self) -> u32 {
        self.tasks.iter().map(|task| task.points).sum()
    }

    /// "Lab 6", to start a sentence.
    pub fn capitalized(&self) -> String {
        let name = self.to_string();
        name[..1].to_uppercase() + &name[1..]
    }
}

impl Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind == Kind::Project || self.is_added {
            true => write!(f, "{} {}", self.kind, self.name),
            false => write!(f, "{} {}", self.kind, self.chapter),
        }
    }
}
