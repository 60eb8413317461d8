//! Building as much of a challenge as compiles.
//!
//! A challenge is one file, and it does not compile until its last task is done. So a copy of it is
//! built with its checks, each item with an error is left out of the copy, and that is repeated
//! until the rest compiles. The checks that remain can then run.

use std::fs;
use std::path::PathBuf;

use super::cargo::{self, Build};
use super::items::{Item, items};
use super::{Diagnostic, Folder};
use crate::Outcome;
use crate::paths::unwritable;

/// The workshop's `tests/challenge.rs` includes this copy.
pub const COPY: &str = ".gridquest/local/challenge.rs";
const CHECKS: &str = ".gridquest/local/checks.rs";

/// The checks are a child of the learner's file, so they see its private items too. This goes at the
/// start of the first line, so that every line keeps its number.
const MODULES: &str = concat!(
    r#"#[path = "../../tests/checks/check.rs"] mod check; #[path = "checks.rs"] mod checks; "#,
    "mod yours { pub(super) use super::*; } ",
);

/// A check that had to be left out.
pub struct Dropped {
    /// The line of the checks at which it failed to compile.
    pub line: usize,
    /// Had any of the learner's own code been left out by then?
    pub after_own_error: bool,
}

#[derive(Default)]
pub struct Pruned {
    pub program: Option<PathBuf>,
    pub dropped: Vec<Dropped>,
    /// The errors in the learner's own items, each with the first line of its item.
    pub own_errors: Vec<(usize, Diagnostic)>,
    /// The errors in the file as a whole.
    pub all_errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

/// `is_given` tells the items that are right as they stand. An error in one of those only means
/// that something else is missing.
pub fn build(
    folder: &Folder,
    file: &str,
    mut code: String,
    mut checks: String,
    is_given: impl Fn(&Item) -> bool,
) -> Outcome<Pruned> {
    let mut pruned = Pruned::default();
    let mut own_left_out = false;
    // An included file may have no inner attributes.
    for item in items(&code).iter().filter(|item| item.is_inner_attribute()) {
        item.blank_out(&mut code);
    }
    loop {
        let Build { program, errors, mut warnings } = compile(folder, file, &code, &checks)?;
        if program.is_some() {
            warnings.retain(|warning| warning.line_in(COPY).is_some());
            let warnings = warnings.iter().map(|warning| as_about(warning, file)).collect();
            return Ok(Pruned { program, warnings, ..pruned });
        }
        let (code_items, check_items) = (items(&code), items(&checks));
        let in_checks = blame(&errors, CHECKS, &check_items);
        let (given, own): (Vec<_>, Vec<_>) =
            blame(&errors, COPY, &code_items).into_iter().partition(|(item, ..)| is_given(item));

        if pruned.all_errors.is_empty() {
            let outside = errors.iter().filter(|error| error.line_in(CHECKS).is_none());
            pruned.all_errors = outside.map(|error| as_about(error, file)).collect();
        }
        if pruned.own_errors.is_empty() {
            let own =
                own.iter().map(|&(item, _, error)| (*item.lines.start(), as_about(error, file)));
            pruned.own_errors = own.collect();
        }

        // The learner's own items go last. Until then, a check can fail only by their shape.
        if !in_checks.is_empty() || !given.is_empty() {
            for (item, line, _) in in_checks {
                item.blank_out(&mut checks);
                pruned.dropped.push(Dropped { line, after_own_error: own_left_out });
            }
            given.iter().for_each(|(item, ..)| item.blank_out(&mut code));
        } else if !own.is_empty() {
            own.iter().for_each(|(item, ..)| item.blank_out(&mut code));
            own_left_out = true;
        } else {
            let all_errors = errors.iter().map(|error| as_about(error, file)).collect();
            return Ok(Pruned { all_errors, ..pruned });
        }
        // No check needs `main`, and it would only fail in the next round.
        let mains = code_items.iter().filter(|item| is_given(item) && item.defines("main"));
        mains.for_each(|item| item.blank_out(&mut code));
    }
}

fn compile(folder: &Folder, file: &str, code: &str, checks: &str) -> Outcome<Build> {
    for (file, text) in [(COPY, format!("{MODULES}{code}")), (CHECKS, checks.to_string())] {
        let path = folder.root.join(file);
        fs::write(&path, text).map_err(|error| unwritable(&path, error))?;
    }
    // With metadata of its own, each challenge keeps its own cache for incremental builds.
    let flags = ["--cfg=checking", &format!("-Cmetadata={file}")];
    cargo::build(folder, &folder.root, "test", "challenge", &flags)
}

/// The text with the learner's file named in place of its copy.
pub fn rename_copy(text: &str, file: &str) -> String {
    text.replace(COPY, file)
}

fn as_about(diagnostic: &Diagnostic, file: &str) -> Diagnostic {
    let mut renamed = diagnostic.clone();
    renamed.text = rename_copy(&renamed.text, file);
    renamed.places.iter_mut().for_each(|(name, _)| *name = rename_copy(name, file));
    renamed
}

/// Each error in this file, with its item and its line, from the top of the file down.
fn blame<'a>(
    errors: &'a [Diagnostic],
    file: &str,
    items: &'a [Item],
) -> Vec<(&'a Item, usize, &'a Diagnostic)> {
    let blame = |error: &'a Diagnostic| {
        let line = error.line_in(file)?;
        Some((items.iter().find(|item| item.lines.contains(&line))?, line, error))
    };
    let mut blamed: Vec<_> = errors.iter().filter_map(blame).collect();
    blamed.sort_by_key(|&(_, line, _)| line);
    blamed
}
