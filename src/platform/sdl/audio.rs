//! When the sound device is open, and getting it back when it has gone. Without one the game plays
//! on in silence.

mod device;

use std::mem;
use std::time::{Duration, Instant};

use sdl2::{AudioSubsystem, EventSubsystem, Sdl};

use self::device::{CloseReason, Device, RATE};
use crate::audio::{AudioEngine, Mixer};

const CLOSE_AFTER: Duration = Duration::from_secs(1);
/// Soon, as another device has often taken the lost one's place.
const FIRST_RETRY: Duration = Duration::from_millis(400);
const RETRY_EVERY: Duration = Duration::from_secs(2);
/// How long the game waits, on its way out, for a device that may have stalled.
const CLOSING_TIME: Duration = Duration::from_millis(500);

enum Connection {
    /// There is none, and it is time to look for one again at this moment.
    Missing(Instant),
    Open(Device),
    /// Closed, for want of anything to play.
    Resting(Box<Mixer>),
}

pub struct AudioOutput {
    sdl: &'static EventSubsystem,
    system: Option<AudioSubsystem>,
    connection: Connection,
    /// How many devices ALSA listed when it last refused to open one.
    alsa_refused: Option<u32>,
    silent_since: Option<Instant>,
    warned: bool,
}

impl AudioOutput {
    /// It has no device until it is connected.
    pub fn new(sdl: &Sdl) -> Result<Self, String> {
        Ok(Self {
            // Never freed, because a stalled device's thread may outlive everything else.
            sdl: Box::leak(Box::new(sdl.event()?)),
            system: None,
            connection: Connection::Missing(Instant::now()),
            alsa_refused: None,
            silent_since: None,
            warned: false,
        })
    }

    /// Starts SDL's sound afresh, which is how it finds a sound server that has come or come back.
    pub fn connect(&mut self, engine: &mut AudioEngine) {
        self.connection = Connection::Missing(Instant::now() + RETRY_EVERY);
        self.system = None;
        match self.sdl.sdl().audio() {
            Ok(system) => self.system = Some(system),
            Err(cause) => return self.warn(&cause),
        }
        // ALSA prints several lines each time that it fails, so it is not asked the same again.
        if self.alsa_refused.is_none() || self.alsa_refused != self.alsa_devices() {
            self.open(engine.connect(RATE));
        }
    }

    /// Runs the device while there is something to hear, and pauses it when there is not. A missing
    /// one is looked for only while the game `could_be_heard`.
    pub fn follow(&mut self, engine: &mut AudioEngine, could_be_heard: bool) {
        let is_silent = engine.is_silent();
        self.silent_since = is_silent.then(|| self.silent_since.unwrap_or_else(Instant::now));
        match &mut self.connection {
            Connection::Open(device) => match device.close_reason() {
                None => device.set_playing(!is_silent),
                Some(close_reason) => self.follow_close(close_reason),
            },
            Connection::Resting(_) if !is_silent => {
                let missing = Connection::Missing(Instant::now() + RETRY_EVERY);
                if let Connection::Resting(mixer) = mem::replace(&mut self.connection, missing) {
                    self.open(*mixer);
                }
            }
            Connection::Missing(retry_at) if could_be_heard && Instant::now() >= *retry_at => {
                self.connect(engine);
            }
            _ => {}
        }
    }

    /// Closes a device that has long been silent: even paused, SDL wakes fifty times a second to
    /// feed it. Opening it again makes the next sound late, so this is for when nothing moves.
    pub fn rest(&mut self) {
        if let Connection::Open(device) = &mut self.connection
            && self.silent_since.is_some_and(|since| since.elapsed() >= CLOSE_AFTER)
        {
            device.close();
        }
    }

    /// SDL 3, under sdl2-compat, tells of a lost device only by this event, and not which it was.
    pub fn on_device_removed(&mut self) {
        if let Connection::Open(device) = &mut self.connection {
            device.give_up();
        }
    }

    fn open(&mut self, mixer: Mixer) {
        match Device::open(self.sdl, mixer) {
            Ok(device) => self.connection = Connection::Open(device),
            Err(cause) => self.warn(&cause.to_string()),
        }
    }

    fn follow_close(&mut self, close_reason: CloseReason) {
        self.connection = Connection::Missing(Instant::now() + RETRY_EVERY);
        match close_reason {
            CloseReason::Refused(cause) => {
                self.alsa_refused = self.alsa_devices();
                return self.warn(&cause);
            }
            CloseReason::Lost => {
                self.connection = Connection::Missing(Instant::now() + FIRST_RETRY);
                self.warn("the device has gone away");
            }
            CloseReason::Closed(mixer) => {
                self.connection = Connection::Resting(mixer);
                log::debug!("the sound device is closed until there is something to hear");
            }
        }
        self.alsa_refused = None;
        // Keep to the driver that has worked. While a server restarts, SDL would fall back on the
        // hardware, and keep the server from it.
        if let Some(system) = &self.system {
            sdl2::hint::set("SDL_AUDIODRIVER", system.current_audio_driver());
        }
    }

    fn alsa_devices(&self) -> Option<u32> {
        let alsa = self.system.as_ref().filter(|system| system.current_audio_driver() == "alsa")?;
        Some(alsa.num_audio_playback_devices().unwrap_or(0))
    }

    fn warn(&mut self, cause: &str) {
        if !mem::replace(&mut self.warned, true) {
            log::warn!("playing without sound: {cause}");
        }
    }
}

impl Drop for AudioOutput {
    fn drop(&mut self) {
        if let Connection::Open(device) = &mut self.connection {
            device.close();
            let asked = Instant::now();
            while device.close_reason().is_none() && asked.elapsed() < CLOSING_TIME {
                std::thread::sleep(Duration::from_millis(5));
            }
        }
        // Stopping SDL's sound would wait for a stalled device, and the process is about to end.
        mem::forget(self.system.take());
    }
}
