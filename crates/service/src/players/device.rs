//! A browser or program, known by the secret in its cookie.

use thinnai_table::Player;

/// This is a hash of the secret, so that nothing stored can be used to pose as the device.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Device(Player);

impl Device {
    pub fn holding(secret: &[u8]) -> Self {
        Self(Player::holding(secret))
    }

    /// Who the device is until it joins another player, or is signed out.
    pub fn own_player(&self) -> Player {
        self.0.clone()
    }

    /// What clients know the device by.
    pub fn handle(&self) -> String {
        self.0.handle()
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl From<String> for Device {
    fn from(hash: String) -> Self {
        Self(hash.into())
    }
}
