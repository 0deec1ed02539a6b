//! Accepts connections, and sends each request to the rooms or to the site.

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};
use std::time::Duration;

use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::http::{HeaderMap, Request};
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::{sleep, timeout};

use super::addresses::Addresses;
use super::allowance::Allowance;
use super::connection::{Connection, MeteredStream};
use super::limits::MAX_HEAD;
use super::rooms::{Rooms, Wanted};
use super::site::Site;
use super::{Limits, Options, client};
use crate::net::protocol::MAX_MESSAGE;

/// Room for 500 pairs who arrive at once.
const BACKLOG: u32 = 2048;
/// Left alone, the system would hold megabytes for each client that has stopped reading.
const SEND_BUFFER: u32 = 128 << 10;
/// Most messages are tiny, and the buffers grow for one that is not.
const SOCKET_BUFFER: usize = 1 << 10;
const AFTER_ACCEPT_ERROR: Duration = Duration::from_millis(50);
/// When the relay stops: how long it goes on reading, and then how long it goes on writing.
const LAST_READS: Duration = Duration::from_millis(50);
const LAST_WRITES: Duration = Duration::from_millis(250);

/// What all connections share. They are on one thread, so no lock is ever waited for.
pub struct Server {
    pub limits: Limits,
    is_behind_proxy: bool,
    site: Site,
    connections: Arc<Semaphore>,
    addresses: Mutex<Addresses>,
    rooms: Mutex<Rooms>,
}

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two relays have one port.
    socket.set_reuseaddr(cfg!(unix))?;
    if address.is_ipv6() {
        // On Linux and macOS `[::]` accepts IPv4 by default, and on Windows it does not.
        socket2::SockRef::from(&socket).set_only_v6(false)?;
    }
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves until the other end of `stop` is dropped.
pub async fn run(listener: TcpListener, options: Options, stop: oneshot::Receiver<()>) {
    let Options { site, is_behind_proxy, limits } = options;
    let server = Arc::new(Server {
        limits,
        is_behind_proxy,
        site: Site::new(site),
        connections: Arc::new(Semaphore::new(limits.connections)),
        addresses: Mutex::default(),
        rooms: Mutex::default(),
    });
    tokio::select! {
        _ = server.accept_all(listener) => {}
        _ = server.free_kept_seats() => {}
        _ = stop => {}
    }
    let all_closed = || server.connections.acquire_many(limits.connections as u32);
    let _ = timeout(LAST_READS, all_closed()).await;
    server.rooms().close();
    let _ = timeout(LAST_WRITES, all_closed()).await;
}

impl Server {
    pub fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap()
    }

    /// Whether the spare connections are being used.
    pub fn is_full(&self) -> bool {
        self.connections.available_permits() < self.limits.spare_connections
    }

    async fn free_kept_seats(&self) {
        loop {
            sleep(self.limits.seat_kept / 40).await;
            self.rooms().free_seats_kept_for(self.limits.seat_kept);
        }
    }

    async fn accept_all(self: &Arc<Self>, listener: TcpListener) {
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    if let Some(connection) = self.connection_from(peer.ip()) {
                        tokio::spawn(self.clone().serve_http(stream, peer.ip(), connection));
                    }
                }
                // Mostly the process has no files left, until a client goes.
                Err(error) => {
                    log::info!("a connection could not be accepted: {error}");
                    sleep(AFTER_ACCEPT_ERROR).await;
                }
            }
        }
    }

    fn connection_from(&self, peer: IpAddr) -> Option<Arc<Connection>> {
        let connection = Arc::new(Connection {
            _permit: self.connections.clone().try_acquire_owned().ok()?,
            admission: OnceLock::new(),
            bytes: Mutex::new(Allowance::new(self.limits.player.bytes)),
        });
        (self.is_behind_proxy || self.admit(&connection, peer)).then_some(connection)
    }

    fn admit(&self, connection: &Connection, ip: IpAddr) -> bool {
        let admission = self.addresses.lock().unwrap().admit(ip, &self.limits);
        admission.is_some_and(|it| connection.admission.set(it).is_ok())
    }

    async fn serve_http(
        self: Arc<Self>,
        stream: TcpStream,
        peer: IpAddr,
        connection: Arc<Connection>,
    ) {
        let _ = stream.set_nodelay(true);
        let stream = TokioIo::new(MeteredStream { stream, connection: connection.clone() });
        let service = service_fn(|request| {
            let (server, connection) = (self.clone(), connection.clone());
            async move { Ok::<_, Infallible>(server.respond(request, peer, connection).await) }
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(self.limits.greeting);
        http.max_buf_size(MAX_HEAD);
        // This ends at an upgrade, and the WebSocket goes on in a task of its own.
        let mut serving = pin!(http.serve_connection(stream, service).with_upgrades());
        if timeout(self.limits.download, serving.as_mut()).await.is_err() {
            serving.as_mut().graceful_shutdown();
            let _ = timeout(self.limits.download, serving).await;
        }
    }

    async fn respond(
        self: Arc<Self>,
        request: Request<Incoming>,
        peer: IpAddr,
        connection: Arc<Connection>,
    ) -> Response {
        let (mut head, _) = request.into_parts();
        let Ok(upgrade) = WebSocketUpgrade::from_request_parts(&mut head, &()).await else {
            return self.site.respond(Request::from_parts(head, ())).await;
        };
        if self.is_behind_proxy
            && !self.admit(&connection, forwarded_for(&head.headers).unwrap_or(peer))
        {
            return axum::http::StatusCode::TOO_MANY_REQUESTS.into_response();
        }
        let wanted = Wanted::at(head.uri.path());
        upgrade
            .read_buffer_size(SOCKET_BUFFER)
            .write_buffer_size(SOCKET_BUFFER)
            // Answers to pings collect here if the client does not read them.
            .max_write_buffer_size(2 * MAX_MESSAGE)
            .max_frame_size(MAX_MESSAGE)
            .max_message_size(MAX_MESSAGE)
            .on_upgrade(|socket| client::serve(socket, wanted, connection, self))
    }
}

/// The last address is the one that the proxy saw. A client can make up those before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    last.parse().or_else(|_| last.parse().map(|it: SocketAddr| it.ip())).ok()
}
