//! Help, records, review and scores.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};
use tempfile::tempdir;
use tungstenite::Message;

use crate::support::{Client, Server, code, eventually, pallanguzhi, play, sit};

fn about(kind: &str, table: &Value) -> Value {
    json!({"type": kind, "table": table})
}

#[test]
fn help_between_people_is_refused_unless_the_table_was_made_with_it() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let late = "1,2,1,0,2,1,2/1,2,1,9,1,2,1 29,29 S";
    for (north, help, allowed) in
        [("open", false, false), ("open", true, true), ("casual", false, true)]
    {
        let (mut host, mut guest) = (server.connect(), server.connect());
        let mut setup = pallanguzhi("person", north);
        (setup["help"], setup["position"]) = (help.into(), late.into());
        let table = host.create("new", setup);
        let view = host.open(&table)["view"].take();
        guest.command("sit", &table, 1, sit(&view["keys"]["invitation"]));
        assert_eq!(view["help"], allowed);
        let stateless = |kind| json!({"type": kind, "game": "pallanguzhi", "rules": "standard", "position": late});
        let mut review = stateless("review");
        review["actions"] = json!(["2"]);
        let puzzle = json!({"type": "puzzle", "pick": {"by": "position", "position": late}});
        for (id, request) in
            [about("hint", &table), about("preview", &table), stateless("analyse"), review, puzzle]
                .into_iter()
                .enumerate()
        {
            let reply = host.ask(&id.to_string(), request);
            assert_eq!(reply["refusal"]["code"] == "help-is-off", !allowed, "{reply}");
        }
        host.command("move", &table, 2, play("2"));
        let expected = match (north, help) {
            ("open", true) => Value::Null,
            ("open", false) => "help-is-off".into(),
            _ => "not-your-table".into(),
        };
        assert_eq!(guest.ask("hint", about("hint", &table))["refusal"]["code"], expected);
    }
}

#[test]
fn help_that_is_off_cannot_be_had_by_dressing_the_position_up() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut player, mut other) = (server.connect(), server.connect());
    let live = "1,2,1,0,2,1,2/1,2,1,9,1,2,1 29,29 S";
    let at = |position: &str, south, north| {
        let mut setup = pallanguzhi(south, north);
        setup["position"] = position.into();
        setup
    };
    player.create("live", at(live, "person", "open"));
    let mut query = json!({"type": "query", "game": "pallanguzhi", "position": live});
    query["actions"] = json!(["2"]);
    let after_a_move = player.ask("query", query)["view"]["position"].take();
    let analyse = |rules: &str, position: &str| json!({"type": "analyse", "game": "pallanguzhi", "rules": rules, "position": position});

    for (client, allowed) in [(&mut player, false), (&mut other, true)] {
        let copy = client.create("copy", at(live, "person", "person"));
        let copy_with_help = client.create("helped", {
            let mut setup = at(live, "person", "person");
            setup["help"] = true.into();
            setup
        });
        assert_eq!(code(&client.ask("plain", about("hint", &copy))), "help-is-off");
        let requests = [
            about("hint", &copy_with_help),
            about("preview", &copy_with_help),
            json!({"type": "create", "setup": at(live, "master", "person")}),
            analyse("standard", &format!("{live} quiet=1")),
            analyse("standard", "1,2,1,0,2,1,2/1,2,1,9,1,2,1 30,28 S"),
            analyse("standard", "1,2,1,9,1,2,1/1,2,1,0,2,1,2 29,29 N"),
            analyse("standard shells=5", "1,2,1,0,2,1,2/1,2,1,9,1,2,1 22,22 S"),
            analyse("standard", after_a_move.as_str().unwrap()),
        ];
        for (id, request) in requests.into_iter().enumerate() {
            let reply = client.ask(&id.to_string(), request);
            let expected = if allowed { Value::Null } else { "help-is-off".into() };
            assert_eq!(reply["refusal"]["code"], expected, "request {id}");
        }
    }
}

