use clap::{Args, Command, FromArgMatches};
use futures_util::FutureExt;
use thinnai_service::{Hold, KeepsTables, Player, TableId};

use crate::{Database, Location, Settings, cluster::news::NewsSender, server::Server};

#[tokio::test]
async fn a_move_heard_of_between_reading_a_table_and_visiting_it_is_news() {
    let folder = tempfile::tempdir().unwrap();
    let db = Database::open(&Location::File(folder.path().join("games.db"))).await.unwrap();
    let defaults = Settings::augment_args(Command::new("")).get_matches_from([""]);
    let settings = Settings::from_arg_matches(&defaults).unwrap();
    let server = Server::new(db, NewsSender::new().0, settings);
    let log = include_str!("../../../table/tests/stored/format-1.jsonl");
    let first = serde_json::from_str(log.lines().next().unwrap()).unwrap();
    let (id, player) = (TableId::from("a".to_owned()), Player::holding(b""));
    server.create(&id, first).await.unwrap();

    let held = server.hold(&id).await.unwrap();
    assert!(held.visit(&player).next().now_or_never().is_none());
    server.tables.rooms.if_open(&id, |room| room.hear_of(2));
    assert!(held.visit(&player).next().now_or_never().is_some());
}
