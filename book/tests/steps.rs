//! What a figure in steps says may be done with each variable is what the compiler allows.

use std::fs;

use gridquest_book::steps::{State, Step, Variable, parse};

use crate::batch::{Outcome, outcomes};
use crate::pages::files;

/// The program, with an action on a variable added at the end of a line.
fn with_action(program: &str, line: usize, name: &str, action: &str) -> String {
    let statement = match action {
        "read" => format!(" println!(\"{{:?}}\", &*{name});"),
        "change" => format!(" let _ = &mut *{name};"),
        _ => format!(" drop({name});"),
    };
    let mut lines: Vec<String> = program.lines().map(String::from).collect();
    lines[line - 1] += &statement;
    lines.join("\n")
}

fn errors(outcome: &Outcome) -> &[(usize, String)] {
    if let Outcome::Errors(errors) = outcome { errors } else { &[] }
}

/// What the step draws in the block that a variable owns, up to any pointer, as `{:?}` prints it.
fn drawn_value(step: &Step, variable: &Variable) -> Option<String> {
    let block = step.heap.iter().find(|block| variable.state == State::Owns(block.name.clone()))?;
    let cells = block.cells.iter().filter(|cell| !cell.starts_with("owners"));
    Some(cells.cloned().collect::<Vec<_>>().join(", "))
}

/// All that is wrong in the steps through a program.
fn faults(program: &str, steps: &[Step]) -> Vec<String> {
    let (mut faults, mut tries, mut programs) = (Vec::new(), Vec::new(), Vec::new());
    for step in steps.iter().filter(|step| !step.is_refused) {
        for variable in &step.stack {
            let is_used = program.lines().skip(step.line).any(|line| line.contains(&variable.name));
            if variable.state == State::Ended && is_used {
                faults.push(format!("line {}: {} is used again", step.line, variable.name));
            }
            for &action in variable.actions() {
                tries.push((step, variable, action));
                programs.push(with_action(program, step.line, &variable.name, action));
            }
        }
    }
    programs.push(program.to_string());
    let mut outcomes = outcomes(&programs);
    let unchanged = outcomes.pop().unwrap();
    if errors(&unchanged).is_empty() == steps.iter().any(|step| step.is_refused) {
        faults.push(format!("a step is refused just if there is an error: {unchanged:?}"));
    }

    for ((step, variable, action), outcome) in tries.into_iter().zip(outcomes) {
        // After a move that is allowed, the later lines may miss the value.
        let is_no_objection = |error: &(usize, String)| {
            errors(&unchanged).contains(error) || (error.0 > step.line && error.1 == "E0382")
        };
        let is_misdrawn = match (&outcome, drawn_value(step, variable)) {
            (Outcome::Prints(text), Some(value)) => action == "read" && !text.contains(&value),
            _ => false,
        };
        if errors(&outcome).iter().all(is_no_objection) != variable.may(action) || is_misdrawn {
            faults.push(format!("line {}: {action} {}: {outcome:?}", step.line, variable.name));
        }
    }
    faults
}

#[test]
fn every_figure_agrees_with_the_compiler() {
    let figures = files("book/programs", "steps");
    assert!(!figures.is_empty());
    for (file, steps) in figures {
        let read = |extension| fs::read_to_string(file.with_extension(extension)).unwrap();
        let steps = parse(&steps).unwrap();
        assert_eq!(faults(&read("rs"), &steps), [""; 0], "{}", file.display());
        for Step { line, .. } in steps.iter().filter(|step| step.is_refused) {
            assert!(read("txt").contains(&format!("\n{line} |")), "{}", file.display());
        }
    }
}

#[test]
fn a_figure_that_is_wrong_is_noticed() {
    let program = "fn main() {\nlet mut a = vec![1];\nlet b = &a;\nprintln!(\"{b:?}\");\n}";
    let steps = "line 2: Wrong.\na owns list: read, change\nheap list: 2\n\n\
        line 3: Wrong.\na owns list: read, change\nb has ended\nheap list: 1";
    let faults = faults(program, &parse(steps).unwrap());
    let expected = ["line 3: b is used", "line 2: read a", "line 2: move a", "line 3: change a"];
    assert_eq!(faults.len(), expected.len(), "{faults:?}");
    assert!(faults.iter().zip(expected).all(|(fault, start)| fault.starts_with(start)));
}
