//! The benchmark in a workshop's `race` folder.

use crate::command::Done;
use crate::folder::Workshop;

#[test]
#[ignore = "slow"]
fn a_learner_can_time_their_own_search_and_no_lab_builds_criterion() {
    let (workshop, _parent) = Workshop::fresh();
    (19..=27).for_each(|lab| workshop.solve(lab));
    // Under `cargo test`, criterion runs each benchmark once.
    let Done { out: report, err, .. } = workshop.cargo("race", "test --locked --bench race");
    assert!(!err.contains("warning"), "{err}");
    assert!(report.contains("maze/your Sprinter") && report.contains("rooms/prepared"), "{report}");
    assert!(!report.contains("is wrong"), "{report}");
    let crates = workshop.cargo("", "tree").out;
    assert!(crates.contains("proptest") && !crates.contains("criterion"), "{crates}");
}
