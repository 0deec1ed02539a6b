//! `mothloom serve`.

use std::io::{self, ErrorKind, Write};

use super::Failure;
use super::args::ServeArgs;
use crate::content::Problem;
use crate::net::USUAL_PORT;
use crate::relay::{self, Limits, Options, Relay};

pub fn run(args: ServeArgs, out: &mut dyn Write) -> Result<(), Failure> {
    if let Some(site) = args.site.as_ref().filter(|directory| !relay::is_web_build(directory)) {
        let cause = format!(
            "is not a web build, which has index.html and {}; scripts/web --build makes one",
            relay::MANIFEST
        );
        return Err(Problem::at_path(site, cause).into());
    }
    let site = args.site.or_else(relay::find_site);
    let site_note = match &site {
        Some(site) => format!("Serving the web build in {site:?}."),
        None => "No web build was found, so only desktop games can join. \
            scripts/web --build makes one, and --site names it."
            .to_owned(),
    };
    let limits = Limits::default();
    // A download has a file open as well as its socket. With fewer, late clients wait their turn.
    let _ = rlimit::increase_nofile_limit(2 * limits.connections as u64 + 64);
    let options = Options { site, is_behind_proxy: args.behind_proxy, limits };
    let relay = Relay::start_with(args.listen, options).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => "that port is in use; name another with --listen".to_owned(),
            ErrorKind::AddrNotAvailable => "this machine has no such address".to_owned(),
            _ => error.to_string(),
        };
        Failure::Other(format!("cannot listen on {}: {cause}", args.listen))
    })?;

    for address in relay.list_addresses() {
        writeln!(out, "http://{address}/")?;
    }
    out.flush()?;
    // The relay should go on even if nobody reads its notes.
    let _ = writeln!(io::stderr(), "{site_note}");
    if relay.address().ip().is_loopback() && !args.behind_proxy {
        let note = format!(
            "Only this machine can reach it; --listen 0.0.0.0:{USUAL_PORT} lets others in."
        );
        let _ = writeln!(io::stderr(), "{note}");
    }
    relay.wait();
    Ok(())
}
