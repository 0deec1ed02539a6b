//! Sound, in two halves that share a queue and never wait for each other.
//!
//! On the game's thread the [`AudioEngine`] turns each tick's cues into notes: a beat into the next
//! half bar of the tune, anything else into a phrase in the tune's key. On the sound device's
//! thread the [`Mixer`] plays the notes from a few samples, which are synthesised once, in the
//! background. The [`WavRecorder`] runs both halves in step and writes a WAV file.

mod channel;
mod engine;
mod limiter;
mod mixer;
mod note;
mod note_cache;
mod render_thread;
mod resampler;
mod samples;
mod simd;
mod sound_effects;
mod synthesis;
mod voice;
mod wav_recorder;

// ANCHOR: facade-exports
pub use engine::AudioEngine;
pub use mixer::Mixer;
pub use sound_effects::MenuSound;
pub use wav_recorder::WavRecorder;
// ANCHOR_END: facade-exports

#[cfg(test)]
mod tests;
