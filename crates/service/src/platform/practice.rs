//! Keeping players' practice.

use thinnai_table::{Player, Refusal};

use super::tables::Appended;

/// A player's notebook as it is stored, with that of each alias that has yet to be merged into it.
/// Each comes with its revision.
pub type Notebooks = Vec<(Player, u32, String)>;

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
