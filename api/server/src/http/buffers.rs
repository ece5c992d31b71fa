//! Memory for large bodies on their way in or out. When it runs short, the transfer that has had the longest loses its
//! part, among those of the client that holds the most. So nobody can keep others out by stalling.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::client::Client;

/// Bodies up to this size are bounded by the number of connections alone.
pub const SMALL_BODY: usize = 64 << 10;

/// Callers with a key have as much again to themselves.
pub struct Buffers {
    anonymous: Arc<Pool>,
    keyed: Arc<Pool>,
}

struct Pool {
    size: usize,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    /// Oldest first.
    holders: BTreeMap<u64, Holder>,
    opened: u64,
}

struct Holder {
    client: Client,
    bytes: usize,
    /// Told to give up. `None` once the transfer is over.
    evict: Option<Arc<Notify>>,
}

/// One body's part of the memory.
pub struct Lease {
    pool: Arc<Pool>,
    id: u64,
}

impl Buffers {
    pub fn new(size: usize) -> Self {
        let pool = || Arc::new(Pool { size, ledger: Mutex::default() });
        Self { anonymous: pool(), keyed: pool() }
    }

    pub fn lease(&self, client: &Client, evict: Arc<Notify>) -> Lease {
        let pool = if matches!(client, Client::Key(_)) { &self.keyed } else { &self.anonymous };
        let mut ledger = pool.ledger();
        ledger.opened += 1;
        let id = ledger.opened;
        ledger.holders.insert(id, Holder { client: client.clone(), bytes: 0, evict: Some(evict) });
        Lease { pool: pool.clone(), id }
    }
}

impl Pool {
    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lease {
    /// False if no room can be made. One client may hold three quarters of it all.
    pub fn grow_to(&self, bytes: usize) -> bool {
        let holders = &mut self.pool.ledger().holders;
        let Some(own) = holders.get_mut(&self.id) else { return false };
        own.bytes = bytes;
        let client = own.client.clone();
        loop {
            let mut held = HashMap::<&Client, usize>::new();
            for holder in holders.values() {
                *held.entry(&holder.client).or_default() += holder.bytes;
            }
            let is_greedy = held[&client] > self.pool.size / 4 * 3;
            if !is_greedy && held.values().sum::<usize>() <= self.pool.size {
                return true;
            }
            let others = holders.iter().rev().filter(|&(&id, holder)| id != self.id && holder.evict.is_some());
            let victims = others.filter(|(_, holder)| holder.client == client || !is_greedy);
            let Some((&victim, _)) = victims.max_by_key(|(_, holder)| held[&holder.client]) else { return false };
            if let Some(evict) = holders.remove(&victim).and_then(|victim| victim.evict) {
                evict.notify_one();
            }
        }
    }

    /// The body has arrived, and keeps its part until it is dropped. False if it lost that just before.
    pub fn keep(&self) -> bool {
        self.pool.ledger().holders.get_mut(&self.id).map(|own| own.evict = None).is_some()
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.pool.ledger().holders.remove(&self.id);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn the_oldest_transfer_of_the_greediest_client_makes_room() {
        let buffers = Buffers::new(100);
        let take = |host: u8, bytes| {
            let evicted = Arc::new(Notify::new());
            let lease = buffers.lease(&Client::Address([192, 0, 2, host].into()), evicted.clone());
            lease.grow_to(bytes).then_some((lease, evicted))
        };
        let held = [take(1, 20), take(2, 25), take(2, 25), take(2, 25), take(3, 25)].map(Option::unwrap);
        let evicted = held.each_ref().map(|(_, evicted)| evicted.notified().now_or_never().is_some());
        assert_eq!(evicted, [false, true, false, false, false]);
        assert_eq!(held.each_ref().map(|(lease, _)| lease.keep()), [true, false, true, true, true]);
        assert!(take(4, 25).is_none());
        assert!(buffers.lease(&Client::Key("ann".into()), Arc::default()).grow_to(75));
    }
}
