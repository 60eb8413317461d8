//! The pieces of a solution that give it away: a task's signature, or a few lines in a row.

use std::collections::{BTreeSet, HashMap};

use gridquest::course::{Work, challenge, edits::edits};

use super::text::squeeze;

/// A run of lines gives a solution away once it has this many lines that are no idioms,
const ENOUGH_LINES: usize = 3;
/// or this many characters in such lines.
const ENOUGH_CHARACTERS: usize = 70;
/// In a fix or debug task, one changed line of this many characters is enough.
const ENOUGH_OF_A_FIX: usize = 25;
/// A shorter signature, such as that of `len`, could be anyone's.
const ENOUGH_OF_A_SIGNATURE: usize = 35;

/// The starts of lines that any program may have, with no white space.
const IDIOMS: &[&str] = &[
    "#[",
    "#![",
    "rng_seed:",
    "..ProptestConfig::default()",
    "usestd::",
    "usesuper::",
    "useproptest::",
    "modtests{",
    "proptest!{",
    "fnmain(",
    "fnrun(",
    "run(",
    "matchrun(",
    "ifletErr(error)=run(",
    "Ok(())",
    "Err(error)=>{",
    "Err(message)=>{",
    "eprintln!(\"error:{",
    "ExitCode::",
    "process::exit(",
    "}else{",
    "loop{",
    "matchself{",
    "Self{",
    // The standard traits fix these.
    "typeItem=",
    "fnnext(&mutself)",
    "fnfmt(&self,",
    "fnfrom(",
    "fnsource(&self)",
    "fneq(&self,",
    "fncmp(&self,",
    "fnpartial_cmp(&self,",
    "Some(self.cmp(other))",
];

/// Each secret has no white space, and comes with the name of its solution.
#[derive(Default)]
pub struct Secrets(BTreeSet<(String, String)>);

impl Secrets {
    /// `given_edits` make the code that the learner gets. Nothing in that code is a secret.
    pub fn add_challenge(&mut self, name: &str, solution: &str, given_edits: &str) {
        let starter = challenge::starter(solution, &edits(given_edits).unwrap()).unwrap();
        let given: String = starter.lines().map(code_of).collect();
        for section in challenge::sections(solution) {
            let (task, code) = (section.task, &solution[section.code]);
            let name = format!("{name}, task {}", task.name);
            let is_fix = matches!(task.work, Work::Fix | Work::Debug);
            let enough_of_a_line = if is_fix { ENOUGH_OF_A_FIX } else { ENOUGH_CHARACTERS };
            self.add_runs(&name, code, &given, enough_of_a_line);
            self.add_signatures(&name, code, &given, &task.name);
        }
    }

    pub fn add_project(&mut self, name: &str, solution: &str) {
        self.add_runs(name, solution, "", ENOUGH_CHARACTERS);
        self.add_signatures(name, solution, "", "");
    }

    /// Adds the signature of the task's own function, and each other that is long enough.
    fn add_signatures(&mut self, name: &str, code: &str, given: &str, task: &str) {
        let lines: Vec<&str> = code.lines().filter(|line| !code_of(line).is_empty()).collect();
        for function in lines.join("\n").split("fn ").skip(1) {
            let signature = format!("fn{}", squeeze(function.split(['{', ';']).next().unwrap()));
            let is_task = function.split(['(', '<']).next() == Some(task);
            let is_long = signature.len() >= ENOUGH_OF_A_SIGNATURE;
            if (is_task || is_long) && !is_idiom(&signature) && !given.contains(&signature) {
                self.0.insert((signature, name.to_string()));
            }
        }
    }

    /// Adds the shortest run from each line that is long enough, with its comments and without.
    fn add_runs(&mut self, name: &str, code: &str, given: &str, enough_of_a_line: usize) {
        let lines: Vec<&str> = code.lines().collect();
        for first in (0..lines.len()).filter(|&index| !is_idiom(&code_of(lines[index]))) {
            let (mut bare, mut commented) = (String::new(), String::new());
            let (mut count, mut characters) = (0, 0);
            for line in &lines[first..] {
                let code = code_of(line);
                bare += &code;
                commented += &squeeze(line);
                if !is_idiom(&code) {
                    count += 1;
                    characters += code.len();
                }
                let enough = if count == 1 { enough_of_a_line } else { ENOUGH_CHARACTERS };
                if (count >= ENOUGH_LINES || characters >= enough) && !given.contains(&bare) {
                    self.0.extend([(bare, name.to_string()), (commented, name.to_string())]);
                    break;
                }
                if count >= ENOUGH_LINES {
                    break;
                }
            }
        }
    }

    /// The secrets that stand in a text with no white space, each after its solution's name.
    pub fn found_in(&self, text: &str) -> BTreeSet<String> {
        // One pass over the text, which looks up the secrets by their first bytes.
        let length = self.0.iter().map(|(code, _)| code.len()).min().expect("there are no secrets");
        let mut by_prefix: HashMap<&[u8], Vec<_>> = HashMap::new();
        for secret in &self.0 {
            by_prefix.entry(&secret.0.as_bytes()[..length]).or_default().push(secret);
        }
        let mut found = BTreeSet::new();
        for (start, prefix) in text.as_bytes().windows(length).enumerate() {
            for (code, name) in by_prefix.get(prefix).into_iter().flatten() {
                if text[start..].starts_with(code) {
                    found.insert(format!("{name}: {code}"));
                }
            }
        }
        found
    }
}

/// A line with no white space, or nothing if it is a comment.
fn code_of(line: &str) -> String {
    if line.trim_start().starts_with("//") { String::new() } else { squeeze(line) }
}

fn is_idiom(code: &str) -> bool {
    !code.contains(char::is_alphanumeric) || IDIOMS.iter().any(|idiom| code.starts_with(idiom))
}
