//! Opens a WebSocket, and puts what can go wrong with one into plain words.

use std::io::{self, ErrorKind};
use std::time::Duration;

use futures_util::future::select_ok;
use rustls::CertificateError;
use tokio::net::{TcpStream, lookup_host};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, client_async_tls_with_config};
use tungstenite::Error;
use tungstenite::error::ProtocolError;
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;

use crate::net::protocol::MAX_MESSAGE;

pub type WebSocket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// The head start that each of a host's addresses has on the next.
const STAGGER: Duration = Duration::from_millis(100);
const BAD_ADDRESS: &str = "that is not a ws:// or wss:// address";
const NO_HOST: &str = "no machine of that name was found";
const NO_ANSWER: &str = "it does not answer";
const NOT_A_RELAY: &str = "it is not a Mothloom relay";
const BROKEN: &str = "the link broke";

pub async fn open(url: &str, time: Duration) -> Result<WebSocket, String> {
    let uri: Uri = url.parse().map_err(|_| BAD_ADDRESS)?;
    let (host, port) = host_and_port(&uri).ok_or(BAD_ADDRESS)?;
    let config = WebSocketConfig::default()
        .read_buffer_size(4 << 10)
        .write_buffer_size(0)
        // Answers to pings collect here if the relay does not read them.
        .max_write_buffer_size(4 * MAX_MESSAGE)
        .max_frame_size(Some(MAX_MESSAGE))
        .max_message_size(Some(MAX_MESSAGE));
    let opening = async {
        let stream = reach(host, port).await?;
        let opened = client_async_tls_with_config(&uri, stream, Some(config), None).await;
        opened.map(|(socket, _)| socket).map_err(|error| cause_of(&error))
    };
    timeout(time, opening).await.map_err(|_| NO_ANSWER)?
}

fn host_and_port(uri: &Uri) -> Option<(&str, u16)> {
    let usual_port = match uri.scheme_str()? {
        "ws" => 80,
        "wss" => 443,
        _ => return None,
    };
    let host = uri.host().filter(|it| !it.is_empty())?;
    // `Uri` reads a port that is out of range as no port.
    let has_port = !uri.authority()?.as_str().ends_with(host);
    let port = if has_port { uri.port_u16()? } else { usual_port };
    Some((host.trim_matches(['[', ']']), port))
}

/// The addresses are tried side by side, so that a silent one does not use all the time.
async fn reach(host: &str, port: u16) -> Result<TcpStream, String> {
    let addresses = lookup_host((host, port)).await.map_err(|_| NO_HOST)?;
    let attempt = async |(address, place)| {
        if place > 0 {
            sleep(STAGGER * place).await;
        }
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true).map(|()| stream)
    };
    let attempts = Vec::from_iter(addresses.zip(0_u32..).map(|it| Box::pin(attempt(it))));
    if attempts.is_empty() {
        return Err(NO_HOST.to_owned());
    }
    select_ok(attempts).await.map(|(stream, _)| stream).map_err(|error| io_cause(&error))
}

pub fn cause_of(error: &Error) -> String {
    match error {
        Error::Io(error) => return io_cause(error),
        Error::Url(_) | Error::Tls(_) => BAD_ADDRESS,
        Error::Http(answer) if answer.status() == 429 => "it has too many links from your address",
        Error::Http(answer) if answer.status().is_server_error() => {
            "its proxy answers, but the relay behind that does not"
        }
        Error::Protocol(ProtocolError::HandshakeIncomplete) => "it hung up without an answer",
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => BROKEN,
        Error::Capacity(_) => "it sent a message that is too large",
        _ => NOT_A_RELAY,
    }
    .to_owned()
}

fn io_cause(error: &io::Error) -> String {
    if let Some(error) = error.get_ref().and_then(|it| it.downcast_ref()) {
        return tls_cause(error);
    }
    match error.kind() {
        ErrorKind::ConnectionRefused => "nothing is listening there",
        ErrorKind::TimedOut => NO_ANSWER,
        ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable => "there is no route to it",
        ErrorKind::ConnectionReset
        | ErrorKind::ConnectionAborted
        | ErrorKind::BrokenPipe
        | ErrorKind::UnexpectedEof => BROKEN,
        _ => return error.to_string(),
    }
    .to_owned()
}

fn tls_cause(error: &rustls::Error) -> String {
    use CertificateError::{ExpiredContext, NotValidForNameContext, Other};
    use rustls::Error::{InvalidCertificate, InvalidMessage};

    match error {
        InvalidCertificate(ExpiredContext { .. }) => "its certificate has expired",
        InvalidCertificate(NotValidForNameContext { .. }) => "its certificate is for another name",
        // `openssl req -x509` makes such a certificate unless it is told otherwise.
        InvalidCertificate(Other(error))
            if let Some(webpki::Error::CaUsedAsEndEntity) = error.0.downcast_ref() =>
        {
            "its certificate has CA:TRUE, and a server's must have CA:FALSE"
        }
        InvalidCertificate(_) => "its certificate is not trusted",
        InvalidMessage(_) => "it does not speak TLS; try ws:// in place of wss://",
        _ => return format!("TLS failed: {error}"),
    }
    .to_owned()
}
