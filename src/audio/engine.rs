//! The game thread's half: it decides which notes to play, and sends them to the mixer.

use std::thread::Builder;

use super::Mixer;
use super::channel::{MixerMessage, MixerSender, channel};
use super::note::{Bus, Note};
use super::samples::SampleBank;
use super::sound_effects::{self, MenuSound, SoundEffect};
use crate::content::tune::{Instrument, MusicalKey, STEPS_PER_BEAT, Tune};
use crate::content::units::TICKS_PER_SECOND;
use crate::game::cues::{Sound, SoundKind};
use crate::patterns::proxy::BackgroundProxy;

/// The gain of each bus at full volume. The music stays behind the effects, which carry news.
const FULL_GAIN: [f32; 2] = [0.36, 0.62];

/// The weight of each semiquaver in a beat. Leaning on the first gives 6/8 its lilt.
const STEP_ACCENTS: [f32; STEPS_PER_BEAT as usize] = [1.0, 0.62, 0.74, 0.62, 0.82, 0.66];
/// The weight of a bar's second beat against its first.
const SECOND_BEAT_ACCENT: f32 = 0.9;

/// Plays cues. Until it is [connected](Self::connect) it takes every call and stays silent.
pub struct AudioEngine {
    mixer: Option<MixerSender>,
    /// A clone of the mixer's proxy, for the Underside.
    samples: Option<BackgroundProxy<SampleBank>>,
    tune: Option<Tune>,
    /// Percentages, by bus.
    volumes: [u32; 2],
    muted: bool,
    /// The game's, as a percentage.
    speed: u32,
}

impl Default for AudioEngine {
    fn default() -> Self {
        Self { mixer: None, samples: None, tune: None, volumes: [100; 2], muted: false, speed: 100 }
    }
}

impl AudioEngine {
    /// A mixer for a device that plays `rate` frames a second, in place of any earlier one.
    /// It returns at once, and the samples are made on a thread of their own. A browser has no
    /// threads, so there they are made first.
    pub fn connect(&mut self, rate: u32) -> Mixer {
        let (mixer, synthesise) = self.connect_unready(rate);
        if cfg!(target_family = "wasm") {
            synthesise();
        } else if let Err(error) = Builder::new().name("synthesis".into()).spawn(synthesise) {
            log::warn!("playing without sound, which could not be synthesised: {error}");
            self.mixer = None;
        }
        mixer
    }

    /// A mixer, and the job that must be run before it can make a sound.
    pub(crate) fn connect_unready(&mut self, rate: u32) -> (Mixer, impl FnOnce() + Send + use<>) {
        let (sender, receiver) = channel();
        let (samples, synthesise) = BackgroundProxy::new(SampleBank::synthesise);
        (self.mixer, self.samples) = (Some(sender), Some(samples.clone()));
        self.send_gains();
        (Mixer::new(receiver, samples, rate), synthesise)
    }

    /// The tune that beats will play. Setting the same one again changes nothing.
    pub fn set_tune(&mut self, tune: &Tune) {
        if self.tune.as_ref() != Some(tune) {
            self.tune = Some(tune.clone());
            self.fade_out_bus(Bus::Music);
        }
    }

    /// Each from 0 to 100.
    pub fn set_volumes(&mut self, music: u32, effects: u32) {
        self.volumes = [music.min(100), effects.min(100)];
        self.send_gains();
    }

    pub fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
        self.send_gains();
    }

    /// The game's speed as a percentage, so that a slowed beat is still filled with its notes.
    pub fn set_speed(&mut self, percent: u32) {
        self.speed = percent.max(1);
    }

    /// Fades out all that is sounding, as for a pause. Later cues are heard as usual.
    pub fn fade_out(&mut self) {
        self.fade_out_bus(Bus::Music);
        self.fade_out_bus(Bus::Effects);
    }

    /// Whether the device may be paused. Ask after each tick's cues: any of them ends the silence.
    pub fn is_silent(&self) -> bool {
        self.mixer.as_ref().is_none_or(MixerSender::is_silent)
    }

    /// The proxy that the mixer asks for samples, if there is a mixer.
    pub fn samples(&self) -> Option<&BackgroundProxy<SampleBank>> {
        self.mixer.as_ref().and(self.samples.as_ref())
    }

    /// How many notes of `instrument` the mixer has been sent.
    pub fn notes_sent(&self, instrument: Instrument) -> u64 {
        self.mixer.as_ref().map_or(0, |mixer| mixer.notes_sent(instrument))
    }

    /// Plays one tick's cues. Two of a kind are played once, or they would be twice as loud.
    // ANCHOR: play
    pub fn play(&mut self, sounds: &[Sound]) {
        for (index, sound) in sounds.iter().enumerate() {
            match sound.kind {
                kind if sounds[..index].iter().any(|earlier| earlier.kind == kind) => {}
                SoundKind::Beat { number, ticks, chain } => self.play_beat(number, ticks, chain),
                kind => self.play_effect(&sound_effects::of_cue(kind, self.key()), sound.pan),
            }
        }
    }
    // ANCHOR_END: play

    pub fn play_menu(&mut self, sound: MenuSound) {
        self.play_effect(&sound_effects::of_menu(sound), 0);
    }

    /// A resting device is not woken just to be told to be quiet.
    fn fade_out_bus(&mut self, bus: Bus) {
        if !self.is_silent() {
            self.send(MixerMessage::FadeOut(bus));
        }
    }

    fn play_beat(&mut self, number: u32, ticks: u32, chain: u32) {
        let audible = self.gain(Bus::Music) > 0.0;
        let (true, Some(mixer), Some(tune)) = (audible, &mut self.mixer, &self.tune) else {
            return;
        };
        let seconds = ticks as f32 * (100.0 / (self.speed as f32 * TICKS_PER_SECOND as f32));
        let step = seconds / STEPS_PER_BEAT as f32;
        let weight = if number % 2 == 1 { SECOND_BEAT_ACCENT } else { 1.0 };
        mixer.send(MixerMessage::Beat(seconds));
        for track in tune.tracks.iter().filter(|track| track.chain <= chain.max(1)) {
            for note in track.notes_in_beat(number) {
                mixer.send(MixerMessage::Play(Note {
                    instrument: track.instrument,
                    bus: Bus::Music,
                    pitch: note.pitch,
                    slide: 0.0,
                    level: track.volume as f32 / 100.0 * weight * STEP_ACCENTS[note.start as usize],
                    pan: track.pan,
                    delay: note.start as f32 * step,
                    length: note.length as f32 * step,
                }));
            }
        }
    }

    fn play_effect(&mut self, phrase: &SoundEffect, pan: i32) {
        if self.gain(Bus::Effects) > 0.0 {
            for &note in phrase {
                let pitch = self.key().pitch(note.pitch);
                self.send(MixerMessage::Play(Note { pitch, pan, ..note }));
            }
        }
    }

    fn key(&self) -> MusicalKey {
        self.tune.as_ref().map_or_else(MusicalKey::default, |tune| tune.key)
    }

    /// Squared, so that equal steps of a volume setting sound about equal.
    fn gain(&self, bus: Bus) -> f32 {
        let volume = if self.muted { 0.0 } else { self.volumes[bus as usize] as f32 / 100.0 };
        volume * volume * FULL_GAIN[bus as usize]
    }

    fn send_gains(&self) {
        if let Some(mixer) = &self.mixer {
            mixer.set_gains([Bus::Music, Bus::Effects].map(|bus| self.gain(bus)));
        }
    }

    fn send(&mut self, message: MixerMessage) {
        if let Some(mixer) = &mut self.mixer {
            mixer.send(message);
        }
    }
}
