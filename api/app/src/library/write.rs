//! Who writes, and why.

use std::time::Instant;

use crate::access::Caller;

pub struct Write<'a> {
    pub caller: &'a Caller,
    pub summary: String,
    /// Past this moment the write is given up rather than committed.
    pub deadline: Option<Instant>,
}

impl Write<'_> {
    pub(super) fn author(&self) -> &str {
        self.caller.name.as_deref().unwrap_or_default()
    }
}
