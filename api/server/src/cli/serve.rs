//! `cardwright serve`

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use axum::http::HeaderValue;
use cardwright_app::access::Gate;
use cardwright_app::error::{Error, Result};
use cardwright_app::library::Games;
use ipnet::IpNet;
use tokio::net::TcpListener;
use tokio::runtime::Handle;
use tokio::sync::oneshot;

use super::database::Database;
use super::logging::{self, LogFormat};
use crate::http::{self, Hosts, Server};
use crate::limits::Limits;

const PUBLIC_RATE: u32 = 100;
const SHORTEST_SAFE_TOKEN: usize = 20;
/// Anyone who holds a checkpoint can try secrets on it at leisure.
const SHORTEST_SECRET: usize = 32;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// The address to listen on
    #[arg(long, env = "CARDWRIGHT_LISTEN", default_value = "127.0.0.1:4000", value_name = "HOST:PORT")]
    listen: String,
    /// A token that counts as an admin key. Prefer the variable: other users can see a flag
    #[arg(long, env = "CARDWRIGHT_ADMIN_TOKEN", hide_env_values = true, value_name = "TOKEN")]
    admin_token: Option<String>,
    /// What seals games in progress, in place of the secret in the database. Prefer the variable
    #[arg(long, env = "CARDWRIGHT_CHECKPOINT_SECRET", hide_env_values = true, value_name = "TEXT")]
    checkpoint_secret: Option<String>,
    /// Ask for a key even to read
    #[arg(long, env = "CARDWRIGHT_PRIVATE", value_parser = clap::builder::BoolishValueParser::new())]
    private: bool,
    /// Sites whose pages may call the API, such as https://example.com, or *
    #[arg(long, env = "CARDWRIGHT_CORS_ORIGIN", value_delimiter = ',', value_name = "ORIGIN", value_parser = origin)]
    cors_origin: Vec<HeaderValue>,
    /// Names besides localhost that the server answers to, or *. With none, one that is not on loopback answers to any
    #[arg(long, env = "CARDWRIGHT_ALLOWED_HOST", value_delimiter = ',', value_name = "NAME", value_parser = host)]
    allowed_host: Vec<String>,
    /// Addresses or networks whose X-Forwarded-For is believed
    #[arg(long, env = "CARDWRIGHT_TRUSTED_PROXY", value_delimiter = ',', value_name = "CIDR", value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// How long to go on serving, while not ready, after a signal to stop
    #[arg(long, env = "CARDWRIGHT_DRAIN_SECONDS", default_value_t = 0, value_name = "N")]
    drain_seconds: u16,
    /// What to log: a level, or a `tracing` filter
    #[arg(long, env = "CARDWRIGHT_LOG", default_value = "warn,cardwright=info", value_name = "FILTER")]
    log: String,
    /// How to write each line of the log
    #[arg(long, env = "CARDWRIGHT_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    log_format: LogFormat,
    #[command(flatten)]
    limits: Limits,
}

fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let text = text.trim().trim_end_matches('/').to_lowercase();
    let is_origin = text == "*" || text.split_once("://").is_some_and(|(_, host)| !host.contains(['/', '*']));
    text.parse().ok().filter(|_| is_origin).ok_or("an origin is a scheme and a host, such as https://example.com")
}

fn host(text: &str) -> Result<String, &'static str> {
    let name = Hosts::name_in(text).filter(|name| name == "*" || !name.contains('*'));
    name.ok_or("give a name with no scheme or path, such as cards.example.com")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let address = |_| text.trim().parse::<std::net::IpAddr>().map(IpNet::from);
    text.trim().parse().or_else(address).map_err(|_| "give an address, or a network such as 10.0.0.0/8")
}

pub async fn run(mut args: Args) -> Result<ExitCode> {
    logging::start_for_server(&args.log, args.log_format)?;
    if args.checkpoint_secret.as_ref().is_some_and(|secret| secret.chars().count() < SHORTEST_SECRET) {
        return Err(Error::invalid(format!("--checkpoint-secret must have at least {SHORTEST_SECRET} characters")));
    }
    let cannot_listen = |cause| Error::invalid(format!("cannot listen on {}: {cause}", args.listen));
    let listener = TcpListener::bind(&args.listen).await.map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    args.limits.max_rate.get_or_insert(if address.ip().is_loopback() { 0 } else { PUBLIC_RATE });
    if args.admin_token.as_ref().is_some_and(|token| (1..SHORTEST_SAFE_TOKEN).contains(&token.len())) {
        tracing::warn!("the admin token is short enough to guess");
    }

    let library = Arc::new(args.database.open(Games::All).await?);
    if let Some(secret) = args.checkpoint_secret {
        library.seal_with(secret);
    }
    library.start_serving().await?;
    let (stop_following, stopped) = oneshot::channel::<()>();
    let followed = library.clone();
    tokio::task::spawn_blocking(move || {
        Handle::current().block_on(async {
            tokio::select! {
                () = followed.follow() => {}
                _ = stopped => {}
            }
        });
    });

    let gate = Gate::new(args.admin_token.as_deref(), args.private);
    let hosts = Hosts::new(args.allowed_host, &args.listen, address.ip().is_loopback());
    let server = Arc::new(Server::new(library.clone(), gate, args.limits, args.trusted_proxy, hosts));
    let (router, stop) = (http::router(&server, &args.cors_origin), stop_signal()?);
    tracing::info!(revision = library.snapshot().revision(), "listening on http://{address}");
    http::serve(&server, listener, router, stop, Duration::from_secs(args.drain_seconds.into())).await;
    drop(stop_following);
    let _ = tokio::time::timeout(Duration::from_secs(5), library.store().close()).await;
    tracing::info!("stopped");
    Ok(ExitCode::SUCCESS)
}

/// Listens from the moment that it is called, not from the first poll.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let listen = |kind| signal(kind).map_err(|cause| Error::invalid(format!("cannot listen for signals: {cause}")));
    let (mut terminate, mut interrupt) = (listen(SignalKind::terminate())?, listen(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
