//! The engine protocol: one JSON request in, one JSON reply out. See `docs/formats.md`.
//!
//! Internal to Thinnai. It needs only the rules and the bots, and knows nothing of tables.

mod request;

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Number, value::RawValue};
use thinnai_ai::{Limits, Worth, values};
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
        values: Option<BTreeMap<String, Number>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        exact: Option<bool>,
        #[serde(skip_serializing_if = "Option::is_none")]
        choice: Option<String>,
        /// It is left out unless it was asked for, and is then null unless a throw is due.
        #[serde(skip_serializing_if = "Option::is_none")]
        odds: Option<Option<BTreeMap<String, f64>>>,
    },
    Error {
        error: String,
    },
}

/// What the caller provides for answering a request.
pub struct Resources<Deadline> {
    /// The seed to use if the request has no `seed`.
    pub spare_seed: u64,
    /// The most memory that a search may use, in bytes.
    pub memory: usize,
    /// Takes a number of milliseconds from the request's arrival, and returns a function that says
    /// whether they have passed.
    pub deadline: Deadline,
}

/// The reply to one line, or none if the line is blank.
pub fn reply<Stop: Fn() -> bool>(
    line: &[u8],
    resources: Resources<impl Fn(u64) -> Stop>,
) -> Option<String> {
    let (id, body) = match Fields::read(line).transpose()? {
        Ok(fields) => {
            (fields.id(), fields.request().and_then(|request| answer(&request, &resources)))
        }
        Err(error) => (None, Err(error)),
    };
    let body = body.unwrap_or_else(|error| Body::Error { error: error.to_string() });
    let reply = serde_json::to_string(&Reply { body, id }).expect("a reply is plain data");
    // A bare carriage return can only be spacing inside the id, and some readers end a line there.
    Some(reply.replace('\r', ""))
}

fn answer<Stop: Fn() -> bool>(
    request: &Request,
    resources: &Resources<impl Fn(u64) -> Stop>,
) -> Result<Body, Error> {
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
    }
    if request.bot.is_some() {
        require_choice(&position, "bot")?;
    }
    // The bot goes first, as its work is bounded, but leaves an analysis half the time.
    let stop = (resources.deadline)(if request.analyse { request.ms / 2 } else { request.ms });
    let seed = request.seed.unwrap_or(resources.spare_seed);
    let choice = request
        .bot
        .and_then(|bot| bot.choose(&position, seed, &Limits::new(resources.memory, &stop)));
    let stop = (resources.deadline)(request.ms);
    let analysed =
        request.analyse.then(|| values(&position, &Limits::new(resources.memory, &stop)));
    Ok(Body::Answer {
        position: position.to_string(),
        legal: position.legal(),
        winner: position.turn().outcome().map(|outcome| outcome.to_string()),
        exact: analysed.as_ref().map(|values| values.iter().all(|value| value.exact)),
        values: analysed.map(|values| {
            values.into_iter().map(|value| (value.action, number(value.worth))).collect()
        }),
        choice,
        odds: request.odds.then(|| position.odds().map(BTreeMap::from_iter)),
    })
}

fn number(worth: Worth) -> Number {
    match worth {
        Worth::Margin(margin) => margin.into(),
        Worth::Chance(_) => Number::from_f64(worth.rounded()).unwrap_or(0.into()),
    }
}

fn require_choice(position: &Position, field: &'static str) -> Result<(), Error> {
    match position.turn() {
        Turn::Choice(_) => Ok(()),
        Turn::Chance(_) => Err(Error::NoChoice { field, because: "a throw is due" }),
        Turn::Over(_) => Err(Error::NoChoice { field, because: "the game is over" }),
    }
}
