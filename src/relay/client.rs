//! One client, from its hello to its end.

use std::convert::Infallible;
use std::future::poll_fn;
use std::io::ErrorKind;
use std::sync::Arc;
use std::task::Poll;

use axum::extract::ws::{Message as Frame, WebSocket};
use tokio::time::{sleep, timeout};

use super::allowance::Allowance;
use super::connection::Connection;
use super::limits::MAX_RELEASE;
use super::link::Link;
use super::rooms::{Ticket, Unflushed, Wanted};
use super::server::Server;
use crate::net::protocol::{FromRelay, PLAYERS, Refusal, ToRelay};

/// After reading about this many bytes without a pause, a client lets the others have a turn.
const TURN: usize = 16 << 10;
/// What a message counts for in a turn, besides its bytes.
const TURN_PER_MESSAGE: usize = 256;

/// Why the relay reads no more from a client.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Left,
    LinkLost,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

struct Client {
    server: Arc<Server>,
    connection: Arc<Connection>,
    link: Arc<Link>,
    messages: Allowance,
    this_turn: usize,
    unflushed: Unflushed,
}

pub async fn serve(
    socket: WebSocket,
    wanted: Wanted,
    connection: Arc<Connection>,
    server: Arc<Server>,
) {
    let limits = server.limits;
    let link = Arc::new(Link::new(socket, limits.queue).await);
    // Until it has a player's seat, it may send only as many messages as a watcher.
    let messages = Allowance::new(limits.watcher.messages);
    let mut client =
        Client { server, connection, link, messages, this_turn: 0, unflushed: Unflushed::new() };
    let end = match client.greet(wanted).await {
        Ok(ticket) => client.stay(&ticket).await,
        Err(end) => end,
    };
    let _ = timeout(limits.goodbye, client.say_goodbye(end)).await;
}

impl Client {
    async fn greet(&mut self, wanted: Wanted) -> Result<Ticket, End> {
        let hello = timeout(self.server.limits.greeting, self.next_message()).await;
        let hello = hello.map_err(|_| Refusal::TooSlow)??;
        let Some(ToRelay::Hello { release, token }) = parse(&hello) else {
            return Err(Refusal::Garbage.into());
        };
        if !(1..=MAX_RELEASE).contains(&release.len()) {
            return Err(Refusal::Garbage.into());
        }
        let admission = self.connection.admission.get().ok_or(Refusal::RelayFull)?;
        let (mut rooms, limits) = (self.server.rooms(), &self.server.limits);
        let ticket = match token {
            Some(token) => rooms.rejoin(wanted, &release, &token, &self.link)?,
            None if self.server.is_full() => return Err(Refusal::RelayFull.into()),
            None => {
                let guesses = &mut admission.guesses().lock().unwrap();
                rooms.join(wanted, &release, &self.link, guesses, limits.rooms)?
            }
        };
        admission.mark_seated();
        if ticket.seat < PLAYERS {
            self.messages = Allowance::new(limits.player.messages);
        } else {
            *self.connection.bytes.lock().unwrap() = Allowance::new(limits.watcher.bytes);
        }
        Ok(ticket)
    }

    async fn stay(&mut self, ticket: &Ticket) -> End {
        let (link, silence) = (self.link.clone(), self.server.limits.silence);
        // A hidden tab may run no script for minutes, but its browser answers pings.
        let link_dies = async {
            while let Some(left) = silence.checked_sub(link.silent_for()) {
                if link.silent_for() >= silence / 4 {
                    link.ping();
                }
                sleep(left.min(silence / 4)).await;
            }
        };
        let end = tokio::select! {
            biased;
            Err(end) = self.act_on_messages(ticket) => end,
            () = link_dies => End::LinkLost,
        };
        self.end_turn();
        self.server.rooms().leave(ticket, end == End::LinkLost);
        end
    }

    async fn act_on_messages(&mut self, ticket: &Ticket) -> Result<Infallible, End> {
        loop {
            let message = self.next_message().await?;
            if let Frame::Binary(bytes) = &message {
                self.server.rooms().forward(ticket, bytes, &mut self.unflushed)?;
                continue;
            }
            match parse(&message) {
                Some(ToRelay::Ping) => self.link.send(&FromRelay::Pong),
                Some(ToRelay::Leave) => return Err(End::Left),
                Some(ToRelay::Hello { .. }) | None => return Err(Refusal::Garbage.into()),
            }
        }
    }

    /// The next text or binary message.
    async fn next_message(&mut self) -> Result<Frame, End> {
        loop {
            if self.this_turn >= TURN {
                self.end_turn();
                tokio::task::yield_now().await;
            }
            let next = poll_fn(|context| {
                let polled = self.link.poll_next(context);
                if polled.is_pending() {
                    self.end_turn();
                }
                polled
            });
            let frame = next.await.ok_or(End::LinkLost)?.map_err(end_for)?;
            if !self.messages.spend(1) {
                return Err(Refusal::Flood.into());
            }
            self.this_turn += TURN_PER_MESSAGE;
            match &frame {
                Frame::Binary(bytes) => self.this_turn += bytes.len(),
                Frame::Text(_) => {}
                Frame::Ping(_) | Frame::Pong(_) => continue,
                Frame::Close(_) => return Err(End::LinkLost),
            }
            return Ok(frame);
        }
    }

    fn end_turn(&mut self) {
        self.this_turn = 0;
        self.unflushed.drain(..).for_each(|link| link.flush());
    }

    /// Closing with bytes unread resets the connection, which can destroy a refusal before it is
    /// read. So this reads on until the client closes, or just waits if its bytes are not fit to read.
    async fn say_goodbye(&self, end: End) {
        if let End::Refused(why) = end {
            self.link.send(&FromRelay::Refused(why));
        }
        self.link.close();
        if let End::Refused(Refusal::Flood | Refusal::TooLarge | Refusal::Garbage) = end {
            return poll_fn(|context| {
                self.link.resume_writing(context);
                Poll::Pending
            })
            .await;
        }
        while let Some(Ok(_)) = poll_fn(|context| self.link.poll_next(context)).await {}
    }
}

fn parse(frame: &Frame) -> Option<ToRelay> {
    if let Frame::Text(text) = frame { ToRelay::parse(text) } else { None }
}

fn end_for(error: axum::Error) -> End {
    use tungstenite::Error;
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;

    match error.into_inner().downcast_ref() {
        Some(Error::Io(it)) if it.kind() == ErrorKind::QuotaExceeded => Refusal::Flood.into(),
        Some(Error::Capacity(_)) => Refusal::TooLarge.into(),
        Some(Error::Protocol(ResetWithoutClosingHandshake)) => End::LinkLost,
        Some(Error::Protocol(_) | Error::Utf8(_)) => Refusal::Garbage.into(),
        _ => End::LinkLost,
    }
}
