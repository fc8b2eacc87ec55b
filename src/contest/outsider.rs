//! Another program, playing through the engine protocol.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, sync_channel},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail};
use serde_json::{Value, json};
use thinnai_ai::Bot;
use thinnai_games::{Game, GameKind, excerpt};
use thinnai_service::engine::LONGEST_LINE;

/// Allowed on top of `ms`, for the program to start and for a busy machine.
const GRACE: Duration = Duration::from_secs(10);

pub struct Outsider {
    process: Child,
    requests: ChildStdin,
    replies: Receiver<String>,
}

impl Outsider {
    pub fn start(command: &[String]) -> Result<Self> {
        let mut process = Command::new(&command[0])
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| anyhow!("cannot run {}: {error}", command[0]))?;
        let requests = process.stdin.take().context("its input is piped")?;
        let mut output = BufReader::new(process.stdout.take().context("its output is piped")?);
        // A pipe cannot be read with a time limit, but a channel can.
        let (lines, replies) = sync_channel(0);
        thread::spawn(move || {
            let mut line = Vec::new();
            while output
                .by_ref()
                .take(LONGEST_LINE as u64)
                .read_until(b'\n', &mut line)
                .is_ok_and(|read| read > 0)
            {
                if lines
                    .send(String::from_utf8_lossy(&std::mem::take(&mut line)).into_owned())
                    .is_err()
                {
                    break;
                }
            }
        });
        Ok(Self { process, requests, replies })
    }

    pub fn choose<G: Game>(
        &mut self,
        game: GameKind,
        position: &G,
        bot: Bot,
        seed: u64,
        ms: u64,
    ) -> Result<G::Action> {
        let request = json!({
            "game": game,
            "rules": position.rules().to_string(),
            "position": position.to_string(),
            "bot": bot.name(),
            // Small enough for any language's numbers.
            "seed": seed >> 33,
            "ms": ms,
        });
        let sent = self.requests.write_all(format!("{request}\n").as_bytes());
        let line = match (
            sent,
            self.replies.recv_timeout(Duration::from_millis(ms).saturating_add(GRACE)),
        ) {
            (_, Ok(line)) => line,
            (Ok(()), Err(RecvTimeoutError::Timeout)) => {
                bail!("it did not answer in time; does it flush its output?")
            }
            _ => bail!("it ended without answering"),
        };
        let reply: Value = serde_json::from_str(&line).unwrap_or_default();
        match (reply["choice"].as_str(), reply["error"].as_str()) {
            (Some(choice), _) => position
                .parse_action(choice)
                .map_err(|why| anyhow!("it chose \"{}\", but {why}", excerpt(choice))),
            (None, Some(error)) => bail!("it answered with an error: {error}"),
            (None, None) => bail!("its answer is not JSON with a choice: {}", excerpt(line.trim())),
        }
    }
}

impl Drop for Outsider {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
