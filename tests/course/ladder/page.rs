//! What the page of the ladder shows is real.

use std::process::Command;

use gridquest::course::project;
use serde_json::Value;

#[allow(dead_code)]
mod shopping {
    include!("shopping.rs");

    use crate::script::record;

    const LIST: &str = include_str!("list.json");

    /// A command as it looks in a terminal, in a folder where `list.json` has this text.
    fn session(line: &str, list: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("list.json").display().to_string();
        fs::write(&file, list).unwrap();
        let words = line.split(' ').map(|word| word.replace("list.json", &file));
        let printed = match Arguments::try_parse_from(["ladder".into()].into_iter().chain(words)) {
            Ok(arguments) => answer(arguments.action).unwrap_or_else(|e| format!("error: {e:#}")),
            Err(help) => help.to_string(),
        };
        format!("$ cargo run --quiet -- {line}\n{}\n", printed.replace(&file, "list.json"))
    }

    #[test]
    fn it_explains_itself_counts_and_names_what_is_wrong() {
        record("help", &session("count --help", LIST));
        record("count", &session("count list.json --shop market", LIST));
        record("error", &session("count list.json", &LIST.replace('6', "-6")));
    }
}

#[test]
fn the_first_week_is_what_the_contest_prints() {
    let milestones = project::parse(include_str!("tasks/cases.txt")).unwrap();
    let mut cases = milestones.iter().flat_map(|milestone| &milestone.cases);
    let (_, shown) = &cases.find(|case| case.name == "the first week").unwrap().files[0];

    let command = "contest run champion greedy random --rounds 5 --seed 7 --json";
    let run = Command::new(env!("CARGO_BIN_EXE_gridquest")).args(command.split(' ')).output();
    let printed: Value = serde_json::from_slice(&run.unwrap().stdout).unwrap();
    assert_eq!(printed, serde_json::from_str::<Value>(shown).unwrap());
}
