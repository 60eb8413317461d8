//! `prove`: showing that a course's checks pass only right answers.

use std::path::PathBuf;
use std::process::ExitCode;

use gridquest::course::edits::{Edit, edits};
use gridquest::course::{Work, challenge};

use crate::exercise::read::{self, Texts};
use crate::exercise::{Course, Exercise, Kind, added};
use crate::judge::{Judge, State, Submission, Verdict};
use crate::outcome::Outcome;
use crate::paths::{at, shown};
use crate::progress::Progress;
use crate::sources::Sources;
use crate::text::excerpt;
use crate::{parallel, terminal};

/// A wrong answer must fail, and the solution must pass, on each of the seeds from 1 to this.
const SEEDS: u64 = 10;

#[derive(clap::Args)]
pub struct Options {
    /// A folder with `examples` and `tests/course`
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Prove only these
    #[arg(value_name = "EXERCISE")]
    only: Vec<String>,
}

/// A version of an exercise's file, and what the judge must say of it.
struct Claim<'a> {
    exercise: &'a Exercise,
    what: String,
    code: String,
    expected: Expected,
}

enum Expected {
    /// It passes on this many seeds.
    Passes(u64),
    /// Just the tasks before this one pass.
    DoneUpTo(usize),
    /// It compiles, and this task fails.
    Fails(usize),
}

pub fn run(options: &Options) -> Outcome {
    let (folder, files) = (&options.folder, read::folder(&options.folder)?);
    // A folder with no lab is a teacher's.
    let has_labs = files.keys().any(|file| file.ends_with("/tasks/lab.rs"));
    let mut course = if has_labs { Course::read(&files)? } else { Course::built_in()? };
    if !has_labs && added::add(&mut course, &files, folder)? == 0 {
        return Err(at(folder, "it has no exercises in tests/course").into());
    }
    let mut exercises: Vec<_> =
        options.only.iter().map(|name| course.find(name)).collect::<Outcome<_>>()?;
    if exercises.is_empty() {
        exercises.extend(course.exercises.iter().filter(|one| has_labs || one.is_added));
    }
    let mut all = Vec::new();
    for &exercise in &exercises {
        all.extend(claims(exercise, &files).map_err(|why| format!("{}/{why}", shown(folder)))?);
    }

    let judge = Judge::new(terminal::interject)?;
    let progress = Progress::new(all.len(), "answers");
    let faults = parallel::map(all.iter(), |claim| {
        let fault = try_claim(&judge, &course, claim);
        progress.advance();
        Ok(fault?.map(|fault| format!("{}, {}: {}", claim.exercise, claim.what, excerpt(&fault))))
    });
    drop(progress);
    let faults: Vec<String> =
        faults.into_iter().filter_map(Result::transpose).collect::<Outcome<_>>()?;
    let (held, tried) = (all.len() - faults.len(), all.len());
    faults.iter().try_for_each(terminal::show)?;
    terminal::show(format!("{held} of {tried} answers were judged as they should be."))?;
    Ok(ExitCode::from(u8::from(held < tried)))
}

