//! Finding the one cause: a task that calls a failing task is not to blame yet.

use gridquest::course::Task;

use super::items::{Item, functions};
use super::{Trial, Verdict};

/// Marks each failing task that calls another failing one, directly or through other functions.
pub fn blame_callees(file: &str, tasks: &[Task], trials: &mut [Trial]) {
    let functions = functions(file);
    let fails = |index: &usize| trials[*index].verdict != Verdict::Passed;
    let failing: Vec<usize> = (0..tasks.len()).filter(fails).collect();
    let calls = |a: usize, b: usize| callees(&functions, &tasks[a].name).contains(&&*tasks[b].name);

    for &caller in &failing {
        let has_run =
            !matches!(trials[caller].verdict, Verdict::WrongShape | Verdict::DoesNotCompile);
        let causes =
            failing.iter().filter(|&&callee| calls(caller, callee) && !calls(callee, caller));
        // Of a chain of calls, the last is the cause.
        let cause =
            causes.min_by_key(|&&callee| failing.iter().filter(|&&c| calls(callee, c)).count());
        if let Some(&cause) =
            cause.filter(|_| has_run && trials[caller].verdict != Verdict::Unwritten)
        {
            let (name, cause) = (&tasks[caller].name, tasks[cause].name.clone());
            let detail = format!("{name} calls {cause}, which does not pass yet.");
            trials[caller] = Trial { cause: Some(cause), ..Trial::new(Verdict::Waiting, detail) };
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
