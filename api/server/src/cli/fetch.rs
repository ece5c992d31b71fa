//! `cardwright fetch`
//!
//! Scryfall asks its clients to name themselves, to say what they accept, to take bulk files rather than crawl, and to
//! stop when told to slow down. So this makes one request of the API and one for the file, and repeats neither.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use cardwright_app::access::Caller;
use cardwright_app::error::{Error, Result};
use cardwright_app::library::{Games, Intake, validate};
use cardwright_formats::Format;
use serde::Deserialize;
use ureq::tls::TlsConfig;
use ureq::{Agent, Body};

use super::database::Database;
use super::storing::Storing;
use super::{files, output};

const USER_AGENT: &str = concat!("Cardwright/", env!("CARGO_PKG_VERSION"));
const PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(3600);
/// Several times the largest of Scryfall's files.
const MOST_BYTES: u64 = 8 << 30;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// Take every printing of each card, not just one
    #[arg(long)]
    all_printings: bool,
    /// Take every printing, and the cards' names and texts in every language
    #[arg(long)]
    all_languages: bool,
    /// Warn of a bad row in the file, and take the others
    #[arg(long)]
    skip_bad_rows: bool,
    /// The address of Scryfall's API, or of a mirror
    #[arg(long, env = "CARDWRIGHT_SCRYFALL_API", default_value = "https://api.scryfall.com", value_name = "URL")]
    api: String,
    #[command(flatten)]
    storing: Storing,
}

/// Scryfall's description of one of its bulk files.
#[derive(Deserialize)]
struct BulkData {
    jsonl_download_uri: Option<String>,
    download_uri: Option<String>,
    updated_at: Option<String>,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let kind = match (args.all_languages, args.all_printings) {
        (true, _) => "all_cards",
        (false, true) => "default_cards",
        (false, false) => "oracle_cards",
    };
    let agent = agent(&args.api);
    let listing = format!("{}/bulk-data/{kind}", args.api.trim_end_matches('/'));
    let bulk: BulkData = (get(&agent, &listing)?.read_json())
        .map_err(|cause| failed(&listing, format_args!("its answer does not describe a bulk file ({cause})")))?;
    let address = bulk.jsonl_download_uri.or(bulk.download_uri);
    let address = address.ok_or_else(|| failed(&listing, "its answer names no file to download"))?;
    output::note(format_args!("fetching {address}"));
    let (file, size) = download(&agent, &address)?;

    // Only now, so that a failed download does not even create a database.
    let library = args.database.open(Games::named(Format::Scryfall.default_game())).await?;
    let (base, caller) = (library.snapshot(), Caller::operator());
    let mut intake = Intake::new(&base, &caller);
    (intake.format, intake.skip_bad_rows) = (Some(Format::Scryfall), args.skip_bad_rows);
    let bar = files::progress("reading", size);
    intake.read(Some(address), bar.wrap_read(file), None);
    bar.finish_and_clear();
    let date = bulk.updated_at.and_then(|time| chrono::DateTime::parse_from_rfc3339(&time).ok());
    let date = date.map(|time| format!(" of {}", time.date_naive())).unwrap_or_default();
    let (summary, proposal) = (format!("fetch Scryfall's {kind}{date}"), intake.finish());
    args.storing.store(library, summary, |base| Ok(validate(base, &caller, proposal))).await
}

fn agent(api: &str) -> Agent {
    #[allow(deprecated, reason = "the database driver brings this provider already")]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    Agent::config_builder()
        .user_agent(USER_AGENT)
        .accept("application/json;q=0.9,*/*;q=0.8")
        .https_only(!api.starts_with("http://"))
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).build())
        .timeout_resolve(Some(PATIENCE))
        .timeout_connect(Some(PATIENCE))
        .timeout_recv_response(Some(PATIENCE))
        .timeout_recv_body(Some(LONGEST_DOWNLOAD))
        .build()
        .into()
}

fn get(agent: &Agent, address: &str) -> Result<Body> {
    agent.get(address).call().map(|reply| reply.into_body()).map_err(|cause| match cause {
        ureq::Error::StatusCode(429) => failed(address, "it has had too many requests from here; wait a minute"),
        ureq::Error::StatusCode(status) => failed(address, format_args!("it answered with the status {status}")),
        ureq::Error::BadUri(_) | ureq::Error::Http(_) | ureq::Error::RequireHttpsOnly(_) => failed(address, cause),
        cause => failed(address, format_args!("it cannot be reached ({cause}); check the connection")),
    })
}

/// Gives a file that vanishes when it is closed, and its size.
fn download(agent: &Agent, address: &str) -> Result<(File, u64)> {
    let body = get(agent, address)?;
    let bar = files::progress("fetching", body.content_length().unwrap_or(0));
    let save = |mut body: &mut dyn Read| {
        let mut file = tempfile::tempfile()?;
        let size = io::copy(&mut body, &mut file)?;
        file.rewind().map(|()| (file, size))
    };
    let saved = save(&mut bar.wrap_read(body.into_with_config().limit(MOST_BYTES).reader()));
    bar.finish_and_clear();
    saved.map_err(|cause| failed(address, format_args!("the download stopped ({cause})")))
}

fn failed(address: &str, why: impl Display) -> Error {
    Error::invalid(format!("{address}: {why}. Nothing was changed"))
}
