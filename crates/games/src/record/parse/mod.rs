//! The second step of reading: from lines to a game.

mod actions;
mod headers;
mod opening;
mod result;
mod slips;

use super::{
    LARGEST, Problem, Record, RecordError, Warning,
    paste::{decode, lines},
};
use actions::replay;
use opening::Opening;
use slips::Reading;

impl Record {
    /// Reads a record, replays it, and checks its result and any proof of its throws.
    pub fn read(bytes: &[u8]) -> Result<(Self, Vec<Warning>), RecordError> {
        if bytes.len() > LARGEST {
            return Err(Problem::TooLarge.into());
        }
        let text = decode(bytes)?;
        let opening = Opening::find(lines(&text))?;
        let mut rest = lines(&text).peekable();
        let mut headers = opening.headers(&mut rest);
        let used: Vec<_> =
            headers.0.iter().map(|header| header.line).filter(|&at| at < opening.line).collect();
        let has_rules = headers.has("Rules");
        headers.take("Game")?;
        let start = headers.start(opening.game)?;
        let proof = headers.proof()?;

        let first_action = rest.peek().map(|line| line.number);
        let (actions, end) = replay(start, rest, proof.as_ref())?;
        let resigned = headers.resigned(&end)?;
        headers.check_result(end.outcome_if_resigned(resigned))?;

        let first_action = first_action.filter(|_| !actions.is_empty());
        let title = lines(&text).take_while(|line| line.number < opening.line);
        let warnings = Reading { start, has_rules, game_line: opening.line, first_action }
            .warnings(title.filter(|line| !used.contains(&line.number)), &headers.0);
        let names = headers.names(&start);
        let notes = headers.0.into_iter().map(|header| (header.key, header.value)).collect();
        Ok((Self { start, names, notes, proof, actions, end, resigned }, warnings))
    }
}
