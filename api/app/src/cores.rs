//! Spreading work over the cores.

use std::num::NonZero;

use cardwright_interrupt as interrupt;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

const STACK_BYTES: usize = 16 << 20;

/// Does `count` jobs on every core, and gives their results in order. Whatever stops this thread stops them too.
pub fn on_all_cores<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    if count < 2 {
        return (0..count).map(job).collect();
    }
    let check = interrupt::current();
    let supervised = |index| {
        interrupt::supervised(check.clone(), || {
            let result = job(index);
            interrupt::point();
            result
        })
    };
    // A pool of its own, so that one request's long jobs hold up no other's.
    let threads = std::thread::available_parallelism().map_or(1, NonZero::get).min(count);
    let pool =
        ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build().expect("threads can be started");
    pool.install(|| (0..count).into_par_iter().with_max_len(1).map(supervised).collect())
}
