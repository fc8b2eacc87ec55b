//! A platform in memory, whose storage sometimes fails, before or after it has written.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_service::{
    Allowance, Appended, BotJob, Entry, Expense, GatheringId, Hold, KeepsLists, KeepsOffers,
    KeepsPeople, KeepsPractice, KeepsTables, LevelScore, Limits, Notebooks, Platform, Player,
    Presence, Reacted, Refusal, Secret, Table, TableFilter, TableId,
};

use crate::online::{GatheringLog, Players};

pub struct Memory {
    pub tables: RefCell<HashMap<TableId, Rc<Stored>>>,
    pub players: RefCell<Players>,
    pub gatherings: RefCell<HashMap<GatheringId, GatheringLog>>,
    pub failures: Rc<Failures>,
}

pub struct Failures {
    rng: RefCell<ChaCha8Rng>,
    pub chance: Cell<f64>,
}

pub struct Stored {
    pub log: RefCell<Vec<Entry>>,
    pub table: RefCell<Rc<Table>>,
}

pub struct Held(Rc<Table>, pub Rc<Stored>, Rc<Failures>);

impl Memory {
    pub fn new(seed: u64) -> Self {
        let rng = RefCell::new(ChaCha8Rng::seed_from_u64(seed));
        Self {
            tables: RefCell::default(),
            players: RefCell::default(),
            gatherings: RefCell::default(),
            failures: Rc::new(Failures { rng, chance: Cell::new(0.0) }),
        }
    }

    /// They are in order, so that a run depends only on its seed.
    pub fn tables_where(&self, wanted: impl Fn(&Table) -> bool) -> Vec<TableId> {
        let tables = self.tables.borrow();
        let kept = tables
            .iter()
            .filter(|(_, it)| !it.log.borrow().is_empty() && wanted(&it.table.borrow()));
        let mut ids: Vec<_> = kept.map(|(id, _)| id.clone()).collect();
        ids.sort_by_key(TableId::to_string);
        ids
    }
}

impl Failures {
    pub fn roll(&self) -> Result<(), Refusal> {
        let fails = self.rng.borrow_mut().random_bool(self.chance.get());
        if fails { Err(Refusal::Unavailable) } else { Ok(()) }
    }
}

impl Allowance for Memory {
    fn spend(&self, _: Expense) -> Result<(), Refusal> {
        Ok(())
    }
}

impl Platform for Memory {
    fn now(&self) -> u64 {
        0
    }

    fn fresh_secret(&self) -> Result<Secret, Refusal> {
        Ok(Secret::new(self.failures.rng.borrow_mut().random()))
    }

    fn address(&self) -> Option<String> {
        None
    }

    async fn think(&self, job: BotJob) -> Result<Option<String>, Refusal> {
        Ok(job.run(&Limits::new(0, &|| false)))
    }
}

impl KeepsTables for Memory {
    type Hold = Held;

    async fn create(&self, id: &TableId, first: Entry) -> Result<(), Refusal> {
        let table = RefCell::new(Rc::new(Table::replay([first.clone()]).unwrap()));
        let stored = Rc::new(Stored { log: RefCell::new(vec![first]), table });
        self.tables.borrow_mut().entry(id.clone()).or_insert(stored);
        Ok(())
    }

    async fn hold(&self, id: &TableId) -> Result<Held, Refusal> {
        let stored = self
            .tables
            .borrow()
            .get(id)
            .cloned()
            .filter(|it| !it.log.borrow().is_empty())
            .ok_or(Refusal::NoSuchTable)?;
        let table = stored.table.borrow().clone();
        Ok(Held(table, stored, self.failures.clone()))
    }
}

impl KeepsLists for Memory {
    async fn scores(&self, _: &Player) -> Result<Vec<LevelScore>, Refusal> {
        Ok(Vec::new())
    }

    async fn tables(&self, player: &Player, _: TableFilter) -> Result<Vec<TableId>, Refusal> {
        let identity = self.players.borrow().identity_of(player.clone());
        Ok(self.tables_where(|table| identity.lists(table)))
    }
}

impl KeepsPractice for Memory {
    async fn notebooks(&self, _: &Player) -> Result<Notebooks, Refusal> {
        Ok(Vec::new())
    }

    async fn keep_notebook(
        &self,
        _: &Player,
        _: &Notebooks,
        _: String,
    ) -> Result<Appended, Refusal> {
        unreachable!("the simulation's players do not practise")
    }
}

impl KeepsPeople for Memory {}

impl KeepsOffers for Memory {}

impl Hold for Held {
    type Visit = ();

    fn table(&self) -> &Table {
        &self.0
    }

    /// Everyone counts as away, so that stand-ins are part of the disorder.
    fn with_presence<T>(&self, read: impl FnOnce(&Presence) -> T) -> T {
        read(&Presence::new(0, 0))
    }

    fn visit(&self, _: &Player) {}

    fn announce(&self, _: Reacted) {}

    async fn append(self, entry: Entry) -> Result<Appended, Refusal> {
        let Self(held, stored, failures) = self;
        drop(held);
        failures.roll()?;
        Rc::make_mut(&mut stored.table.borrow_mut()).apply(entry.clone()).unwrap();
        stored.log.borrow_mut().push(entry);
        failures.roll().map(|()| Appended::Stored)
    }

    async fn delete(self) -> Result<Appended, Refusal> {
        self.2.roll()?;
        self.1.log.borrow_mut().clear();
        self.2.roll().map(|()| Appended::Stored)
    }
}
