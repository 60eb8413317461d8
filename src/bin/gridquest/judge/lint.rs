//! Asking Clippy about work that has passed. That is no part of the verdict.

use super::submission::Submission;
use super::{lab, project};
use crate::compiler::{Compiler, Diagnostic, Profile};
use crate::exercise::Kind;
use crate::sources::write_all;

/// Its first advice on a line that the learner wrote. There is none if Clippy is not installed.
pub fn first_advice(compiler: &Compiler, submission: &Submission) -> Option<Diagnostic> {
    let (Submission { exercise, own, .. }, scratch) =
        (submission, compiler.sandbox.scratch().ok()?);
    let build = if exercise.kind == Kind::Project {
        let files = project::with_manifest(exercise, own);
        compiler.package(&files, &exercise.package(), Profile::Lint, scratch.path())
    } else {
        write_all(scratch.path(), &lab::stand_ins(submission)).ok()?;
        write_all(scratch.path(), &own.files).ok()?;
        compiler.lint(scratch.path(), &exercise.file())
    };
    let is_advice = |lint: &Diagnostic| {
        lint.code.as_ref().is_some_and(|code| code.starts_with("clippy::"))
            && lint.places.iter().any(|place| own.files.contains_key(&place.file))
            && !exercise.starter.lines().any(|given| given == lint.line)
    };
    build.ok()?.warnings.into_iter().find(is_advice)
}
