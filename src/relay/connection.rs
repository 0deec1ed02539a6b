//! A TCP connection that counts what is read from it. Counting here, below WebSocket, also catches
//! frames that never make a message.

use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex, OnceLock};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::OwnedSemaphorePermit;

use super::addresses::Admission;
use super::allowance::Allowance;

/// A read costs at least this many bytes, since a tiny packet is as much work as a larger one.
const SMALLEST_READ: usize = 128;

pub struct Connection {
    /// Behind a proxy, the address is not known until a request names it.
    pub admission: OnceLock<Admission>,
    pub bytes: Mutex<Allowance>,
    pub _permit: OwnedSemaphorePermit,
}

/// Reading more than the connection's allowance fails with [`io::ErrorKind::QuotaExceeded`].
pub struct MeteredStream {
    pub stream: TcpStream,
    pub connection: Arc<Connection>,
}

impl AsyncRead for MeteredStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        let cost = (buffer.filled().len() - before).max(SMALLEST_READ);
        if self.connection.bytes.lock().unwrap().spend(cost) {
            return Poll::Ready(Ok(()));
        }
        buffer.set_filled(before);
        Poll::Ready(Err(io::ErrorKind::QuotaExceeded.into()))
    }
}

impl AsyncWrite for MeteredStream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
