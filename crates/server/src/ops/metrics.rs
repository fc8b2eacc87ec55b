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

pub(crate) const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(crate) static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

type Label<Value = &'static str> = [(&'static str, Value); 1];

pub(crate) struct Metrics {
    connections: Gauge,
    pub peers: Gauge,
    pub request_time: Histogram,
    pub commit_time: Histogram,
    open_tables: Gauge,
    pub waiting_entries: Gauge,
    searches: Family<Label, Gauge>,
    search_time: Family<Label, Histogram, fn() -> Histogram>,
    entries: Family<Label, Counter>,
    pub entries_read: Counter,
    evictions: Family<Label, Counter>,
    notifications: Family<Label, Counter>,
    refusals: Family<Label<String>, Counter>,
    registry: Registry,
}

/// Makes a histogram whose buckets run from a millisecond to half a minute.
fn timer() -> Histogram {
    Histogram::new(exponential_buckets(0.001, 2.0, 16))
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    add_as(registry, name, help, M::default())
}

fn add_as<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("thinnai");
        let to = &mut registry;
        let timers = Family::new_with_constructor(timer as fn() -> Histogram);
        Self {
            connections: add(to, "connections", "WebSockets that are open"),
            peers: add(to, "peers", "Other servers on this database"),
            request_time: add_as(to, "request_seconds", "Time to answer a request", timer()),
            commit_time: add_as(to, "commit_seconds", "Time to db a batch of entries", timer()),
            open_tables: add(to, "open_tables", "Tables in memory"),
            waiting_entries: add(to, "waiting_entries", "Entries yet to be stored"),
            searches: add(to, "searches", "Searches running or waiting"),
            search_time: add_as(to, "search_seconds", "Time to wait for and run a search", timers),
            entries: add(to, "entries", "Entries stored, or beaten to it"),
            entries_read: add(to, "entries_read", "Entries read to load tables"),
            evictions: add(to, "evictions", "Connections ended to make room"),
            notifications: add(to, "notifications", "Tries at sending a notification"),
            refusals: add(to, "refusals", "Refusals sent"),
            registry,
        }
    }

    pub fn count_entry(&self, stored: bool) {
        self.entries.get_or_create(&[("outcome", if stored { "stored" } else { "raced" })]).inc();
    }

    pub fn count_eviction(&self, cause: &'static str) {
        self.evictions.get_or_create(&[("cause", cause)]).inc();
    }

    pub fn count_notification(&self, outcome: &'static str) {
        self.notifications.get_or_create(&[("outcome", outcome)]).inc();
    }

    pub fn count_refusal(&self, refusal: &Refusal) {
        let fields = serde_json::to_value(refusal).unwrap_or_default();
        let code = fields["code"].as_str().unwrap_or_default().to_owned();
        self.refusals.get_or_create(&[("code", code)]).inc();
    }

    pub fn time_search(&self, queue: &'static str, taken: Duration) {
        self.search_time.get_or_create(&[("queue", queue)]).observe(taken.as_secs_f64());
    }

    /// Returns every metric as text. The arguments are the gauges that are read only when asked
    /// for.
    pub fn report(
        &self,
        connections: usize,
        tables: usize,
        searches: &[(&'static str, usize)],
    ) -> String {
        self.connections.set(connections as i64);
        self.open_tables.set(tables as i64);
        for &(queue, load) in searches {
            self.searches.get_or_create(&[("queue", queue)]).set(load as i64);
        }
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}
