//! Adding entries. Those that arrive together share one transaction, and so one wait for the disk.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use sqlx::{Connection, QueryBuilder};
use thinnai_service::{Alert, Appended, Entry, Refusal, Summary, Table, TableId};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

use super::{
    pool::{Pool, with_connection},
    statement::{Statement, bound, to_json},
};
use crate::{
    faults::{damaged, is_damage, unavailable},
    ops::metrics::METRICS,
    tables::index,
};

const LARGEST_BATCH: usize = 64;
/// When this many entries are waiting, the server is overloaded, and refuses more as `busy`.
const MOST_WAITING: usize = 512;
/// Under load, commits start at least this far apart, which makes them fewer and larger.
const COMMIT_GAP: Duration = Duration::from_millis(4);

/// This follows the values of `alerts`. A device gets one row a table, however many ids it has there.
const QUEUE_ALERTS: &str =
    ") INSERT INTO outbox (table_id, device, player, version, guest, send_at, tries)
    SELECT table_id, device, min(alerted), max(made), max(guest), max(made_at), 0
    FROM alerts LEFT JOIN aliases ON alias = alerted
        JOIN devices ON devices.player = coalesce(aliases.player, alerted)
    WHERE subscription IS NOT NULL GROUP BY table_id, device
    ON CONFLICT (table_id, device) DO UPDATE SET player = excluded.player,
        version = excluded.version, guest = excluded.guest, send_at = excluded.send_at, tries = 0";

pub(crate) struct Writer {
    queue: mpsc::Sender<Write>,
    failed_at: Arc<Mutex<Option<Instant>>>,
}

/// A place in the queue. It is taken first, so that a refusal costs no work.
pub(crate) struct WritePermit<'a>(mpsc::Permit<'a, Write>);

struct Write {
    table: String,
    /// The first entry and its version. Whoever stores that may store the `later` ones.
    version: i64,
    entry: String,
    later: Vec<String>,
    at: i64,
    finished: bool,
    code: Option<String>,
    unhelped: bool,
    gathering: Option<String>,
    summary: String,
    due_at: Option<i64>,
    calls: String,
    /// These rewrite the rows about the table's people, if any of those may have changed.
    people: Vec<Statement>,
    alerts: Vec<Alert>,
    done: oneshot::Sender<Result<Appended, Refusal>>,
}

impl Writer {
    pub(crate) fn start(pool: Pool) -> Arc<Self> {
        let (queue, waiting) = mpsc::channel(MOST_WAITING);
        let failed_at = Arc::default();
        tokio::spawn(keep_writing(pool, waiting, Arc::clone(&failed_at)));
        Arc::new(Self { queue, failed_at })
    }

    pub fn reserve(&self) -> Result<WritePermit<'_>, Refusal> {
        self.queue.try_reserve().map(WritePermit).or(Err(Refusal::Busy))
    }

    /// When the latest commit failed, if it did.
    pub fn failed_at(&self) -> Option<Instant> {
        *self.failed_at.lock()
    }
}

impl Write {
    fn answer(self, answer: Result<Appended, Refusal>) {
        METRICS.waiting_entries.dec();
        self.done.send(answer).ok();
    }
}

impl WritePermit<'_> {
    /// Stores the entries that made `table` what it now is, and queues the notifications that they cause.
    /// `rewrites` change earlier entries, in the same transaction.
    pub async fn append(
        self,
        id: &TableId,
        entries: &[Entry],
        table: &Table,
        before: Option<&Summary>,
        rewrites: Vec<Statement>,
    ) -> Result<Appended, Refusal> {
        let (first, later) = entries.split_first().ok_or(Refusal::Unavailable)?;
        let (finished, summary) = (table.outcome().is_some(), table.summary());
        let mut people = rewrites;
        if finished || entries.iter().any(Entry::changes_people) {
            people.extend(index::members(id, table));
            people.extend(index::appearances(id, table));
        }
        let (done, answer) = oneshot::channel();
        METRICS.waiting_entries.inc();
        self.0.send(Write {
            table: id.to_string(),
            version: i64::from(table.version()) - later.len() as i64,
            entry: to_json(first),
            later: later.iter().map(to_json).collect(),
            at: table.updated_at().cast_signed(),
            finished,
            code: table.code(),
            unhelped: table.is_unhelped(),
            gathering: table.gathering().map(|it| it.as_str().to_owned()),
            summary: to_json(summary),
            due_at: table.due_at().map(u64::cast_signed),
            calls: index::calls(summary),
            people,
            alerts: summary.alerts(before, first),
            done,
        });
        answer.await.map_err(unavailable)?
    }
}

async fn keep_writing(
    pool: Pool,
    mut waiting: mpsc::Receiver<Write>,
    failed_at: Arc<Mutex<Option<Instant>>>,
) {
    let mut batch = Vec::new();
    while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let (began, size) = (Instant::now(), batch.len());
        // Servers that take their keys in one order cannot deadlock.
        batch.sort_by(|a, b| (&a.table, a.version).cmp(&(&b.table, b.version)));
        let committed = commit_around_damage(&pool, &batch).await;
        *failed_at.lock() = committed.is_err().then(Instant::now);
        match committed {
            Ok(answers) => {
                METRICS.commit_time.observe(began.elapsed().as_secs_f64());
                batch.drain(..).zip(answers).for_each(|(write, answer)| write.answer(answer));
            }
            Err(error) => {
                // The entries queued behind this batch are refused too. They have waited as long,
                // and would fail in the same way.
                batch.extend(std::iter::from_fn(|| waiting.try_recv().ok()));
                let refusal = unavailable(error);
                batch.drain(..).for_each(|write| write.answer(Err(refusal.clone())));
            }
        }
        if (size > 1 || !waiting.is_empty()) && waiting.len() < LARGEST_BATCH {
            sleep_until(began + COMMIT_GAP).await;
        }
    }
}