fn claims<'a>(exercise: &'a Exercise, files: &Texts) -> Result<Vec<Claim<'a>>, String> {
    let Exercise { name, solution, starter, tasks, .. } = exercise;
    let solution = solution.as_deref().unwrap_or_default();
    let claim = |what: &str, code: &str, expected| Claim {
        exercise,
        what: what.into(),
        code: code.into(),
        expected,
    };
    if let Some(empty) =
        exercise.milestones.iter().find(|one| one.cases.iter().all(|case| case.is_hidden))
    {
        return Err(format!(
            "{}: {} has no case that is handed out",
            exercise.checks_file, empty.task.name
        ));
    }
    let mut all = vec![
        claim(&exercise.solution_file(), solution, Expected::Passes(SEEDS)),
        claim("untouched", starter, Expected::DoneUpTo(0)),
    ];
    // The tasks are done in order. Each earns its points at once, and none before its time.
    let sections = challenge::sections(solution).into_iter().zip(challenge::sections(starter));
    for (done, (solved, unsolved)) in sections.enumerate().skip(1) {
        let code = format!("{}{}", &solution[..solved.code.start], &starter[unsolved.code.start..]);
        all.push(claim(&format!("up to {}", tasks[done].name), &code, Expected::DoneUpTo(done)));
    }
    if let Some(other) = files.get(&format!("tests/course/{name}/other_solution.rs")) {
        all.push(claim("the other solution", other, Expected::Passes(SEEDS)));
    }

    let misplaced = exercise.beside_checks("answers");
    let file = misplaced.replace("/tasks/", "/");
    if files.contains_key(&misplaced) {
        return Err(format!("{misplaced}: move it up, to {file}"));
    }
    let in_file = |why: String| format!("{file}:{why}");
    let index = |edit: &Edit| tasks.iter().position(|task| task.name == edit.task);
    let mut answers = edits(files.get(&file).map_or("", |text| text)).map_err(in_file)?;
    // A `before` takes its milestone out of a solution that has lost the later ones.
    answers.sort_by_key(|edit| std::cmp::Reverse(index(edit)));
    let mut earlier = solution.to_string();
    for edit in answers {
        let place = format!("{file}:{}", edit.line);
        let task = index(&edit).ok_or(format!("{place}: there is no task {}", edit.task))?;
        let edited = || match exercise.kind.has_sections() {
            true => challenge::edited(solution, &edit).map_err(in_file),
            false => edit.apply(solution).map_err(in_file),
        };
        let (code, expected) = match edit.kind.as_str() {
            "right" => (edited()?, Expected::Passes(2)),
            "wrong" => (edited()?, Expected::Fails(task)),
            "before" => {
                earlier = edit.apply(&earlier).map_err(in_file)?;
                (earlier.clone(), Expected::DoneUpTo(task))
            }
            other => return Err(format!("{place}: {other:?} is not right, wrong or before")),
        };
        all.push(claim(&format!("{place} ({} {})", edit.kind, edit.task), &code, expected));
    }
    Ok(all)
}

/// What is wrong with the judge's verdict on this, if anything.
fn try_claim(judge: &Judge, course: &Course, claim: &Claim) -> Outcome<Option<String>> {
    let exercise = claim.exercise;
    let earlier = course.builds_on(exercise).into_iter().map(|lab| (lab, Sources::default()));
    let own = Sources::one(&exercise.file(), &claim.code);
    let submission = Submission { exercise, own, earlier: earlier.collect() };
    let built = judge.build(&submission)?;
    let Some(try_task) = &built.try_task else {
        return Ok(Some(format!("it does not compile.\n{}", built.errors[0].text)));
    };
    match claim.expected {
        Expected::Passes(_) if !built.errors.is_empty() => {
            Ok(Some(format!("it does not compile.\n{}", built.errors[0].text)))
        }
        Expected::Passes(_) if !built.check_errors.is_empty() => {
            Ok(Some(format!("the checks do not compile with it.\n{}", built.check_errors[0])))
        }
        Expected::Passes(seeds) => {
            for seed in 1..=seeds {
                let verdict = judge.try_all(&submission, &built, seed)?;
                if !verdict.passed {
                    return Ok(Some(format!("it fails on seed {seed}.\n{}", reason(&verdict))));
                }
            }
            Ok(None)
        }
        Expected::DoneUpTo(done) => {
            let verdict = judge.try_all(&submission, &built, 1)?;
            let mut tasks = verdict.tasks.iter().enumerate();
            let odd = tasks.find(|(index, task)| task.passed != (*index < done));
            let next = &verdict.tasks[done];
            let is_as_asked = match (exercise.tasks[done].work, next.trial.state) {
                _ if exercise.kind == Kind::Project => true,
                (Work::Write | Work::Test, state) => state == State::Unwritten,
                (Work::Fix, state) => state == State::DoesNotCompile,
                (Work::Debug, state) => matches!(state, State::Wrong | State::Panicked),
            };
            let odd = odd.map(|(_, task)| task).or((!is_as_asked).then_some(next));
            Ok(odd.map(|task| {
                format!("{} has the verdict {:?}.", task.name, task.trial.state.words())
            }))
        }
        Expected::Fails(task) => {
            for seed in 1..=SEEDS {
                match try_task(task, seed)?.state {
                    State::Passed => return Ok(Some(format!("it passes on seed {seed}."))),
                    State::DoesNotCompile => return Ok(Some("it does not compile.".into())),
                    // No seed changes that, and each would take as long.
                    State::Exceeded(_) | State::WrongShape => break,
                    _ => {}
                }
            }
            Ok(None)
        }
    }
}

fn reason(verdict: &Verdict) -> &str {
    let error = verdict.errors.first().map(|error| &error.text);
    error.or(verdict.first_failure().map(|task| &task.trial.detail)).map_or("", |text| text)
}
