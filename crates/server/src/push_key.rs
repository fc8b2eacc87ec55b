//! The key by which push services know this server (RFC 8292). It is made once, and kept in the
//! database, since every subscription is bound to it.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use thinnai_service::Refusal;
use tokio::sync::OnceCell;
use url::Url;
use web_push_native::jwt_simple::{
    algorithms::{ECDSAP256KeyPairLike, ECDSAP256PublicKeyLike, ES256KeyPair},
    claims::Claims,
    prelude::Duration,
};

use crate::{
    faults::{failed, unavailable},
    store::Store,
};

/// Push services refuse a token that lasts over a day, by their own clocks.
const TOKEN_HOURS: u64 = 12;

#[derive(Default)]
pub(crate) struct PushKey(OnceCell<(ES256KeyPair, String)>);

impl PushKey {
    async fn pair(&self, store: &Store) -> Result<&(ES256KeyPair, String), Refusal> {
        let load = async || {
            let fresh = hex::encode(ES256KeyPair::generate().to_bytes());
            let secret = hex::decode(store.push_key(fresh).await.map_err(failed)?);
            let pair =
                ES256KeyPair::from_bytes(&secret.map_err(unavailable)?).map_err(unavailable)?;
            let public = pair.public_key().public_key().to_bytes_uncompressed();
            Ok((pair, BASE64_URL_SAFE_NO_PAD.encode(public)))
        };
        self.0.get_or_try_init(load).await
    }

    pub async fn public(&self, store: &Store) -> Result<String, Refusal> {
        Ok(self.pair(store).await?.1.clone())
    }

    /// Returns the `Authorization` header for an address. The library's own would leave the port
    /// out of the audience.
    pub async fn authorize(
        &self,
        store: &Store,
        to: &Url,
        subject: &str,
    ) -> Result<String, Refusal> {
        let (pair, public) = self.pair(store).await?;
        let mut claims = Claims::create(Duration::from_hours(TOKEN_HOURS))
            .with_audience(to.origin().ascii_serialization())
            .with_subject(subject);
        // A service whose clock is behind would take the token for one that is not yet valid.
        (claims.issued_at, claims.invalid_before) = (None, None);
        Ok(format!("vapid t={}, k={public}", pair.sign(claims).map_err(unavailable)?))
    }
}
