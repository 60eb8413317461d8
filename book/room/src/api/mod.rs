//! The calls that the pages make.

mod jobs;
mod join;
mod leader;
mod votes;
mod who;
mod work;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{delete, get, post, put};
use tower_http::timeout::RequestBodyTimeoutLayer;

use crate::files::MAX_FILE_BYTES;
use crate::room::Room;

pub fn routes(room: Arc<Room>) -> Router {
    Router::new()
        .route("/join", post(join::join))
        .route("/me", get(work::me))
        .route("/course", get(work::course))
        .route("/hand", put(work::hand))
        .route("/votes/{question}", put(votes::vote))
        .route("/files", get(work::list))
        .route("/files/{*file}", get(work::read).put(work::save).delete(work::remove))
        .route("/kept/{*file}", post(work::keep))
        .route("/workshop.zip", get(work::download))
        .route("/check/{exercise}", post(jobs::check))
        .route("/hint/{exercise}", post(jobs::hint))
        .route("/solution/{exercise}", post(jobs::solution))
        .route("/reset/{exercise}", post(jobs::reset))
        .route("/catch-up/{exercise}", post(jobs::catch_up))
        .route("/game/{exercise}", post(jobs::game))
        .route("/run/{*target}", post(jobs::run))
        .route("/format", post(jobs::format))
        .route("/board", get(leader::board).put(leader::change))
        .route("/board/votes/{question}", get(votes::count))
        .route("/board/code.svg", get(leader::qr_code))
        .route("/board/learners/{name}", delete(leader::remove))
        .route("/board/learners/{name}/hand", delete(leader::lower_hand))
        .route("/board/learners/{name}/return-code", post(leader::return_code))
        .route("/board/learners/{name}/files", get(leader::list))
        .route("/board/learners/{name}/files/{*file}", get(leader::read))
        .layer(DefaultBodyLimit::max(MAX_FILE_BYTES))
        .layer(RequestBodyTimeoutLayer::new(Duration::from_secs(30)))
        .with_state(room)
}
