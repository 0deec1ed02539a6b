//! What the speakers would have played, written to a WAV file.
//!
//! The caller's thread plays the game and writes the file, while another mixes. Nothing depends on
//! their timing, so the same cues always give the same file.

use std::fs::File;
use std::io::{self, Seek, Write};

use hound::{SampleFormat, WavSpec};

use super::render_thread::{RATE, RenderCommand, RenderThread};
use crate::content::tune::Tune;
use crate::content::units::TICKS_PER_SECOND;
use crate::game::cues::Sound;

const SPEC: WavSpec = WavSpec {
    channels: 2,
    sample_rate: RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};
/// A WAV file cannot be longer than 4 GiB, which is a little more than this.
const MAX_HOURS: u32 = 6;
/// Ticks added at the end, in which the last notes fade.
const FADE_TICKS: u32 = 6;
/// Commands are sent in batches, so that the threads seldom wake each other.
const BATCH_LENGTH: usize = 64;
/// The game may be this many batches ahead of the file.
const MAX_PENDING_BATCHES: usize = 8;

pub struct WavRecorder {
    file: File,
    renderer: RenderThread,
    batch: Vec<RenderCommand>,
    pending_batch_count: usize,
    tick_count: u32,
}

impl WavRecorder {
    /// Starts 16-bit stereo in `file`.
    pub fn new(mut file: File) -> io::Result<Self> {
        file.write_all(&SPEC.into_header_for_infinite_file())?;
        let renderer = RenderThread::spawn()?;
        Ok(Self { file, renderer, batch: Vec::new(), pending_batch_count: 0, tick_count: 0 })
    }

    /// The tune that beats will play. Setting the same one again changes nothing.
    pub fn set_tune(&mut self, tune: &Tune) {
        self.batch.push(RenderCommand::SetTune(tune.clone()));
    }

    /// Records one tick with its cues.
    pub fn tick(&mut self, sounds: &[Sound]) -> io::Result<()> {
        if self.tick_count >= MAX_HOURS * 60 * 60 * TICKS_PER_SECOND {
            let cause = format!("the sound is over the limit of {MAX_HOURS} hours for a WAV file");
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
        }
        self.tick_count += 1;
        self.batch.push(RenderCommand::Tick(sounds.to_vec()));
        if self.batch.len() >= BATCH_LENGTH {
            self.send_batch(MAX_PENDING_BATCHES)?;
        }
        Ok(())
    }

    /// Fades out and completes the file.
    pub fn finish(mut self) -> io::Result<()> {
        self.batch.push(RenderCommand::FadeOut);
        self.batch.extend((0..FADE_TICKS).map(|_| RenderCommand::Tick(Vec::new())));
        self.send_batch(0)?;
        self.write_chunk_lengths()
    }

    /// Sends the batch, and then writes rendered ones until at most `max_pending` are outstanding.
    fn send_batch(&mut self, max_pending: usize) -> io::Result<()> {
        let batch = std::mem::replace(&mut self.batch, Vec::with_capacity(BATCH_LENGTH));
        self.renderer.send_batch(batch);
        self.pending_batch_count += 1;
        while self.pending_batch_count > max_pending {
            self.file.write_all(&self.renderer.receive_pcm()?)?;
            self.pending_batch_count -= 1;
        }
        Ok(())
    }

    /// Fills in the lengths of the `RIFF` and `data` chunks. Each counts the bytes that follow it.
    fn write_chunk_lengths(&mut self) -> io::Result<()> {
        let mut header = SPEC.into_header_for_infinite_file();
        let file_length = self.file.stream_position()? as u32;
        for end in [8, header.len()] {
            header[end - 4..end].copy_from_slice(&(file_length - end as u32).to_le_bytes());
        }
        self.file.rewind()?;
        self.file.write_all(&header)
    }
}
