//! Sharing a few threads fairly: between addresses, and within an address between its devices.

use std::{
    collections::VecDeque,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use thinnai_service::Device;
use tokio::sync::oneshot;

#[derive(Clone)]
pub(crate) struct Asker {
    pub address: IpAddr,
    pub device: Device,
}

#[derive(Clone)]
pub(crate) struct Turns(Arc<Mutex<Queue>>);

struct Queue {
    free: usize,
    waiting: VecDeque<(Option<Asker>, oneshot::Sender<Turn>)>,
}

/// The use of a thread, until dropped.
pub(crate) struct Turn(Turns);

impl Turns {
    pub fn new(threads: usize) -> Self {
        Self(Arc::new(Mutex::new(Queue { free: threads, waiting: VecDeque::new() })))
    }

    /// Joins the queue, until the receiver is dropped. With no asker, it is first come, first served.
    pub fn ask(&self, asker: Option<Asker>) -> oneshot::Receiver<Turn> {
        let (give, turn) = oneshot::channel();
        let mut queue = self.lock();
        if queue.free > 0 {
            queue.free -= 1;
            give.send(Turn(self.clone())).ok();
        } else {
            queue.waiting.push_back((asker, give));
        }
        turn
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        let mut queue = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        queue.waiting.retain(|(_, give)| !give.is_closed());
        queue
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let mut queue = self.0.lock();
        let Some((served, give)) = queue.waiting.pop_front() else { return queue.free += 1 };
        // Whatever else they are waiting for goes behind everyone else's.
        queue.waiting.make_contiguous().sort_by_key(|(asker, _)| {
            let both = asker.as_ref().zip(served.as_ref()).filter(|(a, b)| a.address == b.address);
            both.map(|(a, b)| a.device == b.device)
        });
        // If the asker has just gone, the turn is dropped again, which needs the lock.
        drop(queue);
        give.send(Self(self.0.clone())).ok();
    }
}

#[test]
fn addresses_take_turns_and_so_do_the_devices_at_one() {
    let turns = Turns::new(1);
    let mut turn = turns.ask(None).try_recv().unwrap();
    let ask = |name: &'static str| {
        let address = [192, 0, 2, name.as_bytes()[0]].into();
        (name, turns.ask(Some(Asker { address, device: Device::holding(name.as_bytes()) })))
    };
    let mut waiting = Vec::from(["a1", "a1", "a1", "a2", "a3", "gone", "b1", "b1", "c1"].map(ask));
    waiting.retain(|(name, _)| *name != "gone");
    for expected in ["a1", "b1", "c1", "a2", "b1", "a3", "a1", "a1"] {
        drop(turn);
        let mut given =
            waiting.iter_mut().filter_map(|(name, it)| Some((*name, it.try_recv().ok()?)));
        let name;
        (name, turn) = given.next().unwrap();
        assert!(name == expected && given.next().is_none(), "{name} came before {expected}");
    }
    drop(turn);
    assert!(turns.ask(None).try_recv().is_ok());
}
