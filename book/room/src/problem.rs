//! What goes wrong, for the leader's terminal or for a page.

use std::error::Error;
use std::io;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

pub type Outcome<T> = Result<T, Box<dyn Error>>;
pub type Answer<T = Response> = Result<T, Problem>;

/// A refused request. The page shows its sentence.
pub struct Problem(pub StatusCode, pub String);

pub fn refuse<T>(status: StatusCode, why: impl Into<String>) -> Answer<T> {
    Err(Problem(status, why.into()))
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.0, Json(serde_json::json!({"error": self.1}))).into_response()
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Problem {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Problem(
                StatusCode::INSUFFICIENT_STORAGE,
                "The disk of the room's computer is full. Tell the leader.".into(),
            ),
            _ => Problem(StatusCode::INTERNAL_SERVER_ERROR, format!("The room failed: {error}.")),
        }
    }
}
