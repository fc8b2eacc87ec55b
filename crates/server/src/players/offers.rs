//! The seats and places that are on offer to other devices.

use thinnai_service::{GatheringId, KeepsOffers, Offer, Offerer, Refusal};

use crate::{db::statement::statement, server::Server, time::now};

/// A condition on `offers`: that the offer still holds at the time `$2`.
macro_rules! holds {
    () => {
        "expires_at > $2
        AND coalesce((SELECT player FROM devices WHERE device = offers.device), offers.device)
            = coalesce((SELECT player FROM aliases WHERE alias = offers.player), offers.player)"
    };
}

impl KeepsOffers for Server {
    async fn add_offer(&self, offer: Offer<'_>) -> Result<(), Refusal> {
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
        Ok(self
            .db
            .change(vec![statement!("DELETE FROM offers WHERE expires_at <= $1", now()), add])
            .await?)
    }

    async fn cancel_offer(&self, stands_for: &str) -> Result<(), Refusal> {
        Ok(self
            .db
            .change(vec![statement!("DELETE FROM offers WHERE stands_for = $1", stands_for)])
            .await?)
    }

    async fn offered(&self, key: &str) -> Result<Option<String>, Refusal> {
        let sql = concat!("SELECT stands_for FROM offers WHERE link_key = $1 AND ", holds!());
        Ok(self.db.ids(statement!(sql, key, now())).await?.pop())
    }

    async fn gathering_with_code(
        &self,
        code: &str,
    ) -> Result<Option<(GatheringId, String)>, Refusal> {
        let sql = concat!(
            "SELECT gathering, link_key FROM gathering_codes WHERE code = $1
            UNION ALL SELECT gathering, link_key FROM offers WHERE code = $1 AND ",
            holds!()
        );
        let rows: Vec<(String, String)> = self.db.rows(statement!(sql, code, now())).await?;
        Ok(<[_; 1]>::try_from(rows).ok().map(|[(id, key)]| (id.into(), key)))
    }
}
