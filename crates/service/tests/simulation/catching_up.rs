//! What a device and its server make of each other's games, one case at a time.

use serde::Deserialize;
use serde_json::{Value, json};
use thinnai_service::{KeepsTables, Player, TableId};

use crate::{
    browser::{Handset, against_computer, counted},
    done,
    memory::Memory,
    players::{code, phones},
};

/// Two devices of one player, with a game that both have.
fn sharing_a_game(server: &Memory) -> ([Handset<'_>; 2], Value) {
    let [phone, tablet] = phones(server).map(Handset::new);
    tablet.phone.use_link(&phone.phone.link("device"));
    let table = phone.start(against_computer("pallanguzhi"));
    phone.play(&table, 0);
    phone.sync();
    tablet.sync();
    assert_eq!(tablet.view(&table), phone.view(&table));
    ([phone, tablet], table)
}

fn position(device: &Handset, table: &Value) -> Value {
    device.view(table)["game"]["position"].take()
}

#[test]
fn the_first_line_stored_keeps_the_table_and_the_other_becomes_a_game_of_its_own() {
    let server = Memory::new(0);
    let ([phone, tablet], table) = sharing_a_game(&server);
    phone.play(&table, 0);
    tablet.play(&table, 1);
    let reached = [&phone, &tablet].map(|device| position(device, &table));
    for device in [&phone, &tablet, &tablet, &phone] {
        device.sync();
    }
    for device in [&phone, &tablet] {
        let mut others = device.in_progress();
        others.retain(|other| *other != table);
        assert_eq!([position(device, &table), position(device, &others[0])], reached);
        assert_eq!(others.len(), 1);
    }
}

#[test]
fn a_removed_game_goes_from_every_device_unless_one_has_played_on() {
    for plays_on in [false, true] {
        let server = Memory::new(0);
        let ([phone, tablet], table) = sharing_a_game(&server);
        phone.ask(json!({"type": "remove", "table": table}));
        phone.sync();
        if plays_on {
            tablet.play(&table, 0);
        }
        for device in [&tablet, &tablet, &phone] {
            device.sync();
        }
        let left = [phone.in_progress().len(), tablet.in_progress().len(), phone.phone.games()];
        assert_eq!(left, [usize::from(plays_on); 3]);
        assert!(tablet.view(&table).is_null());
    }
}

#[test]
fn moves_made_since_a_removal_outlive_it_when_the_server_has_lost_them() {
    let server = Memory::new(0);
    let ([phone, tablet], table) = sharing_a_game(&server);
    let backup = server.back_up();
    phone.ask(json!({"type": "remove", "table": table}));
    tablet.play(&table, 0);
    let reached = position(&tablet, &table);
    tablet.sync();
    server.restore(backup);
    for device in [&phone, &tablet, &tablet, &phone] {
        device.sync();
    }
    assert_eq!(position(&phone, &phone.in_progress()[0]), reached);
    assert_eq!(phone.phone.games(), 1);
}

#[test]
fn tidying_an_untouched_game_away_spares_what_another_device_has_played_of_it() {
    let server = Memory::new(0);
    let ([phone, tablet], _) = sharing_a_game(&server);
    let table = phone.start(against_computer("pallanguzhi"));
    phone.sync();
    tablet.sync();
    phone.play(&table, 0);
    phone.sync();
    tablet.ask(json!({"type": "remove", "table": table}));
    tablet.sync();
    assert_eq!(tablet.view(&table), phone.view(&table));
}

#[test]
fn a_device_that_is_signed_out_or_forgotten_drops_its_copies_and_sends_nothing() {
    for is_forgotten in [false, true] {
        let server = Memory::new(0);
        let ([phone, tablet], table) = sharing_a_game(&server);
        tablet.play(&table, 0);
        tablet.solve_daily(1);
        phone.phone.act(match is_forgotten {
            true => json!({"type": "forget"}),
            false => json!({"type": "sign-out", "device": tablet.phone.1.handle()}),
        });
        assert!(tablet.sync().was_signed_out);
        assert_eq!(phone.sync().was_signed_out, is_forgotten);
        assert!(tablet.storage.logs.borrow().is_empty() && server.notebooks.borrow().is_empty());
        assert!(!tablet.storage.values.borrow().contains_key("own"));
        assert_eq!([&phone, &tablet].map(|it| it.phone.games()), [usize::from(!is_forgotten), 0]);
        assert_eq!(phone.in_progress().len(), usize::from(!is_forgotten));
    }
}

#[test]
fn a_device_that_has_lost_its_cookie_keeps_its_games() {
    let server = Memory::new(0);
    let ([phone, _], table) = sharing_a_game(&server);
    let [_, _, newcomer] = phones(&server);
    let (reached, phone) = (position(&phone, &table), Handset::with(newcomer, phone.storage));
    phone.sync();
    phone.sync();
    assert_eq!(position(&phone, &phone.in_progress()[0]), reached);
    assert_eq!(phone.phone.games(), 1);
}

#[test]
fn a_game_that_began_on_the_server_is_carried_on_as_one_game() {
    let server = Memory::new(0);
    let [phone] = phones(&server).map(Handset::new);
    let create = json!({"type": "create", "setup": against_computer("pachisi")});
    let table = phone.phone.ask("new", create)["table"].take();
    let salt = json!({"type": "salt", "salt": "01".repeat(32)});
    for (version, command) in (1..).zip([salt, json!({"type": "throw"})]) {
        let request =
            json!({"type": "command", "table": table, "version": version, "command": command});
        assert_eq!(phone.phone.ask(&version.to_string(), request)["type"], "done");
    }
    assert_eq!(json!(phone.sync().in_progress), json!([table]));
    assert!(phone.in_progress().is_empty());

    // The copy must not tell the device how the server would throw next.
    let first = json!(server.tables.borrow().values().next().unwrap().log.borrow()[0]);
    let stored = json!(*phone.storage.logs.borrow()).to_string();
    assert!(["seed", "keyring"].iter().all(|it| !stored.contains(first[it].as_str().unwrap())));

    let reached = phone.phone.ask("open", json!({"type": "open", "table": table}));
    let carried = phone.ask(json!({"type": "carry-on", "table": table}))["table"].take();
    assert_eq!(position(&phone, &carried), reached["view"]["game"]["position"]);
    assert_eq!(phone.play(&carried, 0)["type"], "done");
    assert!(phone.sync().refused.is_empty());
    assert_eq!((phone.in_progress(), phone.phone.games()), (vec![carried], 1));
}

#[test]
fn help_stays_refused_with_what_the_player_faces_in_a_game_between_people() {
    let server = Memory::new(0);
    let [host, guest] = phones(&server).map(Handset::new);
    let table = host.phone.invite("Meena", &guest.phone, "Ravi");
    let command = json!({"type": "play", "action": "4"});
    host.phone
        .ask("play", json!({"type": "command", "table": table, "version": 2, "command": command}));
    let game =
        guest.phone.ask("open", json!({"type": "open", "table": table}))["view"]["game"].take();
    let spot = json!({"game": "pallanguzhi", "rules": game["rules"], "position": game["position"]});
    let mut analyse = spot.clone();
    analyse["type"] = "analyse".into();

    assert!(guest.sync().has_unhelped && guest.storage.logs.borrow().is_empty());
    assert_eq!(code(&guest.ask(analyse.clone())), "help-is-off");
    host.sync();
    assert_eq!(host.ask(analyse.clone()), "search");
    done(host.tab.withhold(serde_json::from_value(spot).unwrap()));
    assert_eq!(code(&host.ask(analyse)), "help-is-off");
}

#[test]
fn a_bad_log_is_refused_stays_on_the_device_and_holds_up_no_other() {
    let stranger = json!(Player::holding(b"stranger"));
    let forgeries = [
        (0, "/seats/S/device", stranger.clone()),
        (0, "/seats/N", json!({"kind": "person", "device": stranger, "name": null})),
        (0, "/seats/N", json!({"kind": "open"})),
        (0, "/seats/N/bot", json!("nobody")),
        (0, "/offline", json!(false)),
        (1, "/by/device", stranger),
        (1, "/by", Value::Null),
        (1, "/action", json!("9")),
        (2, "/type", json!("from-a-later-release")),
    ];
    for (index, path, forged) in forgeries {
        let server = Memory::new(0);
        let [phone] = phones(&server).map(Handset::new);
        let [bad, good] = [0, 1].map(|_| phone.start(against_computer("pallanguzhi")));
        for table in [&bad, &bad, &good] {
            phone.play(table, 0);
        }
        let id = serde_json::from_value(bad.clone()).unwrap();
        let mut logs = phone.storage.logs.take();
        let text = &mut logs.get_mut(&id).unwrap().0[index];
        let mut entry: Value = serde_json::from_str(text).unwrap();
        *entry.pointer_mut(path).unwrap() = forged;
        *text = entry.to_string();
        phone.storage.logs.replace(logs.clone());

        assert_eq!(json!(phone.sync().refused)[0][0], bad, "{path}");
        assert_eq!(*phone.storage.logs.borrow(), logs);
        assert_eq!(phone.phone.games(), 1, "{path}");

        // A device that does not check its own log gets no further.
        let owner =
            phone.phone.ask("list", json!({"type": "sync", "action": {"type": "list"}}))["owner"]
                .take();
        let action = json!({"type": "upload", "table": bad, "after": null, "entries": logs[&id].0});
        let reply =
            phone.phone.ask("up", json!({"type": "sync", "owner": owner, "action": action}));
        assert_eq!(reply["refusal"], json!({"code": "bad-log", "version": index + 1}), "{path}");
        assert!(done(server.hold(&id)).is_err());
    }
}

#[test]
fn a_device_lets_go_of_old_games_that_the_server_has_and_still_counts_each_once() {
    let server = Memory::new(0);
    let [phone] = phones(&server).map(Handset::new);
    for _ in 0..45 {
        let table = phone.start(against_computer("pallanguzhi"));
        phone.play(&table, 0);
        phone.command(&table, json!({"type": "resign", "seat": "S"}));
    }
    let finished = json!({"type": "finished", "skip": 0});
    for kept in [45, 40, 40] {
        phone.sync();
        assert_eq!(phone.storage.logs.borrow().len(), kept);
        assert_eq!(counted(&phone.ask(finished.clone())), 45);
    }
    assert_eq!(counted(&phone.phone.ask("scores", finished)), 45);
}

#[test]
fn a_device_of_the_fourth_format_still_knows_what_it_has_yet_to_send() {
    let sample = include_str!("../../../../web/tests/site/stored/format-4.json");
    let sample: Value = serde_json::from_str(sample).unwrap();
    let rows = |store: &str| Vec::<(Value, String)>::deserialize(&sample[store]).unwrap();
    let server = Memory::new(0);
    let [phone] = phones(&server).map(Handset::new);
    for (table, summary) in rows("summaries") {
        let log = rows("entries").into_iter().filter(|(key, _)| key[0] == table).map(|(_, it)| it);
        let id = TableId::deserialize(&table).unwrap();
        phone.storage.logs.borrow_mut().insert(id, (log.collect(), summary));
    }
    phone
        .storage
        .values
        .replace(Vec::deserialize(&sample["notebooks"]).unwrap().into_iter().collect());
    server.failures.chance.set(1.0);
    let status = phone.sync();
    assert_eq!((status.unsent_games, status.has_unsent_practice), (1, false));
}
