//! One opening of the sound device, kept on a thread of its own.
//!
//! Opening and closing both wait for the sound server, for ever if it has stalled. The game's
//! thread only sends orders, and looks whether this one has ended.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use sdl2::EventSubsystem;
use sdl2::audio::{AudioCallback, AudioSpecDesired, AudioStatus};

use crate::audio::Mixer;

/// Frames a second. SDL converts to whatever the hardware wants.
pub const RATE: u32 = 48_000;
/// How often it looks whether the device is still there.
const POLL_EVERY: Duration = Duration::from_millis(500);

pub enum CloseReason {
    Refused(String),
    Lost,
    Closed(Box<Mixer>),
}

enum DeviceRequest {
    Play,
    Pause,
    GiveUp,
}

pub struct Device {
    /// Dropping it closes the device.
    requests: Option<Sender<DeviceRequest>>,
    is_playing: bool,
    thread: Option<JoinHandle<CloseReason>>,
}

impl Device {
    /// SDL's sound must have been started already, by the main thread, and outlive this. `sdl` is
    /// the one sort of handle on SDL that the sdl2 crate lets another thread hold.
    pub fn open(sdl: &'static EventSubsystem, mixer: Mixer) -> io::Result<Self> {
        let (requests, received) = mpsc::channel();
        let keep = move || keep_open(sdl, mixer, &received).unwrap_or_else(CloseReason::Refused);
        let thread = thread::Builder::new().name("sound device".into()).spawn(keep)?;
        Ok(Self { requests: Some(requests), is_playing: false, thread: Some(thread) })
    }

    pub fn set_playing(&mut self, playing: bool) {
        if std::mem::replace(&mut self.is_playing, playing) != playing {
            self.send(if playing { DeviceRequest::Play } else { DeviceRequest::Pause });
        }
    }

    /// Closes it as one that is lost.
    pub fn give_up(&mut self) {
        self.send(DeviceRequest::GiveUp);
    }

    fn send(&self, request: DeviceRequest) {
        if let Some(requests) = &self.requests {
            // If the thread has ended, `close_reason` will say why.
            let _ = requests.send(request);
        }
    }

    pub fn close(&mut self) {
        self.requests = None;
    }

    /// How it ended, once it has. This is given only once.
    pub fn close_reason(&mut self) -> Option<CloseReason> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or(CloseReason::Lost))
    }
}

fn keep_open(
    sdl: &EventSubsystem,
    mixer: Mixer,
    requests: &Receiver<DeviceRequest>,
) -> Result<CloseReason, String> {
    // Windows' sound is COM, which each thread must join. SDL joins only for its own threads.
    #[cfg(windows)]
    let _com = winsafe::CoInitializeEx(winsafe::co::COINIT::MULTITHREADED);
    let system = sdl.sdl().audio()?;
    let driver = system.current_audio_driver();
    let samples = Some(buffer_frames(driver));
    let wanted = AudioSpecDesired { freq: Some(RATE as i32), channels: Some(2), samples };
    let device = system.open_playback(None, &wanted, |_| MixerCallback(mixer))?;
    log::info!("playing sound through {driver}, {} frames at a time", device.spec().samples);
    while device.status() != AudioStatus::Stopped {
        match requests.recv_timeout(POLL_EVERY) {
            Ok(DeviceRequest::Play) => device.resume(),
            Ok(DeviceRequest::Pause) => device.pause(),
            Ok(DeviceRequest::GiveUp) => break,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Ok(CloseReason::Closed(Box::new(device.close_and_get_callback().0)));
            }
        }
    }
    Ok(CloseReason::Lost)
}

/// SDL gives PulseAudio no more than this one buffer to hold, so with the shorter one it runs dry
/// whenever the machine stalls for 16 ms. The other drivers keep a second buffer in hand.
fn buffer_frames(driver: &str) -> u16 {
    if driver == "pulseaudio" { 2048 } else { 1024 }
}

// ANCHOR: adapter-mixer
struct MixerCallback(Mixer);

impl AudioCallback for MixerCallback {
    type Channel = i16;

    fn callback(&mut self, buffer: &mut [i16]) {
        self.0.fill(buffer);
    }
}
// ANCHOR_END: adapter-mixer
