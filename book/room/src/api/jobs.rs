//! The calls that have the `gridquest` command work on a learner's code.

use std::sync::Arc;

use axum::Json;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::task::block_in_place;

use super::who::AsLearner;
use crate::board::note_verdict;
use crate::problem::{Answer, Problem, refuse};
use crate::room::Room;
use crate::roster::{Learner, now};

/// One learner's request for a job.
#[derive(Clone)]
struct Job {
    room: Arc<Room>,
    learner: Learner,
}

impl Job {
    /// It first makes sure that the files of this exercise or small program are there.
    async fn on(AsLearner(room, learner): AsLearner, target: &str) -> Answer<Job> {
        let files = match room.course.programs.iter().find(|program| program.file == target) {
            Some(program) => vec![&program.file],
            None => room.course.exercise(target)?.starter.keys().collect(),
        };
        let lock = learner.locks.files.lock().await;
        block_in_place(|| room.workshop(&learner).hand_out(files))?;
        drop(lock);
        room.store.note(&learner, |status| {
            status.active_at = now();
            if room.course.exercise(target).is_ok() && status.exercise.as_deref() != Some(target) {
                (status.exercise, status.failing) = (Some(target.into()), None);
            }
        });
        Ok(Job { room, learner })
    }

    /// Does the work in its turn, and to its end even if the browser goes away.
    async fn in_turn<T, F>(self, work: impl FnOnce(Job) -> F) -> Answer<T>
    where
        T: Send + 'static,
        F: Future<Output = Answer<T>> + Send + 'static,
    {
        let work = work(self.clone());
        let queued = async move { self.room.queue.run(&self.learner, work).await };
        tokio::spawn(queued).await.expect("a job does not panic")
    }

    async fn run(&self, arguments: &[&str], input: &[u8]) -> Answer<Vec<u8>> {
        self.room.gridquest.run(&self.room.folder(&self.learner), arguments, input).await
    }

    async fn json(&self, arguments: &[&str], input: &[u8]) -> Answer<Value> {
        Ok(serde_json::from_slice(&self.run(arguments, input).await?)
            .map_err(std::io::Error::from)?)
    }

    async fn report(&self, arguments: &[&str]) -> Answer<Json<Value>> {
        Ok(Json(json!({"report": String::from_utf8_lossy(&self.run(arguments, b"").await?)})))
    }

    async fn count_points(&self) -> Answer<()> {
        let points = self.json(&["workshop", "progress", "--json"], b"").await?["points"].as_u64();
        self.room.store.note(&self.learner, |status| status.points = points.unwrap_or(0));
        // The board may lag behind on a full disk. The points are in the learner's own folder.
        let _ = block_in_place(|| self.room.store.change(|_| ()));
        Ok(())
    }

    /// For a command that writes over files, and keeps a copy of them first.
    async fn replace(self, arguments: &[&str]) -> Answer<Json<Value>> {
        let _lock = self.learner.locks.files.lock().await;
        block_in_place(|| self.room.workshop(&self.learner).require_room(0))?;
        let report = self.report(arguments).await?;
        self.room.store.note(&self.learner, |status| status.failing = None);
        self.count_points().await.map(|()| report)
    }
}

pub async fn check(who: AsLearner, Path(name): Path<String>) -> Answer<Json<Value>> {
    let work = async move |job: Job, name: String| {
        let verdict = job.json(&["workshop", "check", &name, "--json"], b"").await?;
        job.room.store.note(&job.learner, |status| note_verdict(status, &verdict));
        job.count_points().await.map(|()| Json(verdict))
    };
    Job::on(who, &name).await?.in_turn(|job| work(job, name)).await
}

pub async fn hint(who: AsLearner, Path(name): Path<String>) -> Answer<Json<Value>> {
    let job = Job::on(who, &name).await?;
    job.in_turn(|job| async move { job.report(&["workshop", "hint", &name]).await }).await
}

pub async fn solution(who: AsLearner, Path(name): Path<String>) -> Answer<Json<Value>> {
    let is_lab = who.0.course.exercise(&name)?.kind == "lab";
    if !is_lab && !who.0.store.read(|roster| roster.offers_solutions) {
        return refuse(StatusCode::FORBIDDEN, "The leader is keeping the solutions back.");
    }
    let job = Job::on(who, &name).await?;
    job.in_turn(|job| async move { job.report(&["workshop", "solution", &name]).await }).await
}

pub async fn reset(who: AsLearner, Path(name): Path<String>) -> Answer<Json<Value>> {
    let job = Job::on(who, &name).await?;
    job.in_turn(|job| async move { job.replace(&["workshop", "reset", &name]).await }).await
}

pub async fn catch_up(who: AsLearner, Path(name): Path<String>) -> Answer<Json<Value>> {
    let job = Job::on(who, &name).await?;
    job.in_turn(|job| async move { job.replace(&["workshop", "catch-up", &name]).await }).await
}

/// The game as WebAssembly, or else a report in JSON.
pub async fn game(who: AsLearner, Path(name): Path<String>) -> Answer {
    let job = Job::on(who, &name).await?;
    let bytes =
        job.in_turn(|job| async move { job.run(&["job", "game", &name], b"").await }).await?;
    let kind = if bytes.starts_with(b"\0asm") { "application/wasm" } else { "application/json" };
    Ok(([(header::CONTENT_TYPE, kind)], bytes).into_response())
}

pub async fn format(AsLearner(room, learner): AsLearner, code: String) -> Answer<Json<Value>> {
    let work =
        |job: Job| async move { job.json(&["job", "format"], code.as_bytes()).await.map(Json) };
    Job { room, learner }.in_turn(work).await
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Run {
    /// As they are typed in a shell.
    arguments: String,
    input: String,
    tests: bool,
}

pub async fn run(
    who: AsLearner,
    Path(target): Path<String>,
    Json(run): Json<Run>,
) -> Answer<Json<Value>> {
    let Some(arguments) = shlex::split(&run.arguments).filter(|_| !run.arguments.contains('\0'))
    else {
        return refuse(
            StatusCode::BAD_REQUEST,
            "In the arguments, a quotation mark is not closed.",
        );
    };
    let files = &who.0.course.data;
    let request =
        json!({"arguments": arguments, "input": run.input, "tests": run.tests, "files": files});
    let job = Job::on(who, &target).await?;
    job.in_turn(|job| async move {
        let mut done = job.json(&["job", "run", &target], request.to_string().as_bytes()).await?;
        let _lock = job.learner.locks.files.lock().await;
        let written = done["written"].take();
        done["written"] = block_in_place(|| save_written(&job, &target, &written))?.into();
        Ok::<_, Problem>(Json(done))
    })
    .await
}

/// Puts the data files that a project has written into its folder, for its next run, and names
/// them.
fn save_written(job: &Job, project: &str, written: &Value) -> Answer<Vec<String>> {
    let is_project = job.room.course.exercise(project).is_ok_and(|one| one.kind == "project");
    let mut saved = Vec::new();
    for (name, text) in written.as_object().into_iter().flatten().filter(|_| is_project) {
        let (file, workshop) =
            (format!("projects/{project}/{name}"), job.room.workshop(&job.learner));
        // The learner may have typed in the others since the run began.
        if !name.ends_with(".rs") && name != "Cargo.toml" && workshop.read(&file).is_ok() {
            workshop.write(&file, text.as_str().unwrap_or_default())?;
            saved.push(file);
        }
    }
    Ok(saved)
}
