//! What the compiler says.

use std::path::PathBuf;

use serde::Serialize;
use serde_json::Value;

#[derive(Default)]
pub struct Build {
    /// `None` if there are errors.
    pub program: Option<PathBuf>,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl Build {
    pub fn refused(why: impl Into<String>) -> Build {
        Build { errors: vec![Diagnostic::refusal(why)], ..Build::default() }
    }
}

/// An error or a warning.
#[derive(Clone, Default, Serialize)]
pub struct Diagnostic {
    /// As the compiler prints it.
    pub text: String,
    /// Such as `E0308`, or the name of a lint. A syntax error has none.
    pub code: Option<String>,
    /// What it is about, and then the macro calls around that.
    pub places: Vec<Place>,
    /// The first line of source that it is about, and the part that is underlined there.
    #[serde(skip)]
    pub line: String,
    #[serde(skip)]
    pub span: String,
    /// The macro whose expansion that part is in, such as `repeat!`, or else nothing.
    #[serde(skip)]
    pub in_macro: String,
    /// The changes that the compiler suggests: each old text, and the new.
    #[serde(skip)]
    pub suggestions: Vec<(String, String)>,
    /// What its message and its labels have in backticks.
    #[serde(skip)]
    pub quotes: Vec<String>,
    /// The task that it lies in. The judge fills this in.
    #[serde(skip)]
    pub task: Option<String>,
}

#[derive(Clone, Serialize)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: usize,
}

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_string()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or(1).max(1) as usize
}

fn underlined(span: &Value) -> String {
    let line = &span["text"][0];
    let [start, end] = ["highlight_start", "highlight_end"].map(|key| number(&line[key]) - 1);
    text(&line["text"]).chars().take(end).skip(start).collect()
}

fn is_learners(file: &str) -> bool {
    ["examples/", "projects/", "scratch/", "src/"]
        .iter()
        .any(|top| file.replace('\\', "/").starts_with(top))
}

/// The compiler's text, without the parts below its first that show code which is not the
/// learner's.
fn without_other_files(text: &str) -> String {
    let mut parts = vec![String::new()];
    for line in text.split_inclusive('\n') {
        if ["help:", "note:", "= ", "::: "].iter().any(|start| line.trim_start().starts_with(start))
        {
            parts.push(String::new());
        }
        parts.last_mut().expect("there is one").push_str(line);
    }
    let is_other = |line: &str| {
        let file =
            line.trim_start().strip_prefix("--> ").or(line.trim_start().strip_prefix("::: "));
        file.is_some_and(|file| !is_learners(file))
    };
    let others = parts.split_off(1).into_iter().filter(|part| !part.lines().any(is_other));
    parts.into_iter().chain(others).collect()
}

impl Diagnostic {
    /// Reads one of the compiler's JSON messages.
    pub fn new(message: &Value) -> Diagnostic {
        let primary = each(&message["spans"]).find(|span| span["is_primary"] == true);
        let primary = primary.unwrap_or(&Value::Null);
        let (mut places, mut span) = (Vec::new(), primary);
        while span.is_object() {
            let file = text(&span["file_name"]).replace('\\', "/");
            let (line, column) = (number(&span["line_start"]), number(&span["column_start"]));
            places.push(Place { file, line, column });
            span = &span["expansion"]["span"];
        }
        let spans = each(&message["children"]).flat_map(|child| each(&child["spans"]));
        let suggestion =
            |span: &Value| Some((underlined(span), span["suggested_replacement"].as_str()?.into()));
        let labels = each(&message["spans"]).map(|span| text(&span["label"]));
        let said = text(&message["message"]) + &labels.collect::<String>();
        Diagnostic {
            text: without_other_files(&text(&message["rendered"])),
            code: message["code"]["code"].as_str().map(String::from),
            places,
            line: text(&primary["text"][0]["text"]),
            span: underlined(primary),
            in_macro: text(&primary["expansion"]["macro_decl_name"]),
            suggestions: spans.filter_map(suggestion).collect(),
            quotes: said.split('`').skip(1).step_by(2).map(String::from).collect(),
            task: None,
        }
    }

    /// An error that is not the compiler's: a reason why the code cannot be built at all.
    pub fn refusal(why: impl Into<String>) -> Diagnostic {
        Diagnostic { text: why.into(), ..Diagnostic::default() }
    }

    pub fn is_refusal(&self) -> bool {
        self.places.is_empty() && self.code.is_none()
    }

    /// Is it about a file that the learner writes?
    pub fn is_learners(&self) -> bool {
        self.places.is_empty() || self.places.iter().any(|place| is_learners(&place.file))
    }

    /// Is it about the code, and not about a linker, a disk, or a crate that was built earlier?
    pub(super) fn is_about_code(&self) -> bool {
        const DAMAGED_CRATE: [&str; 5] = ["E0460", "E0461", "E0464", "E0514", "E0786"];
        // An empty file has no place for its missing `main`.
        let has_no_main = self.code.as_deref() == Some("E0601");
        let is_damage = self.code.as_deref().is_some_and(|code| DAMAGED_CRATE.contains(&code));
        let is_endless = self.text.contains("recursion_limit") || self.text.contains("too big");
        (!self.places.is_empty() || has_no_main || is_endless) && !is_damage
    }

    /// The line of this file that it is about, if there is one.
    pub fn line_in(&self, file: &str) -> Option<usize> {
        self.places.iter().find(|place| place.file == file).map(|place| place.line)
    }
}
