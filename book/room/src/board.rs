//! What the leader sees of the class.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::roster::{Failing, Learner, Roster, Status, now};

/// Someone who has done nothing for this many seconds is not held up, but away.
const AWAY: u64 = 20 * 60;

/// Notes what `check --json` has printed.
pub fn note_verdict(status: &mut Status, verdict: &Value) {
    let points = verdict["points"].as_u64().unwrap_or(0);
    let earlier = status.failing.take().filter(|old| points <= old.points);
    let since = earlier.map_or(now(), |old| old.since);

    // As in the learner's report, what they have written comes before what they have not.
    let tasks = verdict["tasks"].as_array().into_iter().flatten();
    let failing = tasks.filter(|task| verdict["built"] == true && task["passed"] == false);
    let task = failing.min_by_key(|task| (task["needs"].is_string(), task["begun"] == false));
    let own = task.filter(|task| task["begun"] == true).map(|task| &task["errors"][0]);
    let error = [Some(&verdict["errors"][0]), own].into_iter().flatten().find_map(|error| {
        let line: String = error["text"].as_str()?.lines().next()?.chars().take(120).collect();
        Some((error["code"].as_str().unwrap_or(&line).to_string(), line))
    });
    let task =
        task.and_then(|one| Some((one["name"].as_str()?.into(), one["state"].as_str()?.into())));
    status.failing = (verdict["passed"] == false).then_some(Failing { since, points, task, error });
}

/// Raised hands come first, and then those who have been failing longest.
pub fn board(roster: &Roster) -> Value {
    let failing = |learner: &Learner| {
        learner.status.failing.clone().filter(|_| learner.status.active_at + AWAY > now())
    };
    let mut learners = Vec::from_iter(&roster.learners);
    learners.sort_by_key(|one| {
        let since = [one.status.hand_since, failing(one).map(|failing| failing.since)];
        (since.map(|time| time.unwrap_or(u64::MAX)), one.name.to_lowercase())
    });

    let (mut tasks, mut errors) = (BTreeMap::new(), BTreeMap::new());
    let ago = |time: u64| now().saturating_sub(time);
    let rows = learners.iter().map(|&learner| {
        let (Status { exercise, file, line, points, active_at, hand_since, .. }, failing) =
            (&learner.status, failing(learner));
        let (task, state) = failing.as_ref().and_then(|failing| failing.task.clone()).unzip();
        let error = failing.as_ref().and_then(|failing| failing.error.clone());
        if let Some(task) = &task {
            let about = json!({"exercise": exercise, "task": task, "state": state});
            tasks.entry(about.to_string()).or_insert((0, about)).0 += 1;
        }
        if let Some((code, line)) = &error {
            errors.entry(code.clone()).or_insert((0, json!({"error": line}))).0 += 1;
        }
        json!({
            "name": learner.name, "exercise": exercise, "file": file, "line": line,
            "points": points,
            "idle_seconds": ago(*active_at),
            "hand_seconds": hand_since.map(ago),
            "failing_seconds": failing.map(|failing| ago(failing.since)),
            "task": task, "state": state,
            "error": error.map(|(_, line)| line),
        })
    });
    let rows = Vec::from_iter(rows);
    json!({"learners": rows, "tasks": commonest(tasks), "errors": commonest(errors)})
}

fn commonest(counted: BTreeMap<String, (usize, Value)>) -> Vec<Value> {
    let mut all = Vec::from_iter(counted.into_values());
    all.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    let with_count = |(count, mut about): (usize, Value)| {
        about["learners"] = count.into();
        about
    };
    all.into_iter().take(3).map(with_count).collect()
}
