//! For how long no server has been up, so that clocks can leave that time out. A server counts as up
//! only while it can reach the database.

use std::{ops::Range, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::time::sleep;

use crate::{
    db::{Database, Queried, statement::statement},
    time::now,
};

const BEAT: Duration = Duration::from_secs(1);
/// A longer wait than this between two beats, in milliseconds, is an outage.
const LONGEST_GAP: u64 = 3000;

/// Any time before these counts as downtime, which errs on the mover's side.
const MOST_KEPT: u32 = 64;

/// This server's latest unbroken stretch, up to its last beat.
pub(crate) struct Uptime(Mutex<Range<u64>>);

impl Uptime {
    pub fn new() -> Arc<Self> {
        Arc::new(Self(Mutex::new(now()..now())))
    }

    /// The stretch as it stands at `now`, unless it has been broken.
    fn continued(&self, now: u64) -> Option<Range<u64>> {
        let span = self.0.lock();
        (now <= span.end + LONGEST_GAP).then_some(span.start..now)
    }

    /// The stretch is stored only while a clock needs it, so that an idle server writes nothing.
    pub async fn keep_beating(self: Arc<Self>, db: Database) {
        loop {
            sleep(BEAT).await;
            let now = now();
            let span = self.continued(now).unwrap_or(now..now);
            let beat = async {
                let is_needed = may_have_clocks(&db).await?;
                if is_needed { note_uptime(&db, span.clone()).await } else { Ok(()) }
            };
            if beat.await.is_ok() {
                *self.0.lock() = span;
            }
        }
    }

    pub async fn downtime(&self, db: &Database, since: u64) -> Queried<u64> {
        let now = now();
        let own = self.continued(now);
        if own.as_ref().is_some_and(|own| own.start <= since) {
            return Ok(0);
        }
        let mut spans = uptimes(db).await?;
        spans.extend(own);
        Ok(uncovered(since..now, spans))
    }
}

/// Whether any table may be waiting for its clock.
async fn may_have_clocks(db: &Database) -> Queried<bool> {
    let sql =
        "SELECT id FROM tables WHERE due_at >= 0 AND gathering IS NOT NULL ORDER BY due_at LIMIT 1";
    Ok(db.row::<(String,)>(statement!(sql)).await?.is_some())
}

async fn note_uptime(db: &Database, span: Range<u64>) -> Queried<()> {
    let note = "INSERT INTO uptimes (began, ended) VALUES ($1, $2)
        ON CONFLICT (began) DO UPDATE SET ended = $2";
    let trim = "DELETE FROM uptimes
        WHERE began NOT IN (SELECT began FROM uptimes ORDER BY ended DESC LIMIT $1)";
    db.change(vec![statement!(note, span.start, span.end), statement!(trim, MOST_KEPT)]).await
}

async fn uptimes(db: &Database) -> Queried<Vec<Range<u64>>> {
    let rows = db.rows(statement!("SELECT began, ended FROM uptimes")).await?;
    let span = |(began, ended): (i64, i64)| began.cast_unsigned()..ended.cast_unsigned();
    Ok(rows.into_iter().map(span).collect())
}

/// How much of a period none of the spans covers.
fn uncovered(period: Range<u64>, mut spans: Vec<Range<u64>>) -> u64 {
    spans.sort_by_key(|span| span.start);
    let (mut reached, mut gaps) = (period.start, 0);
    for span in spans {
        gaps += span.start.min(period.end).saturating_sub(reached);
        reached = reached.max(span.end);
    }
    gaps + period.end.saturating_sub(reached)
}

#[test]
fn only_the_time_that_no_server_covers_is_downtime() {
    assert_eq!(uncovered(10..100, Vec::new()), 90);
    assert_eq!(uncovered(10..100, vec![80..100, 0..5, 0..30]), 50);
    assert_eq!(uncovered(10..100, vec![80..100, 0..30, 20..90]), 0);
    assert_eq!(uncovered(10..100, vec![0..50, 20..30, 120..130]), 50);
}
