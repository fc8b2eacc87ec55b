//! A player's practice: the puzzles that they have solved, their own mistakes as drills, and how
//! their play compares with the levels'. A day is the player's own, counted from 1970.

mod drills;
mod games;
mod notebook;
mod progress;
mod removed;

use serde::{Deserialize, Serialize};
use thinnai_ai::puzzle::Grade;
use thinnai_games::{GameKind, Position};
use thinnai_table::{Identity, Player, Refusal, TableId};
use ts_rs::TS;

use crate::{Allowance, Appended, Expense, Hold, Platform};
use drills::DrillView;
use games::{Judged, Unreviewed};
use notebook::Notebook;
use progress::Progress;

type Day = u32;

/// A player's notebook as it is stored, with that of each alias that has yet to be merged into it.
/// Each comes with its revision.
pub type Notebooks = Vec<(Player, u32, String)>;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum PracticeAction {
    /// Changes nothing. With a puzzle, it also asks whether that has been solved.
    Read {
        #[ts(optional)]
        puzzle: Option<Spot>,
    },
    /// Also asks for the player's progress, and for a game that has yet to be reviewed.
    Survey {
        /// The games to pass over, because they cannot be reviewed just now.
        skip: Vec<TableId>,
    },
    Tried {
        puzzle: Spot,
        solved: bool,
        /// The day whose daily puzzle it is.
        #[ts(optional)]
        daily: Option<Day>,
    },
    Drilled {
        drill: Spot,
        solved: bool,
    },
    DropDrill {
        drill: Spot,
    },
    /// Gives a review's judgements of the player's own actions in one of their finished games.
    Reviewed {
        table: TableId,
        judged: Vec<Judged>,
    },
    /// Starts afresh. Games that have ended already are then left out.
    Clear {},
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Spot {
    game: GameKind,
    rules: String,
    position: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PracticeView {
    /// The days in a row on which the daily puzzle has been solved, up to today or yesterday.
    streak: u32,
    solved_today: bool,
    puzzles_solved: usize,
    /// Whether the puzzle that the request named has been solved.
    is_solved: bool,
    /// The grade that suits the player in each game.
    grades: Vec<(GameKind, Grade)>,
    drills: DrillView,
    /// These two are given only for `survey`.
    progress: Vec<Progress>,
    unreviewed: Option<Unreviewed>,
}

impl Spot {
    fn position(&self) -> Result<Position, Refusal> {
        Ok(Position::new(self.game, Some(&self.rules), Some(&self.position))?)
    }
}

/// Applies an action to a player's notebook, and stores any change. If it `sweeps`, it also takes
/// out what came from games that have gone.
async fn revise(
    platform: &impl Platform,
    allowance: &impl Allowance,
    identity: &Identity,
    (today, action): (Day, &PracticeAction),
    sweeps: bool,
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
        if sweeps {
            removed::sweep(platform, identity, &mut notebook).await?;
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

/// Takes out the figures and drills of the games that the player no longer has. A notebook that
/// cannot be read must not stop a game from being removed, so they then wait for the next time.
pub(crate) async fn drop_removed_games(
    platform: &impl Platform,
    allowance: &impl Allowance,
    identity: &Identity,
) {
    revise(platform, allowance, identity, (0, &PracticeAction::Read { puzzle: None }), true)
        .await
        .ok();
}

pub(crate) async fn answer<P: Platform>(
    platform: &P,
    allowance: &impl Allowance,
    identity: &Identity,
    today: Day,
    action: PracticeAction,
) -> Result<PracticeView, Refusal> {
    // On a server, a game may also expire, or be deleted by someone else.
    let notebook = revise(platform, allowance, identity, (today, &action), !P::OFFLINE).await?;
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

pub trait KeepsPractice {
    /// What is kept of a player's practice.
    async fn notebooks(&self, player: &Player) -> Result<Notebooks, Refusal>;

    /// Replaces the notebooks that were `read` with one, unless they have changed since.
    async fn keep_notebook(
        &self,
        player: &Player,
        read: &Notebooks,
        text: String,
    ) -> Result<Appended, Refusal>;
}
