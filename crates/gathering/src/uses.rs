//! Counting a member's commands in the last hour.

pub(crate) const HOUR: u64 = 60 * 60 * 1000;

/// A member's rationed entries in one hour of the clock.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Uses {
    hour: u64,
    pub count: u32,
}

impl Uses {
    pub fn at(self, time: u64) -> Self {
        if self.hour == time / HOUR { self } else { Self { hour: time / HOUR, count: 0 } }
    }
}
