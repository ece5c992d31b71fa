//! Accepting connections, and draining them when the server is told to stop.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};

use super::Server;

/// How long a connection may idle, or take over a request's headers. Longer than proxies usually keep theirs.
const IDLE: Duration = Duration::from_secs(75);

/// Serves until `stop`. Then it reports itself unready for `drain`, stops accepting, and finishes what it began.
pub async fn serve(server: &Server, listener: TcpListener, router: Router, stop: impl Future, drain: Duration) {
    let (closing, is_closing) = watch::channel(());
    let places = Arc::new(Semaphore::new(server.limits.max_connections));
    let accepting = async {
        while let Ok(place) = places.clone().acquire_owned().await {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    let conversation = converse(stream, peer, router.clone(), is_closing.clone());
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
    drop((listener, is_closing));
    closing.send_replace(());
    let finished = async {
        closing.closed().await;
        // Work goes on after its client has hung up.
        let everyone = u32::try_from(server.limits.max_concurrent).unwrap_or(u32::MAX);
        drop(server.workers.acquire_many(everyone).await);
    };
    if tokio::time::timeout(server.limits.time(), finished).await.is_err() {
        tracing::warn!("some requests did not finish in time");
    }
}

async fn converse(stream: TcpStream, peer: SocketAddr, router: Router, mut is_closing: watch::Receiver<()>) {
    let _ = stream.set_nodelay(true);
    let routes = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(peer);
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service));
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = is_closing.changed() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}
