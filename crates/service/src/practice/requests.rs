//! Answering requests about practice.

use thinnai_games::GameKind;
use thinnai_table::{Identity, Refusal, TableId};

use super::{
    drills::Day,
    games,
    messages::{PracticeAction, PracticeView},
    notebook::Notebook,
    progress,
    removed::sweep,
};
use crate::{Allowance, Appended, Expense, Hold, Platform};

/// Applies an action to a player's notebook, takes out what came from games that have gone, and
/// stores any change. A device lacks many of its player's games, so it takes out only the `removed`.
async fn revise<P: Platform>(
    platform: &P,
    allowance: &impl Allowance,
    identity: &Identity,
    (today, action): (Day, &PracticeAction),
    removed: Option<&TableId>,
) -> Result<Notebook, Refusal> {
    loop {
        let stored = platform.notebooks(&identity.player).await?;
        let read = Notebook::merged(&stored);
        let mut notebook = match action {
            PracticeAction::Clear {} => Notebook::cleared(platform.now()),
            _ => read.clone()?,
        };
        match action {
            PracticeAction::Read { .. }
            | PracticeAction::Survey { .. }
            | PracticeAction::Clear {} => {}
            PracticeAction::Tried { puzzle, solved, daily } => {
                notebook.note_try(&puzzle.position()?, *solved, daily.filter(|&day| day <= today));
            }
            PracticeAction::Drilled { drill, solved } => {
                notebook.drills.note(&drill.position()?, *solved, today);
            }
            PracticeAction::DropDrill { drill } => notebook.drills.remove(&drill.position()?),
            PracticeAction::Reviewed { table, judged } => {
                let hold = platform.hold_latest(table).await?;
                games::note(&mut notebook, (table, hold.table()), identity, judged, today);
            }
        }
        if !P::ON_DEVICE || removed.is_some() {
            sweep(platform, identity, &mut notebook, removed.filter(|_| P::ON_DEVICE)).await?;
        }
        if read.as_ref() == Ok(&notebook) {
            return Ok(notebook);
        } else if stored.is_empty() {
            // Cookies cost nothing to make up, so a new notebook is rationed as a new table is.
            allowance.spend(Expense::Tables(1))?;
        }
        if platform.keep_notebook(&identity.player, &stored, notebook.text()).await?
            == Appended::Stored
        {
            return Ok(notebook);
        }
    }
}

/// Takes out the figures and drills of a game that the player no longer has. A notebook that
/// cannot be read must not stop a game from being removed, so they then wait for the next time.
pub(crate) async fn drop_removed_game(
    platform: &impl Platform,
    allowance: &impl Allowance,
    identity: &Identity,
    table: &TableId,
) {
    revise(platform, allowance, identity, (0, &PracticeAction::Read { puzzle: None }), Some(table))
        .await
        .ok();
}

pub(crate) async fn answer(
    platform: &impl Platform,
    allowance: &impl Allowance,
    identity: &Identity,
    today: Day,
    action: PracticeAction,
) -> Result<PracticeView, Refusal> {
    let notebook = revise(platform, allowance, identity, (today, &action), None).await?;
    let mut view = PracticeView {
        streak: notebook.streak(today),
        solved_today: notebook.days.contains(&today),
        puzzles_solved: notebook.solved.len(),
        is_solved: false,
        grades: GameKind::ALL.map(|game| (game, notebook.grade(game))).into(),
        drills: notebook.drills.view(today),
        progress: Vec::new(),
        unreviewed: None,
    };
    match action {
        PracticeAction::Read { puzzle: Some(puzzle) } | PracticeAction::Tried { puzzle, .. } => {
            view.is_solved = notebook.has_solved(&puzzle.position()?);
        }
        PracticeAction::Survey { skip } => {
            view.progress = progress::of(&notebook.games);
            view.unreviewed = games::unreviewed(platform, identity, &notebook, &skip).await?;
        }
        _ => {}
    }
    Ok(view)
}
