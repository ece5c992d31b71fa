//! Every failure that a caller can see, each with a code that never changes its meaning.

use std::fmt;

use cardwright_lang::Finding;
use cardwright_search::QueryError;
use cardwright_store as store;
use serde::Serialize;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Code {
    /// The request itself is malformed.
    BadRequest,
    /// An argument, query, scenario or card is wrong.
    InvalidInput,
    NotFound,
    Unauthenticated,
    Forbidden,
    /// The key is taken, or the revision is not the one expected.
    Conflict,
    LimitExceeded,
    RateLimited,
    Overloaded,
    Timeout,
    /// This server has not yet seen the revision that the request asks for.
    RevisionNotReached,
    DatabaseUnavailable,
    StorageFailed,
    Internal,
}

#[derive(Clone, Debug)]
pub struct Error {
    pub code: Code,
    pub message: String,
    /// The places concerned, where there are any.
    pub findings: Vec<Finding>,
}

impl Error {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), findings: Vec::new() }
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(Code::InvalidInput, message)
    }

    pub fn limit(message: impl Into<String>) -> Self {
        Self::new(Code::LimitExceeded, message)
    }

    /// An error that reads as the first error among `findings`.
    pub fn of_findings(code: Code, findings: Vec<Finding>) -> Self {
        let mut errors = findings.iter().filter(|finding| finding.is_error());
        let first = errors.next().or(findings.first()).map(Finding::to_string).unwrap_or_default();
        let message = match errors.count() {
            0 => first,
            more => format!("{first} (and {more} more)"),
        };
        Self { code, message, findings }
    }

    /// `name` is not a known `what`; suggests the nearest of `known`.
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::of_findings(Code::NotFound, vec![Finding::unknown("unknown-name", what, name, known)])
    }

    /// A file that could not be read or written.
    pub fn of_file(path: &std::path::Path, cause: impl fmt::Display) -> Self {
        Self::invalid(format!("{}: {cause}", path.display()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl From<Box<Finding>> for Error {
    fn from(finding: Box<Finding>) -> Self {
        Self::of_findings(Code::InvalidInput, vec![*finding])
    }
}

impl From<QueryError> for Error {
    fn from(error: QueryError) -> Self {
        let code = match error.code {
            "too-large" => Code::LimitExceeded,
            "internal" => Code::Internal,
            _ => Code::InvalidInput,
        };
        let column = u32::try_from(error.span.start + 1).ok().filter(|_| !error.span.is_empty());
        let message = error.to_string();
        let finding = Finding { column, suggestion: error.suggestion, ..Finding::error(error.code, error.message) };
        Self { code, message, findings: vec![finding] }
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        let code = match error {
            store::Error::Url | store::Error::Backup(_) => Code::InvalidInput,
            store::Error::Unavailable(_) | store::Error::Busy => Code::DatabaseUnavailable,
            store::Error::Disk(_) | store::Error::Newer(_) | store::Error::Damaged(_) | store::Error::Other(_) => {
                Code::StorageFailed
            }
        };
        Self::new(code, error.to_string())
    }
}
