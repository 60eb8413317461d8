//! Judging a challenge or a drill: each task is tried by itself, on whatever part of the file
//! compiles.
//!
//! The checks have a module for each task, named after it in lower case. A comment there that
//! starts with `Wanted:` is what the learner is told if the code below it does not compile.

use std::path::Path;

use gridquest::course::challenge::{Section, sections};
use gridquest::course::{Task, Work};

use super::checks::{self, CHECKS};
use super::items::{Item, all_items, items};
use super::mutants::Mutants;
use super::prune::{self, Pruned};
use super::submission::{Built, Submission};
use super::verdict::{State, Trial};
use super::{names, rules};
use crate::compiler::{Compiler, Diagnostic};
use crate::exercise::Exercise;
use crate::outcome::Outcome;
use crate::sandbox::Sandbox;
use crate::text::wrap;

/// The test that runs the checks. The program's other tests are the learner's.
const ENTRY: &str = "gridquest_checks";

/// A file, cut up both ways.
struct Source {
    text: String,
    items: Vec<Item>,
    sections: Vec<Section>,
}

impl Source {
    fn new(text: String) -> Source {
        Source { items: items(&text), sections: sections(&text), text }
    }

    fn section(&self, task: &Task) -> Option<&Section> {
        self.sections.iter().find(|section| section.task.name == task.name)
    }

    /// The items in the section of a task, and any others that define its name. If the trait of
    /// that name comes from elsewhere, those that implement it count too.
    fn items_of<'a>(&'a self, task: &'a Task) -> impl Iterator<Item = &'a Item> {
        let is_inside =
            |item: &Item| self.section(task).is_some_and(|s| s.code.contains(&item.bytes.start));
        let is_foreign = !self.items.iter().any(|item| item.defines(&task.name));
        self.items.iter().filter(move |item| {
            is_inside(item) || item.defines(&task.name) || is_foreign && item.implements(&task.name)
        })
    }
}

struct Attempt<'a> {
    sandbox: &'a Sandbox,
    submission: &'a Submission<'a>,
    challenge: &'a Exercise,
    code: Source,
    starter: Source,
    checks: Source,
    mutants: Mutants<'a>,
}

pub fn build<'a>(compiler: &'a Compiler, submission: &'a Submission) -> Outcome<Built<'a>> {
    let challenge = submission.exercise;
    let mut text = submission.code();
    let unbalanced = prune::blank_unbalanced_tasks(&mut text);
    let attempt = Attempt {
        sandbox: &compiler.sandbox,
        submission,
        challenge,
        code: Source::new(text),
        starter: Source::new(challenge.starter.clone()),
        checks: Source::new(challenge.checks.clone()),
        mutants: Mutants::new(&challenge.mutants),
    };
    let Attempt { code, starter, checks, .. } = &attempt;

    let (mut copy, mut planted) = (code.text.clone(), String::new());
    for task in challenge.tasks.iter().filter(|task| task.work == Work::Test) {
        planted += &attempt.mutants.plant(&mut copy, &starter.text, &task.name)?;
    }
    let is_outside =
        |item: &&Item| !starter.sections.iter().any(|s| s.code.contains(&item.bytes.start));
    let is_given = |item: &Item| item.is_among(starter.items.iter().filter(is_outside));
    let (scratch, file) = (compiler.sandbox.scratch()?, challenge.file());
    let compile = |code: &str, checks: &str| {
        let mut files = submission.own.files.clone();
        files.extend([(file.clone(), code.into()), (CHECKS.into(), checks.into())]);
        let root = root(challenge, checks, &planted);
        checks::compile(compiler, scratch.path(), &files, &root, &["--test"])
    };
    let compile_alone = |(task, code): (String, String)| Ok((task, compile(&code, "")?.errors));
    let unbalanced = unbalanced.into_iter().map(compile_alone).collect::<Outcome<Vec<_>>>()?;
    // While there are any, other errors may only come from the code that was blanked out.
    let first_errors = |others| unbalanced.first().map_or(others, |(_, errors)| errors.clone());
    let mut pruned = prune::build(&file, copy, checks.text.clone(), is_given, compile)?;
    let Some(program) = pruned.program.take() else {
        return Ok(Built::failed(first_errors(pruned.all_errors)));
    };

    let typed = code.items.iter().filter(|item| !item.is_among(&starter.items));
    Ok(Built {
        errors: first_errors(attempt.errors_in(&pruned, typed)),
        other_errors: pruned.all_errors.clone(),
        warnings: pruned.warnings.clone(),
        check_errors: pruned
            .dropped
            .iter()
            .map(|one| one.error.text.replace(CHECKS, &challenge.checks_file))
            .collect(),
        try_task: Some(Box::new(move |index, seed| {
            let task = &challenge.tasks[index];
            match unbalanced.iter().find(|(name, _)| *name == task.name) {
                Some((_, errors)) => Ok(Trial::does_not_compile(errors.clone())),
                None => attempt.try_task(task, &program, &pruned, seed),
            }
        })),
        _scratch: Some(scratch),
    })
}

