//! A learner's files, and their place in the room.

use axum::Json;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use serde_json::{Value, json};
use tokio::task::block_in_place;

use super::who::{AsLearner, AsMember};
use crate::files::{Workshop, tag};
use crate::problem::{Answer, refuse};
use crate::roster::now;

pub async fn me(AsLearner(room, learner): AsLearner) -> Json<Value> {
    let (id, offers_solutions) =
        room.store.read(|roster| (roster.id.clone(), roster.offers_solutions));
    Json(json!({
        "room": id,
        "name": learner.name,
        "points": learner.status.points,
        "exercise": learner.status.exercise,
        "hand": learner.status.hand_since.is_some(),
        "place": room.queue.place(&learner),
        "solutions": offers_solutions,
    }))
}

pub async fn course(AsMember(room): AsMember) -> Json<Value> {
    Json(json!(room.course))
}

pub async fn hand(AsLearner(room, learner): AsLearner, Json(is_up): Json<bool>) -> StatusCode {
    room.store.note(&learner, |status| {
        status.hand_since = status.hand_since.or(Some(now())).filter(|_| is_up)
    });
    StatusCode::NO_CONTENT
}

pub async fn list(AsLearner(room, learner): AsLearner) -> Json<Vec<String>> {
    names(&room.workshop(&learner))
}

pub fn names(workshop: &Workshop) -> Json<Vec<String>> {
    Json(block_in_place(|| workshop.own_files()).into_iter().map(|(file, _)| file).collect())
}

pub async fn read(AsLearner(room, learner): AsLearner, Path(file): Path<String>) -> Answer {
    text(&room.workshop(&learner), &file)
}

pub fn text(workshop: &Workshop, file: &str) -> Answer {
    match workshop.read(file)? {
        Some(text) => Ok(([(header::ETAG, format!("\"{}\"", tag(&text)))], text).into_response()),
        None => refuse(StatusCode::NOT_FOUND, "There is no such file."),
    }
}

/// `If-Match` names the version that this replaces. A new file has `If-None-Match: *` instead.
pub async fn save(
    AsLearner(room, learner): AsLearner,
    Path(file): Path<String>,
    headers: HeaderMap,
    text: String,
) -> Answer {
    let _lock = learner.locks.files.lock().await;
    let (workshop, known) = (room.workshop(&learner), headers.get(header::IF_MATCH));
    let old = workshop.read(&file)?;
    // A proxy that compresses adds to the tag.
    let is_known = |old: &String| {
        known.is_some_and(|tags| tags.to_str().is_ok_and(|tags| tags.contains(&tag(old))))
    };
    if known.is_none() && !headers.contains_key(header::IF_NONE_MATCH) && old.is_some() {
        return refuse(
            StatusCode::PRECONDITION_REQUIRED,
            "Say which version this replaces, with If-Match.",
        );
    } else if old.as_ref().map_or(known.is_some(), |old| !is_known(old)) {
        return refuse(StatusCode::PRECONDITION_FAILED, "The file has changed since you read it.");
    } else if file.starts_with("kept/") {
        return refuse(StatusCode::FORBIDDEN, "An earlier version cannot be changed.");
    }

    let exercise = room.course.exercise_of(&file);
    block_in_place(|| {
        workshop.write(&file, &text)?;
        workshop.hand_out(exercise.into_iter().flat_map(|exercise| exercise.starter.keys()))
    })?;
    room.store.note(&learner, |status| {
        if let Some(exercise) = exercise.filter(|one| status.exercise.as_ref() != Some(&one.name)) {
            (status.exercise, status.failing) = (Some(exercise.name.clone()), None);
        }
        let lines = old.iter().flat_map(|old| old.lines()).zip(text.lines());
        status.line = 1 + lines.take_while(|(old, new)| old == new).count();
        (status.file, status.active_at) = (Some(file), now());
    });
    Ok((StatusCode::NO_CONTENT, [(header::ETAG, format!("\"{}\"", tag(&text)))]).into_response())
}

pub async fn remove(
    AsLearner(room, learner): AsLearner,
    Path(file): Path<String>,
) -> Answer<StatusCode> {
    let _lock = learner.locks.files.lock().await;
    block_in_place(|| room.workshop(&learner).remove(&file)).map(|()| StatusCode::NO_CONTENT)
}

pub async fn keep(
    AsLearner(room, learner): AsLearner,
    Path(file): Path<String>,
    text: String,
) -> Answer<Json<Value>> {
    let _lock = learner.locks.files.lock().await;
    Ok(Json(json!({"file": block_in_place(|| room.workshop(&learner).keep(&file, &text))?})))
}

pub async fn download(AsLearner(room, learner): AsLearner) -> Answer {
    let _lock = learner.locks.files.lock().await;
    let zip = block_in_place(|| room.workshop(&learner).zip())?;
    Ok(([(header::CONTENT_TYPE, "application/zip")], zip).into_response())
}
