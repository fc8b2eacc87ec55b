//! `thinnai join`, against a real server.

use std::process::{Child, Stdio};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{Client, Server, eventually, pallanguzhi, play, serve, thinnai};

/// A running `thinnai join`, which does not outlive a failed test.
struct Guest(Option<Child>);

impl Guest {
    fn start(server: &Server, table: &Value, key: &Value, arguments: &[&str]) -> Self {
        let [table, key] = [table, key].map(|part| part.as_str().unwrap());
        let mut command = thinnai();
        command.args(["join", &format!("http://{}/#/table/{table}/{key}", server.address)]);
        Self(Some(
            command.args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap(),
        ))
    }

    /// What it printed if it succeeded, or else its complaint.
    fn end(mut self) -> Result<String, String> {
        eventually(|| self.0.as_mut().unwrap().try_wait().unwrap().is_some());
        let output = self.0.take().unwrap().wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.0.iter_mut().for_each(|process| drop(process.kill()));
    }
}

/// Returns the first view that passes a test.
fn view_when(client: &mut Client, table: &Value, wanted: impl Fn(&Value) -> bool) -> Value {
    let mut view = Value::Null;
    eventually(|| {
        view = client.open(table)["view"].take();
        wanted(&view)
    });
    view
}

fn send(client: &mut Client, table: &Value, view: &Value, command: Value) {
    let version = view["version"].as_u64().unwrap() as u32;
    assert_eq!(client.command(&format!("at {version}"), table, version, command)["type"], "done");
}

#[test]
fn a_level_is_marked_agrees_to_a_takeback_and_plays_on_after_the_server_is_killed() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut host = server.connect();
    let (table, keys) = host.invite("new");
    let guest = Guest::start(&server, &table, &keys["invitation"], &["casual"]);
    let view = view_when(&mut host, &table, |view| view["seats"]["N"]["kind"] == "person");
    assert_eq!(
        [&view["seats"]["N"]["program"], &view["seats"]["N"]["name"]],
        [&json!(true), &json!("casual")]
    );
    assert_eq!(view["seats"]["S"].get("program"), None);

    send(&mut host, &table, &view, play("4"));
    let answered = view_when(&mut host, &table, |view| view["can_act"] == true);
    send(&mut host, &table, &answered, json!({"type": "undo"}));
    view_when(&mut host, &table, |now| now["game"] == view["game"]);

    let address = server.address.clone();
    drop(server);
    let mut again = thinnai();
    again.args(
        serve(&folder, "").get_args().map(|it| if it == "0" { address.as_ref() } else { it }),
    );
    let server = Server::spawn(again.stderr(Stdio::null()));
    let mut host = server.connect_as(&host);
    let ended = loop {
        let view =
            view_when(&mut host, &table, |it| it["can_act"] == true || it["result"].is_object());
        let Some(action) = view["game"]["legal"][0].as_str() else { break view };
        send(&mut host, &table, &view, play(action));
    };
    let result = match ended["result"]["winners"][0].as_str() {
        Some("N") => "It won.",
        Some(_) => "It lost.",
        None => "It is a draw.",
    };
    assert_eq!(guest.end().unwrap(), format!("Seated as North.\n{result}\n"));
    let record = host.ask("record", json!({"type": "record", "table": table}));
    assert!(record["text"].as_str().unwrap().contains("North: casual (program)\n"), "{record}");
}

#[test]
fn an_outside_program_and_a_level_play_pachisi_and_its_rematch() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut host = server.connect();
    let seats = json!({"Y": {"kind": "open"}, "B": {"kind": "open"}});
    let rules = "standard solo=2 pieces=2 entry=any";
    let table = host.create("new", json!({"game": "pachisi", "rules": rules, "seats": seats}));
    let key = host.open(&table)["view"]["keys"]["invitation"].take();
    let engine = format!("casual@exec:'{}' engine", env!("CARGO_BIN_EXE_thinnai"));
    let guests = [(&*engine, "b"), ("strong", "Y")].map(|(player, seat)| {
        Guest::start(&server, &table, &key, &[player, "--seat", seat, "--games", "2"])
    });
    let [black, yellow] = guests.map(|guest| guest.end().unwrap());
    assert_eq!(black.matches("Seated as Black.").count(), 2, "{black}");
    assert_eq!(black.matches("won").count() + yellow.matches("won").count(), 2);
    let view = host.open(&table)["view"].take();
    assert_eq!(view["seats"]["B"]["name"], Value::Null, "a command is never shown");
}

#[cfg(unix)]
#[test]
fn a_guest_that_fails_or_is_interrupted_gives_its_seat_back() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut host = server.connect();
    let table = host.create("new", pallanguzhi("open", "person"));
    let keys = host.open(&table)["view"]["keys"].take();
    let join = |key: &Value, arguments: &[&str]| Guest::start(&server, &table, key, arguments);
    for (key, arguments, cause) in [
        (&keys["watch"], &["casual"][..], "not an invitation"),
        (&json!("0123456789abcdef0123"), &["casual"], "link"),
        (&keys["invitation"], &["casual", "--seat", "N"], "seat N is not open; these are: S"),
        (&keys["invitation"], &["exec:/no/such/program"], "cannot run /no/such/program"),
        (&keys["invitation"], &["exec:cat"], "its answer is not JSON with a choice"),
    ] {
        let complaint = join(key, arguments).end().unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
        assert_eq!(host.open(&table)["view"]["seats"]["S"]["kind"], "open");
    }

    let guest = join(&keys["invitation"], &["casual"]);
    view_when(&mut host, &table, |view| view["can_act"] == true);
    assert!(join(&keys["invitation"], &["casual"]).end().unwrap_err().contains("no seat is open"));
    let kill = format!("kill -INT {}", guest.0.as_ref().unwrap().id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(guest.end().unwrap_err().contains("interrupted"));
    assert_eq!(host.open(&table)["view"]["seats"]["S"]["kind"], "open");
}
