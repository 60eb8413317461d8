//! Which files are the same, comments and layout aside. That is all that is looked for.

use std::collections::BTreeMap;

use super::marks::Marks;
use crate::exercise::Exercise;

/// Learners who have handed in the same code for an exercise.
pub struct Copies<'a> {
    pub exercise: &'a Exercise,
    /// Is that code the course's own solution?
    pub is_solution: bool,
    /// Their places in the class.
    pub learners: Vec<usize>,
}

pub fn find<'a>(exercises: &[&'a Exercise], class: &[Marks]) -> Vec<Copies<'a>> {
    let mut all = Vec::new();
    for (index, &exercise) in exercises.iter().enumerate() {
        let mut groups: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
        for (learner, marks) in class.iter().enumerate() {
            if let Some(code) = marks.all[index].code {
                groups.entry(code).or_default().push(learner);
            }
        }
        let solution = super::marks::code_of(exercise.solution.clone());
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_key(|(_, learners)| learners[0]);
        for (code, learners) in groups {
            let is_solution = Some(code) == solution;
            if is_solution || learners.len() > 1 {
                all.push(Copies { exercise, is_solution, learners });
            }
        }
    }
    all
}
