//! An invitation's link, as someone pastes it.

use std::str::FromStr;

use anyhow::{Context, Result, bail};
use url::Url;

const FORM: &str = "an invitation looks like https://games.example.org/#/table/TABLE/KEY. Copy it \
    from the table's Invite, and put it in quotes";

#[derive(Clone)]
pub struct Link {
    /// The server's WebSocket.
    pub socket: Url,
    pub table: String,
    pub key: String,
}

impl FromStr for Link {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        // A message may have words before the link, and a full stop after it.
        let text = text.split_whitespace().find(|word| word.contains("://")).context(FORM)?;
        let url = Url::parse(text.trim_matches(|c: char| !c.is_alphanumeric())).context(FORM)?;
        let route: Vec<_> = url.fragment().unwrap_or_default().split('/').collect();
        let (["", "table", table, key], "http" | "https") = (&route[..], url.scheme()) else {
            bail!(FORM)
        };
        let socket = url.join("ws")?.as_str().replacen("http", "ws", 1).parse()?;
        Ok(Self { socket, table: (*table).to_owned(), key: (*key).to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::Link;

    #[test]
    fn a_pasted_link_leads_to_its_servers_socket() {
        for (text, socket) in [
            ("http://127.0.0.1:8425/#/table/a1/b2", "ws://127.0.0.1:8425/ws"),
            (
                " Play! <https://example.org/games/?from=chat#/table/a1/b2>.\n",
                "wss://example.org/games/ws",
            ),
        ] {
            let link: Link = text.parse().unwrap();
            assert_eq!([link.socket.as_str(), &link.table, &link.key], [socket, "a1", "b2"]);
        }
        for text in ["", "123 456 789", "https://example.org/#/table/a1", "ftp://a/#/table/a1/b2"] {
            assert!(text.parse::<Link>().err().unwrap().to_string().contains("looks like"));
        }
    }
}
