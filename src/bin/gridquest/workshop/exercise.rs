//! The three kinds of exercise, and where a workshop keeps the files of each.

use std::fmt::{self, Display};

use gridquest::course::{self, Task, challenge, lab, project};

/// A filled-in lab says so itself, so that no lost or damaged record can give it points.
pub const FILLED_IN: &str = "// Filled in by catch-up, for no points.";

/// The same for one task, inside its body.
pub const TASK_FILLED_IN: &str = "// Written by catch-up, for no points.";

/// What `cargo new` writes.
const HELLO: &str = "fn main() {\n    println!(\"Hello, world!\");\n}\n";

/// In the order in which a chapter's exercises are done.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Lab,
    Challenge,
    Project,
}

pub struct Exercise {
    pub kind: Kind,
    /// `chapter6`, `challenge6` or `minesweeper`.
    pub name: String,
    /// Its chapter, or the one that it follows.
    pub chapter: usize,
    pub title: String,
    /// The file as the learner first sees it.
    pub starter: String,
    pub tasks: Vec<Task>,
}

pub fn solution_file(name: &str) -> String {
    format!(".gridquest/solutions/{name}.rs")
}

pub fn hints_file(name: &str) -> String {
    format!(".gridquest/hints/{name}.txt")
}

/// A challenge has a `starter.rs`, a `checks.rs` and a `mutants.txt`.
pub fn challenge_file(name: &str, file: &str) -> String {
    format!(".gridquest/challenges/{name}/{file}")
}

pub const PROJECTS: &str = ".gridquest/projects";

pub fn cases_file(name: &str) -> String {
    format!("{PROJECTS}/{name}.txt")
}

impl Exercise {
    pub fn lab(chapter: usize, solution: &str) -> Exercise {
        Exercise {
            kind: Kind::Lab,
            name: format!("chapter{chapter}"),
            chapter,
            title: course::title(solution).to_string(),
            starter: lab::starter(solution),
            tasks: lab::tasks(solution),
        }
    }

    pub fn challenge(chapter: usize, starter: &str) -> Exercise {
        Exercise {
            kind: Kind::Challenge,
            name: format!("challenge{chapter}"),
            chapter,
            title: course::title(starter).to_string(),
            starter: starter.to_string(),
            tasks: challenge::tasks(starter),
        }
    }

    pub fn project(name: &str, cases: &str) -> Result<Exercise, String> {
        let project = project::parse(cases)?;
        Ok(Exercise {
            kind: Kind::Project,
            name: name.to_string(),
            chapter: project.after,
            title: course::title(cases).to_string(),
            starter: HELLO.to_string(),
            tasks: project.milestones.into_iter().map(|milestone| milestone.task).collect(),
        })
    }

    /// What the learner types to name it: `6`, `challenge6` or `minesweeper`.
    pub fn id(&self) -> &str {
        self.name.strip_prefix("chapter").unwrap_or(&self.name)
    }

    /// Where the learner's file is, from the top of the workshop.
    pub fn file(&self) -> String {
        match self.kind {
            Kind::Lab | Kind::Challenge => format!("examples/{}.rs", self.name),
            Kind::Project => format!("projects/{}/src/main.rs", self.name),
        }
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
        match self.kind {
            Kind::Lab => write!(f, "lab {}", self.chapter),
            Kind::Challenge => write!(f, "challenge {}", self.chapter),
            Kind::Project => write!(f, "project {}", self.name),
        }
    }
}
