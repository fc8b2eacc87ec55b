//! The engine protocol: one JSON request in, one JSON reply out. See `docs/formats.md`.

mod request;

use serde::Serialize;
use serde_json::value::RawValue;
use thinnai_games::{ActionError, Position, StartError, Turn, excerpt};

use request::{Fields, Request};

/// The longest request, in bytes, without its line ending.
pub const LONGEST_LINE: usize = 1 << 20;

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("the line is longer than 1 MiB")]
    TooLong,
    #[error("the line is not UTF-8: {0}")]
    NotUtf8(#[from] std::str::Utf8Error),
    #[error("the line is not valid JSON: {0}")]
    NotJson(serde_json::Error),
    #[error("a request is a JSON object, such as {{\"game\":\"pachisi\"}}")]
    NotAnObject,
    #[error("unknown field \"{0}\"; the fields are {known}", known = request::FIELDS.join(", "))]
    UnknownField(String),
    #[error("the field {0} is given twice")]
    RepeatedField(String),
    #[error("{field}: {problem}")]
    BadField { field: &'static str, problem: String },
    #[error(transparent)]
    Start(#[from] StartError),
    #[error("action {number} (\"{action}\"): {reason}")]
    Action { number: usize, action: String, reason: ActionError },
    #[error("{field}: nobody has a choice to make, because {because}")]
    NoChoice { field: &'static str, because: &'static str },
    #[error("analyse: this release cannot analyse positions")]
    NoAnalysis,
}

#[derive(Serialize)]
struct Reply {
    #[serde(flatten)]
    body: Body,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Box<RawValue>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Body {
    Answer {
        position: String,
        legal: Vec<String>,
        winner: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        choice: Option<String>,
    },
    Error {
        error: String,
    },
}

/// The reply to one line, or none if the line is blank. `spare_seed` is used if the request has
/// no `seed`.
pub fn reply(line: &[u8], spare_seed: u64) -> Option<String> {
    let (id, body) = match Fields::read(line).transpose()? {
        Ok(fields) => {
            (fields.id(), fields.request().and_then(|request| answer(request, spare_seed)))
        }
        Err(error) => (None, Err(error)),
    };
    let body = body.unwrap_or_else(|error| Body::Error { error: error.to_string() });
    let reply = serde_json::to_string(&Reply { body, id }).expect("a reply is plain data");
    // A bare carriage return can only be spacing inside the id, and some readers end a line there.
    Some(reply.replace('\r', ""))
}

fn answer(request: Request, spare_seed: u64) -> Result<Body, Error> {
    let mut position =
        Position::new(request.game, request.rules.as_deref(), request.position.as_deref())?;
    for (number, action) in (1..).zip(&request.actions) {
        position.play(action).map_err(|reason| Error::Action {
            number,
            action: excerpt(action),
            reason,
        })?;
    }
    if request.analyse {
        require_choice(&position, "analyse")?;
        return Err(Error::NoAnalysis);
    }
    if request.bot.is_some() {
        require_choice(&position, "bot")?;
    }
    Ok(Body::Answer {
        position: position.to_string(),
        legal: position.legal(),
        winner: position.turn().outcome().map(|outcome| outcome.to_string()),
        choice: request
            .bot
            .and_then(|bot| bot.choose(&position, request.seed.unwrap_or(spare_seed))),
    })
}

fn require_choice(position: &Position, field: &'static str) -> Result<(), Error> {
    match position.turn() {
        Turn::Choice(_) => Ok(()),
        Turn::Chance(_) => Err(Error::NoChoice { field, because: "a throw is due" }),
        Turn::Over(_) => Err(Error::NoChoice { field, because: "the game is over" }),
    }
}
