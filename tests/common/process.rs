//! Child processes that end with the test or the benchmark that started them.

use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

/// Its output is piped, and it is killed when it is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// A relay on a free port of loopback.
pub struct Relay {
    #[allow(dead_code, reason = "most only need it to go on running")]
    pub process: Process,
    pub address: SocketAddr,
}

impl Relay {
    /// `program` takes the words of `mothloom serve`, and like it first prints its address.
    pub fn start(program: &mut Command) -> Self {
        let mut process = Process::start(program.args(["serve", "--listen", "127.0.0.1:0"]));
        let line = next_line(process.0.stdout.as_mut().unwrap());
        let address = line.strip_circumfix("http://", '/');
        Self { process, address: address.expect(&line).parse().unwrap() }
    }
}

/// Reads no further than the line's end.
pub fn next_line(stream: impl Read) -> String {
    BufReader::with_capacity(1, stream).lines().next().unwrap().unwrap()
}
