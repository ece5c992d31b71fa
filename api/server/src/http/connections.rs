//! Accepting connections, closing those that only hold things up, and draining them when the server is told to stop.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, header};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use super::link::Link;
use super::server::Server;

/// How long a connection may idle, or take over a request's headers. Longer than proxies usually keep theirs.
const IDLE: Duration = Duration::from_secs(75);
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);
/// Each connection's buffer, and so the most that a request's headers may take.
const BUFFER_BYTES: usize = 64 << 10;

/// Serves until `stop`. Then it reports itself unready for `drain`, stops accepting, and finishes what it began.
pub async fn serve(server: &Arc<Server>, listener: TcpListener, router: Router, stop: impl Future, drain: Duration) {
    let open = GracefulShutdown::new();
    let places = Arc::new(Semaphore::new(server.limits.max_connections));
    let accepting = async {
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    server.is_crowded.store(places.available_permits() == 0, Ordering::Relaxed);
                    let place = places.clone().acquire_owned().await;
                    server.is_crowded.store(false, Ordering::Relaxed);
                    let _ = stream.set_nodelay(true);
                    let conversation =
                        converse(server.clone(), Link::new(stream, peer), router.clone(), open.watcher());
                    tokio::spawn(async move {
                        conversation.await;
                        drop(place);
                    });
                }
                Err(error) => {
                    tracing::warn!(%error, "a connection could not be accepted");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
        }
    };
    let draining = async {
        stop.await;
        tracing::info!("draining");
        server.is_draining.store(true, Ordering::Relaxed);
        tokio::time::sleep(drain).await;
    };
    tokio::select! {
        () = accepting => {}
        () = draining => {}
    }
    drop(listener);
    let finished = async {
        open.shutdown().await;
        // A commit goes on after its client has hung up.
        server.workers.finish().await;
    };
    if tokio::time::timeout(server.limits.time(), finished).await.is_err() {
        tracing::warn!("some requests did not finish in time");
    }
}

async fn converse(server: Arc<Server>, link: Link, router: Router, watcher: Watcher) {
    let routes = TowerToHyperService::new(router);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(link.clone());
        let (answer, server) = (routes.call(request), server.clone());
        async move {
            let mut response = answer.await?;
            if server.is_crowded.load(Ordering::Relaxed) {
                response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
            }
            Ok::<_, Infallible>(response)
        }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(BUFFER_BYTES);
    let mut connection = pin!(watcher.watch(http.serve_connection(TokioIo::new(link.clone()), service)));
    let mut looks = interval_at(Instant::now() + BETWEEN_LOOKS, BETWEEN_LOOKS);
    looks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            biased;
            _ = connection.as_mut() => return,
            () = link.close.notified() => return,
            _ = looks.tick() => {
                if link.is_forfeit(server.limits.time(), server.is_crowded.load(Ordering::Relaxed)) {
                    return;
                }
            }
        }
    }
}
