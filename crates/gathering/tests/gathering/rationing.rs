//! Nobody but an organiser can fill a gathering's log, and a full one can still be looked after.

use serde_json::json;
use thinnai_gathering::{Entry, Gathering};
use thinnai_table::Refusal;

use crate::support::{Class, TEACHER, plain};

impl Class {
    /// Adds the last `period` entries again and again.
    fn repeat(&mut self, period: usize, times: usize) {
        let entries: Vec<Entry> = self.log[self.log.len() - period..].to_vec();
        let (id, all) = (self.gathering.id().clone(), entries.iter().cycle().take(period * times));
        let after = |it, entry: &Entry| Gathering::after(&id, Some(it), entry.clone()).unwrap();
        self.gathering = all.fold(self.gathering.clone(), after);
    }
}

#[test]
fn one_device_can_come_and_go_only_so_often_and_the_wait_is_enough() {
    let mut class = Class::with(1, 0);
    for _ in 1..30 {
        class.send(1, plain("leave")).unwrap();
        class.join(1, "Again").unwrap();
    }
    class.send(1, plain("leave")).unwrap();
    let Err(Refusal::TooFast { seconds }) = class.join(1, "Again") else { panic!() };
    class.join(2, "Another").unwrap();
    class.now += 1000 * u64::from(seconds);
    class.join(1, "Again").unwrap();
}

#[test]
fn a_link_wears_out_long_before_the_log_is_full_and_can_be_changed() {
    let mut class = Class::with(1, 0);
    class.send(1, plain("leave")).unwrap();
    class.repeat(2, 4999);
    assert_eq!(class.join(2, "Another"), Err(Refusal::LinkWornOut));
    class.send(TEACHER, plain("change-link")).unwrap();
    class.join(2, "Another").unwrap();
}

#[test]
fn a_full_gathering_can_still_close_its_door_change_its_link_and_appoint() {
    let mut class = Class::with(1, 0);
    class.send(TEACHER, plain("change-link")).unwrap();
    class.repeat(1, 50_000);
    assert_eq!(class.join(2, "Another"), Err(Refusal::GatheringTooOld));
    let appoint = json!({"type": "appoint", "member": 1, "organiser": true});
    for command in [json!({"type": "door", "open": false}), plain("change-link"), appoint] {
        class.send(TEACHER, command).unwrap();
    }
}
