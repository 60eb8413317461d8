//! Judging a challenge: each task is tried by itself, on whatever part of the file compiles.
//!
//! The checks have a module for each task, named after it in lower case. A comment there that
//! starts with `Wanted:` is what the learner is told if the code below it does not compile.

use std::io;
use std::path::Path;

use gridquest::course::challenge::{Section, sections};
use gridquest::course::{Task, Work, edits};

use super::items::{Item, items};
use super::prune::{self, Pruned};
use super::{Diagnostic, Exercise, Folder, Judgement, Trial, Verdict, checks, mutants, try_each};
use crate::Outcome;
use crate::terminal::wrap;
use crate::workshop::exercise::challenge_file;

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

    /// The items in the section of a task, and any others that define its name. If the trait of that
    /// name comes from elsewhere, those that implement it count too.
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
    challenge: &'a Exercise,
    code: Source,
    starter: Source,
    checks: Source,
    mutants: Vec<edits::Edit>,
    seed: u64,
}

pub fn judge(folder: &Folder, challenge: &Exercise, seed: u64) -> Outcome<Judgement> {
    let own_text = |file| folder.own_text(&challenge_file(&challenge.name, file));
    let attempt = Attempt {
        challenge,
        code: Source::new(folder.source(challenge)?),
        starter: Source::new(challenge.starter.clone()),
        checks: Source::new(own_text("checks.rs")?),
        mutants: edits::edits(&own_text("mutants.txt")?)?,
        seed,
    };
    let Attempt { code, starter, checks, .. } = &attempt;

    let mut copy = code.text.clone();
    for task in challenge.tasks.iter().filter(|task| task.work == Work::Test) {
        mutants::plant(&mut copy, &starter.text, &task.name, &attempt.mutants)?;
    }
    let is_outside =
        |item: &&Item| !starter.sections.iter().any(|s| s.code.contains(&item.bytes.start));
    let is_given = |item: &Item| {
        item.bytes.start >= code.text.len()
            || item.is_among(starter.items.iter().filter(is_outside))
    };
    // All challenges share one copy.
    let _lock = folder.lock("challenge")?;
    let pruned = prune::build(folder, &challenge.file(), copy, checks.text.clone(), is_given)?;
    let Some(program) = &pruned.program else {
        return Ok(Judgement { errors: pruned.all_errors, ..Judgement::default() });
    };

    let trials = try_each(&challenge.tasks, |task| attempt.try_task(task, program, &pruned))?;
    // An error in what the learner typed comes first, unless an item of the wrong shape may be its
    // cause. Any other error is the business of its task, unless every task passes.
    let errors = if trials.iter().all(|trial| trial.verdict == Verdict::Passed) {
        pruned.all_errors.clone()
    } else if trials.iter().any(|trial| trial.verdict == Verdict::WrongShape) {
        Vec::new()
    } else {
        attempt.errors_in(&pruned, code.items.iter().filter(|item| !item.is_among(&starter.items)))
    };
    Ok(Judgement { trials, errors, warnings: pruned.warnings })
}

impl Attempt<'_> {
    fn try_task(&self, task: &Task, program: &Path, pruned: &Pruned) -> io::Result<Trial> {
        let mut trial = match task.work {
            Work::Test => self.try_tests(task, program, pruned)?,
            _ => self.try_code(task, program, pruned)?,
        };
        if matches!(task.work, Work::Fix | Work::Debug) {
            let mut given = self.starter.items_of(task);
            trial.begun &= !given.all(|item| item.is_among(&self.code.items));
        }
        if !trial.begun && trial.verdict != Verdict::Waiting {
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

    fn try_tests(&self, task: &Task, program: &Path, pruned: &Pruned) -> io::Result<Trial> {
        let is_test = |item: &&Item| item.mentions("test") && item.mentions(&task.name);
        let tests = || self.code.items.iter().filter(is_test);
        let errors = self.errors_in(pruned, tests());
        if tests().next().is_none() {
            Ok(Trial::new(
                Verdict::Unwritten,
                format!("No #[test] function calls {} yet.", task.name),
            ))
        } else if !errors.is_empty() {
            Ok(Trial { errors, ..Trial::new(Verdict::DoesNotCompile, "") })
        } else {
            mutants::run(program, &task.name, &self.mutants, self.seed)
        }
    }

    fn try_code(&self, task: &Task, program: &Path, pruned: &Pruned) -> io::Result<Trial> {
        let name = task.name.to_lowercase();
        let is_module = |item: &&Item| item.words.windows(2).any(|two| two == ["mod", &name]);
        let module = self.checks.items.iter().find(is_module);
        let module = module.ok_or_else(|| io::Error::other(format!("{name} has no checks")))?;

        let Some(dropped) = pruned.dropped.iter().find(|one| module.lines.contains(&one.line))
        else {
            let mut trial =
                checks::run(program, &[&format!("checks::{name}::")], &task.name, self.seed)?;
            if trial.verdict == Verdict::Unwritten {
                trial.detail = format!("There is still a todo!() at {}.", trial.detail);
            }
            let file = format!("{}:", self.challenge.file());
            trial.detail = trial.detail.replace(" at challenge.rs:", &format!(" at {file}"));
            trial.printed = prune::rename_copy(&trial.printed, &self.challenge.file());
            return Ok(self
                .forbidden(task, module)
                .filter(|_| trial.verdict == Verdict::Passed)
                .unwrap_or(trial));
        };

        let wanted =
            self.comment(module, dropped.line, "Wanted: ").unwrap_or(task.instruction.clone());
        let wanted = wrap(&format!("Wanted: {wanted}"));
        let errors = self.errors_in(pruned, self.code.items_of(task));
        let is_it = |item: &Item| item.defines(&task.name) || item.implements(&task.name);
        let is_defined = self.code.items.iter().any(is_it);
        Ok(if !errors.is_empty() {
            Trial { errors, ..Trial::new(Verdict::DoesNotCompile, "") }
        } else if !is_defined && task.work == Work::Write {
            Trial::new(Verdict::Unwritten, wanted)
        } else if dropped.after_own_error || self.uses_other_checks(dropped.line) {
            let errors = pruned.own_errors.iter().map(|(_, error)| error.clone()).collect();
            Trial { errors, ..Trial::new(Verdict::Waiting, wanted) }
        } else {
            Trial::new(Verdict::WrongShape, wanted)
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

    /// A task that works, but by a method that it rules out, such as a needless `clone`.
    fn forbidden(&self, task: &Task, module: &Item) -> Option<Trial> {
        let words = self.comment(module, *module.lines.end(), "Forbidden: ")?;
        let is_used = |word: &&str| self.code.items_of(task).any(|item| item.mentions(word));
        let used = words.split_whitespace().find(is_used)?;
        let why = format!("{} gives the right answers, but must not use `{used}`.", task.name);
        Some(Trial::new(Verdict::WrongShape, wrap(&format!("{why} Find a way without."))))
    }

    /// The last comment in a module of the checks that has this label and is above this line.
    fn comment(&self, module: &Item, line: usize, label: &str) -> Option<String> {
        let lines = self.checks.text.lines().take(line).skip(module.lines.start() - 1);
        let comments: Vec<_> = lines.map(|line| line.trim().strip_prefix("// ")).collect();
        let first = comments.iter().rposition(|c| c.is_some_and(|text| text.starts_with(label)))?;
        let mut rest = comments[first..].iter().map_while(|&comment| comment);
        let start = rest.next()?.strip_prefix(label)?;
        let more = rest
            .take_while(|text| !text.starts_with("Wanted: ") && !text.starts_with("Forbidden: "));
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
