//! What a `BOT` argument names: a built-in bot, a program, or the folder of a Cargo project.

use std::env::consts::EXE_SUFFIX;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use gridquest::contest::{Bot, bots};
use gridquest::files::printable;
use gridquest::rand::Rng;

use super::program::Program;
use super::runnable;
use crate::{Outcome, cargo, terminal};

/// How long a program may take over a whole match, unless `--time` says otherwise.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);

pub struct Entrant {
    /// The argument, as it was typed.
    pub name: String,
    kind: Kind,
}

enum Kind {
    BuiltIn,
    /// The program, or why there is none.
    Program(Result<PathBuf, String>),
}

/// An entrant in one match. Dropping it stops its program.
pub enum Player {
    BuiltIn(Box<dyn Bot>),
    Program(Box<Program>),
}

impl Entrant {
    /// Finds the bot, and builds it if it is a folder. One that does not build is no error: it
    /// forfeits its matches.
    pub fn new(name: &str) -> Outcome<Entrant> {
        let kind = match Entrant::find(name)? {
            None => Kind::BuiltIn,
            Some(folder) if folder.is_dir() => {
                terminal::note(format!("Building {}", printable(name)));
                let program = build(&folder);
                Kind::Program(program.map_err(|why| format!("it does not build: {why}")))
            }
            Some(file) => Kind::Program(Ok(file)),
        };
        Ok(Entrant { name: name.to_string(), kind })
    }

    /// The file or the folder that this argument names, or `None` for a built-in bot.
    pub fn find(name: &str) -> Outcome<Option<PathBuf>> {
        if bots::NAMES.contains(&name) {
            return Ok(None);
        }
        let spellings = [name.to_string(), format!("{name}{EXE_SUFFIX}")].map(PathBuf::from);
        match spellings.iter().find(|path| path.exists()) {
            Some(path) if path.is_dir() && !path.join("Cargo.toml").is_file() => {
                Err(format!("the folder {name:?} is no bot, since it has no Cargo.toml").into())
            }
            Some(path) => {
                if !path.is_dir() {
                    runnable::check(path)
                        .map_err(|why| format!("the bot {name:?} cannot start: {why}"))?;
                }
                // A bare name would be looked for in PATH, and not in this folder.
                Ok(Some(path::absolute(path)?))
            }
            None => {
                let known = bots::NAMES.join(", ");
                let kinds =
                    "the path of a program with no arguments, or the folder of a Cargo project";
                Err(format!("there is no bot {name:?}. A bot is {known}, {kinds}").into())
            }
        }
    }

    /// A fresh player for one match. Only a program has a time limit.
    pub fn player(&self, time_limit: Duration, rng: &mut impl Rng) -> Player {
        match &self.kind {
            Kind::BuiltIn => Player::BuiltIn(bots::named(&self.name, rng).expect("it was found")),
            Kind::Program(path) => {
                Player::Program(Box::new(Program::new(path.clone(), time_limit)))
            }
        }
    }
}

impl Player {
    pub fn bot(&mut self) -> &mut dyn Bot {
        match self {
            Player::BuiltIn(bot) => bot.as_mut(),
            Player::Program(program) => program.as_mut(),
        }
    }

    /// Ends its match, and gives the last lines of its standard error.
    pub fn finish(self) -> Vec<String> {
        match self {
            Player::BuiltIn(_) => Vec::new(),
            Player::Program(program) => program.finish(),
        }
    }
}

/// Builds the folder's program with optimisation, or else gives the first error.
fn build(folder: &Path) -> Result<PathBuf, String> {
    let mut command = cargo::command(folder, &folder.join("target"));
    command.args(["build", "--release", "--bins", "--quiet", "--message-format=json"]);
    let (messages, errors) = cargo::run(command, true).map_err(|error| error.to_string())?;

    if let Some(error) = messages.iter().find(|message| message["message"]["level"] == "error") {
        let text = error["message"]["rendered"].as_str().unwrap_or_default();
        return Err(summary(text));
    } else if messages.last().is_none_or(|message| message["success"] != true) {
        return Err(summary(&errors));
    }
    let mut programs: Vec<_> = messages.iter().filter(|m| m["executable"].is_string()).collect();
    if programs.len() > 1 {
        let source =
            |message: &serde_json::Value| message["target"]["src_path"].as_str().map(PathBuf::from);
        programs
            .retain(|message| source(message).is_some_and(|file| file.ends_with("src/main.rs")));
    }
    match programs[..] {
        [program] => Ok(program["executable"].as_str().unwrap_or_default().into()),
        _ => Err("it must have exactly one program, in src/main.rs".to_string()),
    }
}

/// The first two lines of an error, which say what and where, as one short line.
fn summary(text: &str) -> String {
    let lines: Vec<&str> = text.lines().take(2).map(str::trim).collect();
    terminal::excerpt(lines.join(" ").trim())
}