#[test]
fn help_that_is_off_in_pachisi_covers_the_same_pieces_in_other_colours() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut player = server.connect();
    let rules = "standard solo=2 pieces=2";
    let seats = json!({"Y": {"kind": "person"}, "B": {"kind": "open"}});
    let position = "Y:5,20 B:9,30 Y throw=2";
    player.create(
        "live",
        json!({"game": "pachisi", "rules": rules, "position": position, "seats": seats}),
    );
    for (position, code) in [
        ("Y:9,30 B:5,20 B throw=2", json!("help-is-off")),
        ("Y:5,21 B:9,30 Y throw=2", Value::Null),
    ] {
        let request =
            json!({"type": "analyse", "game": "pachisi", "rules": rules, "position": position});
        assert_eq!(player.ask(position, request)["refusal"]["code"], code);
    }
}

#[test]
fn a_saved_game_opens_with_its_computer_its_resignation_and_the_persons_side() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let computer = json!({"kind": "computer", "bot": "beginner"});
    let seats = json!({"Y": computer, "R": {"kind": "person"}, "B": computer});
    let position = "Y:0,0 R:82,84 B:0,0 R throw=2";
    let setup = json!({"game": "pachisi", "rules": "standard solo=3 pieces=2", "position": position, "seats": seats});
    let table = client.create("new", setup);
    client.open(&table);
    client.command("resign", &table, 1, json!({"type": "resign", "seat": "R"}));
    let result =
        client.await_update(|update| update["view"]["result"].is_object())["view"]["result"].take();

    let own = client.ask("record", about("record", &table));
    let base64 = BASE64_STANDARD.encode(own["text"].as_str().unwrap());
    let read = server.connect().ask("read", json!({"type": "read", "base64": base64}));
    for study in [own, read] {
        assert_eq!((&study["result"], &result["handed_over"]), (&result, &json!(["R"])));
        assert_eq!((&study["near"], &study["by_computer"]), (&json!("R"), &json!([0])));
        assert_eq!(
            (&study["seats"]["Y"], &study["seats"]["R"]["absence"]),
            (&computer, &json!("resigned"))
        );
    }
}

#[test]
fn a_record_keeps_rules_and_names_and_has_its_proof_only_at_the_end() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let seats = json!({"Y": {"kind": "person", "name": "#1: அம்மா"}, "B": {"kind": "person"}});
    let table = client.create(
        "new",
        json!({"game": "pachisi", "rules": "standard solo=2 cowries=7", "seats": seats}),
    );
    client.command("a", &table, 1, json!({"type": "salt", "salt": "ab".repeat(32)}));
    client.command("b", &table, 2, json!({"type": "throw"}));
    let text = |client: &mut crate::support::Client| {
        client.ask("r", about("record", &table))["text"].as_str().unwrap().to_owned()
    };
    assert!(!text(&mut client).contains("Seed"));
    assert_eq!(code(&server.connect().ask("r", about("record", &table))), "not-your-table");

    client.command("c", &table, 3, json!({"type": "resign", "seat": "Y"}));
    let file = folder.path().join("game.txt");
    std::fs::write(&file, text(&mut client)).unwrap();
    let shown = crate::support::thinnai().arg("replay").arg(file).output().unwrap().stdout;
    let shown = String::from_utf8(shown).unwrap();
    for part in
        ["cowries=7", "Yellow: #1: அம்மா\n", "Yellow resigned. Black won.", "every throw follows"]
    {
        assert!(shown.contains(part), "{shown}");
    }
}

