//! The seats and places that are on offer to other devices.

use thinnai_service::{GatheringId, Offerer};

use crate::db::{Database, statement::statement};

/// A condition on `offers`: that the offer still holds at the time `$2`.
macro_rules! holds {
    () => {
        "expires_at > $2
        AND coalesce((SELECT player FROM devices WHERE device = offers.device), offers.device)
            = coalesce((SELECT player FROM aliases WHERE alias = offers.player), offers.player)"
    };
}

pub(crate) struct Offer<'a> {
    pub stands_for: &'a str,
    pub key: &'a str,
    pub offerer: Offerer<'a>,
    pub expires_at: u64,
    /// A place has a short code too, which must lead to its gathering.
    pub code: Option<(&'a GatheringId, &'a str)>,
}

impl Database {
    pub(crate) async fn add_offer(&self, offer: Offer<'_>, now: u64) -> sqlx::Result<()> {
        let Offer { stands_for, key, offerer: Offerer { identity, device }, expires_at, code } =
            offer;
        let add = statement!(
            "INSERT INTO offers (stands_for, link_key, device, player, expires_at, gathering, code)
                VALUES ($1, $2, $3, $4, $5, $6, $7)
            ON CONFLICT (stands_for) DO UPDATE
                SET link_key = $2, device = $3, player = $4, expires_at = $5, code = $7",
            stands_for,
            key,
            device,
            &identity.player,
            expires_at,
            code.map(|(gathering, _)| gathering.as_str().to_owned()),
            code.map(|(_, code)| code.to_owned()),
        );
        self.change(vec![statement!("DELETE FROM offers WHERE expires_at <= $1", now), add]).await
    }

    pub(crate) async fn cancel_offer(&self, stands_for: &str) -> sqlx::Result<()> {
        self.change(vec![statement!("DELETE FROM offers WHERE stands_for = $1", stands_for)]).await
    }

    pub(crate) async fn offered(&self, key: &str, now: u64) -> sqlx::Result<Option<String>> {
        let sql = concat!("SELECT stands_for FROM offers WHERE link_key = $1 AND ", holds!());
        Ok(self.ids(statement!(sql, key, now)).await?.pop())
    }

    /// Returns the gathering and the key that a short code leads to. A code that two happen to share
    /// leads to neither.
    pub(crate) async fn gathering_with_code(
        &self,
        code: &str,
        now: u64,
    ) -> sqlx::Result<Option<(GatheringId, String)>> {
        let sql = concat!(
            "SELECT gathering, link_key FROM gathering_codes WHERE code = $1
            UNION ALL SELECT gathering, link_key FROM offers WHERE code = $1 AND ",
            holds!()
        );
        let rows: Vec<(String, String)> = self.rows(statement!(sql, code, now)).await?;
        Ok(<[_; 1]>::try_from(rows).ok().map(|[(id, key)]| (id.into(), key)))
    }
}
