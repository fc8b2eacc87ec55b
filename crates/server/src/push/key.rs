//! The key by which push services know this server (RFC 8292). It is made once, and kept in the
//! database, since every subscription is bound to it.

use std::time::Duration;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use p256::{
    ecdsa::{Signature, SigningKey, signature::Signer as _},
    elliptic_curve::rand_core::OsRng,
};
use parking_lot::Mutex;
use quick_cache::unsync::Cache;
use serde_json::json;
use thinnai_service::Refusal;
use tokio::sync::OnceCell;
use url::Url;

use crate::{
    db::{Database, Queried, statement::statement},
    faults::unavailable,
    time::now,
};

/// Push services refuse a token that lasts over a day, by their own clocks.
const TOKEN_LIFE: Duration = Duration::from_hours(12);
/// Apple asks that a token be renewed no more than once an hour.
const REUSED_FOR: Duration = Duration::from_hours(6);
/// Devices choose their service and the site's name, so the tokens could otherwise be countless.
const MOST_TOKENS: usize = 1000;

#[derive(Default)]
pub(crate) struct PushKey(OnceCell<Signer>);

struct Signer {
    key: SigningKey,
    public: String,
    /// The latest token for each audience and subject, with the time when it was signed.
    tokens: Mutex<Cache<[String; 2], (Duration, String)>>,
}

impl PushKey {
    async fn signer(&self, db: &Database) -> Result<&Signer, Refusal> {
        let load = async || {
            let fresh = hex::encode(SigningKey::random(&mut OsRng).to_bytes());
            let secret = hex::decode(stored_secret(db, fresh).await?);
            let key = SigningKey::from_slice(&secret.map_err(unavailable)?);
            key.map(Signer::new).map_err(unavailable)
        };
        self.0.get_or_try_init(load).await
    }

    pub async fn public(&self, db: &Database) -> Result<String, Refusal> {
        Ok(self.signer(db).await?.public.clone())
    }

    /// Returns the `Authorization` header for an address.
    pub async fn authorize(
        &self,
        db: &Database,
        to: &Url,
        subject: &str,
    ) -> Result<String, Refusal> {
        let signer = self.signer(db).await?;
        let token = signer.token(to, subject, Duration::from_millis(now()));
        Ok(format!("vapid t={token}, k={}", signer.public))
    }
}

impl Signer {
    fn new(key: SigningKey) -> Self {
        let public = BASE64_URL_SAFE_NO_PAD.encode(key.verifying_key().to_encoded_point(false));
        Self { key, public, tokens: Mutex::new(Cache::new(MOST_TOKENS)) }
    }

    fn token(&self, to: &Url, subject: &str, now: Duration) -> String {
        let key = [to.origin().ascii_serialization(), subject.to_owned()];
        let mut tokens = self.tokens.lock();
        // If the clock has been put back far, the old token may seem to last over a day.
        if let Some((_, token)) = tokens.get(&key).filter(|it| it.0.abs_diff(now) < REUSED_FOR) {
            return token.clone();
        }
        // There is no time of issue, since a service whose clock is behind would refuse the token.
        let claims = json!({ "aud": key[0], "sub": subject, "exp": (now + TOKEN_LIFE).as_secs() });
        let parts = [json!({ "typ": "JWT", "alg": "ES256" }), claims];
        let signed = parts.map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        let signature: Signature = self.key.sign(signed.as_bytes());
        let token = format!("{signed}.{}", BASE64_URL_SAFE_NO_PAD.encode(signature.to_bytes()));
        tokens.insert(key, (now, token.clone()));
        token
    }
}

/// Returns the key that signs for this server. `fresh` becomes that, if there is none yet.
async fn stored_secret(db: &Database, fresh: String) -> Queried<String> {
    let read = async || db.row::<(String,)>(statement!("SELECT secret FROM push_keys")).await;
    if read().await?.is_none() {
        let sql = "INSERT INTO push_keys (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING";
        db.change(vec![statement!(sql, fresh)]).await?;
    }
    read().await?.map(|(secret,)| secret).ok_or(sqlx::Error::RowNotFound.into())
}

#[test]
fn a_token_is_reused_for_hours_but_only_for_its_own_service_and_subject() {
    let signer = Signer::new(SigningKey::random(&mut OsRng));
    let token = |to: &str, subject, minutes| {
        signer.token(&to.parse().unwrap(), subject, Duration::from_mins(minutes))
    };
    let (ours, theirs) = ("https://games.example.org/", "https://club.example.org/");
    let first = token("https://push.example.org/a", ours, 0);
    assert_ne!(token("https://push.example.org:8443/a", ours, 0), first);
    assert_ne!(token("https://push.example.org/a", theirs, 0), first);
    assert_eq!(token("https://push.example.org/b", ours, 359), first);
    let second = token("https://push.example.org/a", ours, 360);
    assert_ne!(second, first);
    assert_eq!(token("https://push.example.org/a", ours, 421), second);
}
