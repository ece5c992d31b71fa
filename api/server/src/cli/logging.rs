//! The log, on standard error. An event may quote a user's text, so it is made inert like any other output.

use std::io::{Write, stderr};

use cardwright_app::error::{Error, Result};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::field::MakeExt;
use tracing_subscriber::fmt::FormatFields;
use tracing_subscriber::fmt::format::debug_fn;

use super::inert::inert_within;
use super::output;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

pub fn start_for_server(filter: &str, format: LogFormat) -> Result<()> {
    let filter = EnvFilter::try_new(filter).map_err(|cause| Error::invalid(format!("--log: {cause}")))?;
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(stderr).with_target(false);
    match format {
        LogFormat::Text => log.fmt_fields(inert_fields()).with_ansi(output::takes_colour(stderr())).init(),
        LogFormat::Json => log.json().flatten_event(true).with_span_list(false).with_writer(|| JsonLines).init(),
    }
    Ok(())
}

/// Warnings and errors alone.
pub fn start_for_command() {
    let log = tracing_subscriber::fmt().with_writer(stderr).with_ansi(false).without_time().with_target(false);
    log.fmt_fields(inert_fields()).with_env_filter("cardwright=warn").init();
}

fn inert_fields() -> impl for<'a> FormatFields<'a> {
    let field = debug_fn(|out, field, value| {
        let value = inert_within(&format!("{value:?}"));
        if field.name() == "message" { out.write_str(&value) } else { write!(out, "{field}={value}") }
    });
    field.delimited(" ")
}

/// Each write is one whole event.
struct JsonLines;

impl Write for JsonLines {
    fn write(&mut self, event: &[u8]) -> std::io::Result<usize> {
        output::note(String::from_utf8_lossy(event).trim_end());
        Ok(event.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
