//! Gatherings, through the real server. The crate's own tests cover who may do what, and pairing.

use std::{thread::sleep, time::Duration};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    storage::{players::join, several::two_servers},
    support::{Client, Database, Server, code, eventually, open_with, play},
};

pub struct Class {
    pub id: Value,
    pub ticket: Value,
    pub teacher: Client,
    pub pupils: Vec<Client>,
    sent: u32,
}

impl Client {
    pub fn about(&mut self, id: &str, gathering: &Value, key: &Value, action: Value) -> Value {
        self.ask(
            id,
            json!({"type": "gathering", "gathering": gathering, "key": key, "action": action}),
        )
    }

    pub fn attend(&mut self, gathering: &Value, key: &Value, detail: &str) -> Value {
        self.about("attend", gathering, key, json!({"type": "open", "detail": detail}))
    }

    fn summoned(&mut self) -> Value {
        self.await_update(|it| it["summons"].is_object())["summons"]["table"].take()
    }
}

pub fn command(command: Value) -> Value {
    json!({"type": "command", "command": command})
}

fn planning(changes: Value, members: Vec<usize>) -> Value {
    let mut plan = json!({"format": {"kind": "swiss", "rounds": 2}, "game": "pallanguzhi",
        "rules": "standard", "two_games": false, "computer": false});
    plan.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    json!({"type": "plan", "plan": plan, "members": members})
}

impl Class {
    /// Nobody follows the gathering yet.
    pub fn of(server: &Server, names: &[&str]) -> Self {
        let mut teacher = server.connect();
        let founding = json!({"title": "Class 5", "game": "pallanguzhi", "name": "Teacher"});
        let id =
            teacher.ask("new", json!({"type": "gather", "founding": founding}))["gathering"].take();
        let ticket =
            server.connect_as(&teacher).attend(&id, &Value::Null, "view")["view"]["ticket"].take();
        let join = |name: &&str| {
            let (mut pupil, join) =
                (server.connect(), command(json!({"type": "join", "name": name})));
            assert_eq!(pupil.about("join", &id, &ticket["key"], join)["type"], "done");
            pupil
        };
        Self { pupils: names.iter().map(join).collect(), id, ticket, teacher, sent: 0 }
    }

    pub fn order(&mut self, order: Value) -> Value {
        self.sent += 1;
        let reply =
            self.teacher.about(&self.sent.to_string(), &self.id, &Value::Null, command(order));
        assert_eq!(reply["type"], "done", "{reply}");
        reply
    }

    /// Returns the key and the code.
    pub fn offer_place(&mut self, member: usize) -> Value {
        self.order(json!({"type": "offer-place", "member": member, "offered": true}))["ticket"]
            .take()
    }

    fn plan(&mut self, changes: Value) {
        self.order(planning(changes, (1..=self.pupils.len()).collect()));
    }

    pub fn begin(&mut self, changes: Value) {
        self.plan(changes);
        self.order(json!({"type": "start-round", "round": 1}));
    }

    /// Has every pupil follow the gathering, and returns the table that each is called to.
    pub fn tables(&mut self) -> Vec<Value> {
        let summon = |pupil: &mut Client| {
            pupil.attend(&self.id, &Value::Null, "summons");
            pupil.summoned()
        };
        self.pupils.iter_mut().map(summon).collect()
    }
}

#[test]
fn a_code_leads_in_and_a_changed_link_shuts_out_whoever_has_not_joined() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut class, mut visitor) = (Class::of(&server, &["மீனா"]), server.connect());
    let find = |gatherings| json!({"type": "find", "code": class.ticket["code"], "gatherings": gatherings});
    let (tables_only, any) = (find(false), find(true));
    assert_eq!(code(&visitor.ask("a", tables_only)), "unknown-code");
    let found = visitor.ask("b", any.clone());
    assert_eq!([&found["gathering"], &found["key"]], [&class.id, &class.ticket["key"]]);
    for action in [
        json!({"type": "open", "detail": "boards"}),
        json!({"type": "round", "round": 1}),
        json!({"type": "sheet", "contest": 1}),
        json!({"type": "records", "contest": 1, "skip": 0}),
        json!({"type": "watch", "table": "any"}),
        json!({"type": "challenge", "member": 1}),
    ] {
        assert_eq!(code(&visitor.about("c", &class.id, &json!("wrong"), action)), "not-a-member");
    }
    assert_eq!(code(&visitor.attend(&json!("\0"), &Value::Null, "view")), "no-such-gathering");

    visitor.attend(&class.id, &found["key"], "view");
    class.pupils[0].attend(&class.id, &found["key"], "view");
    visitor.await_update(|it| it["view"]["members"][1]["here"] == true);
    class.order(json!({"type": "change-link"}));
    assert_eq!(code(&visitor.await_update(|it| it["type"] == "shut-out")), "not-a-member");
    assert_eq!(code(&visitor.ask("d", any)), "unknown-code");
    assert_eq!(
        class.pupils[0].overview()["gatherings"],
        json!([{"gathering": class.id, "title": "Class 5"}])
    );
    class.order(json!({"type": "remove", "member": 1}));
    assert_eq!(code(&class.pupils[0].await_update(|it| it["type"] == "shut-out")), "barred");
    assert_eq!(class.pupils[0].overview()["gatherings"], json!([]));
}

