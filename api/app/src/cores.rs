//! Spreading work over the cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use cardwright_interrupt as interrupt;

/// Does `count` jobs on every core, this thread included, and gives their results in order. Whatever stops this
/// thread stops its helpers too.
pub fn on_all_cores<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    const STACK_BYTES: usize = 16 << 20;
    let (next, check) = (AtomicUsize::new(0), interrupt::current());
    let job = |index| {
        let result = job(index);
        interrupt::point();
        result
    };
    let work = || {
        let indexes =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&index| index < count);
        interrupt::supervised(check.clone(), || indexes.map(|index| (index, job(index))).collect::<Vec<_>>())
    };
    if count < 2 {
        return (0..count).map(job).collect();
    }
    let helpers = thread::available_parallelism().map_or(1, NonZero::get).min(count) - 1;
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
