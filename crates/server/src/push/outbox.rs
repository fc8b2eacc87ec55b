//! The notifications that are waiting to be sent. The writer adds them, with their entries.

use thinnai_service::{Alert, Device, PushEndpoint, Summary, TableId, Version};

use crate::db::{
    Database, Queried,
    statement::{Statement, from_json, statement, to_json},
};

/// A notification that this server has taken to send.
pub(crate) struct Claimed {
    pub table: TableId,
    pub device: Device,
    pub alert: Alert,
    version: Version,
    /// This counts the try that is about to be made.
    pub tries: u32,
}

/// Takes some of the notifications that were queued by `ripe`. Unless their outcome is stored,
/// as it is not after a crash, they are queued again from `until`.
pub(crate) async fn claim(
    db: &Database,
    ripe: u64,
    until: u64,
    most: u32,
) -> Queried<Vec<Claimed>> {
    let any = statement!("SELECT device FROM outbox WHERE send_at <= $1 LIMIT 1", ripe);
    if db.row::<(String,)>(any).await?.is_none() {
        return Ok(Vec::new());
    }
    let sql = "UPDATE outbox SET send_at = $2, tries = tries + 1
        WHERE send_at <= $1 AND (table_id, device) IN
            (SELECT table_id, device FROM outbox WHERE send_at <= $1 ORDER BY send_at LIMIT $3)
        RETURNING table_id, device, player, guest, version, tries";
    let claimed = |row: (String, String, String, _, i64, i64)| {
        let (table, device, player, guest, version, tries) = row;
        Claimed {
            table: table.into(),
            device: device.into(),
            alert: Alert { player: player.into(), guest: from_json(guest) },
            version: version as Version,
            tries: tries as u32,
        }
    };
    let rows = db.changed_rows(statement!(sql, ripe, until, most)).await?;
    Ok(rows.into_iter().map(claimed).collect())
}

/// Returns where to send a notification and how its table stands now, if both are still there.
pub(crate) async fn particulars(
    db: &Database,
    claimed: &Claimed,
) -> Queried<Option<(PushEndpoint, Summary)>> {
    let sql = "SELECT subscription, summary FROM devices, tables WHERE device = $1 AND id = $2";
    let row = db.row(statement!(sql, &claimed.device, &claimed.table)).await?;
    Ok(row.and_then(|(subscription, summary)| from_json(subscription).zip(from_json(summary))))
}

/// Each of these leaves alone a newer notification that has taken this one's place.
impl Claimed {
    pub fn finish(&self) -> Statement {
        let sql = "DELETE FROM outbox WHERE table_id = $1 AND device = $2 AND version = $3";
        statement!(sql, &self.table, &self.device, self.version)
    }

    pub fn postpone(&self, until: u64) -> Statement {
        let sql =
            "UPDATE outbox SET send_at = $4 WHERE table_id = $1 AND device = $2 AND version = $3";
        statement!(sql, &self.table, &self.device, self.version, until)
    }

    /// Drops the device's subscription, unless it has made another.
    pub fn unsubscribe(&self, expired: &PushEndpoint) -> Statement {
        let sql = "UPDATE devices SET subscription = NULL WHERE device = $1 AND subscription = $2";
        statement!(sql, &self.device, to_json(expired))
    }
}
