//! Building a lab, which stands on its own file.
//!
//! The course's versions stand in for the earlier labs, so no fault in those costs this one a
//! point. But a learner may add a function or a trait to one lab, and use it in a later one. So if
//! that does not compile, each earlier lab that has such a change, and that passes, is taken as it
//! is.

use gridquest::course::{Task, lab};

use super::checks::{self, CHECKS};
use super::items::{items, task_function};
use super::submission::{Built, Submission};
use super::verdict::{State, Trial};
use crate::built_in;
use crate::compiler::Compiler;
use crate::exercise::Exercise;
use crate::outcome::Outcome;
use crate::sources::{Files, Sources};
use crate::text::wrap;

pub fn build<'a>(
    compiler: &'a Compiler,
    submission: &'a Submission,
    passes: impl Fn(&Submission) -> Outcome<bool>,
) -> Outcome<Built<'a>> {
    let alone = build_with(compiler, submission, &[])?;
    if alone.try_task.is_some() {
        return Ok(alone);
    }
    let mut taken = Vec::new();
    for (index, (lab, sources)) in submission.earlier.iter().enumerate() {
        let earlier = submission.earlier[..index].to_vec();
        let earlier = Submission { exercise: lab, own: sources.clone(), earlier };
        if is_changed_outside_its_tasks(lab, &earlier.code()) && passes(&earlier)? {
            taken.push(sources);
        }
    }
    if taken.is_empty() {
        return Ok(alone);
    }
    let together = build_with(compiler, submission, &taken)?;
    let is_own = |file: &String| submission.own.files.contains_key(file);
    let mut errors = together.errors.iter();
    match errors.all(|error| error.places.iter().any(|place| is_own(&place.file))) {
        true => Ok(together),
        false => Ok(alone),
    }
}

fn is_changed_outside_its_tasks(lab: &Exercise, code: &str) -> bool {
    let (given, now) = (items(&lab.starter), items(&lab::starter(code)));
    !now.iter().all(|item| item.is_among(&given))
}

/// `taken` are the earlier labs that the course's do not stand in for.
fn build_with<'a>(
    compiler: &'a Compiler,
    submission: &'a Submission,
    taken: &[&Sources],
) -> Outcome<Built<'a>> {
    let (lab, code) = (submission.exercise, submission.code());
    let mut files = stand_ins(submission);
    files.extend(taken.iter().copied().chain([&submission.own]).flat_map(|own| own.files.clone()));
    files.insert(CHECKS.into(), lab.checks.clone().into());

    let checks = lab.tasks.iter().map(|task| (&*task.name, format!("checks::check_{}", task.name)));
    let main = checks::serve(checks);
    let root = format!("#[path = {:?}] mod chapter; fn main() {{ {main} }}", lab.file());
    let scratch = compiler.sandbox.scratch()?;
    let flags: &[&str] = if is_format1(submission) { &["--cfg=format1"] } else { &[] };
    let mut build = checks::compile(compiler, scratch.path(), &files, &root, flags)?;
    let Some(program) = build.program else {
        return Ok(Built::failed(build.errors));
    };
    build.warnings.retain(|warning| warning.line_in(&lab.file()).is_some());

    let try_task = move |index: usize, seed| {
        let task = &lab.tasks[index];
        let trial = checks::run(&compiler.sandbox, &program, &[], &task.name, seed)?;
        Ok(if trial.state == State::Unwritten {
            unwritten(lab, &code, task, &trial.detail)
        } else {
            trial
        })
    };
    let (try_task, warnings) = (Some(Box::new(try_task) as _), build.warnings);
    Ok(Built { try_task, warnings, _scratch: Some(scratch), ..Built::default() })
}

/// The trial of a task that came to a `todo!()` at this place.
fn unwritten(lab: &Exercise, code: &str, task: &Task, place: &str) -> Trial {
    let name = &task.name;
    let function = task_function(code, name).filter(|function| function.mentions("todo"));
    let is_inside = |number| function.as_ref().is_some_and(|found| found.lines.contains(&number));
    match (1..)
        .zip(code.lines())
        .find(|&(number, line)| is_inside(number) && line.contains("todo!("))
    {
        Some((line, _)) => {
            let next = format!("Next, write {name}. Replace the todo!() at {}:{line}:", lab.file());
            let instruction = wrap(&task.instruction).replace('\n', "\n  ");
            Trial::new(State::Unwritten, format!("{next}\n  {instruction}"))
        }
        None => {
            let detail = format!("{name} needs the code at {place}, which is still a todo!().");
            Trial::new(State::Waiting, wrap(&detail))
        }
    }
}

/// The labs of a workshop of format 1 have the same tasks, but other names around them.
fn is_format1(submission: &Submission) -> bool {
    const OLD_NAMES: [&str; 4] =
        ["pub type Dice =", "dice: &mut Dice", "new_dice(", "struct Ticket"];
    let earlier = submission.earlier.iter().filter_map(|(lab, sources)| sources.text(&lab.file()));
    earlier.chain([submission.code()]).any(|code| OLD_NAMES.iter().any(|name| code.contains(name)))
}

/// The course's versions of the earlier labs. For format 1, a file around the last adds the old
/// names.
pub fn stand_ins(submission: &Submission) -> Files {
    let labs = || submission.earlier.iter().map(|(lab, _)| lab);
    let mut files: Files =
        labs().map(|lab| (lab.file(), lab.solution.clone().unwrap_or_default().into())).collect();
    let wrapper = labs().filter(|_| is_format1(submission)).find_map(|lab| {
        let file = format!("tests/course/checks/format1/{}.rs", lab.name);
        built_in::under(&file).next().map(|(_, text)| text)
    });
    if let Some((wrapper, last)) = wrapper.zip(labs().next_back()) {
        files.insert("examples/today.rs".into(), last.solution.clone().unwrap_or_default().into());
        files.insert(last.file(), wrapper.into());
    }
    files
}
