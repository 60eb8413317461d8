//! The steps through a small program: what is on the stack and on the heap after each of some
//! lines. The appendix "Working on the crate" gives the format of their files.

pub struct Step {
    /// The line of the program that has just run, counted from 1.
    pub line: usize,
    /// The compiler refuses the line, and the step shows what it would do.
    pub is_refused: bool,
    pub caption: String,
    pub stack: Vec<Variable>,
    pub heap: Vec<Block>,
}

pub struct Variable {
    pub name: String,
    pub state: State,
    /// Which of `read`, `change` and `move` the compiler would allow next.
    pub may: Vec<String>,
}

#[derive(PartialEq)]
pub enum State {
    /// It owns the block of this name.
    Owns(String),
    /// It refers to the variable or the block of this name.
    Borrows(String),
    /// It has no value yet.
    Empty,
    Moved,
    /// It is a reference whose last use is past.
    Ended,
}

pub struct Block {
    pub name: String,
    /// What it holds. A freed block holds nothing.
    pub cells: Vec<String>,
    /// The block that its last cell owns.
    pub owns: Option<String>,
}

impl Variable {
    /// All that one might do with it. A reference cannot move its value.
    pub fn actions(&self) -> &'static [&'static str] {
        match self.state {
            State::Borrows(_) => &["read", "change"],
            State::Ended => &[],
            _ => &["read", "change", "move"],
        }
    }

    pub fn may(&self, action: &str) -> bool {
        self.may.iter().any(|allowed| allowed == action)
    }
}

/// The steps in a file.
///
/// # Errors
///
/// The file is not in that format. The error quotes the line.
pub fn parse(file: &str) -> Result<Vec<Step>, String> {
    file.replace("\n  ", " ").split("\n\n").map(step).collect()
}

fn step(paragraph: &str) -> Result<Step, String> {
    let mut lines = paragraph.lines();
    let first = lines.next().unwrap_or_default();
    let unknown = |line: &str| format!("{line:?} is no part of a step");
    let (heading, caption) = first.split_once(": ").ok_or_else(|| unknown(first))?;
    let number = heading.trim_start_matches("refused ").strip_prefix("line ");
    let mut step = Step {
        line: number.and_then(|number| number.parse().ok()).ok_or_else(|| unknown(first))?,
        is_refused: heading.starts_with("refused "),
        caption: caption.to_string(),
        stack: Vec::new(),
        heap: Vec::new(),
    };
    for line in lines {
        let (words, rest) = line.split_once(": ").unwrap_or((line, ""));
        let list = rest.split_terminator(", ").map(String::from).collect();
        let words: Vec<&str> = words.split(' ').collect();
        let state = match words[..] {
            ["heap", name] | ["heap", name, "owns", _] => {
                let owns = words.get(3).map(|block| block.to_string());
                step.heap.push(Block { name: name.to_string(), cells: list, owns });
                continue;
            }
            [_, "owns", block] => State::Owns(block.to_string()),
            [_, "borrows", target] => State::Borrows(target.to_string()),
            [_, "is", "empty"] => State::Empty,
            [_, "has", "moved"] => State::Moved,
            [_, "has", "ended"] => State::Ended,
            _ => return Err(unknown(line)),
        };
        step.stack.push(Variable { name: words[0].to_string(), state, may: list });
    }
    Ok(step)
}
