//! Joining the room, and coming back to it.

use std::fs;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::who::matches;
use crate::gate::Gate;
use crate::problem::{Answer, refuse};
use crate::room::Room;
use crate::roster::{Learner, OWN, Status, now, random};

const MAX_LEARNERS: usize = 500;
const MAX_NAME_CHARACTERS: usize = 40;

#[derive(Deserialize)]
pub struct Request {
    code: String,
    name: String,
}

pub async fn join(
    State(room): State<Arc<Room>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    Json(request): Json<Request>,
) -> Answer<Json<Value>> {
    let turn = room.gate.enter(from.ip()).await?;
    let code = request.code.to_uppercase().replace([' ', '-'], "");
    let name: String =
        request.name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    let token = if let Some(token) = come_back(&room, &name, &code)? {
        token
    } else if room.store.read(|roster| matches(&roster.code, &code)) {
        drop(turn);
        // A browser that gives up must not leave a folder half made.
        tokio::spawn(admit(room, name)).await.expect("admitting does not panic")?
    } else {
        Gate::penalize(turn);
        return refuse(StatusCode::FORBIDDEN, "That is not the room's code.");
    };
    Ok(Json(json!({"token": token})))
}

fn is_same(name: &str, other: &str) -> bool {
    name.to_lowercase() == other.to_lowercase()
}

/// The token of the learner to whom the leader has given this code. It works once.
fn come_back(room: &Room, name: &str, code: &str) -> Answer<Option<String>> {
    let is_theirs = |learner: &Learner| {
        let given = learner.return_code.as_ref().filter(|_| is_same(&learner.name, name));
        given.is_some_and(|(given, until)| matches(given, code) && now() < *until)
    };
    if !room.store.read(|roster| roster.learners.iter().any(is_theirs)) {
        return Ok(None);
    }
    Ok(room.store.change(|roster| {
        let learner = roster.learners.iter_mut().find(|learner| is_theirs(learner))?;
        learner.return_code = None;
        Some(learner.token.clone())
    })?)
}

/// A name is also a folder's, on any system, and an argument of commands.
fn check_name(name: &str) -> Answer<()> {
    let is_allowed = |c: char| c.is_alphanumeric() || is_combining_mark(c) || " -_.'’".contains(c);
    if !(1..=MAX_NAME_CHARACTERS).contains(&name.chars().count()) {
        refuse(
            StatusCode::BAD_REQUEST,
            format!("A name has 1 to {MAX_NAME_CHARACTERS} characters."),
        )
    } else if !name.starts_with(char::is_alphanumeric) || !name.chars().all(is_allowed) {
        let rule = "A name starts with a letter or a digit. It may also have spaces, and - _ . '";
        refuse(StatusCode::BAD_REQUEST, rule)
    } else {
        Ok(())
    }
}

async fn admit(room: Arc<Room>, name: String) -> Answer<String> {
    check_name(&name)?;
    let _one_at_a_time = room.folders.lock().await;
    let folder = room.store.folder.join(&name);
    let offers_solutions = room.store.read(|roster| {
        if roster.learners.iter().any(|other| is_same(&other.name, &name)) || folder.exists() {
            let way_back =
                "If it is you, open your own link, or ask the leader to let you back in.";
            refuse(StatusCode::CONFLICT, format!("Someone has that name. {way_back}"))
        } else if !roster.is_door_open {
            refuse(StatusCode::FORBIDDEN, "The leader has closed the door.")
        } else if roster.learners.len() >= MAX_LEARNERS {
            refuse(StatusCode::FORBIDDEN, format!("The room is full, at {MAX_LEARNERS} learners."))
        } else {
            Ok(roster.offers_solutions)
        }
    })?;

    let draft = tempfile::tempdir_in(room.store.folder.join(OWN).join("drafts"))?;
    let init = ["workshop", "init", "new", "--no-solutions"];
    room.gridquest.run(draft.path(), &init[..if offers_solutions { 3 } else { 4 }], b"").await?;
    fs::rename(draft.path().join("new"), &folder)?;
    let (token, status) = (random(32), Status { active_at: now(), ..Status::default() });
    let learner =
        Learner { name, token: token.clone(), return_code: None, status, locks: Arc::default() };
    room.store.change(|roster| roster.learners.push(learner)).inspect_err(|_| {
        let _ = fs::remove_dir_all(&folder);
    })?;
    Ok(token)
}
