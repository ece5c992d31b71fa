//! Points at which long work can be stopped, with no parameter or error type for it in the code between.
//!
//! A loop whose time or memory grows with its input calls [`point`] in each round. That does nothing unless the thread
//! is [`supervised`], and then it runs the supervisor's check, which stops the work by unwinding.

use std::cell::RefCell;
use std::sync::Arc;

/// Returns if the work may go on, and otherwise unwinds.
pub type Check = Arc<dyn Fn() + Send + Sync>;

thread_local! {
    static CHECK: RefCell<Option<Check>> = const { RefCell::new(None) };
}

/// Lets the thread's supervisor stop the work here. Under one, it costs about as much as reading a clock.
pub fn point() {
    CHECK.with_borrow(|check| {
        if let Some(check) = check {
            check();
        }
    });
}

/// This thread's check, to hand to the threads that help it.
pub fn current() -> Option<Check> {
    CHECK.with_borrow(Clone::clone)
}

/// Does `work`, with `check` run at each of its points.
pub fn supervised<T>(check: Option<Check>, work: impl FnOnce() -> T) -> T {
    struct Restore(Option<Check>);
    impl Drop for Restore {
        fn drop(&mut self) {
            CHECK.set(self.0.take());
        }
    }
    let _restore = Restore(CHECK.replace(check));
    work()
}

/// Does `work` to its end. Filling a shared `LazyLock` needs this, since unwinding would poison it for everyone.
pub fn shielded<T>(work: impl FnOnce() -> T) -> T {
    supervised(None, work)
}

#[cfg(test)]
mod tests {
    use std::panic::{catch_unwind, resume_unwind};

    use super::*;

    #[test]
    fn only_supervised_work_outside_a_shield_is_stopped() {
        let is_stopped =
            |work: fn()| catch_unwind(|| supervised(Some(Arc::new(|| resume_unwind(Box::new(())))), work)).is_err();
        assert!(is_stopped(point));
        assert!(!is_stopped(|| shielded(point)));
        assert!(is_stopped(|| shielded(|| point as fn())()));
        assert!(current().is_none());
    }
}
