//! The requests that take real work. A platform runs them beside its other requests, and may stop them.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};
use thinnai_ai::{
    Bot, Limits,
    help::{appraise, hint, preview, previews},
    puzzle::{self, Grade},
    review::review,
};
use thinnai_games::{Position, Turn, record::Record};
use thinnai_table::{Refusal, Version};

use crate::{Reply, ServerMessage, message::RecordView};

/// The most actions in one query, review or record. The longest of 100,000 Pachisi games had 2,987
/// throws, each with its move.
const MOST_ACTIONS: usize = 10_000;
/// A review is sent in about this many parts.
const PARTS: usize = 40;

#[derive(Serialize, Deserialize)]
pub struct Search {
    pub id: String,
    pub(crate) job: Job,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Job {
    Preview(Position, Version),
    Hint(Position, Version),
    Analyse(Position),
    Review(Position, Vec<String>),
    Puzzle { start: Position, seed: u64, grade: Grade, date: Option<String> },
    CheckPuzzle(Position),
    Drill(Position),
    Read { base64: String },
}

/// How a platform should schedule a piece of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// The work is over too soon to be worth queueing.
    Quick,
    /// Someone is waiting to move. The work still gives an answer if it is stopped early.
    Prompt,
    /// The work can wait, but is of no use unless it runs to its end.
    Patient,
}

pub(crate) fn check_length(actions: &[String]) -> Result<(), Refusal> {
    (actions.len() <= MOST_ACTIONS).then_some(()).ok_or(Refusal::TooLong { most: MOST_ACTIONS })
}

impl Search {
    pub fn priority(&self) -> Priority {
        match &self.job {
            Job::Preview(..) | Job::Read { .. } => Priority::Quick,
            Job::Hint(..) | Job::Analyse(_) => Priority::Prompt,
            Job::Review(..) | Job::Puzzle { .. } | Job::CheckPuzzle(_) | Job::Drill(_) => {
                Priority::Patient
            }
        }
    }

    /// A key for caching. Searches with the same key have the same replies, if they run to their
    /// end.
    pub fn question(&self) -> String {
        serde_json::to_string(&self.job).expect("a job is plain data")
    }

    /// Runs the search and returns its reply. Any partial results go to `part` on the way.
    pub fn run(self, limits: &Limits, part: impl FnMut(ServerMessage)) -> ServerMessage {
        self.run_in_stages(limits, &|| {}, part)
    }

    /// Runs the search like [`run`](Self::run). A review also calls `rest` at each point where it
    /// can cheaply be paused.
    pub fn run_in_stages(
        self,
        limits: &Limits,
        rest: &dyn Fn(),
        mut part: impl FnMut(ServerMessage),
    ) -> ServerMessage {
        let message = |reply| ServerMessage { id: Some(self.id.clone()), reply };
        let reply = self.job.run(limits, rest, |reply| part(message(reply)));
        message(reply.unwrap_or_else(|why| Reply::refused(why, None)))
    }
}

impl Job {
    fn run(
        self,
        limits: &Limits,
        rest: &dyn Fn(),
        mut part: impl FnMut(Reply),
    ) -> Result<Reply, Refusal> {
        Ok(match self {
            Self::Preview(position, version) => {
                Reply::Previews { version, previews: previews(&position) }
            }
            Self::Hint(position, version) => {
                let hint = hint(&position, limits).ok_or(Refusal::NoChoice)?;
                let preview = preview(&position, &hint.action);
                Reply::Hint { version, made: position.preview(&hint.action)?, preview, hint }
            }
            Self::Analyse(position) if matches!(position.turn(), Turn::Choice(_)) => {
                Reply::Values { values: appraise(&position, limits) }
            }
            Self::Analyse(_) => return Err(Refusal::NoChoice),
            Self::Review(start, actions) => {
                let mut judgements = Vec::new();
                let summary = review(&start, &actions, limits, rest, |judgement| {
                    judgements.push(judgement.clone());
                    if judgements.len() > actions.len() / PARTS {
                        part(Reply::Judged { judgements: std::mem::take(&mut judgements) });
                    }
                })?;
                Reply::Reviewed { judgements, summary }
            }
            Self::Puzzle { start, seed, grade, date } => {
                let made = puzzle::generate(&start, seed, grade, limits);
                (!(limits.stop)()).then_some(()).ok_or(Refusal::Busy)?;
                Reply::Puzzle { puzzle: made.ok_or(Refusal::NoPuzzles)?, date }
            }
            Self::CheckPuzzle(position) => {
                let puzzle = puzzle::check(&position, limits);
                Reply::Puzzle { puzzle: puzzle.ok_or(Refusal::NotAPuzzle)?, date: None }
            }
            Self::Drill(position) if matches!(position.turn(), Turn::Choice(_)) => Reply::Puzzle {
                puzzle: puzzle::drill(&position, limits).ok_or(Refusal::NoChoice)?,
                date: None,
            },
            Self::Drill(_) => return Err(Refusal::NoChoice),
            Self::Read { base64 } => Reply::Game(Box::new(read(&base64)?)),
        })
    }
}

fn read(base64: &str) -> Result<RecordView, Refusal> {
    let unreadable = |error| Refusal::Malformed { detail: format!("base64: {error}") };
    let bytes = BASE64_STANDARD.decode(base64).map_err(unreadable)?;
    let (record, warnings) = Record::read(&bytes).map_err(|error| Refusal::BadRecord { error })?;
    Ok(RecordView { warnings, ..RecordView::of(record)? })
}

/// The work of choosing a bot's move. It holds the position, and nothing else about the table.
#[derive(Serialize, Deserialize)]
pub struct BotJob {
    pub(crate) bot: Bot,
    pub(crate) position: Position,
    pub(crate) seed: u64,
}

impl BotJob {
    pub fn priority(&self) -> Priority {
        if searches(self.bot) { Priority::Prompt } else { Priority::Quick }
    }

    pub fn run(&self, limits: &Limits) -> Option<String> {
        self.bot.choose(&self.position, self.seed, limits)
    }
}

pub(crate) fn searches(bot: Bot) -> bool {
    bot == Bot::Master
}