#[test]
fn one_connection_carries_the_wall_and_sends_only_the_boards_that_change() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut class, mut wall) = (Class::of(&server, &["A", "B", "C", "D"]), server.connect());
    let key = class.ticket["key"].clone();
    wall.attend(&class.id, &key, "boards");
    class.begin(json!({}));
    let table = class.tables().remove(0);
    wall.await_update(|it| it["tables"][1].is_string());
    for pupil in &mut class.pupils {
        pupil.command("move", &table, 1, play("4"));
    }
    let moved = wall.await_update(|it| it["changed"][0]["view"]["version"] == 2);
    assert_eq!([&moved["changed"][0]["table"], &moved["changed"][1]], [&table, &Value::Null]);
    assert!(!moved.to_string().contains("keys"));

    let watch = |table| json!({"type": "watch", "table": table});
    let found = wall.about("watch", &class.id, &key, watch(table.clone()));
    assert_eq!(wall.ask("open", open_with(&table, &found["key"]))["pass"]["kind"], "watch");
    let (private, _) = class.pupils[0].invite("private");
    assert_eq!(code(&wall.about("pry", &class.id, &key, watch(private))), "not-your-table");
}

#[test]
fn a_challenge_is_made_once_and_reaches_a_member_who_is_away() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut class = Class::of(&server, &["A"]);
    let challenge = json!({"type": "challenge", "member": 1});
    let [first, second] =
        ["a", "b"].map(|id| class.teacher.about(id, &class.id, &Value::Null, challenge.clone()));
    assert_eq!(first["table"], second["table"]);
    let listed = class.pupils[0].overview()["tables"][0].take();
    assert_eq!(listed["table"], first["table"]);
    assert_eq!(json!([listed["view"]["call"], listed["view"]["slow"]]), json!(["challenge", true]));
}

#[test]
fn a_contest_that_nobody_attends_runs_to_its_end_across_a_kill() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut class = Class::of(&server, &["A", "B"]);
    class.begin(json!({"break_seconds": 1}));
    drop(server);
    let server = Server::start(&folder);
    let (mut database, mut pupil) = (Database::open(&folder), server.connect_as(&class.pupils[0]));
    for round in 1..=2 {
        eventually(|| database.count("tables") == round);
        let listed = pupil.ask("list", json!({"type": "list"}))["tables"][0].take();
        // Staying at the finished table must not keep its result back.
        pupil.open(&listed["table"]);
        let resign = json!({"type": "resign", "seat": listed["view"]["near"]});
        pupil.command("resign", &listed["table"], 1, resign);
    }
    eventually(|| database.count("gathering_entries WHERE entry LIKE '%finished%'") == 1);
    eventually(|| {
        ["tables", "gatherings"].map(|it| database.count(&format!("{it} WHERE due_at >= 0")))
            == [0; 2]
    });
    let standings =
        pupil.attend(&class.id, &Value::Null, "view")["view"]["contest"]["standings"].take();
    assert_eq!(json!([standings[0]["members"], standings[0]["points"]]), json!([[2], 2.0]));
}

#[test]
fn the_clock_moves_for_whoever_is_late_and_leaves_out_downtime() {
    const DOWN: Duration = Duration::from_millis(1500);
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut class = Class::of(&server, &["A", "B"]);
    class.begin(json!({"move_seconds": 3600}));
    let table = class.tables().remove(0);
    let deadline = |update: &Value| update["view"]["clock"]["deadline"].as_u64().unwrap_or(0);
    let before = deadline(&class.pupils[0].open(&table));
    drop(server);
    sleep(DOWN);
    let server = Server::start(&folder);
    let mut pupil = server.connect_as(&class.pupils[0]);
    pupil.open(&table);
    let after = deadline(&pupil.await_update(|it| it["view"]["version"] == 2));
    assert!(after - before >= DOWN.as_millis() as u64);

    // One table has someone at it, and the other is left to the poll.
    let mut class = Class::of(&server, &["A", "B", "C", "D"]);
    class.begin(json!({"move_seconds": 1}));
    let table = class.tables().remove(0);
    class.pupils[0].open(&table);
    class.pupils[0].await_update(|it| it["view"]["stood_in"][0] == 0);
    let mut database = Database::open(&folder);
    eventually(|| database.count("tables WHERE summary LIKE '%\"lapses\":{\"%'") == 2);
}

