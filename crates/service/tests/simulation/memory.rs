//! A platform in memory, whose storage sometimes fails, before or after it has written.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, HashMap},
    rc::Rc,
};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_service::{
    Allowance, Appended, BotJob, Entry, Expense, GatheringId, Hold, KeepsLists, KeepsOffers,
    KeepsPeople, KeepsPractice, KeepsTables, KeepsUploads, LevelScore, Limits, Mark, Notebooks,
    Platform, Player, Presence, Reacted, Refusal, Secret, Table, TableFilter, TableId, Version,
};

use crate::online::{GatheringLog, Players};

pub struct Memory {
    pub tables: RefCell<HashMap<TableId, Rc<Stored>>>,
    pub players: RefCell<Players>,
    pub gatherings: RefCell<HashMap<GatheringId, GatheringLog>>,
    pub notebooks: RefCell<BTreeMap<Player, String>>,
    pub failures: Rc<Failures>,
    pub clock: Cell<u64>,
}

/// The tables' logs and the players' practice. A deleted table has an empty log.
#[derive(Clone, Default)]
pub struct Backup(Vec<(TableId, Vec<Entry>, Rc<Table>)>, BTreeMap<Player, String>);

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
            notebooks: RefCell::default(),
            failures: Rc::new(Failures { rng, chance: Cell::new(0.0) }),
            clock: Cell::new(0),
        }
    }

    pub fn back_up(&self) -> Backup {
        let copy = |(id, it): (&TableId, &Rc<Stored>)| {
            (id.clone(), it.log.borrow().clone(), it.table.borrow().clone())
        };
        Backup(self.tables.borrow().iter().map(copy).collect(), self.notebooks.borrow().clone())
    }

    pub fn restore(&self, Backup(tables, notebooks): Backup) {
        let stored = |(id, log, table): (_, Vec<Entry>, Rc<Table>)| {
            (id, Rc::new(Stored { log: log.into(), table: table.into() }))
        };
        self.tables.replace(tables.into_iter().map(stored).collect());
        self.notebooks.replace(notebooks);
    }

    fn table(&self, id: &TableId) -> Rc<Table> {
        self.tables.borrow()[id].table.borrow().clone()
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
        self.clock.get()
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
    async fn scores(&self, player: &Player) -> Result<Vec<LevelScore>, Refusal> {
        let identity = self.players.borrow().identity_of(player.clone());
        let listed = self.tables_where(|table| identity.lists(table));
        let score = |table: Rc<Table>| table.score(identity.at(&table));
        Ok(listed.iter().map(|id| self.table(id)).filter_map(score).collect())
    }

    /// Everything fits on one page.
    async fn tables(&self, player: &Player, filter: TableFilter) -> Result<Vec<TableId>, Refusal> {
        let identity = self.players.borrow().identity_of(player.clone());
        let matches = |table: &Table| match filter {
            TableFilter::InProgress { .. } => table.outcome().is_none(),
            TableFilter::Unhelped => table.outcome().is_none() && table.is_unhelped(),
            TableFilter::Finished { .. } => table.outcome().is_some(),
            TableFilter::All { .. } => true,
        };
        Ok(self.tables_where(|table| identity.lists(table) && matches(table)))
    }
}

impl KeepsPractice for Memory {
    async fn notebooks(&self, player: &Player) -> Result<Notebooks, Refusal> {
        let identity = self.players.borrow().identity_of(player.clone());
        let stored = |id: &Player| Some((id.clone(), 0, self.notebooks.borrow().get(id)?.clone()));
        Ok(identity.ids().filter_map(stored).collect())
    }

    async fn keep_notebook(
        &self,
        player: &Player,
        read: &Notebooks,
        text: String,
    ) -> Result<Appended, Refusal> {
        self.failures.roll()?;
        let mut notebooks = self.notebooks.borrow_mut();
        notebooks.retain(|id, _| read.iter().all(|(merged, ..)| merged != id));
        notebooks.insert(player.clone(), text);
        self.failures.roll().map(|()| Appended::Stored)
    }
}

impl KeepsUploads for Memory {
    async fn removed_as_of(&self, id: &TableId) -> Result<Option<u64>, Refusal> {
        let is_removed = self.tables.borrow().get(id).is_some_and(|it| it.log.borrow().is_empty());
        Ok(is_removed.then(|| self.table(id).updated_at()))
    }

    async fn entries_from(&self, id: &TableId, first: Version) -> Result<Vec<Entry>, Refusal> {
        self.failures.roll()?;
        let log = self.tables.borrow()[id].log.borrow().clone();
        Ok(log.into_iter().skip(first.saturating_sub(1) as usize).collect())
    }

    async fn finished_on_devices(
        &self,
        player: &Player,
        most: u32,
    ) -> Result<Vec<(TableId, Mark)>, Refusal> {
        let finished = self.tables(player, TableFilter::Finished { skip: 0, take: most }).await?;
        let marked = |id: TableId| (id.clone(), self.table(&id).summary().mark());
        let mut all: Vec<_> =
            finished.into_iter().filter(TableId::is_on_device).map(marked).collect();
        all.sort_by_key(|(_, mark)| std::cmp::Reverse(mark.at));
        all.truncate(most as usize);
        Ok(all)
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

    async fn append_all(self, entries: Vec<Entry>) -> Result<Appended, Refusal> {
        let Self(held, stored, failures) = self;
        drop(held);
        failures.roll()?;
        for entry in entries {
            Rc::make_mut(&mut stored.table.borrow_mut()).apply(entry.clone()).unwrap();
            stored.log.borrow_mut().push(entry);
        }
        failures.roll().map(|()| Appended::Stored)
    }

    async fn delete(self) -> Result<Appended, Refusal> {
        self.2.roll()?;
        self.1.log.borrow_mut().clear();
        self.2.roll().map(|()| Appended::Stored)
    }
}
