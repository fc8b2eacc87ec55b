//! Taking out of a notebook whatever came from a game that its player no longer has.

use std::collections::HashSet;

use thinnai_table::{Identity, Refusal, TableId};

use super::{games::befores, notebook::Notebook};
use crate::{Hold, Platform, TableFilter};

/// Looks at every game that the notebook has, or at `only` one.
pub(super) async fn sweep(
    platform: &impl Platform,
    identity: &Identity,
    notebook: &mut Notebook,
    only: Option<&TableId>,
) -> Result<(), Refusal> {
    let gone = gone(platform, identity, notebook, only).await?;
    if gone.is_empty() {
        return Ok(());
    }
    notebook.games.retain(|game| !gone.contains(&game.table));
    notebook.drills.remove_those_of(&gone);
    // A drill that does not name its game stays only if it is found in one that is left.
    for game in notebook.games.iter().rev() {
        if !notebook.drills.has_untraced() {
            break;
        }
        let record = match platform.hold(&game.table).await {
            Err(Refusal::NoSuchTable) if only.is_some() => return Ok(()),
            Err(Refusal::NoSuchTable | Refusal::Damaged) => continue,
            held => held?.table().record(),
        };
        let turns: Vec<_> = befores(&record).into_iter().zip(&record.actions).collect();
        notebook.drills.trace(&game.table, |position, played| {
            turns.iter().any(|(before, action)| before == position && *action == played)
        });
    }
    notebook.drills.remove_untraced();
    Ok(())
}

async fn gone(
    platform: &impl Platform,
    identity: &Identity,
    notebook: &Notebook,
    only: Option<&TableId>,
) -> Result<Vec<TableId>, Refusal> {
    let games = notebook.games.iter().map(|game| &game.table);
    let mut missing: HashSet<_> = games.chain(notebook.drills.tables()).collect();
    missing.retain(|id| only.is_none_or(|only| only == *id));
    if !missing.is_empty() {
        let all = TableFilter::All { skip: 0, take: u32::MAX };
        for listed in platform.tables(&identity.player, all).await? {
            missing.remove(&listed);
        }
    }
    // A list falls short when a browser's storage cannot be read, so each game is asked too.
    let mut gone = Vec::new();
    for id in missing {
        let is_listed = match platform.hold_latest(id).await {
            Err(Refusal::NoSuchTable | Refusal::Damaged) => false,
            held => identity.lists(held?.table()),
        };
        gone.extend((!is_listed).then(|| id.clone()));
    }
    Ok(gone)
}
