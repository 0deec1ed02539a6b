//! The desktop's WebSocket. Each has a thread of its own, which answers the relay's pings however
//! long the game is busy.

mod opening;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use tokio::sync::oneshot;
use tokio::time::sleep;
use tungstenite::Message as Frame;

use self::opening::{WebSocket, cause_of, open};
use crate::net::{Message, Socket, SocketEvent};
use crate::relay::Queue;

/// The bytes that may wait in each direction. Past that, binary messages are lost.
const QUEUE: usize = 2 << 20;
const OPENING: Duration = Duration::from_secs(5);
/// How long a socket that has been dropped goes on trying to send what it has.
const CLOSING: Duration = Duration::from_secs(2);
const BEFORE_EXIT: Duration = Duration::from_millis(300);
const CLOSED: &str = "the relay closed the link";

/// For each open socket that has been dropped, a channel that ends when its thread does.
static STILL_CLOSING: Mutex<Vec<Receiver<String>>> = Mutex::new(Vec::new());

struct DesktopSocket {
    shared: Arc<Shared>,
    /// Gives the reason why the socket closed.
    closed: Option<Receiver<String>>,
    /// That reason, until the messages before it have been received.
    cause: Option<String>,
    /// Dropping it tells the thread that its time is limited.
    _held: oneshot::Sender<()>,
}

struct Shared {
    incoming: Queue,
    outgoing: Queue,
    is_open: AtomicBool,
}

/// Starts to open a `ws://` or `wss://` address, and returns at once.
pub fn connect(url: &str) -> Box<dyn Socket> {
    connect_within(url, OPENING)
}

/// For a process that is about to exit, and has dropped its sockets: waits, for 300 ms at most,
/// until the relay has what they were given. It does not wait for one that was not open.
pub fn wait_until_sent() {
    let deadline = Instant::now() + BEFORE_EXIT;
    let closing = std::mem::take(&mut *STILL_CLOSING.lock().unwrap());
    for closed in closing {
        let _ = closed.recv_timeout(deadline.saturating_duration_since(Instant::now()));
    }
}

fn connect_within(url: &str, time: Duration) -> Box<dyn Socket> {
    let (incoming, outgoing) = (Queue::new(QUEUE), Queue::new(QUEUE));
    let shared = Arc::new(Shared { incoming, outgoing, is_open: AtomicBool::new(false) });
    let (report, closed) = mpsc::channel();
    let (_held, dropped) = oneshot::channel();
    let (url, theirs) = (url.to_owned(), shared.clone());
    // If there is no thread or runtime to be had, `report` is dropped, and `receive` sees that.
    let _ = thread::Builder::new().name("socket".into()).spawn(move || {
        if let Ok(runtime) = tokio::runtime::Builder::new_current_thread().enable_all().build() {
            let cause = runtime.block_on(async {
                match open(&url, time).await {
                    Ok(socket) => theirs.exchange(socket, dropped).await,
                    Err(cause) => cause,
                }
            });
            theirs.outgoing.close();
            let _ = report.send(cause);
        }
    });
    Box::new(DesktopSocket { shared, closed: Some(closed), cause: None, _held })
}

impl Shared {
    /// Sends and receives until the socket closes, and says why it did.
    async fn exchange(&self, socket: WebSocket, dropped: oneshot::Receiver<()>) -> String {
        self.is_open.store(true, Ordering::Relaxed);
        let (mut sink, mut frames) = socket.split();
        let writing = async {
            while let Some(message) = self.outgoing.next().await {
                sink.send(match message {
                    Message::Text(text) => Frame::text(text),
                    Message::Binary(bytes) => Frame::binary(bytes),
                })
                .await?;
            }
            sink.close().await
        };
        let reading = async {
            loop {
                match frames.next().await {
                    Some(Ok(Frame::Text(it))) => self.incoming.push(Message::Text(it.to_string())),
                    Some(Ok(Frame::Binary(it))) => self.incoming.push(Message::Binary(it.to_vec())),
                    Some(Ok(Frame::Close(_))) | None => return CLOSED.to_owned(),
                    Some(Ok(_)) => {}
                    Some(Err(error)) => return cause_of(&error),
                }
            }
        };
        tokio::select! {
            cause = reading => cause,
            // A write can fail while the relay's refusal is still to be read.
            () = async { let _ = writing.await; sleep(CLOSING).await } => CLOSED.to_owned(),
            () = async { let _ = dropped.await; sleep(CLOSING).await } => CLOSED.to_owned(),
        }
    }
}

impl Socket for DesktopSocket {
    fn send(&mut self, message: Message) {
        self.shared.outgoing.push(message);
    }

    fn receive(&mut self) -> Option<SocketEvent> {
        // The end is looked for first, so that no message can arrive unseen just before it.
        if let Some(ended) = self.closed.as_ref().map(Receiver::try_recv)
            && ended != Err(TryRecvError::Empty)
        {
            self.cause = Some(ended.unwrap_or("this machine could not open a socket".to_owned()));
            self.closed = None;
        }
        let message = self.shared.incoming.pop().map(SocketEvent::Received);
        message.or_else(|| self.cause.take().map(SocketEvent::Closed))
    }
}

impl Drop for DesktopSocket {
    fn drop(&mut self) {
        self.shared.outgoing.close();
        if self.shared.is_open.load(Ordering::Relaxed) {
            let mut closing = STILL_CLOSING.lock().unwrap();
            closing.extend(self.closed.take());
            closing.retain(|closed| closed.try_recv() == Err(TryRecvError::Empty));
        }
    }
}
