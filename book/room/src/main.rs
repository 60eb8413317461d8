//! `cargo room`: a whole workshop for a class that has nothing but browsers.
//!
//! The server keeps files and a queue. All that touches a learner's code is done by the `gridquest`
//! command, in its sandbox.

mod address;
mod api;
mod board;
mod course;
mod files;
mod gate;
mod gridquest;
mod pages;
mod problem;
mod queue;
mod room;
mod roster;
mod set_up;

use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;

use course::Course;
use gridquest::Gridquest;
use problem::Outcome;
use room::Room;
use roster::Store;

/// Serves the book to a class, with an editor in every exercise.
#[derive(Parser)]
#[command(name = "cargo room", bin_name = "cargo room")]
struct Cli {
    /// The folder for the class's work. It is made the first time
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Where to listen. 0.0.0.0:3000 lets the room in, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:3000")]
    at: SocketAddr,
    /// The address that the room must type, where a proxy or WSL stands in between
    #[arg(long, value_name = "URL", value_parser = address::parse)]
    url: Option<String>,
    /// Add your own exercises in this folder
    #[arg(long, value_name = "DIR")]
    add: Vec<PathBuf>,
    /// Print the address, the code and the leader's token as one line of JSON
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run(mut cli: Cli) -> Outcome<()> {
    // What is wrong with the folder or the address should be known before the long wait.
    let listen = |at| TcpListener::bind(at).map_err(|why| format!("cannot serve at {at}: {why}"));
    let mut listener = listen(cli.at)?;
    let store = Store::open(&cli.folder)?;
    let added = cli.add.iter().map(std::path::absolute).collect::<Result<_, _>>()?;
    let gridquest = Gridquest { program: set_up::command()?, added };
    let course = Course::ask(&gridquest)?;
    if let Some(why) = &course.no_sandbox {
        eprintln!(
            "There is no sandbox on this computer: {why}.\n\
             Other people's code would run with your rights, so the room serves this computer alone."
        );
        drop(listener);
        (listener, cli.url) = (listen(([127, 0, 0, 1], cli.at.port()).into())?, None);
    }
    let site = set_up::site()?;
    set_up::crates(&gridquest)?;
    set_up::upgrade(&gridquest, &store);

    let addresses = address::all(listener.local_addr()?);
    let url = cli.url.unwrap_or(addresses[0].clone());
    let room = Arc::new(Room::new(store, course, gridquest, url));
    let (code, token) =
        room.store.read(|roster| (roster.code.clone(), roster.leader_token.clone()));
    if cli.json {
        println!("{}", serde_json::json!({"url": room.url, "code": code, "leader_token": token}));
    } else {
        println!("\nThe room is open, until you press Ctrl+C.\n");
        println!("  Learners go to   {}\n  with the code    {code}\n", room.url);
        println!("  Your board, which is secret:\n  {}room/board.html#{token}\n", room.url);
        println!("{}", address::advice(listener.local_addr()?, &room.url, &addresses));
    }

    listener.set_nonblocking(true)?;
    let app = pages::routes(site).nest("/api", api::routes(room));
    let app = pages::with_headers(app).into_make_service_with_connect_info::<SocketAddr>();
    let serving = async { axum::serve(tokio::net::TcpListener::from_std(listener)?, app).await };
    Ok(tokio::runtime::Runtime::new()?.block_on(serving)?)
}
