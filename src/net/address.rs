//! Where a room is, from any of the ways that people write it.

use super::room_code;
use crate::content::problem::{plain, quoted};

pub const USUAL_PORT: u16 = 8600;
const MAX_LENGTH: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomAddress {
    /// Such as `wss://school.example/mothloom/`.
    pub relay: String,
    /// Empty for a new room, whose code the relay makes up.
    pub room: String,
}

impl RoomAddress {
    /// Reads `ws://HOST:PORT/ROOM`, the link `http://HOST:PORT/?join=ROOM`, the same with TLS, or
    /// `HOST/ROOM`. A room alone is at the `usual_relay`.
    pub fn parse(text: &str, usual_relay: Option<String>) -> Result<Self, String> {
        let text = text.trim().split('#').next().unwrap_or_default();
        let fault = |cause: &str| format!("{} {cause}", plain(&quoted(text)));
        if text.len() > MAX_LENGTH || !text.bytes().all(|it| it.is_ascii_graphic()) {
            return Err(fault("is not a link to a room"));
        }
        let (relay, room) = match text.split_once("://") {
            Some((scheme, rest)) => match &*scheme.to_ascii_lowercase() {
                "ws" | "http" => split("ws", rest, ""),
                "wss" | "https" => split("wss", rest, ""),
                _ => None,
            },
            None if text.contains('/') => split("ws", text, &format!(":{USUAL_PORT}")),
            None => usual_relay.map(|relay| (relay, text)),
        }
        .ok_or_else(|| fault("does not say where the room is; give the whole link"))?;
        let is_new = room.is_empty() && !text.is_empty();
        let room = room_code::parse(room).or(is_new.then(String::new));
        let room =
            room.ok_or_else(|| fault("is no room; use up to 32 letters, figures, - and _"))?;
        Ok(Self { relay, room })
    }

    pub fn url(&self) -> String {
        format!("{}{}", self.relay, self.room)
    }

    /// What to send to a friend. A browser can open it, and so can the desktop game.
    pub fn link(&self) -> String {
        format!("http{}?join={}", self.relay.trim_start_matches("ws"), self.room)
    }
}

/// The relay and the room in what follows a scheme. `port` is added if there is none.
fn split<'a>(scheme: &str, rest: &'a str, port: &str) -> Option<(String, &'a str)> {
    let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (host, path) = place.split_once('/').unwrap_or((place, ""));
    let (path, room) = match query.split('&').find_map(|it| it.strip_prefix("join=")) {
        Some(room) => (path.trim_end_matches("index.html"), room),
        None => {
            let path = path.trim_end_matches('/');
            path.split_at(path.rfind('/').map_or(0, |at| at + 1))
        }
    };
    let has_port = host.rsplit_once(':').is_some_and(|(_, it)| it.parse::<u16>().is_ok());
    let (port, slash) = (
        if has_port { "" } else { port },
        if path.is_empty() || path.ends_with('/') { "" } else { "/" },
    );
    (!host.is_empty()).then(|| (format!("{scheme}://{host}{port}/{path}{slash}"), room))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(text: &str) -> Result<String, String> {
        RoomAddress::parse(text, Some("wss://usual/".into())).map(|it| it.url())
    }

    #[test]
    fn a_room_is_found_however_its_address_is_written() {
        for (text, wanted) in [
            ("ws://127.0.0.1:9/table-3", "ws://127.0.0.1:9/TABLE-3"),
            ("WS://[::1]:9/a/", "ws://[::1]:9/A"),
            (" http://pc:8600/?join=ktxpmr\r\n", "ws://pc:8600/KTX-PMR"),
            ("http://pc:8600?join=a", "ws://pc:8600/A"),
            ("https://s.example/loom/index.html?from=chat&join=a#top", "wss://s.example/loom/A"),
            ("https://s.example/loom?join=a", "wss://s.example/loom/A"),
            ("wss://s.example/loom/a", "wss://s.example/loom/A"),
            ("192.168.1.5/KTX-PMR", "ws://192.168.1.5:8600/KTX-PMR"),
            ("pc:77/a", "ws://pc:77/A"),
            ("ktx-pmr", "wss://usual/KTX-PMR"),
            ("ws://pc:77", "ws://pc:77/"),
        ] {
            assert_eq!(url(text).as_deref(), Ok(wanted), "{text}");
        }
    }

    #[test]
    fn a_link_leads_back_to_its_room() {
        let address = RoomAddress::parse("wss://s.example/loom/KTX-PMR", None).unwrap();
        assert_eq!(address.link(), "https://s.example/loom/?join=KTX-PMR");
        assert_eq!(RoomAddress::parse(&address.link(), None), Ok(address));
    }

    #[test]
    fn anything_else_is_refused_in_plain_text() {
        for text in ["", "ftp://pc/a", "ws:///a", "ws://pc/a.b", "a b", "ws://pc/\u{1b}[2J", "é"] {
            assert!(!url(text).unwrap_err().contains('\u{1b}'), "{text}");
        }
        assert!(RoomAddress::parse("KTX-PMR", None).unwrap_err().contains("whole link"));
    }
}
