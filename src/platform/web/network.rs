//! The page's [`Network`]. `web/page/sockets.js` has the real WebSockets, each known by a number.

use std::rc::Rc;
use std::time::Duration;

use super::host::Browser;
use crate::net::{Message, Network, Socket, SocketEvent};

/// The first byte of what passes to or from the page says what the rest is.
const TEXT: u8 = 0;
const BINARY: u8 = 1;

pub struct BrowserNetwork(pub Rc<dyn Browser>);

// ANCHOR: abstract-factory-browser
impl Network for BrowserNetwork {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        Box::new(BrowserSocket { number: self.0.open_socket(url), browser: self.0.clone() })
    }
    // ANCHOR_END: abstract-factory-browser

    fn now(&self) -> Duration {
        Duration::from_millis(self.0.uptime() as u64)
    }

    fn usual_relay(&self) -> Option<String> {
        self.0.relay()
    }
}

struct BrowserSocket {
    browser: Rc<dyn Browser>,
    number: u32,
}

impl Socket for BrowserSocket {
    fn send(&mut self, message: Message) {
        let (kind, bytes) = match &message {
            Message::Text(text) => (TEXT, text.as_bytes()),
            Message::Binary(bytes) => (BINARY, &**bytes),
        };
        self.browser.send(self.number, &[&[kind], bytes].concat());
    }

    fn receive(&mut self) -> Option<SocketEvent> {
        let event = self.browser.receive(self.number)?;
        let (&kind, bytes) = event.split_first()?;
        let text = || String::from_utf8_lossy(bytes).into_owned();
        Some(match kind {
            TEXT => SocketEvent::Received(Message::Text(text())),
            BINARY => SocketEvent::Received(Message::Binary(bytes.to_vec())),
            _ => SocketEvent::Closed(text()),
        })
    }
}

impl Drop for BrowserSocket {
    fn drop(&mut self) {
        self.browser.close_socket(self.number);
    }
}
