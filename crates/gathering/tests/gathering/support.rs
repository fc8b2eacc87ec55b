use std::collections::HashMap;

use serde_json::{Value, json};
use thinnai_gathering::{Decision, Entry, Founding, Gathering, Tables, Work};
use thinnai_table::{
    Due, GatheringId, Identity, Player, Presence, Refusal, Secret, Sender, Table, TableId,
};

/// The founder. Everyone else is called by the number that they get on joining.
pub const TEACHER: usize = 0;

/// A gathering with real tables, whose due work is done after every change.
pub struct Class {
    pub gathering: Gathering,
    pub log: Vec<Entry>,
    pub tables: HashMap<TableId, Table>,
    pub presence: Presence,
    pub now: u64,
    pub is_erased: bool,
}

pub fn who(number: usize) -> Identity {
    Player::holding(&number.to_be_bytes()).into()
}

pub fn plain(kind: &str) -> Value {
    json!({"type": kind})
}

pub fn about(kind: &str, member: usize) -> Value {
    json!({"type": kind, "member": member})
}

pub fn swiss(rounds: usize) -> Value {
    json!({"kind": "swiss", "rounds": rounds})
}

pub fn numbers(list: &Value) -> Vec<usize> {
    serde_json::from_value(list.clone()).unwrap()
}

fn id() -> GatheringId {
    "class".to_owned().into()
}

impl Class {
    pub fn with(pupils: usize, seed: u8) -> Self {
        let founding = json!({"title": "Class 5", "game": "pallanguzhi", "name": "Teacher"});
        let founding: Founding = serde_json::from_value(founding).unwrap();
        let sender = Sender { player: who(TEACHER).player, id: "new".into() };
        let first = founding.into_entry(sender, Secret::new([seed; 32]), 0).unwrap();
        let mut class = Self {
            gathering: Gathering::after(&id(), None, first.clone()).unwrap(),
            log: vec![first],
            tables: HashMap::new(),
            presence: Presence::new(0, 120_000),
            now: 0,
            is_erased: false,
        };
        (1..=pupils).for_each(|pupil| class.join(pupil, &format!("P{pupil}")).unwrap());
        class
    }

    /// Plans single games of Pallanguzhi for every pupil, with `changes` to that plan.
    pub fn plan(&mut self, format: Value, changes: Value) -> Result<(), Refusal> {
        let mut plan = json!({"format": format, "game": "pallanguzhi", "rules": "standard",
            "two_games": false, "computer": false});
        plan.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let members: Vec<_> = (1..self.gathering.players().count()).collect();
        self.send(TEACHER, json!({"type": "plan", "plan": plan, "members": members}))
    }

    pub fn contest(pupils: usize, format: Value, changes: Value) -> Self {
        let mut class = Self::with(pupils, 0);
        class.plan(format, changes).unwrap();
        class
    }

    pub fn arrive(&mut self, numbers: impl IntoIterator<Item = usize>) {
        numbers.into_iter().for_each(|number| self.presence.arrive(&who(number).player));
        self.reconcile();
    }

    /// The rows of the latest contest's spreadsheet, each by its headings.
    pub fn sheet(&self) -> Vec<HashMap<String, String>> {
        let text = self.gathering.sheet(self.state()["contest"].as_u64().unwrap() as u32).unwrap();
        csv::Reader::from_reader(text.as_bytes()).into_deserialize().map(Result::unwrap).collect()
    }

    /// Lets the clock run out at a table until its game is over.
    pub fn run_clock(&mut self, id: &TableId) {
        let table = self.tables.get_mut(id).unwrap();
        while table.outcome().is_none() {
            let action = |due| match due {
                Due::Action(action) => action,
                Due::Choice { position, .. } => position.legal().remove(0),
            };
            let played =
                table.due().map(|due| thinnai_table::Entry::automatic(action(due), self.now));
            let entry = played.or_else(|| table.timekeeping(0, table.deadline()?));
            table.apply(entry.unwrap()).unwrap();
        }
        self.reconcile();
    }

    pub fn key(&self) -> String {
        self.gathering.ticket().unwrap().key
    }

    pub fn join(&mut self, number: usize, name: &str) -> Result<(), Refusal> {
        self.send_with(number, Some(&self.key()), json!({"type": "join", "name": name}))
    }

    pub fn send(&mut self, number: usize, command: Value) -> Result<(), Refusal> {
        self.send_with(number, None, command)
    }

    pub fn send_with(
        &mut self,
        number: usize,
        key: Option<&str>,
        command: Value,
    ) -> Result<(), Refusal> {
        if let Decision::Append(entry) =
            self.decide(number, &self.log.len().to_string(), key, command)?
        {
            self.append(*entry);
        }
        self.reconcile();
        Ok(())
    }

    pub fn decide(
        &self,
        number: usize,
        id: &str,
        key: Option<&str>,
        command: Value,
    ) -> Result<Decision, Refusal> {
        let command = serde_json::from_value(command).unwrap();
        self.gathering.decide((&who(number), id, key), &command, &self.presence, self.now)
    }

    /// Each entry goes through its stored form.
    pub fn append(&mut self, entry: Entry) {
        let stored: Entry = serde_json::from_str(&json!(entry).to_string()).unwrap();
        self.gathering = Gathering::after(&id(), Some(self.gathering.clone()), stored).unwrap();
        self.log.push(entry);
    }

