//! `thinnai join`: a bot or an outside program at a table on a server.
//!
//! What to send is worked out afresh from each view of the table, and a move is tied to its view's
//! version. So after a lost connection it is enough to open the table again.

mod line;
mod link;

use std::{
    io::{self, Write},
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use thinnai_ai::Limits;
use thinnai_games::{Position, Seat, seat_name, with_game};

use crate::{
    interruption::Interruption,
    player::{self, ExternalEngine, Player},
    search::{Memory, deadline},
};
use line::{Line, Lost, accepted};
use link::Link;

const RETRY: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(after_help = player::HELP)]
pub struct Options {
    /// The table's invitation, in quotes
    link: Link,
    /// Who plays
    player: Player,
    /// The letter of the seat to take, if not the first that is open
    #[arg(long)]
    seat: Option<char>,
    /// The name that the others see
    #[arg(long)]
    name: Option<String>,
    /// How many games to play; after each but the last, it asks for a rematch
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The most time for a choice, in milliseconds
    #[arg(long, default_value_t = 5000)]
    ms: u64,
    #[command(flatten)]
    memory: Memory,
}

struct Guest<'a> {
    options: &'a Options,
    program: Option<ExternalEngine>,
    interruption: Interruption,
    table: Value,
    /// The seat at this table, once it has been taken.
    seat: Option<Seat>,
    /// The games finished, and whether this table's is among them.
    games: u32,
    is_over: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let mut guest = Guest {
        options,
        program: options.player.start()?,
        interruption: Interruption::default(),
        table: options.link.table.clone().into(),
        seat: None,
        games: 0,
        is_over: false,
    };
    let device = random_hex()?;
    let connect = || Line::connect(&options.link.socket, &device);
    let mut line = connect()?;
    guest.interruption.catch()?;
    loop {
        let Err(error) = guest.play(&mut line) else { return Ok(()) };
        if !error.is::<Lost>() {
            guest.leave(&mut line);
            return Err(error);
        }
        eprintln!("thinnai: {error:#}. Trying again.");
        line = loop {
            sleep(RETRY);
            ensure!(
                !guest.interruption.has_come(),
                "interrupted while the server was out of reach"
            );
            if let Ok(line) = connect() {
                break line;
            }
        };
        eprintln!("thinnai: connected again.");
    }
}

/// The game goes on even if nobody is reading.
fn say(news: &str) {
    writeln!(io::stdout(), "{news}").ok();
}

fn random_hex() -> Result<String> {
    (0..4).map(|_| Ok(format!("{:016x}", getrandom::u64()?))).collect()
}

fn seats(list: &Value) -> Vec<Seat> {
    serde_json::from_value(list.clone()).unwrap_or_default()
}