/// Commits a batch, and returns the answer to each write. A corrupt page fails a whole transaction,
/// so in that case each write is tried again in a transaction of its own.
async fn commit_around_damage(
    pool: &Pool,
    batch: &[Write],
) -> sqlx::Result<Vec<Result<Appended, Refusal>>> {
    let answer = |stored| {
        METRICS.count_entry(stored);
        Ok(Appended::from(stored))
    };
    match commit(pool, batch).await {
        Err(error) if is_damage(&error) => {}
        committed => return Ok(committed?.into_iter().map(answer).collect()),
    }
    let mut answers = Vec::new();
    for write in batch {
        match commit(pool, std::slice::from_ref(write)).await {
            Err(error) if is_damage(&error) => {
                answers.push(Err(damaged(&write.table.clone().into(), error)));
            }
            committed => answers.extend(committed?.into_iter().map(answer)),
        }
    }
    Ok(answers)
}

/// Returns whether each entry was stored. An entry is not stored if its key is taken, or if its
/// table is not at the version before it, as when the table has expired or been restored from a
/// backup.
async fn commit(pool: &Pool, batch: &[Write]) -> sqlx::Result<Vec<bool>> {
    with_connection!(pool, connection => async {
        let mut transaction = connection.begin().await?;
        let mut insert = QueryBuilder::new("INSERT INTO entries (table_id, version, entry) ");
        insert.push_values(batch, |mut row, write| {
            row.push_bind(&write.table).push_bind(write.version).push_bind(&write.entry);
        });
        insert.push(" ON CONFLICT DO NOTHING RETURNING table_id, version");
        let mut inserted: Vec<(String, i64)> = insert.build_query_as().fetch_all(&mut *transaction).await?;
        // If two writes in the batch have the same key, the first is the one that was inserted.
        let mut claim = |write: &Write| {
            let found = inserted.iter().position(|key| (&key.0, key.1) == (&write.table, write.version));
            found.map(|at| inserted.swap_remove(at)).is_some()
        };
        let mut stored: Vec<bool> = batch.iter().map(&mut claim).collect();
        let winners: Vec<&Write> = (0..batch.len()).filter(|&at| stored[at]).map(|at| &batch[at]).collect();
        if winners.is_empty() {
            return transaction.rollback().await.map(|()| stored);
        }

        for write in winners.iter().filter(|write| write.version == 1) {
            sqlx::query("INSERT INTO tables (id, version, updated_at, unhelped, gathering) VALUES ($1, 0, 0, FALSE, $2)")
                .bind(&write.table)
                .bind(&write.gathering)
                .execute(&mut *transaction)
                .await?;
        }
        let mut advance = QueryBuilder::new(
            "WITH batch (table_id, was, made, made_at, ended_at, new_code, is_unhelped, new_summary, next_due, new_calls) AS (",
        );
        advance.push_values(&winners, |mut row, write| {
            row.push_bind(&write.table).push_bind(write.version - 1);
            row.push_bind(write.version + write.later.len() as i64).push_bind(write.at);
            row.push_bind(write.finished.then_some(write.at)).push_bind(&write.code).push_bind(write.unhelped);
            row.push_bind(&write.summary).push_bind(write.due_at).push_bind(&write.calls);
        });
        advance.push(
            ") UPDATE tables SET version = made, updated_at = made_at, finished_at = ended_at,
                code = new_code, unhelped = is_unhelped, summary = new_summary, due_at = next_due,
                calls = new_calls
             FROM batch WHERE id = table_id AND version = was RETURNING id",
        );
        let advanced: Vec<String> = advance.build_query_scalar().fetch_all(&mut *transaction).await?;

        let mut alerts = Vec::new();
        for (write, stored) in batch.iter().zip(&mut stored).filter(|(_, stored)| **stored) {
            *stored = advanced.contains(&write.table);
            if !*stored {
                sqlx::query("DELETE FROM entries WHERE table_id = $1 AND version = $2")
                    .bind(&write.table)
                    .bind(write.version)
                    .execute(&mut *transaction)
                    .await?;
                continue;
            }
            if !write.later.is_empty() {
                let mut insert = QueryBuilder::new("INSERT INTO entries (table_id, version, entry) ");
                insert.push_values((write.version + 1..).zip(&write.later), |mut row, (version, entry)| {
                    row.push_bind(&write.table).push_bind(version).push_bind(entry);
                });
                insert.build().execute(&mut *transaction).await?;
            }
            for statement in &write.people {
                bound!(sqlx::query, statement).execute(&mut *transaction).await?;
            }
            alerts.extend(write.alerts.iter().map(|alert| (write, alert)));
        }
        for some in alerts.chunks(LARGEST_BATCH) {
            let mut queue = QueryBuilder::new("WITH alerts (table_id, made, made_at, alerted, guest) AS (");
            queue.push_values(some, |mut row, (write, alert)| {
                row.push_bind(&write.table).push_bind(write.version).push_bind(write.at);
                row.push_bind(alert.player.as_str()).push_bind(alert.guest.as_ref().map(to_json));
            });
            queue.push(QUEUE_ALERTS).build().execute(&mut *transaction).await?;
        }
        transaction.commit().await.map(|()| stored)
    })
}
