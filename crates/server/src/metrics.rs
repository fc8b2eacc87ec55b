//! Figures for Prometheus. `docs/operating.md` lists them.

use std::{sync::LazyLock, time::Duration};

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Metric, Registry},
};
use thinnai_service::Refusal;

use crate::rooms::Rooms;

pub(crate) const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(crate) static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

type Label<Value = &'static str> = [(&'static str, Value); 1];

pub(crate) struct Metrics {
    pub connections: Gauge,
    pub peers: Gauge,
    pub request_seconds: Histogram,
    pub commit_seconds: Histogram,
    open_tables: Gauge,
    pub waiting_entries: Gauge,
    searches: Family<Label, Gauge>,
    search_seconds: Family<Label, Histogram, fn() -> Histogram>,
    entries: Family<Label, Counter>,
    pub entries_read: Counter,
    evictions: Family<Label, Counter>,
    refusals: Family<Label<String>, Counter>,
    registry: Registry,
}

/// From a millisecond to half a minute.
fn seconds() -> Histogram {
    Histogram::new(exponential_buckets(0.001, 2.0, 16))
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, metric: M, help: &str) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("thinnai");
        let to = &mut registry;
        let by_queue = Family::new_with_constructor(seconds as fn() -> Histogram);
        Self {
            connections: add(to, "connections", Gauge::default(), "WebSockets that are open"),
            peers: add(to, "peers", Gauge::default(), "Other servers on this database"),
            request_seconds: add(to, "request_seconds", seconds(), "Time to answer a request"),
            commit_seconds: add(
                to,
                "commit_seconds",
                seconds(),
                "Time to store a batch of entries",
            ),
            open_tables: add(to, "open_tables", Gauge::default(), "Tables in memory"),
            waiting_entries: add(
                to,
                "waiting_entries",
                Gauge::default(),
                "Entries yet to be stored",
            ),
            searches: add(to, "searches", Family::default(), "Searches running or waiting"),
            search_seconds: add(
                to,
                "search_seconds",
                by_queue,
                "Time to wait for and run a search",
            ),
            entries: add(to, "entries", Family::default(), "Entries stored, or beaten to it"),
            entries_read: add(
                to,
                "entries_read",
                Counter::default(),
                "Entries read to load tables",
            ),
            evictions: add(to, "evictions", Family::default(), "Connections ended to make room"),
            refusals: add(to, "refusals", Family::default(), "Refusals sent"),
            registry,
        }
    }

    pub fn count_entry(&self, stored: bool) {
        self.entries.get_or_create(&[("outcome", if stored { "stored" } else { "raced" })]).inc();
    }

    pub fn count_eviction(&self, cause: &'static str) {
        self.evictions.get_or_create(&[("cause", cause)]).inc();
    }

    pub fn count_refusal(&self, refusal: &Refusal) {
        let fields = serde_json::to_value(refusal).unwrap_or_default();
        let code = fields["code"].as_str().unwrap_or_default().to_owned();
        self.refusals.get_or_create(&[("code", code)]).inc();
    }

    pub fn time_search(&self, queue: &'static str, taken: Duration) {
        self.search_seconds.get_or_create(&[("queue", queue)]).observe(taken.as_secs_f64());
    }

    pub fn report(&self, rooms: &Rooms) -> String {
        self.open_tables.set(rooms.count() as i64);
        for (queue, load) in rooms.thinkers().loads() {
            self.searches.get_or_create(&[("queue", queue)]).set(load as i64);
        }
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}