/// The learner's file is a part of the root, so the checks see its private items too. `checks` has
/// only the modules that still compile.
fn root(challenge: &Exercise, checks: &str, planted: &str) -> String {
    let modules = challenge.tasks.iter().map(|task| (&*task.name, task.name.to_lowercase()));
    let left = modules.filter(|(_, module)| checks.contains(&format!("pub mod {module} ")));
    let serve =
        checks::serve(left.map(|(task, module)| (task, format!("checks::{module}::check"))));
    let (yours, file) = ("mod yours { pub(super) use super::*; }", challenge.file());
    format!("{yours} #[test] fn {ENTRY}() {{ {serve} }}\n{planted} include!({file:?});")
}

impl Attempt<'_> {
    fn try_task(&self, task: &Task, program: &Path, pruned: &Pruned, seed: u64) -> Outcome<Trial> {
        let mut trial = match task.work {
            Work::Test => self.try_tests(task, program, pruned, seed)?,
            _ => self.try_code(task, program, pruned, seed)?,
        };
        if matches!(task.work, Work::Fix | Work::Debug) {
            let mut given = self.starter.items_of(task);
            trial.begun &= !given.all(|item| item.is_among(&self.code.items));
        }
        if !trial.begun && trial.state != State::Waiting {
            trial.detail = format!("{}\n\n{}", self.introduce(task), trial.detail);
        }
        Ok(trial)
    }

    fn introduce(&self, task: &Task) -> String {
        let work = match task.work {
            Work::Write => "write",
            Work::Fix => "fix",
            Work::Debug => "find the bug in",
            Work::Test => "write tests for",
        };
        let line = self.code.section(task).map_or(String::new(), |s| format!(":{}", s.line));
        format!("Next, {work} {}. The task is at {}{line}.", task.name, self.challenge.file())
    }

    fn try_tests(&self, task: &Task, program: &Path, pruned: &Pruned, seed: u64) -> Outcome<Trial> {
        let is_test = |item: &&Item| item.mentions("test") && item.mentions(&task.name);
        let tests = || self.code.items.iter().filter(is_test);
        let errors = self.errors_in(pruned, tests());
        if tests().next().is_none() {
            Ok(Trial::new(
                State::Unwritten,
                format!("No #[test] function calls {} yet.", task.name),
            ))
        } else if !errors.is_empty() {
            Ok(Trial::does_not_compile(errors))
        } else {
            self.mutants.run(self.sandbox, program, ENTRY, &task.name, seed)
        }
    }

    fn try_code(&self, task: &Task, program: &Path, pruned: &Pruned, seed: u64) -> Outcome<Trial> {
        let name = task.name.to_lowercase();
        let is_module = |item: &&Item| item.words.windows(2).any(|two| two == ["mod", &name]);
        let module = self.checks.items.iter().find(is_module);
        let module = module.ok_or(format!("{name} has no checks"))?;

        let Some(dropped) = pruned.dropped.iter().find(|one| module.lines.contains(&one.line))
        else {
            let arguments = ["--exact", ENTRY, "--no-capture", "--quiet"];
            let mut trial = checks::run(self.sandbox, program, &arguments, &task.name, seed)?;
            if trial.state == State::Unwritten {
                trial.detail = format!("There is still a todo!() at {}.", trial.detail);
            }
            let broken = self.broken_rule(task, module).filter(|_| trial.state == State::Passed);
            return Ok(broken.map_or(trial, |why| Trial::new(State::WrongShape, wrap(&why))));
        };

        let wanted =
            self.comment(module, dropped.line, "Wanted: ").unwrap_or(task.instruction.clone());
        let wanted = wrap(&format!("Wanted: {wanted}"));
        let errors = self.errors_in(pruned, self.code.items_of(task));
        let is_it = |item: &Item| item.defines(&task.name) || item.implements(&task.name);
        let is_defined = self.code.items.iter().any(is_it);
        let near_miss = names::near_miss(self.submission, &dropped.error);
        Ok(if !errors.is_empty() {
            Trial::does_not_compile(errors)
        } else if let Some(question) = near_miss {
            Trial::new(State::WrongShape, format!("{question}\n{wanted}"))
        } else if !is_defined && task.work == Work::Write {
            Trial::new(State::Unwritten, wanted)
        } else if dropped.after_own_error || self.uses_other_checks(dropped.line) {
            let errors = pruned.own_errors.iter().map(|(_, error)| error.clone()).collect();
            Trial { errors, ..Trial::new(State::Waiting, wanted) }
        } else {
            Trial::new(State::WrongShape, wanted)
        })
    }

    /// Is this line of the checks an import from the checks of another task?
    fn uses_other_checks(&self, line: usize) -> bool {
        self.checks
            .text
            .lines()
            .nth(line - 1)
            .is_some_and(|text| text.trim().starts_with("use super::"))
    }

    /// Why a task that gives the right answers is still not as it was asked for.
    fn broken_rule(&self, task: &Task, module: &Item) -> Option<String> {
        let rule = |label| self.comment(module, *module.lines.end(), label);
        let (own, right) = (&self.submission.own, format!("{} gives the right answers", task.name));
        let files = || own.files.keys().filter(|file| file.ends_with(".rs"));
        if let Some(name) = rule("Private: ")
            && files()
                .any(|file| rules::has_public_field(&own.text(file).unwrap_or_default(), &name))
        {
            return Some(format!("{right}, but the fields of {name} must be private."));
        }

        let phrases = rule("Forbidden: ")?;
        let is_of = |item: &Item, task: &Task| {
            !item.is_test()
                && (item.defines(&task.name)
                    || item.implements(&task.name)
                    || item.extends(&task.name))
        };
        let mut rest = self.code.text.clone();
        for item in &self.code.items {
            let is_asked_for = self.challenge.tasks.iter().any(|task| is_of(item, task));
            if is_asked_for || item.is_test() || item.is_among(&self.starter.items) {
                item.blank_out(&mut rest);
            }
        }
        let others = files().filter(|file| **file != self.challenge.file());
        let texts = others.filter_map(|file| own.text(file)).chain([rest]);
        let helpers: Vec<Item> = texts.flat_map(|text| all_items(&text)).collect();
        let items = self.code.items.iter().filter(|item| is_of(item, task)).collect();
        let used = rules::first_used(&phrases, items, &helpers)?;
        Some(format!("{right}, but neither it nor a helper may use `{used}`. Find a way without."))
    }

    /// The last comment in a module of the checks that has this label and is above this line.
    fn comment(&self, module: &Item, line: usize, label: &str) -> Option<String> {
        let lines = self.checks.text.lines().take(line).skip(module.lines.start() - 1);
        let comments: Vec<_> = lines.map(|line| line.trim().strip_prefix("// ")).collect();
        let first = comments.iter().rposition(|c| c.is_some_and(|text| text.starts_with(label)))?;
        let mut rest = comments[first..].iter().map_while(|&comment| comment);
        let start = rest.next()?.strip_prefix(label)?;
        let labels = ["Wanted: ", "Forbidden: ", "Private: "];
        let more = rest.take_while(|text| !labels.iter().any(|label| text.starts_with(label)));
        Some(more.fold(start.to_string(), |text, more| format!("{text} {more}")))
    }

    /// The compiler's errors in these items of the learner's file.
    fn errors_in<'a>(
        &self,
        pruned: &Pruned,
        items: impl Iterator<Item = &'a Item>,
    ) -> Vec<Diagnostic> {
        let lines: Vec<usize> = items.map(|item| *item.lines.start()).collect();
        let errors = pruned.own_errors.iter().filter(|(line, _)| lines.contains(line));
        errors.map(|(_, error)| error.clone()).collect()
    }
}
