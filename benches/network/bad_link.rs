//! A poor link on loopback, between one client and the relay.
//!
//! TCP never loses what is sent: it sends it again, and all that follows waits. So a lost packet is a
//! stall here, as long as the shortest time-out that Linux allows, and a round trip more.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const RESEND_AFTER: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Default)]
pub struct Quality {
    pub round_trip: Duration,
    /// The most that is added to a packet's time, each way.
    pub jitter: Duration,
    /// The share of packets that are lost, each way.
    pub loss: f64,
    pub seed: u64,
}

pub struct BadLink {
    pub address: SocketAddr,
    is_down: Arc<AtomicBool>,
}

impl BadLink {
    /// It lasts until the benchmark ends.
    pub fn to(relay: SocketAddr, quality: Quality) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let link = Self { address: listener.local_addr().unwrap(), is_down: Arc::default() };
        let is_down = link.is_down.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(relay) else { continue };
                carry(&near, &far, quality, &is_down);
                carry(&far, &near, Quality { seed: !quality.seed, ..quality }, &is_down);
            }
        });
        link
    }

    /// While it is down nothing gets through, not even word that a connection has closed.
    pub fn set_down(&self, is_down: bool) {
        self.is_down.store(is_down, Ordering::Relaxed);
    }
}

fn carry(from: &TcpStream, to: &TcpStream, quality: Quality, is_down: &Arc<AtomicBool>) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    let (is_down, (sender, packets)) = (is_down.clone(), mpsc::channel());
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let (mut dice, mut packet) = (Xoshiro256PlusPlus::seed_from_u64(quality.seed), [0; 1448]);
        while let Ok(length @ 1..) = from.read(&mut packet) {
            let mut takes = quality.round_trip / 2 + quality.jitter.mul_f64(dice.random());
            while dice.random_bool(quality.loss) {
                takes += RESEND_AFTER + quality.round_trip;
            }
            let _ = sender.send((Instant::now() + takes, packet[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        let wait_for_link = || {
            while is_down.load(Ordering::Relaxed) {
                thread::sleep(Duration::from_millis(20));
            }
        };
        for (due, packet) in packets {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            wait_for_link();
            let _ = to.write_all(&packet);
        }
        wait_for_link();
        let _ = to.shutdown(Shutdown::Write);
    });
}
