//! The sound device's half. It never locks, allocates or synthesises, so it is never late.

use super::channel::{MixerMessage, MixerReceiver};
use super::limiter::Limiter;
use super::note::{Bus, Note};
use super::note_cache::NoteCache;
use super::samples::SampleBank;
use super::simd::convert_to_pcm;
use super::voice::{BLOCK_FRAMES, SILENCE, Voice};
use crate::patterns::proxy::{BackgroundProxy, Service};

/// Notes that are sounding or waiting. One more is dropped before it is heard.
const MAX_VOICES: usize = 160;
/// Past this many sounding at once, the oldest give way.
const MAX_SOUNDING: usize = 32;

// All in seconds.
const VOICE_STEAL_FADE: f32 = 0.02;
const FADE_OUT: f32 = 0.08;
/// The time constant with which a gain follows its setting.
const GAIN_LAG: f32 = 0.015;
/// A beat that comes up to this much before the last has ended waits for it. Ticks and buffers
/// arrive unevenly, and the music should not. It is a little more than a buffer and a tick.
const BEAT_SLACK: f32 = 0.065;
/// Silence is reported after this long, when the device too has played all that it was given.
const SETTLE: f32 = 0.25;

/// Turns notes into frames of stereo sound.
pub struct Mixer {
    receiver: MixerReceiver,
    samples: BackgroundProxy<SampleBank>,
    rate: f32,
    voices: Vec<Voice>,
    cache: NoteCache,
    gains: [f32; 2],
    limiter: Limiter,
    /// The latest block, and how many of its values the device has had.
    output: [[i16; 2]; BLOCK_FRAMES],
    given: usize,
    /// Times, in frames: of the next block, of the latest beat's two ends, and of falling silent.
    now: i64,
    beat_start: i64,
    beat_end: i64,
    settled_at: i64,
}

impl Mixer {
    pub(super) fn new(
        receiver: MixerReceiver,
        samples: BackgroundProxy<SampleBank>,
        rate: u32,
    ) -> Self {
        let rate = rate.max(1) as f32;
        Self {
            receiver,
            samples,
            rate,
            voices: Vec::with_capacity(MAX_VOICES),
            cache: NoteCache::with_capacity(0),
            gains: [0.0; 2],
            limiter: Limiter::new(rate),
            output: [[0; 2]; BLOCK_FRAMES],
            given: 2 * BLOCK_FRAMES,
            now: 0,
            beat_start: 0,
            beat_end: 0,
            settled_at: 0,
        }
    }

    /// Caches up to `frame_count` frames of resampled notes. The output is the same, but
    /// [`Self::fill`] then allocates, so this is not for a sound device.
    pub(super) fn with_cache(self, frame_count: usize) -> Self {
        Self { cache: NoteCache::with_capacity(frame_count), ..self }
    }

    /// Fills a buffer of any length with the next sound: left, right, left, right.
    pub fn fill(&mut self, mut buffer: &mut [i16]) {
        self.take_messages();
        if self.voices.is_empty() && self.now >= self.settled_at {
            buffer.fill(0);
            self.now += (buffer.len() / 2) as i64;
            self.receiver.report_silence();
            return;
        }
        while !buffer.is_empty() {
            if self.given == 2 * BLOCK_FRAMES {
                self.mix_block();
            }
            let available = &self.output.as_flattened()[self.given..];
            let value_count = available.len().min(buffer.len());
            let (filled, rest) = buffer.split_at_mut(value_count);
            filled.copy_from_slice(&available[..value_count]);
            self.given += value_count;
            buffer = rest;
        }
    }

    /// Forgets all that it was to play. For a device that is not running, which would otherwise
    /// play it all at once when it did.
    pub fn discard(&mut self) {
        while self.receiver.receive().is_some() {}
        self.voices.clear();
        self.receiver.report_silence();
    }

    /// Until the samples are made, messages stay in the queue, so a tune's first note is not lost.
    fn take_messages(&mut self) {
        if self.voices.is_empty() {
            self.gains = self.receiver.gains();
        }
        while self.samples.is_ready()
            && let Some(message) = self.receiver.receive()
        {
            match message {
                MixerMessage::Beat(seconds) => self.begin_beat(seconds),
                MixerMessage::Play(note) => self.begin_note(note),
                MixerMessage::FadeOut(bus) => self.fade_out(bus),
            }
        }
    }

    fn begin_beat(&mut self, seconds: f32) {
        let slightly_early = (0..=self.frames(BEAT_SLACK)).contains(&(self.beat_end - self.now));
        self.beat_start = if slightly_early { self.beat_end } else { self.now };
        self.beat_end = self.beat_start + self.frames(seconds);
    }

    fn begin_note(&mut self, note: Note) {
        let from = if note.bus == Bus::Music { self.beat_start } else { self.now };
        let wait = (from + self.frames(note.delay) - self.now).max(0);
        if self.voices.len() < MAX_VOICES
            && let Some(sample) = self.samples.ask(note.instrument)
        {
            self.voices.push(Voice::new(note, sample, wait, self.rate, &mut self.cache));
        }
    }

    fn fade_out(&mut self, bus: Bus) {
        let fade = self.frames(FADE_OUT);
        for voice in self.voices.iter_mut().filter(|voice| voice.bus == bus) {
            voice.cut_short(fade);
        }
        self.voices.retain(|voice| !voice.is_over());
    }

    fn mix_block(&mut self) {
        self.steal_voices();
        let follow = (BLOCK_FRAMES as f32 / (GAIN_LAG * self.rate)).min(0.5);
        for (gain, wanted) in self.gains.iter_mut().zip(self.receiver.gains()) {
            // A gain left to creep towards zero would reach numbers too small to multiply quickly.
            let arrived = (wanted - *gain).abs() < 1e-5;
            *gain = if arrived { wanted } else { *gain + (wanted - *gain) * follow };
        }
        if !self.voices.is_empty() {
            self.settled_at = self.now + self.frames(SETTLE);
        }
        let mut block = SILENCE;
        self.voices.retain_mut(|voice| {
            if !voice.is_over() {
                voice.mix_into(&mut block, self.gains[voice.bus as usize], &mut self.cache);
            }
            !voice.is_over()
        });
        self.limiter.process(&mut block);
        convert_to_pcm(&block, &mut self.output);
        self.now += BLOCK_FRAMES as i64;
        self.given = 0;
    }

    fn steal_voices(&mut self) {
        let fade = self.frames(VOICE_STEAL_FADE);
        for _ in MAX_SOUNDING..self.voices.iter().filter_map(Voice::sounding_for).count() {
            if let Some(oldest) = self.voices.iter_mut().max_by_key(|voice| voice.sounding_for()) {
                oldest.cut_short(fade);
            }
        }
    }

    fn frames(&self, seconds: f32) -> i64 {
        (seconds * self.rate).round() as i64
    }
}
