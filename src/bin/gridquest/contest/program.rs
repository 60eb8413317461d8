//! A bot that is another program, in the sandbox, for the length of one match.
//!
//! Reading or writing a pipe can block for ever, so a thread does that for each of its streams. The
//! match only waits on a channel, until the sandbox stops a bot that has no time left.

use std::error::Error;
use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use gridquest::contest::{Bot, Order, View, protocol};
use tempfile::TempDir;

use crate::outcome::Outcome;
use crate::sandbox::{CannotStart, Ending, Job, Limit, Limits, MIB, Process, Sandbox};

const MAX_ANSWER_BYTES: usize = 1000;
const MAX_LOG_BYTES: usize = 2000;
const MEMORY_LIMIT: u64 = 1024 * MIB;

/// How much more time a program gets to end by itself, once its input has.
const GRACE_PERIOD: Duration = Duration::from_millis(100);
const POLL_INTERVAL: Duration = Duration::from_millis(2);

const ANSWERED_TWICE: &str = "it answered twice in one turn. Answer each go with one line";

#[derive(Clone)]
pub struct Runnable {
    pub file: PathBuf,
    /// If the bot is a folder, it starts there, and may read it.
    pub folder: Option<PathBuf>,
    pub sandbox: Arc<Sandbox>,
}

pub struct Program {
    /// The program, or why there is none.
    runnable: Result<Runnable, String>,
    time_limit: Duration,
    /// It is started when it is first asked, so that starting up takes its own time.
    running: Option<Running>,
    log: String,
    /// A fault of the computer, which must not pass for the bot's.
    pub fault: Option<String>,
}

/// A line of its output, and whether more came with it.
type Line = (Vec<u8>, bool);

struct Running {
    process: Process,
    questions: Sender<String>,
    lines: Receiver<Line>,
    log: Receiver<Vec<u8>>,
    _scratch: TempDir,
}

impl Program {
    pub fn new(runnable: Result<Runnable, String>, time_limit: Duration) -> Program {
        Program { runnable, time_limit, running: None, log: String::new(), fault: None }
    }

    /// After the last turn: the reason to forfeit, if the bot has said more than it was asked.
    pub fn last_word(&mut self) -> Option<String> {
        let Running { process, lines, .. } = self.running.as_ref()?;
        let enough = process.time_used() + GRACE_PERIOD;
        while !process.is_asleep() && process.time_used() < enough {
            if !matches!(process.wait_for(POLL_INTERVAL), Ok(None)) {
                break;
            }
        }
        lines.recv_timeout(POLL_INTERVAL).ok().map(|_| ANSWERED_TWICE.to_string())
    }

    /// Stops the program, and gives the last lines of its standard error.
    pub fn finish(&mut self) -> Vec<String> {
        let _ = self.stop();
        let text = self.log.replace('\t', "    ");
        // In a full log, the first line has lost its start.
        let is_cut = self.log.len() >= MAX_LOG_BYTES && text.lines().count() > 1;
        text.lines().skip(is_cut.into()).map(String::from).collect()
    }

    /// Ends its input, and then it and all that it started.
    fn stop(&mut self) -> Outcome<Ending> {
        let (Some(running), Ok(runnable)) = (self.running.take(), &self.runnable) else {
            return Ok(Ending::Crashed);
        };
        let Running { process, questions, log, .. } = running;
        drop(questions);
        process.set_idle(false);
        let enough = process.time_used() + GRACE_PERIOD;
        while process.wait_for(POLL_INTERVAL)?.is_none() && process.time_used() < enough {}
        process.stop(None);
        let ending = process.wait()?;
        self.log =
            String::from_utf8_lossy(&runnable.sandbox.last_of(&log).unwrap_or_default()).into();
        Ok(ending.in_view_of(&self.log))
    }

    /// Why it gave no answer.
    fn why_it_ended(&mut self, turn: usize) -> String {
        match self.stop() {
            Ok(Ending::Status(code)) => format!("it exited with status {code}"),
            Ok(Ending::Crashed) => "it crashed, or closed its output".to_string(),
            Ok(Ending::Exceeded(Limit::Time)) => {
                let advice =
                    ". It never answered: read a line at a time, and flush after each answer";
                let (seconds, advice) =
                    (self.time_limit.as_secs_f64(), if turn == 1 { advice } else { "" });
                format!("it ran out of time ({seconds} s a match){advice}")
            }
            Ok(Ending::Exceeded(Limit::Memory)) => {
                format!("it used too much memory ({} MiB in all)", MEMORY_LIMIT / MIB)
            }
            Ok(Ending::Exceeded(limit)) => format!("it {limit}"),
            Err(error) => self.blame(error),
        }
    }

