//! The relay: WebSocket rooms, and the web build from the same port. It stores nothing and runs no
//! rules. `design/relay.md` is its manual.

mod addresses;
mod allowance;
mod client;
mod connection;
mod interfaces;
mod limits;
mod link;
mod queue;
mod rooms;
mod server;
mod site;
#[cfg(test)]
mod tests;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use tokio::sync::oneshot;

pub use self::limits::Limits;
pub use self::queue::Queue;
pub use self::site::{MANIFEST, find_site, is_web_build};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The web build's folder.
    pub site: Option<PathBuf>,
    /// Whether a client's address is the last in `X-Forwarded-For`.
    pub is_behind_proxy: bool,
    pub limits: Limits,
}

/// A relay on a thread of its own. Dropping it passes on what has been sent, and then stops it.
pub struct Relay {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Relay {
    /// Starts the relay that a player hosts for a friend. It has one room, which is the player's.
    pub fn start_for_invitation(address: SocketAddr, site: Option<PathBuf>) -> io::Result<Self> {
        let limits = Limits { rooms: 1, ..Limits::default() };
        Self::start_with(address, Options { site, limits, is_behind_proxy: false })
    }

    pub fn start_with(address: SocketAddr, options: Options) -> io::Result<Self> {
        // The blocking thread reads the site's files.
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(1)
            .build()?;
        let listener = runtime.block_on(async { server::listen(address) })?;
        let address = listener.local_addr()?;
        let (stop, stopped) = oneshot::channel();
        let run = move || runtime.block_on(server::run(listener, options, stopped));
        let thread = thread::Builder::new().name("relay".into()).spawn(run)?;
        Ok(Self { address, running: Some((stop, thread)) })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Returns the addresses to give to clients, the best first. There is at least one.
    pub fn list_addresses(&self) -> Vec<SocketAddr> {
        let addresses = interfaces::list_reachable_addresses(self.address.ip());
        addresses.into_iter().map(|ip| SocketAddr::new(ip, self.address.port())).collect()
    }

    /// Serves until the process is ended.
    pub fn wait(mut self) {
        if let Some((_stop, thread)) = self.running.take() {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
