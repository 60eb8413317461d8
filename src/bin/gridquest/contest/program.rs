//! A bot that is another program, for the length of one match.
//!
//! Reading or writing a pipe can block for ever, so two threads do that: one sends each turn and
//! reads its answer, and one keeps the end of standard error. The match only waits on a channel,
//! for as long as the bot has time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use gridquest::contest::{Bot, Order, View, protocol};

use crate::process_group::ProcessGroup;

const MAX_ANSWER_BYTES: usize = 1000;
const MAX_LOG_BYTES: usize = 2000;

/// How long a program has to end by itself, once its input has.
const GRACE_PERIOD: Duration = Duration::from_millis(100);

pub struct Program {
    /// The program, or why there is none.
    path: Result<PathBuf, String>,
    time_limit: Duration,
    time_used: Duration,
    /// It is started when it is first asked, so that starting up takes its own time.
    process: Option<Process>,
    log: Arc<Mutex<Vec<u8>>>,
}

struct Process {
    group: ProcessGroup,
    child: Child,
    questions: Sender<String>,
    answers: Receiver<Vec<u8>>,
    /// Nothing is sent on this. It disconnects when standard error ends.
    log_ended: Receiver<()>,
}

impl Program {
    pub fn new(path: Result<PathBuf, String>, time_limit: Duration) -> Program {
        Program { path, time_limit, time_used: Duration::ZERO, process: None, log: Arc::default() }
    }

    /// Stops the program, and gives the last lines of its standard error.
    pub fn finish(mut self) -> Vec<String> {
        self.stop();
        let log = self.log.lock().expect("keeping the log does not panic");
        let text = String::from_utf8_lossy(&log).replace('\t', "    ");
        // In a full log, the first line has lost its start.
        let is_cut = log.len() == MAX_LOG_BYTES && text.lines().count() > 1;
        text.lines().skip(is_cut.into()).map(String::from).collect()
    }

    /// Ends its input, and then it and all that it started.
    fn stop(&mut self) -> Option<ExitStatus> {
        let Process { group, mut child, questions, log_ended, .. } = self.process.take()?;
        drop(questions);
        let _ = log_ended.recv_timeout(GRACE_PERIOD);
        let _ = child.kill();
        drop(group);
        child.wait().ok()
    }

    fn exited(&mut self) -> String {
        match self.stop().and_then(|status| status.code()) {
            Some(code) => format!("it exited with status {code}"),
            None => "it crashed, or closed its output".to_string(),
        }
    }
}

impl Bot for Program {
    fn order(&mut self, view: &View) -> Order {
        self.try_order(view).unwrap_or(Order::Wait)
    }

    fn try_order(&mut self, view: &View) -> Result<Order, String> {
        let mut question = protocol::turn(view);
        let process = match &mut self.process {
            Some(process) => process,
            None => {
                question.insert_str(0, &protocol::opening(view.map));
                let process = Process::start(self.path.as_ref()?, Arc::downgrade(&self.log));
                self.process.insert(process.map_err(|error| format!("it cannot start: {error}"))?)
            }
        };
        let start = Instant::now();
        let _ = process.questions.send(question);
        let answer = process.answers.recv_timeout(self.time_limit.saturating_sub(self.time_used));
        self.time_used += start.elapsed();

        match answer {
            Ok(line) if line.len() > MAX_ANSWER_BYTES => {
                Err(format!("it answered with a line of more than {MAX_ANSWER_BYTES} bytes"))
            }
            Ok(line) => {
                let order = String::from_utf8_lossy(&line).parse();
                order.map_err(|error| format!("its answer {error}. Write notes to standard error"))
            }
            Err(RecvTimeoutError::Timeout) if matches!(process.child.try_wait(), Ok(None)) => {
                let advice = match view.turn {
                    1 => "It never answered: read a line at a time, and flush after each answer",
                    _ => "That is time on the clock: on a busy machine, try --jobs 1 or --time",
                };
                let seconds = self.time_limit.as_secs_f64();
                Err(format!("it ran out of time ({seconds} s a match). {advice}"))
            }
            Err(_) => Err(self.exited()),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Process {
    fn start(path: &Path, log: Weak<Mutex<Vec<u8>>>) -> io::Result<Process> {
        let mut command = Command::new(path);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (group, mut child) = ProcessGroup::spawn(&mut command)?;
        let input = child.stdin.take().expect("it is piped");
        let output = child.stdout.take().expect("it is piped");
        let errors = child.stderr.take().expect("it is piped");

        let (questions, to_ask) = mpsc::channel();
        let (answered, answers) = mpsc::channel();
        let (logging, log_ended) = mpsc::channel();
        thread::Builder::new().spawn(move || converse(input, output, to_ask, answered))?;
        thread::Builder::new().spawn(move || {
            keep_log(errors, log);
            drop(logging);
        })?;
        Ok(Process { group, child, questions, answers, log_ended })
    }
}

/// Sends each question and reads one line, until the questions or the lines end.
fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    questions: Receiver<String>,
    answers: Sender<Vec<u8>>,
) {
    let mut output = BufReader::new(output);
    for question in questions {
        // A program that has exited may have left an answer, so only its output is judged.
        let _ = input.write_all(question.as_bytes());
        let mut line = Vec::new();
        let _ = output.by_ref().take(MAX_ANSWER_BYTES as u64 + 1).read_until(b'\n', &mut line);
        if line.is_empty() || answers.send(line).is_err() {
            return;
        }
    }
}

/// Keeps the last bytes of standard error, until it ends or nobody wants them.
fn keep_log(mut errors: ChildStderr, log: Weak<Mutex<Vec<u8>>>) {
    let mut buffer = [0; 8192];
    while let Ok(length @ 1..) = errors.read(&mut buffer)
        && let Some(log) = log.upgrade()
    {
        let mut log = log.lock().expect("reading the log does not panic");
        log.extend_from_slice(&buffer[..length]);
        let excess = log.len().saturating_sub(MAX_LOG_BYTES);
        log.drain(..excess);
    }
}
