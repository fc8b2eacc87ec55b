//! What whoever runs the server can change. `docs/operating.md` explains each.

use std::{net::IpAddr, num::NonZeroU32, str::FromStr, time::Duration};

use clap::{Args, FromArgMatches};
use ipnet::IpNet;
use thinnai_service::{DefaultRules, Site, read_name};
use url::Url;

use crate::push::endpoint::read_host;

const LANGUAGES: [&str; 3] = ["en", "ta", "hi"];
pub(crate) const DAY_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Args)]
pub struct Settings {
    /// The address that invitations lead to, such as https://games.example.org/
    #[arg(long, value_name = "URL", value_parser = read_url)]
    pub public_url: Option<String>,
    /// The proxies whose X-Forwarded-For is believed, such as 127.0.0.1,10.0.0.0/8
    #[arg(long, value_name = "ADDRS", value_delimiter = ',', value_parser = read_network)]
    pub trust_proxy: Vec<IpNet>,

    #[command(flatten)]
    pub touches: Touches,

    /// How long a finished game is kept: a number of days, or forever
    #[arg(long, value_name = "DAYS", default_value = "forever", help_heading = "Keeping games")]
    pub keep_finished: Keep,
    /// How long an unfinished game is kept after it was last played
    #[arg(long, value_name = "DAYS", default_value = "forever", help_heading = "Keeping games")]
    pub keep_abandoned: Keep,

    /// Push services to send to besides the browsers' own, such as push.example.org,*.example.net
    #[arg(long, value_name = "HOSTS", value_delimiter = ',', value_parser = read_host, help_heading = "Notifications")]
    pub push_hosts: Vec<String>,
    /// How long a notification waits, in case its player is looking already
    #[arg(long, value_name = "SECONDS", default_value = "5", help_heading = "Notifications")]
    pub notify_after: u32,

    /// How long someone must be gone before the others may let the computer stand in
    #[arg(long, value_name = "SECONDS", default_value = "120", help_heading = "Limits")]
    pub away_after: u32,
    /// How long a connection may say nothing, or accept nothing, before it is dropped
    #[arg(long, value_name = "SECONDS", default_value = "60", help_heading = "Limits")]
    pub drop_after: NonZeroU32,
    /// Connections open at once from one address
    #[arg(long, value_name = "N", default_value = "1000", help_heading = "Limits")]
    pub max_connections: NonZeroU32,
    /// Connections open at once from everyone
    #[arg(long, value_name = "N", default_value = "20000", help_heading = "Limits")]
    pub max_total_connections: NonZeroU32,
    /// Messages a second from one address
    #[arg(long, value_name = "N", default_value = "2000", help_heading = "Limits")]
    pub max_messages: NonZeroU32,
    /// Tables made, and devices first stored, an hour from one address
    #[arg(long, value_name = "N", default_value = "2000", help_heading = "Limits")]
    pub max_tables: NonZeroU32,
    /// Short codes and links to players tried an hour from one address
    #[arg(long, value_name = "N", default_value = "600", help_heading = "Limits")]
    pub max_codes: NonZeroU32,
    /// Watchers at one table
    #[arg(long, value_name = "N", default_value = "200", help_heading = "Limits")]
    pub max_watchers: u32,
    /// Moves and hints being searched for or waiting to be; and as many reviews and puzzles
    #[arg(long, value_name = "N", default_value = "256", help_heading = "Limits")]
    pub max_searches: NonZeroU32,
}

#[derive(Clone, Args)]
pub struct Touches {
    /// Your site's name, for the first screen and for link previews
    #[arg(long, value_name = "NAME", value_parser = read_site_name, help_heading = "Your own touches")]
    pub site_name: Option<String>,
    /// The language for someone who has not chosen one, in place of their browser's
    #[arg(long, value_name = "CODE", value_parser = LANGUAGES, help_heading = "Your own touches")]
    pub default_language: Option<String>,
    /// What Play starts for someone who has not chosen, such as "pallanguzhi:traditional rounds=2";
    /// put a comma between two games
    #[arg(
        long,
        value_name = "GAME:RULES",
        value_delimiter = ',',
        help_heading = "Your own touches"
    )]
    pub default_rules: Vec<DefaultRules>,
}

impl Touches {
    pub(crate) fn site(&self) -> Site {
        let (name, language) = (self.site_name.clone(), self.default_language.clone());
        Site { name, language, rules: self.default_rules.clone() }
    }
}

impl Default for Settings {
    fn default() -> Self {
        let command = Self::augment_args(clap::Command::new("defaults"));
        Self::from_arg_matches(&command.get_matches_from([""])).expect("no setting is required")
    }
}

impl Settings {
    pub(crate) fn idle_timeout(&self) -> Duration {
        Duration::from_secs(self.drop_after.get().into())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    Forever,
    Days(NonZeroU32),
}

impl Keep {
    /// Returns the time before which a game has expired.
    pub(crate) fn cutoff(self, now: u64) -> u64 {
        match self {
            Self::Forever => 0,
            Self::Days(days) => now.saturating_sub(u64::from(days.get()) * DAY_MS),
        }
    }
}

impl FromStr for Keep {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("forever") {
            return Ok(Self::Forever);
        }
        text.parse().map(Self::Days).or(Err("write a number of days, from 1, or forever"))
    }
}

fn read_site_name(text: &str) -> Result<String, String> {
    read_name(Some(text)).map_err(|refusal| refusal.to_string())?.ok_or("the name is blank".into())
}

fn read_network(text: &str) -> Result<IpNet, &'static str> {
    let alone = |_| text.trim().parse().map(|address: IpAddr| address.to_canonical().into());
    text.trim()
        .parse()
        .or_else(alone)
        .or(Err("write an IP address, or a network such as 10.0.0.0/8"))
}

/// Returns the address with a slash at its end, ready for a route to follow.
///
/// # Errors
///
/// Fails, with advice, unless the text is a plain HTTP or HTTPS address.
pub fn read_url(text: &str) -> Result<String, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("write a whole address, such as https://games.example.org/")?;
    if url.query().is_some() || url.fragment().is_some() || url.authority().contains('@') {
        return Err("the address cannot have a ?, # or @ part");
    }
    Ok(format!("{}/", url.as_str().trim_end_matches('/')))
}
