//! Stored times, for people.

use chrono::{DateTime, SecondsFormat};

/// Milliseconds since 1970, in RFC 3339.
pub fn timestamp(milliseconds: i64) -> String {
    DateTime::from_timestamp_millis(milliseconds).unwrap_or_default().to_rfc3339_opts(SecondsFormat::Millis, true)
}
