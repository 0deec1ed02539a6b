//! A client's WebSocket. Its own task reads it, but any task may write to it, and none has to wait.
//! Waking the receiver's task for each message would cost about a fifth more.

use std::future::poll_fn;
use std::sync::{Mutex, MutexGuard};
use std::task::{Context, Poll, Waker, ready};
use std::time::{Duration, Instant};

use axum::Error;
use axum::extract::ws::{Message as Frame, WebSocket};
use futures_util::{SinkExt, StreamExt};

use super::Queue;
use crate::net::Message;
use crate::net::protocol::FromRelay;

pub struct Link(Mutex<State>);

struct State {
    socket: WebSocket,
    /// The client's own task, which goes on writing when a full socket has room again.
    owner: Waker,
    is_full: bool,
    /// What has come since it was full.
    backlog: Queue,
    needs_flush: bool,
    phase: Phase,
    /// When it last showed that it works.
    alive_at: Instant,
}

#[derive(PartialEq)]
enum Phase {
    Open,
    Closing,
    Closed,
}

impl Link {
    /// The task that awaits this is the one that must poll the link.
    pub async fn new(socket: WebSocket, backlog: usize) -> Self {
        let owner = poll_fn(|context| Poll::Ready(context.waker().clone())).await;
        Self(Mutex::new(State {
            socket,
            owner,
            is_full: false,
            backlog: Queue::new(backlog),
            needs_flush: false,
            phase: Phase::Open,
            alive_at: Instant::now(),
        }))
    }

    /// Keeps `message` for the next flush, so that several can go in one system call. Gives true
    /// if the caller must see to that flush, and false if somebody already will.
    pub fn buffer(&self, message: Message) -> bool {
        let mut state = self.state();
        match state.phase {
            Phase::Open if state.is_full => state.backlog.push(message),
            Phase::Open => state.write(frame_of(message)),
            Phase::Closing | Phase::Closed => {}
        }
        !std::mem::replace(&mut state.needs_flush, true)
    }

    pub fn flush(&self) {
        self.state().flush();
    }

    pub fn send(&self, message: &FromRelay) {
        self.buffer(Message::Text(message.to_string()));
        self.flush();
    }

    pub fn ping(&self) {
        let mut state = self.state();
        if state.phase == Phase::Open && !state.is_full {
            state.write(Frame::Ping(Default::default()));
            state.flush();
        }
    }

    /// Sends what it has, and then a WebSocket close.
    pub fn close(&self) {
        let mut state = self.state();
        if state.phase == Phase::Open {
            state.phase = Phase::Closing;
            state.write_backlog();
        }
    }

    pub fn silent_for(&self) -> Duration {
        self.state().alive_at.elapsed()
    }

    /// Goes on writing to a socket that was full.
    pub fn resume_writing(&self, context: &mut Context) {
        let mut state = self.state();
        if state.is_full && state.socket.poll_flush_unpin(context).is_ready() {
            // Others may have filled it so that its pings are late, but it is moving.
            state.alive_at = Instant::now();
            state.is_full = false;
            state.write_backlog();
        }
    }

    pub fn poll_next(&self, context: &mut Context) -> Poll<Option<Result<Frame, Error>>> {
        self.resume_writing(context);
        let mut state = self.state();
        let frame = ready!(state.socket.poll_next_unpin(context));
        state.alive_at = Instant::now();
        Poll::Ready(frame)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }
}

/// Failures are passed over here. The reader meets the same one, but only after a `leave` that has
/// already arrived.
impl State {
    fn write(&mut self, frame: Frame) {
        let _ = self.socket.start_send_unpin(frame);
        let context = &mut Context::from_waker(&self.owner);
        self.is_full = self.socket.poll_ready_unpin(context).is_pending();
    }

    fn flush(&mut self) {
        self.needs_flush = false;
        let context = &mut Context::from_waker(&self.owner);
        self.is_full = self.is_full || self.socket.poll_flush_unpin(context).is_pending();
    }

    fn write_backlog(&mut self) {
        while !self.is_full
            && let Some(message) = self.backlog.pop()
        {
            self.write(frame_of(message));
        }
        if !self.is_full && self.phase == Phase::Closing {
            self.phase = Phase::Closed;
            self.write(Frame::Close(None));
        }
        self.flush();
    }
}

fn frame_of(message: Message) -> Frame {
    match message {
        Message::Text(text) => Frame::text(text),
        Message::Binary(bytes) => Frame::binary(bytes),
    }
}