#[test]
fn forgetting_and_deleting_leave_no_name_behind() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut class = Class::of(&server, &["Zubeda", "B"]);
    class.begin(json!({}));
    let table = class.tables().remove(0);
    class.order(json!({"type": "rename", "member": 1, "name": "Zubeda K"}));
    class.pupils[1].open(&table);
    eventually(|| class.pupils[1].open(&table)["view"]["seats"].to_string().contains("Zubeda K"));
    // She has moved to another device since the table was made.
    let key = class.offer_place(1)["key"].take();
    class.pupils[0] = server.connect();
    class.pupils[0].about("move", &class.id, &key, command(json!({"type": "take-place"})));
    assert_eq!(class.tables()[0], table);
    class.pupils[0].ask("forget", json!({"type": "player", "action": {"type": "forget"}}));
    let mut database = Database::open(&folder);
    for place in ["gathering_entries WHERE entry", "entries WHERE entry", "tables WHERE summary"] {
        assert_eq!(database.count(&format!("{place} LIKE '%Zubeda%'")), 0, "{place}");
    }
    let view = class.teacher.attend(&class.id, &Value::Null, "view")["view"].take();
    assert_eq!(view["contest"]["standings"][0]["members"], json!([2]));
    assert!(!view.to_string().contains("Zubeda") && database.count("gathering_players") == 2);

    class.order(json!({"type": "delete"}));
    assert_eq!(
        code(&class.pupils[1].await_update(|it| it["type"] == "shut-out")),
        "no-such-gathering"
    );
    let all = [
        "gatherings",
        "gathering_entries",
        "gathering_players",
        "gathering_codes",
        "tables",
        "entries",
    ];
    eventually(|| all.iter().all(|relation| database.count(relation) == 0));
}

#[test]
fn members_who_link_their_devices_are_never_paired_with_each_other() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut class = Class::of(&server, &["Phone", "Tablet", "Other"]);
    class.plan(json!({}));
    let [phone, tablet, _] = &mut class.pupils[..] else { unreachable!() };
    join(&server, phone, tablet);
    class.order(json!({"type": "start-round", "round": 1}));
    let tables = class.tables();
    assert!(tables.iter().all(|table| *table == tables[0]));
    let contest = class.teacher.attend(&class.id, &Value::Null, "view")["view"]["contest"].take();
    assert_eq!(contest["entered"], json!([1, 3]));
}

#[test]
fn a_round_pauses_itself_when_the_network_fails_and_closes_nothing() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut class = Class::of(&server, &["A", "B"]);
    class.begin(json!({"move_seconds": 3600}));
    // The pupils answer no ping until they next read.
    let table = class.tables().remove(0);
    let mut database = Database::open(&folder);
    eventually(|| database.count("tables WHERE summary LIKE '%\"paused\":true%'") == 1);
    class.pupils[0].open(&table);
    class.pupils[0].await_update(|it| it["view"]["version"] == 3 && it["view"]["paused"] != true);
}

#[test]
fn a_refused_plan_spends_no_allowance_and_one_that_must_wait_spends_none_meanwhile() {
    let folder = tempdir().unwrap();
    let server = Server::start_with(&folder, "--max-tables 10");
    let mut class = Class::of(&server, &["A", "B"]);
    let plan = |members: usize| command(planning(json!({}), vec![1; members]));
    let mut stranger = server.connect();
    assert_eq!(code(&stranger.about("a", &class.id, &Value::Null, plan(500))), "not-a-member");
    let refused = class.teacher.about("b", &class.id, &Value::Null, plan(7));
    assert_eq!(code(&refused), "too-many-tables");
    // One more table is allowed every six minutes, and the plan is one short.
    assert!(refused["refusal"]["seconds"].as_u64() <= Some(361), "{refused}");
    assert_eq!(class.teacher.about("c", &class.id, &Value::Null, plan(6))["type"], "done");
}

#[test]
fn a_damaged_gathering_is_refused_and_stops_coming_due() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let class = Class::of(&server, &["A"]);
    drop(server);
    let mut database = Database::open(&folder);
    database.run("UPDATE gathering_entries SET entry = '{}' WHERE version = 2; UPDATE gatherings SET due_at = 0");
    let server = Server::start_with(&folder, "");
    assert_eq!(
        code(&server.connect_as(&class.teacher).attend(&class.id, &Value::Null, "view")),
        "damaged"
    );
    eventually(|| database.count("gatherings WHERE due_at IS NULL") == 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_servers_that_both_find_a_round_due_pair_it_once() {
    let folder = tempdir().unwrap();
    let servers = two_servers(&folder);
    let mut class = Class::of(&servers[0], &["A", "B", "C", "D"]);
    class.pupils[1] = servers[1].connect_as(&class.pupils[1]);
    class.begin(json!({"format": {"kind": "swiss", "rounds": 3}, "break_seconds": 1}));
    class.tables();
    for round in 1..3 {
        class.order(json!({"type": "end-round", "round": round}));
        class.pupils.iter_mut().for_each(|pupil| drop(pupil.summoned()));
    }
    let mut database = Database::open(&folder);
    let paired = database.count("gathering_entries WHERE entry LIKE '%paired%'");
    assert_eq!([paired, database.count("tables")], [3, 6]);
}
