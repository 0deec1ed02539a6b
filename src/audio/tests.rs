//! These tests listen: they play cues through both halves and measure what comes out.

mod device;
mod effects;
mod music;

use std::f64::consts::TAU;

use super::*;
use crate::content::Source;
use crate::content::tune::{self, Tune};
use crate::game::cues::{Sound, SoundKind};

const RATE: u32 = 48_000;

/// One of every cue but the beat.
const EFFECTS: [SoundKind; 29] = {
    use SoundKind::*;
    [
        Throw,
        Snag,
        Spear,
        Wound,
        Glance,
        cut(40, 5),
        ChainRaised(3),
        ChainBroken,
        Shiver,
        Drop,
        Dive,
        Hatch,
        Spin,
        Snuff,
        Burn,
        Mend,
        Yarn(2),
        Charm,
        CharmEnded,
        Thimble,
        Knot,
        Wall,
        LifeLost,
        WaveStarted,
        BossWarning,
        BossOpen,
        BossPhase,
        Cleared,
        Lost,
    ]
};

const fn cut(length: i32, aliens: u32) -> SoundKind {
    SoundKind::Cut { length, aliens }
}

fn beat(number: u32, ticks: u32, chain: u32) -> SoundKind {
    SoundKind::Beat { number, ticks, chain }
}

fn in_c_major(voices: &str) -> Tune {
    tune::parse(&Source::new("test", &format!("key C major\n{voices}"))).unwrap()
}

/// Both halves, with the test in the sound device's place.
struct TestDevice {
    engine: AudioEngine,
    mixer: Mixer,
    rate: u32,
}

impl TestDevice {
    fn new(rate: u32) -> Self {
        let mut engine = AudioEngine::default();
        let (mixer, synthesise) = engine.connect_unready(rate);
        synthesise();
        Self { engine, mixer, rate }
    }

    fn with_tune(rate: u32, voices: &str) -> Self {
        let mut device = Self::new(rate);
        device.engine.set_tune(&in_c_major(voices));
        device
    }

    fn cue(&mut self, kind: SoundKind) -> &mut Self {
        self.engine.play(&[Sound { kind, pan: 0 }]);
        self
    }

    fn listen(&mut self, seconds: f64) -> Recording {
        let mut values = vec![0; 2 * (seconds * f64::from(self.rate)).round() as usize];
        self.mixer.fill(&mut values);
        Recording { values, rate: self.rate }
    }
}

/// What was heard.
#[derive(PartialEq)]
struct Recording {
    values: Vec<i16>,
    rate: u32,
}

impl Recording {
    fn then(mut self, next: Self) -> Self {
        self.values.extend(next.values);
        self
    }

    /// The left ear is 0, and the right 1.
    fn ear(&self, ear: usize) -> impl Iterator<Item = f64> {
        self.values.iter().skip(ear).step_by(2).map(|&value| f64::from(value) / 32_768.0)
    }

    fn peak_in(&self, ear: usize) -> f64 {
        self.ear(ear).map(f64::abs).fold(0.0, f64::max)
    }

    fn peak(&self) -> f64 {
        self.peak_in(0).max(self.peak_in(1))
    }

    /// How strongly a pitch is present. It may lie between two semitones.
    fn strength(&self, pitch: f64) -> f64 {
        let turn = TAU * 440.0 * ((pitch - 69.0) / 12.0).exp2() / f64::from(self.rate);
        let (mut across, mut up) = (0.0, 0.0);
        for (value, frame) in self.ear(0).zip(0..) {
            let (sin, cos) = (turn * f64::from(frame)).sin_cos();
            (across, up) = (across + value * cos, up + value * sin);
        }
        across.hypot(up) / self.values.len() as f64
    }

    fn strongest_pitch(&self) -> i32 {
        let strengths = (36..96).map(|pitch| (self.strength(f64::from(pitch)), pitch));
        strengths.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    }

    /// The sharpest corner in the wave. A low note has none to speak of, and a click is one.
    fn sharpest_corner(&self) -> f64 {
        let wave: Vec<f64> = self.ear(0).collect();
        wave.windows(3).map(|w| (w[0] - 2.0 * w[1] + w[2]).abs()).fold(0.0, f64::max)
    }

    /// The frames at which a sound begins after silence.
    fn onsets(&self) -> Vec<usize> {
        let sounding = self.ear(0).enumerate().filter(|(_, value)| *value != 0.0);
        let frames: Vec<usize> = sounding.map(|(frame, _)| frame).collect();
        frames.chunk_by(|a, b| b - a < 500).map(|sound| sound[0]).collect()
    }
}