impl Guest<'_> {
    /// Plays until the last game has ended.
    fn play(&mut self, line: &mut Line) -> Result<()> {
        self.open(line)?;
        // The version that shows the last command, and the one at which a command was last refused.
        let (mut awaited, mut refused_at) = (0, None);
        loop {
            ensure!(!self.interruption.has_come(), "interrupted");
            let update = line.update.clone();
            let (view, version) = (&update["view"], update["view"]["version"].as_u64());
            if version < Some(awaited) {
                line.read()?;
                continue;
            }
            self.take_note(view)?;
            if self.is_over && self.games == self.options.games {
                return Ok(());
            }
            if self.is_over && view["rematch"].is_object() {
                (self.table, self.seat, self.is_over) =
                    (view["rematch"]["table"].clone(), None, false);
                (awaited, refused_at) = (0, None);
                self.open(line)?;
            } else if let Some(command) = self.next_command(&update)? {
                match self.send(line, version, command) {
                    Ok(done) => awaited = done["version"].as_u64().unwrap_or(0),
                    Err(error) if error.is::<Lost>() || refused_at == version => return Err(error),
                    // The table has probably changed meanwhile, so look again before giving up.
                    Err(_) => {
                        (awaited, refused_at) = (0, version);
                        self.open(line)?;
                    }
                }
            } else {
                line.read()?;
            }
        }
    }

    fn open(&self, line: &mut Line) -> Result<()> {
        let Self { table, options, .. } = self;
        let open = json!({"type": "open", "table": table, "key": options.link.key, "recent": true});
        accepted(line.ask(open)?).map(drop).context("that link does not open the table")
    }

    fn send(&self, line: &mut Line, version: Option<u64>, command: Value) -> Result<Value> {
        let table = &self.table;
        accepted(line.ask(
            json!({"type": "command", "table": table, "version": version, "command": command}),
        )?)
    }

    /// Says when the seat has been taken, and when the game has ended.
    fn take_note(&mut self, view: &Value) -> Result<()> {
        let is_own = |seat: &Seat| view["seats"][seat.to_string()]["here"] == true;
        let own = seats(&view["game"]["seats"]).into_iter().find(is_own);
        match (std::mem::replace(&mut self.seat, own), own) {
            (Some(_), None) => bail!("its seat has been freed for someone else"),
            (None, Some(seat)) => say(&format!("Seated as {}.", seat_name(seat))),
            _ => {}
        }
        if view["result"].is_object() && !self.is_over {
            let seat = own.context("that game is over")?;
            let winners = seats(&view["result"]["winners"]);
            let result = match winners.contains(&seat) {
                _ if view["result"]["called_off"] == true => "The game was called off.",
                _ if winners.is_empty() => "It is a draw.",
                true => "It won.",
                false => "It lost.",
            };
            say(result);
            (self.games, self.is_over) = (self.games + 1, true);
        }
        Ok(())
    }

    fn next_command(&mut self, update: &Value) -> Result<Option<Value>> {
        let view = &update["view"];
        let Some(seat) = self.seat else { return self.sitting(update).map(Some) };
        Ok(Some(if self.is_over {
            ensure!(view["rematch_declined_by"].is_null(), "the rematch was declined");
            json!({"type": "rematch"})
        } else if view["seats"][seat.to_string()]["absence"] == "away" {
            json!({"type": "return"})
        } else if seats(&view["takeback"]["awaited"]).contains(&seat) {
            json!({"type": "answer-undo", "agree": true})
        } else if seats(&view["proof"]["awaited"]).contains(&seat) {
            json!({"type": "salt", "salt": random_hex()?})
        } else if view["can_act"] != true {
            return Ok(None);
        } else if view["game"]["turn"]["chance"] == true {
            json!({"type": "throw"})
        } else {
            json!({"type": "play", "action": self.choose(&view["game"])?})
        }))
    }

    fn sitting(&self, update: &Value) -> Result<Value> {
        let Options { seat, name, player, .. } = self.options;
        let open = seats(&update["vacancy"]["seats"]);
        let Some(&first) = open.first() else {
            ensure!(
                update["pass"]["kind"] == "invitation",
                "that link is not an invitation to play"
            );
            bail!("no seat is open to that invitation");
        };
        let seat = seat.map_or(first, |letter| Seat::new(letter.to_ascii_uppercase()));
        let letters: Vec<_> = open.iter().map(Seat::to_string).collect();
        ensure!(open.contains(&seat), "seat {seat} is not open; these are: {}", letters.join(", "));
        // A command can hold private paths, so it is never shown as a name.
        let name = name.as_deref().or((!player.is_outside()).then(|| player.bot.name()));
        let key = &update["vacancy"]["key"];
        Ok(json!({"type": "sit", "seat": seat, "key": key, "name": name, "program": true}))
    }

    fn choose(&mut self, game: &Value) -> Result<String> {
        let Options { player, ms, memory, .. } = self.options;
        let kind = serde_json::from_value(game["board"]["game"].clone())?;
        let position = Position::new(kind, game["rules"].as_str(), game["position"].as_str())?;
        // An outside program keeps its own time.
        let is_late = deadline(Instant::now(), if player.is_outside() { u64::MAX } else { *ms });
        let stop = || self.interruption.has_come() || is_late();
        let (limits, seed) = (Limits::new(memory.bytes(), &stop), getrandom::u64()?);
        with_game!(position, game => {
            Ok(player.choose(&mut self.program, &game, (seed, *ms), &limits)?.to_string())
        })
    }

    /// Opens the seat to the same invitation, so that nobody is left waiting for a program that has
    /// gone.
    fn leave(&self, line: &mut Line) {
        let Some(seat) = self.seat.filter(|_| !self.is_over) else { return };
        let version = line.update["view"]["version"].as_u64();
        if self.send(line, version, json!({"type": "reopen", "seat": seat})).is_ok() {
            say("Left the table. The same invitation gives the seat again.");
        }
    }
}
