//! Who makes a call. A handler that takes one of these is reached only with the right token.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use subtle::ConstantTimeEq;

use crate::problem::{Answer, Problem, refuse};
use crate::room::Room;
use crate::roster::Learner;

pub struct AsLearner(pub Arc<Room>, pub Learner);
pub struct AsLeader(pub Arc<Room>);
/// A learner or the leader.
pub struct AsMember(pub Arc<Room>);

/// How long this takes tells nothing of the secret.
pub fn matches(secret: &str, given: &str) -> bool {
    secret.as_bytes().ct_eq(given.as_bytes()).into()
}

fn token(request: &Parts) -> &str {
    let header = request.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    header.and_then(|value| value.strip_prefix("Bearer ")).unwrap_or_default()
}

impl FromRequestParts<Arc<Room>> for AsLearner {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, room: &Arc<Room>) -> Answer<AsLearner> {
        let is_caller = |learner: &&Learner| matches(&learner.token, token(request));
        match room.store.read(|roster| roster.learners.iter().find(is_caller).cloned()) {
            Some(learner) => Ok(AsLearner(room.clone(), learner)),
            None => refuse(StatusCode::UNAUTHORIZED, "You are not in this room. Join it again."),
        }
    }
}

impl FromRequestParts<Arc<Room>> for AsLeader {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, room: &Arc<Room>) -> Answer<AsLeader> {
        match room.store.read(|roster| matches(&roster.leader_token, token(request))) {
            true => Ok(AsLeader(room.clone())),
            false => {
                refuse(StatusCode::FORBIDDEN, "Open the secret address that cargo room prints.")
            }
        }
    }
}

impl FromRequestParts<Arc<Room>> for AsMember {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, room: &Arc<Room>) -> Answer<AsMember> {
        if AsLeader::from_request_parts(request, room).await.is_err() {
            AsLearner::from_request_parts(request, room).await?;
        }
        Ok(AsMember(room.clone()))
    }
}
