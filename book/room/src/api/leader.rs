//! The leader's calls.

use std::fs;

use axum::Json;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use serde_json::{Value, json};

use super::who::AsLeader;
use super::work;
use crate::problem::{Answer, refuse};
use crate::room::Room;
use crate::roster::{Learner, now, random};

const RETURN_CODE_SECONDS: u64 = 10 * 60;

fn find(room: &Room, name: &str) -> Answer<Learner> {
    match room.store.read(|roster| roster.learners.iter().find(|one| one.name == name).cloned()) {
        Some(learner) => Ok(learner),
        None => refuse(StatusCode::NOT_FOUND, "Nobody has that name."),
    }
}

pub async fn board(AsLeader(room): AsLeader) -> Json<Value> {
    Json(room.store.read(|roster| {
        let mut board = crate::board::board(roster);
        board["url"] = room.url.clone().into();
        board["code"] = roster.code.clone().into();
        board["door_open"] = roster.is_door_open.into();
        board["solutions"] = roster.offers_solutions.into();
        board["waiting"] = room.queue.len().into();
        board
    }))
}

#[derive(Deserialize)]
pub struct Settings {
    door_open: Option<bool>,
    solutions: Option<bool>,
}

pub async fn change(
    AsLeader(room): AsLeader,
    Json(settings): Json<Settings>,
) -> Answer<StatusCode> {
    let change = async move {
        let _no_joining = room.folders.lock().await;
        let learners = room.store.change(|roster| {
            roster.is_door_open = settings.door_open.unwrap_or(roster.is_door_open);
            roster.offers_solutions = settings.solutions.unwrap_or(roster.offers_solutions);
            roster.learners.clone()
        })?;
        // Each folder knows it too, for its reports and for when it is taken home.
        if let Some(are_offered) = settings.solutions.map(|yes| yes.to_string()) {
            for learner in &learners {
                room.gridquest
                    .run(&room.folder(learner), &["job", "solutions", &are_offered], b"")
                    .await?;
            }
        }
        Ok(StatusCode::NO_CONTENT)
    };
    tokio::spawn(change).await.expect("a change does not panic")
}

/// It holds the room's address with its code.
pub async fn qr_code(AsLeader(room): AsLeader) -> Answer {
    let address = room.store.read(|roster| format!("{}#code={}", room.url, roster.code));
    let code = QrCode::new(address).map_err(|why| std::io::Error::other(why.to_string()))?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build())
        .into_response())
}

/// Their folder moves to `.removed`, where `mark DIR/*` does not find it.
pub async fn remove(AsLeader(room): AsLeader, Path(name): Path<String>) -> Answer<StatusCode> {
    let learner = find(&room, &name)?;
    let remove = async move {
        room.store.change(|roster| roster.learners.retain(|one| one.token != learner.token))?;
        let _locks = (learner.locks.job.lock().await, learner.locks.files.lock().await);
        let _no_joining = room.folders.lock().await;
        let removed = room.store.folder.join(".removed");
        let mut places = (1..).map(|copy| removed.join(format!("{name}-{copy}")));
        fs::create_dir_all(&removed)?;
        fs::rename(room.folder(&learner), places.find(|one| !one.exists()).unwrap_or_default())?;
        Ok(StatusCode::NO_CONTENT)
    };
    tokio::spawn(remove).await.expect("removing does not panic")
}

pub async fn lower_hand(AsLeader(room): AsLeader, Path(name): Path<String>) -> Answer<StatusCode> {
    room.store.note(&find(&room, &name)?, |status| status.hand_since = None);
    Ok(StatusCode::NO_CONTENT)
}

pub async fn return_code(
    AsLeader(room): AsLeader,
    Path(name): Path<String>,
) -> Answer<Json<Value>> {
    let (name, code) = (find(&room, &name)?.name, random(6));
    room.store.change(|roster| {
        for learner in roster.learners.iter_mut().filter(|one| one.name == name) {
            learner.return_code = Some((code.clone(), now() + RETURN_CODE_SECONDS));
        }
    })?;
    Ok(Json(json!({"code": code})))
}

pub async fn list(AsLeader(room): AsLeader, Path(name): Path<String>) -> Answer<Json<Vec<String>>> {
    Ok(work::names(&room.workshop(&find(&room, &name)?)))
}

pub async fn read(AsLeader(room): AsLeader, Path((name, file)): Path<(String, String)>) -> Answer {
    work::text(&room.workshop(&find(&room, &name)?), &file)
}
