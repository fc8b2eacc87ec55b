use thinnai_service::Device;

use super::*;

fn requester(address: u8) -> Option<Requester> {
    Some(Requester { address: [192, 0, 2, address].into(), device: Device::holding(b"") })
}

/// Starts a search that goes on until it is stopped, on the one thread of its queue.
async fn start_endless(
    pool: &SearchPool,
    priority: Priority,
) -> task::JoinHandle<Result<(), Refusal>> {
    let (begin, begun) = oneshot::channel();
    let search =
        tokio::spawn(pool.reserve(priority, requester(1)).unwrap().run(move |limits, rest| {
            begin.send(()).unwrap();
            while !(limits.stop)() {
                rest();
                thread::yield_now();
            }
        }));
    begun.await.unwrap();
    search
}

#[tokio::test]
async fn a_search_that_never_ends_lets_others_by_at_its_rests() {
    let pool = SearchPool::on(1, 4);
    let endless = start_endless(&pool, Priority::Patient).await;
    assert_eq!(pool.reserve(Priority::Patient, requester(1)).unwrap().run(|_, _| 7).await, Ok(7));
    assert!(!endless.is_finished());
}

#[test]
fn one_address_cannot_take_all_of_a_queue() {
    for priority in [Priority::Prompt, Priority::Patient] {
        let pool = SearchPool::on(1, 4);
        let places = [1, 1, 1, 2, 3, 4].map(|address| pool.reserve(priority, requester(address)));
        assert_eq!(places.each_ref().map(Result::is_ok), [true, true, false, true, true, false]);
        drop(places);
        assert!(pool.reserve(priority, requester(1)).is_ok());
    }
}

#[test]
fn a_crowd_of_searches_shares_one_deadline_and_a_lone_search_is_not_hurried() {
    assert_eq!(share(DEADLINE, 2, 2), None);
    let mut left = DEADLINE;
    for load in (2..=200).rev() {
        let taken = share(left, load, 1).unwrap();
        assert_eq!(taken, DEADLINE / 200);
        left -= taken;
    }
}
