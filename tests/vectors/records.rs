//! The check of `records.jsonl`, for each way in which a record can be opened.

use serde_json::Value;

/// What must be said of each record that has no one right reply.
const CAUSES: [(&str, &[&str]); 3] = [
    ("moves typed as chat lines", &["line 2: \"Player 1: 4\"", "line 3", "no name before them"]),
    ("a signature below", &["line 5: \"Sent from my phone\" is text among the actions"]),
    ("two games in one file", &["line 5: a second game begins here"]),
];

/// `open` gives the engine's reply for a record that it accepts, and any error or warnings.
pub fn check_vectors(mut open: impl FnMut(&str) -> (Option<Value>, String)) {
    let vectors = include_str!("records.jsonl");
    for line in vectors.lines() {
        let vector: Value = serde_json::from_str(line).unwrap();
        let (reply, said) = open(vector["record"].as_str().unwrap());
        if vector["reply"].is_null() {
            let (_, parts) = CAUSES.iter().find(|(name, _)| vector["name"] == *name).unwrap();
            assert!(parts.iter().all(|part| said.contains(part)), "{line}: {said}");
        } else {
            assert_eq!((reply.as_ref(), said.as_str()), (Some(&vector["reply"]), ""), "{line}");
        }
    }
    assert_eq!(vectors.lines().count(), 15);
}
