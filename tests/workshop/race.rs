//! The benchmark in a workshop's `race` folder.

use std::process::Command;

use crate::folder::Workshop;

#[test]
#[ignore = "slow"]
fn a_learner_can_time_their_own_search_and_no_lab_builds_criterion() {
    let (workshop, _parent) = Workshop::fresh();
    (19..=27).for_each(|lab| workshop.solve(lab));
    let cargo = |subfolder: &str, arguments: &[&str]| {
        let mut cargo = Command::new("cargo");
        cargo.args(arguments).current_dir(workshop.root.join(subfolder));
        let done = cargo.env_remove("CARGO_TARGET_DIR").output().unwrap();
        let errors = String::from_utf8_lossy(&done.stderr);
        assert!(done.status.success() && !errors.contains("warning"), "{errors}");
        String::from_utf8(done.stdout).unwrap()
    };

    // Under `cargo test`, criterion runs each benchmark once.
    let report = cargo("race", &["test", "--locked", "--bench", "race"]);
    assert!(report.contains("maze/your Sprinter") && report.contains("rooms/prepared"), "{report}");
    assert!(!report.contains("is wrong"), "{report}");
    let crates = cargo("", &["tree"]);
    assert!(crates.contains("proptest") && !crates.contains("criterion"), "{crates}");
}
