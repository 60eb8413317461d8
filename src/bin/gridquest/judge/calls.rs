//! Finding the one cause: a task that calls a failing task is not to blame yet.

use gridquest::course::Task;
use gridquest::course::challenge::sections;

use super::items::{Item, functions, tokens};
use super::verdict::{State, Trial};

/// The last task that starts at or above this line. The code need not be valid Rust.
pub fn task_at(file: &str, tasks: &[Task], line: usize) -> Option<String> {
    let starts = |line: &str, name: &str| {
        line.starts_with("// Task ") && line.contains(&format!(": {name} ("))
            || ["(", "<"].iter().any(|next| line.contains(&format!("fn {name}{next}")))
    };
    let lines = file.lines().take(line);
    lines
        .filter_map(|line| tasks.iter().find(|task| starts(line, &task.name)))
        .last()
        .map(|task| task.name.clone())
}

/// Marks each task that does not compile while an earlier one that it uses does not either, or has
/// the wrong shape.
pub fn blame_shapes(file: &str, tasks: &[Task], trials: &mut [Trial]) {
    for section in sections(file) {
        let Some(user) = tasks.iter().position(|task| task.name == section.task.name) else {
            continue;
        };
        let words = tokens(&file[section.code]).unwrap_or_default();
        let is_cause = |&used: &usize| {
            let Trial { state, needs, .. } = &trials[used];
            let is_at_fault =
                matches!(state, State::WrongShape | State::DoesNotCompile) || needs.is_some();
            is_at_fault && words.contains(&tasks[used].name)
        };
        let is_broken = matches!(trials[user].state, State::DoesNotCompile | State::Waiting);
        if let Some(used) = (0..user).find(is_cause).filter(|_| is_broken) {
            let cause = trials[used].needs.clone().unwrap_or(tasks[used].name.clone());
            let detail =
                format!("{} needs {cause}, which is not yet as its task asks.", section.task.name);
            trials[user] = Trial { needs: Some(cause), ..Trial::new(State::Waiting, detail) };
        }
    }
}

/// Marks each failing task that calls another failing one, directly or through other functions.
pub fn blame_callees(file: &str, tasks: &[Task], trials: &mut [Trial]) {
    let functions = functions(file);
    let fails = |index: &usize| trials[*index].state != State::Passed;
    let failing: Vec<usize> = (0..tasks.len()).filter(fails).collect();
    let calls = |a: usize, b: usize| callees(&functions, &tasks[a].name).contains(&&*tasks[b].name);

    for &caller in &failing {
        let has_run = !matches!(trials[caller].state, State::WrongShape | State::DoesNotCompile);
        let causes =
            failing.iter().filter(|&&callee| calls(caller, callee) && !calls(callee, caller));
        // Of a chain of calls, the last is the cause.
        let cause =
            causes.min_by_key(|&&callee| failing.iter().filter(|&&c| calls(callee, c)).count());
        if let Some(&cause) = cause.filter(|_| has_run && trials[caller].state != State::Unwritten)
        {
            let (name, cause) = (&tasks[caller].name, tasks[cause].name.clone());
            let detail = format!("{name} calls {cause}, which does not pass yet.");
            trials[caller] = Trial { needs: Some(cause), ..Trial::new(State::Waiting, detail) };
        }
    }
}

/// The names of all the functions that this one calls, directly or not.
fn callees<'a>(functions: &'a [Item], name: &'a str) -> Vec<&'a str> {
    let (mut found, mut unvisited) = (Vec::new(), vec![name]);
    while let Some(name) = unvisited.pop() {
        for caller in functions.iter().filter(|function| function.function_name() == Some(name)) {
            for callee in functions.iter().filter_map(Item::function_name) {
                if !found.contains(&callee) && is_called(caller, callee) {
                    found.push(callee);
                    unvisited.push(callee);
                }
            }
        }
    }
    found
}

/// A method counts only if it is called on `self`, since `cells.push(...)` is some other `push`.
fn is_called(caller: &Item, name: &str) -> bool {
    caller.words.windows(4).any(|words| match [0, 1, 2, 3].map(|index| words[index].as_str()) {
        [receiver, ".", called, "Parenthesis"] => called == name && receiver == "self",
        [_, before, called, "Parenthesis"] => called == name && before != "fn",
        _ => false,
    })
}
