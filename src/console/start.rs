//! Making a console, and handing it to a game.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::{env, process};

use super::{Console, State, style};
use crate::wording::quote;

const USAGE: &str = "The only option is --seed N, as in: cargo run --example chapter9 -- --seed 7";

/// The whole `main` of a chapter: reads `--seed N` from the command line, and plays in the
/// terminal. Any other argument ends the program with a message and status 2.
///
/// ```no_run
/// gridquest::console::run(|console| console.say("Ahoy!"));
/// ```
pub fn run(play: impl FnOnce(&mut Console)) {
    #[cfg(target_family = "wasm")]
    run_in_page(play);
    #[cfg(not(target_family = "wasm"))]
    run_in_terminal(play);
}

#[cfg(target_family = "wasm")]
fn run_in_page(play: impl FnOnce(&mut Console)) {
    use crate::page::{self, Stream};

    std::panic::set_hook(Box::new(|panic| _ = write!(Stream::Panic, "{panic}")));
    let (mut keyboard, mut screen) = (io::BufReader::new(Stream::Console), Stream::Console);
    play(&mut Console::plain(&mut keyboard, &mut screen, page::seed()));
}

#[cfg_attr(target_family = "wasm", allow(dead_code))]
fn run_in_terminal(play: impl FnOnce(&mut Console)) {
    let arguments: Vec<String> =
        env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned()).collect();
    let seed = match arguments.join(" ").as_str() {
        "" => None,
        "--help" | "-h" => return run_or_exit(0, |console| console.say(USAGE)),
        given => Some(read_seed(given).unwrap_or_else(|reason| exit(&reason))),
    };
    run_or_exit(pick_seed(seed), play);
}

fn read_seed(arguments: &str) -> Result<u64, String> {
    match arguments.split_once([' ', '=']).unwrap_or((arguments, "")) {
        ("--seed", value) => value.parse().map_err(|_| {
            let (max, value) = (u64::MAX, quote(value));
            format!("--seed takes one whole number from 0 to {max}, not {value}")
        }),
        (other, _) => Err(format!("unknown argument {}. {USAGE}", quote(other))),
    }
}

fn run_or_exit(seed: u64, play: impl FnOnce(&mut Console)) {
    if let Err(error) = run_seeded(seed, play) {
        exit(&format!("cannot talk to the player: {error}"));
    }
}

fn exit(reason: &str) -> ! {
    note(&format!("error: {reason}"));
    process::exit(2);
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
pub(crate) fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// The seed that was given. If none was, draws one and tells the player on standard error.
///
/// ```
/// assert_eq!(gridquest::console::pick_seed(Some(7)), 7);
/// ```
pub fn pick_seed(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| {
        // The operating system seeds each `RandomState`. Six digits are easy to type again.
        let seed = RandomState::new().hash_one(()) % 1_000_000;
        note(&format!("Seed {seed}. Add --seed {seed} to get the same again."));
        seed
    })
}

/// Plays on standard input and output, and returns what `play` returns.
///
/// ```no_run
/// let again = gridquest::console::run_seeded(7, |console| console.confirm("Again?"))?;
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// Reading or writing failed. The end of input and a closed pipe are no failures.
pub fn run_seeded<T>(seed: u64, play: impl FnOnce(&mut Console) -> T) -> io::Result<T> {
    let (mut keyboard, mut screen) = (io::stdin().lock(), io::stdout());
    let mut console = Console {
        echo: !(keyboard.is_terminal() && screen.is_terminal()),
        colour: style::terminal_wants_colour(),
        ..Console::plain(&mut keyboard, &mut screen, seed)
    };
    let result = play(&mut console);
    match console.state {
        State::Broken(error) => Err(error),
        _ => Ok(result),
    }
}

/// Plays with `typed` in place of the keyboard, and returns all that the screen would show.
///
/// ```
/// let text = gridquest::console::transcript(7, "y\n", |console| {
///     let yes = console.confirm("Ready?");
///     console.say(yes);
/// });
/// assert_eq!(text, "Ready? (y/n) y\ntrue\n");
/// ```
pub fn transcript(seed: u64, typed: &str, play: impl FnOnce(&mut Console)) -> String {
    let (mut keyboard, mut screen) = (typed.as_bytes(), Vec::new());
    play(&mut Console { is_transcript: true, ..Console::plain(&mut keyboard, &mut screen, seed) });
    String::from_utf8_lossy(&screen).into_owned()
}
