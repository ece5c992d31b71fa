//! Telling this build of the program from every other.

use std::sync::LazyLock;
use std::time::SystemTime;

use crate::access::hash;

/// Any change to the program may change what a card compiles to, so a version number would not do. The linker's id is the
/// same in every copy of one build. Where the linker gives none, each copy counts as a build of its own.
pub(crate) static THIS_BUILD: LazyLock<String> = LazyLock::new(|| {
    let program = buildid::build_id().map(|id| format!("{id:?}")).or_else(|| {
        let path = std::env::current_exe().ok()?;
        let file = std::fs::metadata(&path).ok()?;
        Some(format!("{} {} {:?}", path.display(), file.len(), file.modified().ok()?))
    });
    hash(&program.unwrap_or_else(|| format!("{:?}", SystemTime::now())))
});
