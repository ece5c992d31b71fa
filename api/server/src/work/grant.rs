//! The place and the memory that a job holds, and how it gets more.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use cardwright_app::error::Result;
use futures_util::FutureExt;
use tokio::sync::OwnedSemaphorePermit;

use super::lanes::{BLOCK, Lane, Lanes, Need, Place, overloaded};
use crate::client::Client;
use crate::limits::Limits;

/// A waiting job looks this often whether its turn has come, or it has been stopped.
const PAUSE: Duration = Duration::from_millis(5);

/// Whose work it is.
#[derive(Clone)]
pub struct Owner {
    pub client: Client,
    /// An editor may write, and may use the memory that a file to be stored needs.
    pub is_editor: bool,
}

pub struct Grant {
    lanes: Arc<Lanes>,
    owner: Owner,
    /// `None` while its place is in the waiting room.
    lane: Option<Lane>,
    _place: Place,
    memory: OwnedSemaphorePermit,
}

impl Grant {
    /// `None` if the owner has too many requests waiting.
    pub async fn wait(lanes: &Arc<Lanes>, owner: Owner, lane: Lane) -> Option<Self> {
        let lane = permitted(lane, &owner);
        let _place = lanes.queue(lane).enter(&owner.client).await?;
        let memory = lanes.memory.clone().try_acquire_many_owned(0).ok()?;
        Some(Self { lanes: lanes.clone(), owner, lane: Some(lane), _place, memory })
    }

    /// It waits for as long as `patience` gives no error.
    pub fn grow(&mut self, need: Need, limits: &Limits, patience: impl Fn() -> Result<()>) -> Result<()> {
        let blocks = if self.owner.is_editor { 0 } else { need.bytes.saturating_sub(1) / BLOCK };
        if blocks > self.lanes.blocks {
            return Err(limits.out_of_memory());
        }
        self.move_to(permitted(need.lane, &self.owner), &patience)?;
        let Ok(lacking @ 1..) = u32::try_from(blocks.saturating_sub(self.memory.num_permits())) else { return Ok(()) };
        let lanes = self.lanes.clone();
        let take = || lanes.memory.clone().try_acquire_many_owned(lacking).ok();
        let more = match take() {
            Some(more) => more,
            None => {
                // Two jobs that each held memory and waited for the other's would wait for ever.
                let alone = (self.memory.num_permits() > 0).then(|| lanes.waiting_holder.try_acquire());
                let _alone = alone.transpose().map_err(|_| overloaded())?;
                let lane = self.lane.unwrap_or_default().max(Lane::Long);
                self.step_aside()?;
                let more = wait_for(take, &patience)?;
                self.move_to(lane, &patience)?;
                more
            }
        };
        self.memory.merge(more);
        Ok(())
    }

    /// So that, while it waits, it keeps nothing out of its lane.
    fn step_aside(&mut self) -> Result<()> {
        if self.lane.take().is_some() {
            self._place = self.lanes.waiting_room.try_enter(&self.owner.client).ok_or_else(overloaded)?;
        }
        Ok(())
    }

    fn move_to(&mut self, lane: Lane, patience: impl Fn() -> Result<()>) -> Result<()> {
        if Some(lane) <= self.lane {
            return Ok(());
        }
        let (lanes, client) = (self.lanes.clone(), self.owner.client.clone());
        // This thread is inside a task that never yields, and tokio would in the end refuse to go on with it.
        let mut entering = pin!(tokio::task::unconstrained(lanes.queue(lane).enter(&client)));
        let mut try_enter = || entering.as_mut().now_or_never();
        let entered = match try_enter() {
            Some(entered) => entered,
            None => {
                self.step_aside()?;
                wait_for(try_enter, patience)?
            }
        };
        (self._place, self.lane) = (entered.ok_or_else(overloaded)?, Some(lane));
        Ok(())
    }
}

fn wait_for<T>(mut attempt: impl FnMut() -> Option<T>, patience: impl Fn() -> Result<()>) -> Result<T> {
    loop {
        patience()?;
        match attempt() {
            Some(gained) => return Ok(gained),
            None => std::thread::sleep(PAUSE),
        }
    }
}

/// Anyone else's write is about to be refused.
fn permitted(lane: Lane, owner: &Owner) -> Lane {
    if lane == Lane::Write && !owner.is_editor { Lane::Quick } else { lane }
}
