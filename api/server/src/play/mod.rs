//! What the API and the command line share when they put questions to the engine.

mod checkpoint;
mod lookup;
mod series;

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use cardwright_engine::{Finding, Options, Scenario, TraceLevel};
pub use checkpoint::Checkpoint;
pub use lookup::{Rule, RuleKind, look_up};
pub use series::{CardFigures, Ending, Figures, Series, Share};

use crate::error::Result;

/// How a run is shown.
#[derive(clap::Args, Default)]
pub struct Lens {
    /// Also show the steps that changed nothing, such as a trigger held back
    #[arg(long)]
    pub detail: bool,
    /// Hide what this player may not see
    #[arg(long, value_name = "PLAYER")]
    pub viewer: Option<String>,
    /// Stop once this trace entry has happened
    #[arg(long, value_name = "ENTRY")]
    pub stop_after: Option<usize>,
}

impl Lens {
    pub fn apply(&self, scenario: &Scenario, mut options: Options) -> Result<Options> {
        let ids = || scenario.state.players.iter().map(|player| player.id.as_str());
        let seat = |viewer: &String| {
            ids()
                .position(|id| id == viewer)
                .ok_or_else(|| Box::new(Finding::unknown("unknown-name", "player", viewer, ids())))
        };
        (options.viewer, options.stop_after) = (self.viewer.as_ref().map(seat).transpose()?, self.stop_after);
        if self.detail {
            options.trace = TraceLevel::Detailed;
        }
        Ok(options)
    }
}

/// Does `count` jobs on every core, this thread included, and gives their results in order.
pub fn on_all_cores<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    const STACK_BYTES: usize = 16 << 20;
    let next = AtomicUsize::new(0);
    let work = || {
        let indexes =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&index| index < count);
        indexes.map(|index| (index, job(index))).collect::<Vec<_>>()
    };
    let helpers = thread::available_parallelism().map_or(1, NonZero::get).min(count).saturating_sub(1);
    let mut done = thread::scope(|scope| {
        let spawned: Vec<_> = (0..helpers)
            .filter_map(|_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok())
            .collect();
        let mut done = work();
        done.extend(
            spawned
                .into_iter()
                .flat_map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
        );
        done
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}
