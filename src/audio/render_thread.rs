//! Runs an engine and its mixer in step, on a thread of their own, for a recording.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::AudioEngine;
use crate::content::tune::Tune;
use crate::content::units::TICKS_PER_SECOND;
use crate::game::cues::Sound;

/// Frames per second.
pub const RATE: u32 = 48_000;
const VALUES_PER_TICK: usize = (2 * RATE / TICKS_PER_SECOND) as usize;
/// 128 MiB of resampled notes.
const CACHE_FRAMES: usize = 32 << 20;

pub enum RenderCommand {
    SetTune(Tune),
    FadeOut,
    /// Plays these cues, and renders one tick.
    Tick(Vec<Sound>),
}

/// The thread ends when this is dropped.
pub struct RenderThread {
    command_sender: Sender<Vec<RenderCommand>>,
    pcm_receiver: Receiver<Vec<u8>>,
}

impl RenderThread {
    pub fn spawn() -> io::Result<Self> {
        let (command_sender, command_receiver) = mpsc::channel();
        let (pcm_sender, pcm_receiver) = mpsc::channel();
        let builder = thread::Builder::new().name("render".into());
        builder.spawn(move || render_batches(&command_receiver, &pcm_sender))?;
        Ok(Self { command_sender, pcm_receiver })
    }

    pub fn send_batch(&self, batch: Vec<RenderCommand>) {
        // If the thread has ended, `receive_pcm` reports that.
        _ = self.command_sender.send(batch);
    }

    /// Waits for the oldest batch, and returns it as 16-bit little-endian stereo frames.
    pub fn receive_pcm(&self) -> io::Result<Vec<u8>> {
        self.pcm_receiver.recv().map_err(io::Error::other)
    }
}

fn render_batches(batches: &Receiver<Vec<RenderCommand>>, pcm_sender: &Sender<Vec<u8>>) {
    let mut engine = AudioEngine::default();
    let (mixer, synthesise) = engine.connect_unready(RATE);
    let mut mixer = mixer.with_cache(CACHE_FRAMES);
    synthesise();
    let mut values = [0; VALUES_PER_TICK];
    for batch in batches {
        let mut pcm = Vec::with_capacity(batch.len() * VALUES_PER_TICK);
        for command in batch {
            match command {
                RenderCommand::SetTune(tune) => engine.set_tune(&tune),
                RenderCommand::FadeOut => engine.fade_out(),
                RenderCommand::Tick(sounds) => {
                    engine.play(&sounds);
                    mixer.fill(&mut values);
                    pcm.extend(values.iter().map(|value| value.to_le_bytes()));
                }
            }
        }
        if pcm_sender.send(pcm.into_flattened()).is_err() {
            break;
        }
    }
}
