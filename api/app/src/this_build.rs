//! Telling this build of the program from every other.

use std::sync::LazyLock;
use std::time::SystemTime;

use crate::access::hash;

/// Any change to the program may change what a card compiles to, so a version number would not do.
pub(crate) static THIS_BUILD: LazyLock<String> = LazyLock::new(|| {
    let program = std::env::current_exe().and_then(|path| {
        let file = std::fs::metadata(&path)?;
        Ok(format!("{} {} {:?}", path.display(), file.len(), file.modified()?))
    });
    hash(&program.unwrap_or_else(|_| format!("{:?}", SystemTime::now())))
});
