//! A connection's socket, shared between hyper, which reads and writes it, and the watch that is kept on it.

use std::io::{IoSlice, Result};
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::Notify;

/// Between two looks, a connection that moves less than this is idle or stalled.
const TRICKLE: usize = 4 << 10;

#[derive(Clone)]
pub struct Link {
    pub peer: SocketAddr,
    /// Closes the connection.
    pub close: Arc<Notify>,
    socket: Arc<Mutex<Socket>>,
}

struct Socket {
    stream: TcpStream,
    /// Bytes read and written since the last look.
    moved: usize,
    /// Since when some of a reply has been waiting to be read.
    blocked: Option<Instant>,
    is_at_work: bool,
}

/// Lasts while a request waits for its answer.
pub struct AtWork<'a>(&'a Link);

impl Link {
    pub fn new(stream: TcpStream, peer: SocketAddr) -> Self {
        let socket = Socket { stream, moved: 0, blocked: None, is_at_work: false };
        Self { peer, close: Arc::default(), socket: Arc::new(Mutex::new(socket)) }
    }

    pub fn at_work(&self) -> AtWork<'_> {
        self.socket().is_at_work = true;
        AtWork(self)
    }

    /// Whether its caller has left, has not read a reply within `patience`, or only keeps others from connecting.
    pub fn is_forfeit(&self, patience: Duration, is_crowded: bool) -> bool {
        let mut socket = self.socket();
        let moved = std::mem::take(&mut socket.moved);
        if socket.blocked.is_some_and(|since| since.elapsed() > patience) {
            return true;
        }
        if !socket.is_at_work {
            return is_crowded && moved < TRICKLE;
        }
        drop(socket);
        self.has_hung_up()
    }

    /// hyper notices that only if nothing was sent after the request.
    pub fn has_hung_up(&self) -> bool {
        let readiness = self.socket().stream.ready(Interest::READABLE).now_or_never();
        readiness.is_some_and(|readiness| readiness.map_or(true, |readiness| readiness.is_read_closed()))
    }

    fn socket(&self) -> MutexGuard<'_, Socket> {
        self.socket.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for AtWork<'_> {
    fn drop(&mut self) {
        self.0.socket().is_at_work = false;
    }
}

impl AsyncRead for Link {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<Result<()>> {
        let (mut socket, before) = (self.socket(), buffer.filled().len());
        let outcome = Pin::new(&mut socket.stream).poll_read(context, buffer);
        socket.moved += buffer.filled().len() - before;
        outcome
    }
}

impl AsyncWrite for Link {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<Result<usize>> {
        let mut socket = self.socket();
        let outcome = Pin::new(&mut socket.stream).poll_write_vectored(context, parts);
        match outcome {
            Poll::Ready(Ok(written)) => socket.moved += written,
            _ => socket.blocked = socket.blocked.or_else(|| Some(Instant::now())),
        }
        outcome
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    /// hyper flushes once it has nothing left to write.
    fn poll_flush(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Result<()>> {
        let mut socket = self.socket();
        socket.blocked = None;
        Pin::new(&mut socket.stream).poll_flush(context)
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Result<()>> {
        Pin::new(&mut self.socket().stream).poll_shutdown(context)
    }
}
