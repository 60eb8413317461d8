//! What a `BOT` argument names: a built-in bot, a program, or a folder.

use std::env::consts::EXE_SUFFIX;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use gridquest::contest::{Bot, bots};
use gridquest::files::printable;
use gridquest::rand::Rng;

use super::program::{Program, Runnable};
use crate::compiler::{Compiler, Profile};
use crate::outcome::Outcome;
use crate::sandbox::Sandbox;
use crate::sources::{Files, Sources, in_examples, named_by};
use crate::text::excerpt;
use crate::{script, terminal, trust};

/// How long a program may take over a whole match, unless `--time` says otherwise.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);

pub struct Entrant {
    /// The argument, as it was typed.
    pub name: String,
    /// `None` for a built-in bot. Otherwise the program, or why it forfeits every match.
    pub program: Option<Result<Runnable, String>>,
}

/// An entrant in one match. Dropping it stops its program.
pub enum Player {
    BuiltIn(Box<dyn Bot>),
    Program(Box<Program>),
}

/// Finds the bots, and builds those that are Cargo packages.
pub fn enter(names: &[String], trust: &trust::Options) -> Outcome<Vec<Entrant>> {
    // A bad argument should not have to wait for the builds before it.
    let paths: Vec<_> = names.iter().map(|name| find(name)).collect::<Outcome<_>>()?;
    let is_package = |path: &Path| path.join("Cargo.toml").is_file();
    let (mut sandbox, mut compiler) = (None, None);
    if paths.iter().any(Option::is_some) {
        trust.require("A bot")?;
        sandbox = Some(Arc::new(Sandbox::new()?));
    }
    if paths.iter().flatten().any(|path| is_package(path)) {
        compiler = Some(Compiler::find(terminal::interject)?);
    }

    let mut entrants = Vec::new();
    for (name, path) in names.iter().zip(paths) {
        let mut entrant = Entrant { name: name.clone(), program: None };
        if let (Some(path), Some(sandbox)) = (path, &sandbox) {
            let file = match &compiler {
                Some(compiler) if is_package(&path) => {
                    terminal::note(format!("Building {}", printable(name)));
                    build(compiler, sandbox, &path)?
                        .map_err(|why| format!("it does not build: {why}"))
                }
                _ => program_of(&path).map_err(|why| format!("it cannot start: {why}")),
            };
            let (folder, sandbox) = (path.is_dir().then_some(path), sandbox.clone());
            entrant.program = Some(file.map(|file| Runnable { file, folder, sandbox }));
        }
        entrants.push(entrant);
    }
    Ok(entrants)
}

/// The file or the folder that this argument names, or `None` for a built-in bot.
fn find(name: &str) -> Outcome<Option<PathBuf>> {
    if bots::NAMES.contains(&name) {
        return Ok(None);
    }
    let spellings = [name.to_string(), format!("{name}{EXE_SUFFIX}")].map(PathBuf::from);
    match spellings.iter().find(|path| path.exists()) {
        // A bare name would be looked for in PATH, and not in this folder.
        Some(path) => Ok(Some(path::absolute(path)?)),
        None => {
            let known = bots::NAMES.join(", ");
            let kinds = "the path of a program with no arguments, or a folder";
            Err(format!("there is no bot {name:?}. A bot is {known}, {kinds}").into())
        }
    }
}

/// The program of a file, or of a folder that is no package, unless it plainly cannot start.
fn program_of(path: &Path) -> Result<PathBuf, String> {
    let mut file = path.to_path_buf();
    if path.is_dir() {
        let names: &[&str] = if cfg!(windows) { &["run.exe", "run.bat"] } else { &["run"] };
        let run = names.iter().map(|name| path.join(name)).find(|run| run.exists());
        file = run.ok_or("its folder has neither a Cargo.toml nor a program named run")?;
        // The sandbox would let it read the file that a link leads to.
        let real = |path: &Path| path.canonicalize().unwrap_or_default();
        if !real(&file).starts_with(real(path)) {
            return Err("its run is a link that leads out of its folder".into());
        }
    }
    if !file.is_file() {
        return Err("it is not a regular file".into());
    }
    #[cfg(windows)]
    if script::start_of(&file).is_some() {
        let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
        if extension != "bat" && extension != "cmd" {
            return Err("it is no program. Enter a script by a .bat file that runs it".into());
        }
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        script::interpreter(&file)?;
        if file.metadata().is_ok_and(|about| about.mode() & 0o111 == 0) {
            return Err("it is not executable. Give it the right to run, with chmod +x".into());
        }
    }
    Ok(file)
}

/// Builds a package with optimisation. The inner error is its own fault.
fn build(
    compiler: &Compiler,
    sandbox: &Sandbox,
    folder: &Path,
) -> Outcome<Result<PathBuf, String>> {
    const PACKAGE: &str = "projects/bot";
    let mut sources = Sources::default();
    sources.add_package(folder, "")?;
    let mut files: Files = sources
        .files
        .into_iter()
        .map(|(file, bytes)| (format!("{PACKAGE}/{file}"), bytes))
        .collect();

    // A package in a workshop may take in a lab, as `#[path = "../../../examples/chapter30.rs"]`.
    let mut labs = Sources::default();
    let workshop = folder.parent().filter(|top| top.ends_with("projects")).and_then(Path::parent);
    if let Some(root) = workshop.filter(|_| sources.refusal.is_none()) {
        let code = files.iter().filter(|(file, _)| file.ends_with(".rs"));
        let named = code.flat_map(|(file, bytes)| named_by(file, bytes));
        for file in named.filter_map(|path| in_examples(&path)) {
            labs.add_with_modules(root, &file, |_| false)?;
        }
    }
    files.append(&mut labs.files);
    if let Some(why) = sources.refusal.or(labs.refusal) {
        return Ok(Err(summary(&why)));
    }

    let build = compiler.kept_package(&files, PACKAGE, Profile::Release)?;
    let Some(kept) = build.program else {
        return Ok(Err(summary(&build.errors[0].text.replace(&format!("{PACKAGE}/"), ""))));
    };
    // A tournament may outlast the cache's copy.
    let program = sandbox.scratch()?.keep().join(format!("bot{EXE_SUFFIX}"));
    std::fs::copy(kept, &program)?;
    Ok(Ok(program))
}

/// The first two lines of an error, which say what and where, as one short line.
fn summary(text: &str) -> String {
    let lines: Vec<&str> = text.lines().take(2).map(str::trim).collect();
    excerpt(lines.join(" ").trim())
}

impl Entrant {
    /// A fresh player for one match. Only a program has a time limit.
    pub fn player(&self, time_limit: Duration, rng: &mut impl Rng) -> Player {
        match &self.program {
            None => Player::BuiltIn(bots::named(&self.name, rng).expect("it was found")),
            Some(program) => Player::Program(Box::new(Program::new(program.clone(), time_limit))),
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

    pub fn program(&mut self) -> Option<&mut Program> {
        match self {
            Player::BuiltIn(_) => None,
            Player::Program(program) => Some(program),
        }
    }
}
