//! `cargo book`

mod build;

use std::error::Error;
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use tower_http::services::ServeDir;

/// Builds the book into target/book, with every chapter playable inside its page.
#[derive(Parser)]
#[command(name = "cargo book", bin_name = "cargo book")]
struct Cli {
    /// Then serve it: to this computer alone, unless you name an address such as 0.0.0.0:3000
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "127.0.0.1:3000")]
    serve: Option<SocketAddr>,
}

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match run(Cli::parse().serve) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run(address: Option<SocketAddr>) -> Outcome {
    // An address that cannot be had should be known before the long wait, not after it.
    let listen = |at| TcpListener::bind(at).map_err(|why| format!("cannot serve at {at}: {why}"));
    let listener = address.map(listen).transpose()?;

    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).ok_or("no project")?;
    let site = build::site(root)?;
    println!("The book is in {}", site.display());
    listener.map_or(Ok(()), |listener| serve(listener, &site))
}

fn serve(listener: TcpListener, site: &Path) -> Outcome {
    println!("Serving it at http://{}/ until you press Ctrl+C", listener.local_addr()?);
    listener.set_nonblocking(true)?;
    let files = axum::Router::new().fallback_service(ServeDir::new(site));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let serving = async { axum::serve(tokio::net::TcpListener::from_std(listener)?, files).await };
    Ok(runtime.block_on(serving)?)
}
