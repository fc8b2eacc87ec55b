//! Another program, playing through the engine protocol.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{ChildStdin, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, sync_channel},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use process_wrap::std::{ChildWrapper, CommandWrap};
use serde_json::{Value, json};
use thinnai_ai::{Bot, duel::short_seed};
use thinnai_engine::LONGEST_LINE;
use thinnai_games::{Game, GameKind, excerpt};

/// The time allowed on top of `ms`, for the program to start and for a busy machine.
const GRACE: Duration = Duration::from_secs(10);
/// How often, while waiting for a reply, to check whether the command has been interrupted.
const POLL: Duration = Duration::from_millis(50);
/// The time allowed for passing on the error output of a program that has ended. A process that it
/// detached may hold that pipe open for ever.
const STDERR_WAIT: Duration = Duration::from_secs(2);

pub struct ExternalEngine {
    /// The program, grouped with every process that it starts.
    process: Box<dyn ChildWrapper>,
    requests: ChildStdin,
    replies: Receiver<String>,
    /// This channel closes once all of the program's error output has been passed on.
    errors_done: Receiver<()>,
}

impl ExternalEngine {
    pub fn start(command: &[String]) -> Result<Self> {
        let mut program = CommandWrap::with_new(&command[0], |program| {
            program.args(&command[1..]).stdin(Stdio::piped());
            program.stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        program.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        program.wrap(process_wrap::std::JobObject);
        let mut process =
            program.spawn().map_err(|error| anyhow!("cannot run {}: {error}", command[0]))?;
        let requests = process.stdin().take().context("its input is piped")?;
        let output = process.stdout().take().context("its output is piped")?;
        let errors = process.stderr().take().context("its errors are piped")?;

        // A pipe cannot be read with a time limit, but a channel can.
        let (reply, replies) = sync_channel(0);
        thread::spawn(move || lines(output).try_for_each(|line| reply.send(line)));
        let (passing, errors_done) = sync_channel(0);
        thread::spawn(move || {
            lines(errors).for_each(|line| drop(writeln!(io::stderr(), "{}", inert(&line))));
            drop(passing);
        });
        Ok(Self { process, requests, replies, errors_done })
    }

    pub fn choose<G: Game>(
        &mut self,
        game: GameKind,
        position: &G,
        bot: Bot,
        seed: u64,
        ms: u64,
        interrupted: impl Fn() -> bool,
    ) -> Result<G::Action> {
        let request = json!({
            "game": game,
            "rules": position.rules().to_string(),
            "position": position.to_string(),
            "bot": bot.name(),
            "seed": short_seed(seed),
            "ms": ms,
        });
        let sent = self.requests.write_all(format!("{request}\n").as_bytes());
        let (asked, allowed) = (Instant::now(), Duration::from_millis(ms).saturating_add(GRACE));
        let line = loop {
            ensure!(!interrupted(), "it was interrupted");
            match self.replies.recv_timeout(POLL) {
                Ok(line) => break line,
                Err(RecvTimeoutError::Timeout) if asked.elapsed() < allowed => {}
                Err(RecvTimeoutError::Timeout) if sent.is_ok() => {
                    bail!(
                        "it did not answer in time ({ms} ms, and {GRACE:?} more). Either it needs a \
                        higher --ms, or it does not flush its output"
                    )
                }
                Err(_) => bail!("it ended without answering"),
            }
        };
        let reply: Value = serde_json::from_str(&line).unwrap_or_default();
        match (reply["choice"].as_str(), reply["error"].as_str()) {
            (Some(choice), _) => position
                .parse_action(choice)
                .map_err(|why| anyhow!("it chose \"{}\", but {why}", excerpt(&inert(choice)))),
            (None, Some(error)) => bail!("it answered with an error: {}", inert(error)),
            (None, None) => {
                bail!("its answer is not JSON with a choice: {}", excerpt(inert(&line).trim()))
            }
        }
    }
}

impl Drop for ExternalEngine {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.errors_done.recv_timeout(STDERR_WAIT).ok();
    }
}

/// Reads a pipe's lines. A line that is too long comes in parts, so that none can fill the memory.
fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut pipe = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        pipe.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line).ok()?;
        (!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned())
    })
}

/// Puts a program's output on one line, without any character that a terminal would act on.
pub fn inert(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    text.trim_end().replace(|c: char| c.is_control() && c != '\t', " ")
}