    pub fn summaries(&self) -> Tables {
        let wanted = self.gathering.wanted();
        let read =
            self.tables.iter().filter(|(id, it)| it.outcome().is_none() || wanted.contains(id));
        read.map(|(id, table)| (id.clone(), table.summary().clone())).collect()
    }

    pub fn reconcile(&mut self) {
        for _ in 0..20 {
            let due = self.gathering.due_work(&self.summaries(), &self.presence, self.now);
            if due.is_empty() || self.is_erased {
                return;
            }
            for work in due {
                match work {
                    Work::Make(id, fixture) => {
                        let first =
                            fixture.into_entry([1, 2].map(|it| Secret::new([it; 32])), self.now);
                        assert!(self.tables.insert(id, Table::replay([first]).unwrap()).is_none());
                    }
                    Work::Direct(id, direction) => {
                        let table = self.tables.get_mut(&id).unwrap();
                        table.apply(table.directed(direction, self.now).unwrap()).unwrap();
                    }
                    Work::Append(entry) => self.append(*entry),
                    Work::Erase => self.is_erased = true,
                }
            }
        }
        panic!("the work never ends");
    }

    pub fn view(&self) -> Value {
        json!(self.gathering.view(&self.presence))
    }

    pub fn state(&self) -> Value {
        self.view()["contest"].take()
    }

    pub fn pairings(&self) -> Vec<Value> {
        self.state()["round"]["pairings"].as_array().unwrap().clone()
    }

    /// Each board's first member on either side. The second is 0 for a bye or the computer.
    pub fn pairs(&self) -> Vec<[usize; 2]> {
        let first = |side: &Value| side[0].as_u64().unwrap_or(0) as usize;
        self.pairings().iter().map(|it| [0, 1].map(|side| first(&it["sides"][side]))).collect()
    }

    pub fn standing(&self, member: usize) -> Value {
        let standings = self.state()["standings"].take();
        let is_own = |it: &&Value| numbers(&it["members"]).contains(&member);
        standings.as_array().unwrap().iter().find(is_own).cloned().unwrap_or_default()
    }

    pub fn points(&self, member: usize) -> f64 {
        self.standing(member)["points"].as_f64().unwrap_or(0.0)
    }

    fn round(&self) -> u64 {
        self.state()["round"]["round"].as_u64().unwrap_or(0)
    }

    pub fn start_round(&mut self) -> Result<(), Refusal> {
        self.send(TEACHER, json!({"type": "start-round", "round": self.round() + 1}))
    }

    pub fn end_round(&mut self) {
        self.send(TEACHER, json!({"type": "end-round", "round": self.round()})).unwrap();
    }

    pub fn rule(&mut self, board: usize, verdict: &str) -> Result<(), Refusal> {
        let round = self.round();
        self.send(
            TEACHER,
            json!({"type": "rule", "round": round, "board": board, "verdict": verdict}),
        )
    }

    /// Gives every undecided board of the round the verdict chosen for its pair.
    pub fn rule_all(&mut self, mut choose: impl FnMut([usize; 2]) -> &'static str) {
        for (board, (pairing, pair)) in self.pairings().iter().zip(self.pairs()).enumerate() {
            if pairing["verdict"].is_null() {
                self.rule(board + 1, choose(pair)).unwrap();
            }
        }
    }

    pub fn table_of(&self, member: usize) -> Option<TableId> {
        self.gathering.summons(member, &self.summaries()).map(|summons| summons.table)
    }

    pub fn table_view(&self, table: &TableId, device: usize) -> Value {
        json!(self.tables[table].view(&who(device).player))
    }

    pub fn at_table(&mut self, id: &TableId, device: usize, command: Value) {
        let table = self.tables.get_mut(id).unwrap();
        let sender = Sender { player: who(device).player, id: table.version().to_string() };
        let command = serde_json::from_value(command).unwrap();
        match table.decide(sender, table.version(), &command, &self.presence, self.now).unwrap() {
            thinnai_table::Decision::Append(entry) => table.apply(*entry).unwrap(),
            thinnai_table::Decision::Repeated(_) => panic!("every id is new"),
        }
        while let Some(Due::Choice { position, .. }) = table.due() {
            table
                .apply(thinnai_table::Entry::automatic(position.legal().remove(0), self.now))
                .unwrap();
        }
    }

    /// Plays a member's game of Pallanguzhi to its end. Each player takes the legal move at their
    /// `habit`'s place. Returns what each device ends with.
    pub fn play_game(&mut self, players: [usize; 2], habit: impl Fn(usize) -> usize) -> [u64; 2] {
        let table = self.table_of(players[0]).unwrap();
        while let Some(&mover) =
            players.iter().find(|&&it| self.table_view(&table, it)["can_act"] == true)
        {
            let legal = self.table_view(&table, mover)["game"]["legal"].take();
            let action = &legal[habit(mover) % legal.as_array().unwrap().len()];
            self.at_table(&table, mover, json!({"type": "play", "action": action}));
        }
        self.reconcile();
        let view = self.table_view(&table, players[0]);
        let own = usize::from(view["near"] == "N");
        [own, 1 - own].map(|at| view["game"]["board"]["holdings"][at].as_u64().unwrap())
    }
}
