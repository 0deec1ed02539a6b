//! All that passes between the two halves: a queue of messages and a few atomic numbers.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use rtrb::{Consumer, Producer, RingBuffer};
use strum::EnumCount;

use super::note::{Bus, Note};
use crate::content::tune::Instrument;

const QUEUE_LENGTH: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MixerMessage {
    /// A beat of this many seconds begins. The music that follows is timed from it.
    Beat(f32),
    Play(Note),
    /// Fade what is sounding on this bus, and forget what has yet to start.
    FadeOut(Bus),
}

/// Gains stay out of the queue, so that a full queue cannot lose a mute.
#[derive(Default)]
struct SharedState {
    /// The bits of an `f32` for each bus.
    gains: [AtomicU32; 2],
    /// How many messages the mixer had received when it was last found silent.
    silent_after: AtomicU64,
}

/// The engine's end.
pub struct MixerSender {
    queue: Producer<MixerMessage>,
    shared: Arc<SharedState>,
    sent: u64,
    /// By instrument, for the Underside.
    notes_sent: [u64; Instrument::COUNT],
}

/// The mixer's end.
pub struct MixerReceiver {
    queue: Consumer<MixerMessage>,
    shared: Arc<SharedState>,
    received: u64,
}

pub fn channel() -> (MixerSender, MixerReceiver) {
    let (producer, consumer) = RingBuffer::new(QUEUE_LENGTH);
    let shared = Arc::<SharedState>::default();
    let notes_sent = [0; Instrument::COUNT];
    let sender = MixerSender { queue: producer, shared: Arc::clone(&shared), sent: 0, notes_sent };
    (sender, MixerReceiver { queue: consumer, shared, received: 0 })
}

impl MixerSender {
    /// If the device has stalled and the queue is full, the message is lost and the game goes on.
    pub fn send(&mut self, message: MixerMessage) {
        if self.queue.push(message).is_ok() {
            self.sent += 1;
            if let MixerMessage::Play(note) = message {
                self.notes_sent[note.instrument as usize] += 1;
            }
        }
    }

    pub fn notes_sent(&self, instrument: Instrument) -> u64 {
        self.notes_sent[instrument as usize]
    }

    pub fn set_gains(&self, gains: [f32; 2]) {
        for (shared, gain) in self.shared.gains.iter().zip(gains) {
            shared.store(gain.to_bits(), Relaxed);
        }
    }

    /// Whether the mixer has played out everything that was sent.
    pub fn is_silent(&self) -> bool {
        self.shared.silent_after.load(Relaxed) == self.sent
    }
}

impl MixerReceiver {
    pub fn receive(&mut self) -> Option<MixerMessage> {
        let message = self.queue.pop().ok()?;
        self.received += 1;
        Some(message)
    }

    /// The gain that is wanted for each bus.
    pub fn gains(&self) -> [f32; 2] {
        self.shared.gains.each_ref().map(|gain| f32::from_bits(gain.load(Relaxed)))
    }

    pub fn report_silence(&self) {
        self.shared.silent_after.store(self.received, Relaxed);
    }
}
