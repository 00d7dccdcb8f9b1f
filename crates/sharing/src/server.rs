//! The server's thread, which accepts connections for as long as the table is shared.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use axum::Router;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;

use crate::address::{USUAL_PORT, is_local};
use crate::shared_table::Shared;
use crate::{limits, routes};

/// How long a stop waits for the guests to be told.
const FAREWELL: Duration = Duration::from_millis(150);
/// The pause after the system has refused to accept, as when it has no file descriptors left.
const RETRY: Duration = Duration::from_millis(100);

/// Why a table cannot be shared.
#[derive(Debug)]
pub enum CannotShare {
    NoNetwork,
    NotLocal(IpAddr),
    /// The machine does not have this address.
    NotOurs(IpAddr),
    PortInUse(u16),
    Other(io::Error),
}

/// A port on a local address, which is open but not yet served.
#[derive(Debug)]
pub struct Listener {
    socket: TcpListener,
    address: SocketAddr,
}

impl Listener {
    pub fn on(address: SocketAddr) -> Result<Self, CannotShare> {
        if !is_local(address.ip()) {
            return Err(CannotShare::NotLocal(address.ip()));
        }
        let socket = TcpListener::bind(address).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => CannotShare::PortInUse(address.port()),
            io::ErrorKind::AddrNotAvailable => CannotShare::NotOurs(address.ip()),
            _ => CannotShare::Other(error),
        })?;
        let address = socket.local_addr().map_err(CannotShare::Other)?;
        Ok(Self { socket, address })
    }

    /// Opens the usual port, or else any free one.
    pub fn on_any_port(ip: IpAddr) -> Result<Self, CannotShare> {
        Self::on((ip, USUAL_PORT).into()).or_else(|_| Self::on((ip, 0).into()))
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves the room on a thread of its own, until the room is closed.
    pub(crate) fn serve(self, shared: Arc<Shared>) -> io::Result<JoinHandle<()>> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(4)
            .build()?;
        self.socket.set_nonblocking(true)?;
        let listener = {
            let _inside = runtime.enter();
            tokio::net::TcpListener::from_std(self.socket)?
        };
        std::thread::Builder::new().name("shared table".into()).spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    () = accept(listener, routes::router(shared.clone())) => {}
                    () = keep_clock(&shared) => {}
                    () = shared.until(|room| room.is_closed) => {}
                }
                let all_have_left = shared.until(|room| room.guests().all(|guest| !guest.is_here));
                tokio::time::timeout(FAREWELL, all_have_left).await.ok();
            });
            runtime.shutdown_background();
        })
    }
}

/// Wakes the window every second while guests are there, so that its clock runs even if it is hidden.
async fn keep_clock(shared: &Shared) {
    loop {
        shared.until(|room| room.guests().any(|guest| guest.is_here)).await;
        tokio::time::sleep(Duration::from_secs(1)).await;
        shared.wake_window();
    }
}

async fn accept(listener: tokio::net::TcpListener, router: Router) {
    // Each connection holds a clone of its address's token, so the clones count the connections.
    let mut tokens: HashMap<IpAddr, Arc<()>> = HashMap::new();
    let count = |token: &Arc<()>| Arc::strong_count(token) - 1;
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(RETRY).await;
            continue;
        };
        tokens.retain(|_, token| count(token) > 0);
        let in_all: usize = tokens.values().map(count).sum();
        let token = tokens.entry(peer.ip()).or_default();
        if is_local(peer.ip()) && in_all < limits::CONNECTIONS && count(token) < limits::CONNECTIONS_PER_ADDRESS {
            tokio::spawn(answer(stream, router.clone(), token.clone()));
        }
    }
}

/// Answers one connection. This is not left to `axum::serve`, which sets no limits on a connection's time.
async fn answer(stream: TcpStream, router: Router, _token: Arc<()>) {
    stream.set_nodelay(true).ok();
    let connection = hyper::server::conn::http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::HEADER_TIME)
        .max_buf_size(limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
        .with_upgrades();
    tokio::time::timeout(limits::CONNECTION_TIME, connection).await.ok();
}
