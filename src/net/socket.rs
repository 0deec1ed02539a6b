//! The network, as the game needs it. The desktop and the browser each have their own.

use std::time::Duration;

// ANCHOR: abstract-factory-network
pub trait Network {
    /// Begins to open a WebSocket.
    fn connect(&self, url: &str) -> Box<dyn Socket>;

    /// The time since any fixed moment. It never goes back.
    fn now(&self) -> Duration;
    // ANCHOR_END: abstract-factory-network

    /// Where a room is if nothing but its code is given, such as `ws://127.0.0.1:8600/`.
    fn usual_relay(&self) -> Option<String>;

    /// The relay to invite a friend to: the usual one, or else one that is started on this machine.
    fn relay_to_invite_to(&self) -> Result<String, String> {
        self.usual_relay().ok_or_else(|| "this page did not come from a relay".to_owned())
    }

    /// Returns the IP addresses of a relay that this machine hosts, except the one in its link.
    fn list_other_addresses(&self) -> Vec<String> {
        Vec::new()
    }

    /// After a room has been left: sees the last message off, and stops any relay on this machine.
    fn finish(&self) {}
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Text(String),
    Binary(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Received(Message),
    /// It could not be opened, or has broken, and this is why. Nothing follows.
    Closed(String),
}

/// No call waits. Dropping it closes it, after what has been sent.
pub trait Socket {
    /// What is sent before the socket is open goes once it is.
    fn send(&mut self, message: Message);

    fn receive(&mut self) -> Option<SocketEvent>;
}
