//! Taking a learner's work out of their folder, for the judge. `check` and `mark` both do it here.

use std::path::Path;

use crate::exercise::{Course, Exercise, Kind};
use crate::judge::Submission;
use crate::outcome::Outcome;
use crate::sources::Sources;

pub fn read<'a>(
    root: &Path,
    course: &'a Course,
    exercise: &'a Exercise,
) -> Outcome<Submission<'a>> {
    // An earlier lab that cannot be read is as good as missing, and the course's stands in for it.
    let labs = course.builds_on(exercise).into_iter();
    let earlier = labs.map(|lab| (lab, sources(root, course, lab).unwrap_or_default())).collect();
    Ok(Submission { exercise, own: sources(root, course, exercise)?, earlier })
}

/// The exercise's own files.
pub fn sources(root: &Path, course: &Course, exercise: &Exercise) -> Outcome<Sources> {
    let mut sources = Sources::default();
    if exercise.kind == Kind::Project {
        sources.add_package(root, &exercise.package())?;
    } else {
        let earlier = Vec::from_iter(course.builds_on(exercise).iter().map(|lab| lab.file()));
        sources
            .add_with_modules(root, &exercise.file(), |file| earlier.iter().any(|f| f == file))?;
    }
    Ok(sources)
}
