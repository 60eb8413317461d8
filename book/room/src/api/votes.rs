//! How the class has answered the questions of the quizzes.

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;

use super::who::{AsLeader, AsLearner};
use crate::problem::{Answer, refuse};

const MAX_CHOICES: usize = 4;
const MAX_QUESTIONS: usize = 300;
const MAX_NAME_BYTES: usize = 64;

/// A learner's first answer to a question is the one that counts.
pub async fn vote(
    AsLearner(room, learner): AsLearner,
    Path(question): Path<String>,
    Json(choice): Json<usize>,
) -> Answer<StatusCode> {
    if choice >= MAX_CHOICES || question.len() > MAX_NAME_BYTES {
        return refuse(StatusCode::BAD_REQUEST, "No quiz has that question and choice.");
    }
    room.store.note(&learner, |status| {
        if status.votes.len() < MAX_QUESTIONS {
            status.votes.entry(question).or_insert(choice);
        }
    });
    Ok(StatusCode::NO_CONTENT)
}

pub async fn count(
    AsLeader(room): AsLeader,
    Path(question): Path<String>,
) -> Json<[usize; MAX_CHOICES]> {
    Json(room.store.read(|roster| {
        let votes = roster.learners.iter().filter_map(|one| one.status.votes.get(&question));
        std::array::from_fn(|choice| votes.clone().filter(|&&vote| vote == choice).count())
    }))
}
