//! Building as much of a challenge as compiles.
//!
//! A challenge is one file, and it does not compile until its last task is done. So a copy of it is
//! built with its checks, each item with an error is left out of the copy, and that is repeated
//! until the rest compiles. The checks that remain can then run.

use std::path::PathBuf;

use gridquest::course::challenge::{Section, sections};

use super::checks::CHECKS;
use super::items::{Item, blank_out, items, tokens};
use crate::compiler::{Build, Diagnostic};
use crate::outcome::Outcome;

/// A check that had to be left out.
pub struct Dropped {
    /// The line of the checks at which it failed to compile.
    pub line: usize,
    /// Had any of the learner's own code been left out by then?
    pub after_own_error: bool,
    pub error: Diagnostic,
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

/// A bracket or a quote with no match hides every item of a file, so this blanks out each task that
/// has one. It gives their names, each with the file up to its end, in which the compiler will put
/// the error in that task.
pub fn blank_unbalanced_tasks(file: &mut String) -> Vec<(String, String)> {
    let mut tasks = Vec::new();
    if tokens(file).is_none() {
        for Section { task, code, .. } in sections(file) {
            if tokens(&file[code.clone()]).is_none() {
                tasks.push((task.name, file[..code.end].trim_end().to_string()));
                blank_out(file, code);
            }
        }
    }
    tasks
}

/// `is_given` tells the items that are right as they stand. An error in one of those only means
/// that something else is missing. `compile` takes the code and the checks.
pub fn build(
    file: &str,
    mut code: String,
    mut checks: String,
    is_given: impl Fn(&Item) -> bool,
    compile: impl Fn(&str, &str) -> Outcome<Build>,
) -> Outcome<Pruned> {
    let mut pruned = Pruned::default();
    let mut own_left_out = false;
    // An included file may have no inner attributes.
    for item in items(&code).iter().filter(|item| item.is_inner_attribute()) {
        item.blank_out(&mut code);
    }
    loop {
        let Build { program, errors, mut warnings } = compile(&code, &checks)?;
        if program.is_some() {
            warnings.retain(|warning| warning.line_in(file).is_some());
            return Ok(Pruned { program, warnings, ..pruned });
        }
        let (code_items, check_items) = (items(&code), items(&checks));
        let in_checks = blame(&errors, CHECKS, &check_items);
        let (given, own): (Vec<_>, Vec<_>) =
            blame(&errors, file, &code_items).into_iter().partition(|(item, ..)| is_given(item));

        if pruned.all_errors.is_empty() {
            let outside = errors.iter().filter(|error| error.line_in(CHECKS).is_none());
            pruned.all_errors = outside.cloned().collect();
        }
        if pruned.own_errors.is_empty() {
            let own = own.iter().map(|&(item, _, error)| (*item.lines.start(), error.clone()));
            pruned.own_errors = own.collect();
        }

        // The learner's own items go last. Until then, a check can fail only by their shape.
        if !in_checks.is_empty() || !given.is_empty() {
            for (item, line, error) in in_checks {
                item.blank_out(&mut checks);
                pruned.dropped.push(Dropped {
                    line,
                    after_own_error: own_left_out,
                    error: error.clone(),
                });
            }
            given.iter().for_each(|(item, ..)| item.blank_out(&mut code));
        } else if !own.is_empty() {
            own.iter().for_each(|(item, ..)| item.blank_out(&mut code));
            own_left_out = true;
        } else {
            return Ok(Pruned { all_errors: errors, ..pruned });
        }
        // No check needs `main`, and it would only fail in the next round.
        let mains = code_items.iter().filter(|item| is_given(item) && item.defines("main"));
        mains.for_each(|item| item.blank_out(&mut code));
    }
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
