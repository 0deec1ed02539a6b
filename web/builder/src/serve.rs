//! A plain file host on loopback, for trying the site.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path};

use anyhow::{Context, Result};
use tiny_http::{Header, Response, Server};

/// Saves belong to an address, so the port is kept if it can be. These many more are tried.
const SPARE_PORTS: u16 = 20;

pub fn run(site: &Path, port: u16) -> Result<()> {
    let mut ports = port..=port.saturating_add(SPARE_PORTS);
    let server = ports.find_map(|port| Server::http((Ipv4Addr::LOCALHOST, port)).ok());
    let server =
        server.with_context(|| format!("no port near {port} is free; name one with --port"))?;
    println!("http://{}/", server.server_addr());
    eprintln!("Open that address in a browser. Ctrl-C stops the server.");
    let to_book: Header = "Location: book/".parse().ok().context("a header is faulty")?;
    for request in server.incoming_requests() {
        let sent = match open(site, request.url()) {
            // Without the slash, the links of the book's front page would lead astray.
            Some(_) if request.url() == "/book" => {
                request.respond(Response::empty(301).with_header(to_book.clone()))
            }
            Some((file, kind)) => request.respond(Response::from_file(file).with_header(kind)),
            None => request.respond(Response::from_string("Not found").with_status_code(404)),
        };
        if let Err(cause) = sent {
            eprintln!("a file was not sent: {cause}");
        }
    }
    Ok(())
}

/// The file that `url` names, if it is inside `site`, and its type.
fn open(site: &Path, url: &str) -> Option<(File, Header)> {
    let inner = Path::new(url.split('?').next()?.trim_start_matches('/'));
    inner.components().all(|part| matches!(part, Component::Normal(_))).then_some(())?;
    let path = site.join(inner);
    let path = if path.is_dir() { path.join("index.html") } else { path };
    let kind = mime_guess::from_path(&path).first_or_octet_stream();
    Some((File::open(path).ok()?, Header::from_bytes("Content-Type", kind.as_ref()).ok()?))
}
