//! Places to work in and memory to work with, given out in turn.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use cardwright_app::error::{Code, Error};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::client::Client;
use crate::limits::Limits;

/// Memory is given out in blocks of this size, and each job has its first for nothing.
pub const BLOCK: usize = 16 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    /// Nothing stays here for long, so nothing waits for long.
    #[default]
    Quick,
    Long,
    Write,
}

/// What a job is known to need.
#[derive(Clone, Copy, Debug, Default)]
pub struct Need {
    pub lane: Lane,
    pub bytes: usize,
}

pub struct Lanes {
    queues: [Queue; 3],
    /// For jobs that have begun, and wait for another lane or for memory.
    pub waiting_room: Queue,
    /// One permit, for the job that waits for memory while it holds some.
    pub waiting_holder: Semaphore,
    /// One permit for each block.
    pub memory: Arc<Semaphore>,
    pub blocks: usize,
}

/// One client has at most half of the places, and no more than that waiting among the others.
pub struct Queue {
    places: Arc<Semaphore>,
    size: usize,
    most_waiting: usize,
    clients: Mutex<HashMap<Client, Weak<Semaphore>>>,
}

pub struct Place {
    _of_share: OwnedSemaphorePermit,
    _of_all: OwnedSemaphorePermit,
}

impl Lanes {
    pub fn new(limits: &Limits) -> Self {
        let queue = |part: usize| Queue::new((limits.max_concurrent / part).max(1), limits.max_concurrent);
        let blocks = limits.max_memory_bytes / BLOCK;
        Self {
            queues: [queue(8), queue(16), queue(2)],
            waiting_room: queue(4),
            waiting_holder: Semaphore::new(1),
            memory: Arc::new(Semaphore::new(blocks)),
            blocks,
        }
    }

    pub fn queue(&self, lane: Lane) -> &Queue {
        &self.queues[lane as usize]
    }
}

impl Queue {
    fn new(places: usize, most_waiting: usize) -> Self {
        Self { places: Arc::new(Semaphore::new(places)), size: places, most_waiting, clients: Mutex::default() }
    }

    pub fn taken(&self) -> usize {
        self.size - self.places.available_permits()
    }

    fn share(&self) -> usize {
        self.size.div_ceil(2)
    }

    pub fn try_enter(&self, client: &Client) -> Option<Place> {
        let _of_share = self.share_of(client).try_acquire_owned().ok()?;
        Some(Place { _of_share, _of_all: self.places.clone().try_acquire_owned().ok()? })
    }

    /// `None` if the client has too many requests waiting.
    pub async fn enter(&self, client: &Client) -> Option<Place> {
        // Each of its requests holds one reference, whether it has a place or waits for one.
        let share =
            Some(self.share_of(client)).filter(|own| Arc::strong_count(own) <= self.share() + self.most_waiting)?;
        let _of_share = share.acquire_owned().await.ok()?;
        Some(Place { _of_share, _of_all: self.places.clone().acquire_owned().await.ok()? })
    }

    fn share_of(&self, client: &Client) -> Arc<Semaphore> {
        let mut clients = self.clients.lock().unwrap_or_else(PoisonError::into_inner);
        clients.get(client).and_then(Weak::upgrade).unwrap_or_else(|| {
            let share = Arc::new(Semaphore::new(self.share()));
            clients.retain(|_, share| share.strong_count() > 0);
            clients.insert(client.clone(), Arc::downgrade(&share));
            share
        })
    }
}

pub fn overloaded() -> Error {
    Error::new(Code::Overloaded, "the server is at its limit of work; try again in a moment")
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_client_has_half_of_the_places_and_cannot_queue_ahead_of_another() {
        let (queue, [ann, bo, cy]) = (Queue::new(2, 1), ["ann", "bo", "cy"].map(|name| Client::Key(name.into())));
        let (first, _second) = (queue.try_enter(&ann).unwrap(), queue.try_enter(&bo).unwrap());
        let (mut again, mut other) = (Box::pin(queue.enter(&ann)), Box::pin(queue.enter(&cy)));
        assert!(again.as_mut().now_or_never().is_none() && other.as_mut().now_or_never().is_none());
        assert!(queue.enter(&ann).now_or_never().is_some_and(|refused| refused.is_none()));
        drop(first);
        assert!(again.as_mut().now_or_never().is_none());
        assert!(other.now_or_never().flatten().is_some());
    }
}
