//! A tab's lists of games, and its player's scores.

use thinnai_games::Position;
use thinnai_table::{LevelScore, Player, Refusal, TableId};

use super::{
    browser::Browser,
    table_log::Summary,
    tables::{Tab, original_of},
};
use crate::{Hold, KeepsLists, KeepsTables, TableFilter};

impl<B: Browser> Tab<B> {
    async fn listed(&self) -> Vec<Summary> {
        let (mut all, _) = self.all_summaries().await;
        all.retain(|each| original_of(&each.table).is_none());
        all
    }
}

impl<B: Browser> KeepsLists for Tab<B> {
    async fn tables(&self, _: &Player, filter: TableFilter) -> Result<Vec<TableId>, Refusal> {
        let (finished, skip, take) = match filter {
            TableFilter::Unhelped => return Ok(Vec::new()),
            TableFilter::InProgress { skip } => (Some(false), skip, TableFilter::PAGE_IN_PROGRESS),
            TableFilter::Finished { skip, take } => (Some(true), skip, take),
            TableFilter::All { skip, take } => (None, skip, take),
        };
        let mut all = self.listed().await;
        if finished.is_none() {
            all.sort_by(|a, b| a.table.cmp(&b.table));
        }
        let matching = all.into_iter().filter(|each| finished.is_none_or(|it| each.finished == it));
        Ok(matching.skip(skip as usize).take(take as usize).map(|each| each.table).collect())
    }

    /// These are the server's last scores, with the games that it had not counted.
    async fn scores(&self, player: &Player) -> Result<Vec<LevelScore>, Refusal> {
        let listing = self.ledger().await.listing;
        let (mut sums, counted) = listing.map(|it| (it.scores, it.finished)).unwrap_or_default();
        for Summary { table, mut score, score_holds, .. } in self.listed().await {
            if score.is_some()
                && !score_holds
                && let Ok(held) = self.hold(&table).await
            {
                score = held.table().score(player);
            }
            let is_new = counted.iter().all(|(id, _)| *id != table);
            let Some(score) = score.filter(|_| is_new) else { continue };
            match sums.iter_mut().find(|sum| (sum.game, &sum.bot) == (score.game, &score.bot)) {
                Some(sum) => {
                    sum.won += score.won;
                    sum.drawn += score.drawn;
                    sum.lost += score.lost;
                }
                None => sums.push(score),
            }
        }
        Ok(sums)
    }

    async fn withheld_elsewhere(&self) -> Vec<Position> {
        self.ledger().await.listing.map(|listing| listing.withheld).unwrap_or_default()
    }
}