    fn blame(&mut self, error: Box<dyn Error + Send + Sync>) -> String {
        match error.is::<CannotStart>() {
            true => format!("it cannot start: {error}"),
            false => self.fault.insert(error.to_string()).clone(),
        }
    }
}

impl Bot for Program {
    fn order(&mut self, view: &View) -> Order {
        self.try_order(view).unwrap_or(Order::Wait)
    }

    fn try_order(&mut self, view: &View) -> Result<Order, String> {
        let mut question = protocol::turn(view);
        let running = match &mut self.running {
            Some(running) if running.lines.try_recv().is_ok() => return Err(ANSWERED_TWICE.into()),
            Some(running) => running,
            None => {
                question.insert_str(0, &protocol::opening(view.map));
                match Running::start(self.runnable.as_ref()?, self.time_limit) {
                    Ok(running) => self.running.insert(running),
                    Err(error) => return Err(self.blame(error)),
                }
            }
        };
        match running.ask(question) {
            Some((line, _)) if line.len() > MAX_ANSWER_BYTES => {
                Err(format!("it answered with a line of more than {MAX_ANSWER_BYTES} bytes"))
            }
            Some((line, has_more)) => match String::from_utf8_lossy(&line).parse() {
                Err(error) => Err(format!("its answer {error}. Write notes to standard error")),
                Ok(_) if has_more => Err(ANSWERED_TWICE.into()),
                Ok(order) => Ok(order),
            },
            None => Err(self.why_it_ended(view.turn)),
        }
    }
}

impl Running {
    fn start(runnable: &Runnable, time_limit: Duration) -> Outcome<Running> {
        let scratch = runnable.sandbox.scratch()?;
        let limits = Limits::program(time_limit, MEMORY_LIMIT);
        let mut job = Job::new(&runnable.file, scratch.path(), limits);
        if let Some(folder) = &runnable.folder {
            job.readable.push(folder.clone());
            job.command.current_dir(folder);
        }
        let ((input, mut typed), (output, answers), (errors, notes)) =
            (io::pipe()?, io::pipe()?, io::pipe()?);
        let process = runnable.sandbox.start(&job, [input.into(), answers.into(), notes.into()])?;

        let (questions, to_ask) = mpsc::channel::<String>();
        let ((answered, lines), (logged, log)) = (mpsc::sync_channel(1), mpsc::channel());
        thread::Builder::new()
            .spawn(move || to_ask.iter().try_for_each(|q| typed.write_all(q.as_bytes())))?;
        thread::Builder::new().spawn(move || read_lines(output, answered))?;
        thread::Builder::new().spawn(move || logged.send(last_bytes(errors)))?;
        Ok(Running { process, questions, lines, log, _scratch: scratch })
    }

    /// The next line, unless the program ends or is stopped first.
    fn ask(&self, question: String) -> Option<Line> {
        self.process.set_idle(false);
        let _ = self.questions.send(question);
        let answer = loop {
            let has_ended = !matches!(self.process.wait_for(Duration::ZERO), Ok(None));
            // A program that has ended may have left an answer, which is then on its way.
            match self.lines.recv_timeout(Duration::from_millis(if has_ended { 2000 } else { 50 }))
            {
                Err(RecvTimeoutError::Timeout) if !has_ended => {}
                answer => break answer.ok(),
            }
        };
        self.process.set_idle(true);
        answer
    }
}

fn read_lines(output: PipeReader, lines: SyncSender<Line>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let _ = output.by_ref().take(MAX_ANSWER_BYTES as u64 + 1).read_until(b'\n', &mut line);
        if line.is_empty() || lines.send((line, !output.buffer().is_empty())).is_err() {
            return;
        }
    }
}

fn last_bytes(mut errors: PipeReader) -> Vec<u8> {
    let (mut log, mut buffer) = (Vec::new(), [0; 8192]);
    while let Ok(length @ 1..) = errors.read(&mut buffer) {
        log.extend_from_slice(&buffer[..length]);
        log.drain(..log.len().saturating_sub(MAX_LOG_BYTES));
    }
    log
}
