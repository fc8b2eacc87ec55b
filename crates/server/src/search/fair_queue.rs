//! Sharing a few threads fairly: between addresses, and within an address between its devices.

use std::{collections::VecDeque, net::IpAddr, sync::Arc};

use parking_lot::{Mutex, MutexGuard};
use thinnai_service::Device;
use tokio::sync::oneshot;

#[derive(Clone)]
pub(crate) struct Requester {
    pub address: IpAddr,
    pub device: Device,
}

#[derive(Clone)]
pub(crate) struct FairQueue(Arc<Mutex<State>>);

struct State {
    free: usize,
    waiting: VecDeque<(Option<Requester>, oneshot::Sender<ThreadPermit>)>,
}

/// The right to use a thread. Dropping it hands the thread to whoever is next.
pub(crate) struct ThreadPermit(FairQueue);

impl FairQueue {
    pub fn new(threads: usize) -> Self {
        Self(Arc::new(Mutex::new(State { free: threads, waiting: VecDeque::new() })))
    }

    /// Joins the queue. Dropping the receiver leaves it. Work with no requester is served in order.
    pub fn ask(&self, requester: Option<Requester>) -> oneshot::Receiver<ThreadPermit> {
        let (give, permit) = oneshot::channel();
        let mut queue = self.lock();
        if queue.free > 0 {
            queue.free -= 1;
            give.send(ThreadPermit(self.clone())).ok();
        } else {
            queue.waiting.push_back((requester, give));
        }
        permit
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        let mut queue = self.0.lock();
        queue.waiting.retain(|(_, give)| !give.is_closed());
        queue
    }
}

impl Drop for ThreadPermit {
    fn drop(&mut self) {
        let mut queue = self.0.lock();
        let Some((served, give)) = queue.waiting.pop_front() else { return queue.free += 1 };
        // The other requests from the address being served go to the back of the queue, and those
        // from the same device go last of all.
        queue.waiting.make_contiguous().sort_by_key(|(requester, _)| {
            let both =
                requester.as_ref().zip(served.as_ref()).filter(|(a, b)| a.address == b.address);
            both.map(|(a, b)| a.device == b.device)
        });
        // If the requester has just gone, the permit is dropped again, which needs the lock.
        drop(queue);
        give.send(Self(self.0.clone())).ok();
    }
}

#[test]
fn addresses_take_turns_and_so_do_the_devices_at_one() {
    let queue = FairQueue::new(1);
    let mut permit = queue.ask(None).try_recv().unwrap();
    let ask = |name: &'static str| {
        let address = [192, 0, 2, name.as_bytes()[0]].into();
        (name, queue.ask(Some(Requester { address, device: Device::holding(name.as_bytes()) })))
    };
    let mut waiting = Vec::from(["a1", "a1", "a1", "a2", "a3", "gone", "b1", "b1", "c1"].map(ask));
    waiting.retain(|(name, _)| *name != "gone");
    for expected in ["a1", "b1", "c1", "a2", "b1", "a3", "a1", "a1"] {
        drop(permit);
        let mut given =
            waiting.iter_mut().filter_map(|(name, it)| Some((*name, it.try_recv().ok()?)));
        let name;
        (name, permit) = given.next().unwrap();
        assert!(name == expected && given.next().is_none(), "{name} came before {expected}");
    }
    drop(permit);
    assert!(queue.ask(None).try_recv().is_ok());
}
