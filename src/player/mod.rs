//! A player named on the command line: one of the computer's own, or another program.

mod command;
mod external;

use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};
use thinnai_ai::{Bot, Limits, Playable};
use thinnai_games::{
    Position,
    record::{computer_name, program_name},
};

pub use external::{ExternalEngine, inert};

pub const HELP: &str = "A player is random, greedy, beginner, casual, strong or master; or `exec:` \
    and a command that speaks the engine protocol, such as \"exec:python3 bot.py\". The program is \
    asked for its master; \"casual@exec:…\" asks for another.";

#[derive(Clone)]
pub struct Player {
    /// The player as it was typed.
    pub name: String,
    pub bot: Bot,
    command: Option<Vec<String>>,
}

impl FromStr for Player {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.to_owned();
        let Some((level, command)) = text.split_once("exec:") else {
            let advice = "; a program is written as \"exec:python3 bot.py\"";
            let bot = text.parse().map_err(|error| anyhow!("{error}{advice}"))?;
            return Ok(Self { name, bot, command: None });
        };
        let bot =
            if level.is_empty() { Bot::Master } else { level.trim_end_matches('@').parse()? };
        let command = command::words(command, cfg!(windows))?;
        ensure!(!command.is_empty(), "a command must follow exec:");
        Ok(Self { name, bot, command: Some(command) })
    }
}

impl Player {
    pub fn is_outside(&self) -> bool {
        self.command.is_some()
    }

    pub fn name_in_record(&self) -> String {
        if self.is_outside() {
            program_name(&inert(&self.name))
        } else {
            computer_name(self.bot.name())
        }
    }

    /// Starts the outside program, if this player is one.
    pub fn start(&self) -> Result<Option<ExternalEngine>> {
        self.command.as_deref().map(ExternalEngine::start).transpose()
    }

    /// `program` is this player's, which is started if need be. It is told that it has `ms`.
    pub fn choose<G: Playable + Into<Position>>(
        &self,
        program: &mut Option<ExternalEngine>,
        position: &G,
        (seed, ms): (u64, u64),
        limits: &Limits,
    ) -> Result<G::Action> {
        if program.is_none() {
            *program = self.start()?;
        }
        let Some(program) = program else {
            let choice = position.choice(self.bot, seed, limits);
            return choice.with_context(|| format!("no choice in {position}"));
        };
        program
            .choose((*position).into().kind(), position, self.bot, seed, ms, limits.stop)
            .map_err(|error| anyhow!("{}, asked about {position}: {error:#}", self.name))
    }
}
