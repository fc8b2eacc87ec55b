//! Records pasted into the app.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};
use tempfile::tempdir;
use thinnai_games::Position;

use crate::support::Server;

#[path = "../vectors/records.rs"]
mod vectors;

#[test]
fn record_vectors() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    vectors::check_vectors(|record| {
        let request = json!({"type": "read", "base64": BASE64_STANDARD.encode(record)});
        let reply = client.ask("read", request);
        if let Some(message) = reply["message"].as_str() {
            return (None, message.to_owned());
        }
        // The page words a warning by its cause.
        let worded = |warning: &Value| {
            let advice = if warning["cause"] == "named" { "no name before them" } else { "" };
            format!("line {}: {} {advice}", warning["line"], warning["found"])
        };
        let start = &reply["start"];
        let end = json!([start["board"]["game"], start["rules"], reply["end"]]);
        let end: Position = serde_json::from_value(end).unwrap();
        let game =
            json!({"position": reply["end"], "legal": end.legal(), "winner": reply["result"]});
        (Some(game), reply["warnings"].as_array().unwrap().iter().map(worded).collect())
    });
}