#[test]
fn only_whole_unassisted_games_count_towards_the_score() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    for number in 0..14 {
        let mut setup = pallanguzhi("person", if number == 0 { "person" } else { "casual" });
        if number == 1 {
            setup["position"] = "1,2,1,0,2,1,2/1,2,1,9,1,2,1 29,29 S".into();
        }
        let table = client.create(&format!("new {number}"), setup);
        if number == 2 {
            client.command("play", &table, 1, play("4"));
            client.command("undo", &table, 2, json!({"type": "undo"}));
        }
        // In one game, the person never moves.
        if number != 3 {
            let version = if number == 2 { 3 } else { 1 };
            let moved = client.command(&format!("move {number}"), &table, version, play("2"));
            assert_eq!(moved["type"], "done");
        }
        client.command(&format!("end {number}"), &table, 1, json!({"type": "resign", "seat": "S"}));
    }
    let [first, second] =
        [0, 12].map(|skip| client.ask("f", json!({"type": "finished", "skip": skip})));
    assert_eq!(
        first["scores"],
        json!([{"game": "pallanguzhi", "bot": "casual", "won": 0, "drawn": 0, "lost": 10}])
    );
    let page = |reply: &Value| (reply["tables"].as_array().unwrap().len(), reply["more"] == true);
    assert_eq!([page(&first), page(&second)], [(12, true), (2, false)]);
}

#[test]
fn a_review_streams_beside_other_requests_and_can_be_cancelled() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let position = "Y:10,20 B:10,20 Y";
    let review = |id: &str, turns: usize| {
        let actions = ["t2", "pass"].repeat(turns);
        let rules = "standard solo=2 pieces=2";
        let request = json!({"id": id, "type": "review", "game": "pachisi", "rules": rules, "position": position, "actions": actions});
        Message::text(request.to_string())
    };
    client.socket.send(review("long", 5000)).unwrap();
    assert_eq!(client.read()["type"], "judged");
    assert_eq!(client.ask("stop", json!({"type": "cancel", "request": "long"}))["type"], "closed");

    client.socket.send(review("short", 50)).unwrap();
    let mut judged = 0;
    loop {
        let message = client.read();
        judged += if message["id"] == "short" {
            message["judgements"].as_array().unwrap().len()
        } else {
            0
        };
        if message["type"] == "reviewed" {
            break assert_eq!((&message["id"], judged), (&json!("short"), 100));
        }
    }
    client.socket.send(review("too long", 5001)).unwrap();
    assert_eq!(code(&client.await_update(|message| message["id"] == "too long")), "too-long");
}

#[test]
fn a_review_is_worked_out_once_for_everyone_but_an_abandoned_one_is_not_kept() {
    let folder = tempdir().unwrap();
    let server = Server::start_with(&folder, "--max-searches 1");
    let review = |turns| {
        json!({
            "type": "review", "game": "pachisi", "rules": "standard solo=2 pieces=2",
            "position": "Y:10,20 B:10,20 Y", "actions": (["t2", "pass"].repeat(turns)),
        })
    };
    let judgements = |client: &mut Client| {
        let mut replies = vec![client.ask("a", review(400))];
        while replies.last().unwrap()["type"] == "judged" {
            replies.push(client.reply("a"));
        }
        let lists = replies.iter().filter_map(|reply| reply["judgements"].as_array());
        lists.flatten().cloned().collect::<Vec<_>>()
    };
    assert_eq!(server.connect().ask("abandoned", review(400))["type"], "judged");
    let (mut client, mut first) = (server.connect(), Vec::new());
    eventually(|| {
        first = judgements(&mut client);
        !first.is_empty()
    });
    assert_eq!(first.len(), 800);

    assert_eq!(client.ask("fills the queue", review(5000))["type"], "judged");
    assert!(judgements(&mut server.connect()) == first);
    assert_eq!(code(&server.connect().ask("another", review(399))), "busy");
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_on_any_server() {
    let daily = || {
        let folder = tempdir().unwrap();
        Server::start(&folder)
            .connect()
            .ask("p", json!({"type": "puzzle", "pick": {"by": "daily"}}))
    };
    let [first, second, third] = [daily(), daily(), daily()];
    // The daily puzzle changes at midnight, which can fall between only one pair of these requests.
    assert!(first["puzzle"].is_object() && (first == second || second == third));
}
