//! What a tick gives out: events for the observers, sounds and effects for the player, and the
//! journal. The rules never read the last three, so they cannot change a game.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use super::cues::{Effect, EffectKind, Sound, SoundKind};
use super::event::GameEvent;
use super::field::{LEFT, MIDDLE};
use crate::patterns::geometry::Point;
use crate::patterns::journal::Journal;

/// More sounds or effects than this in one tick are dropped, so that the lists never grow.
const MAX_CUES: usize = 256;

pub struct Output {
    /// What has happened and waits to be announced.
    events: VecDeque<GameEvent>,
    /// While losses are being withheld, how many have been.
    pub(super) withheld_losses: Option<u32>,
    sounds: Vec<Sound>,
    effects: Vec<Effect>,
    /// What the patterns did in the latest tick, if it is open.
    pub journal: Journal,
}

impl Output {
    pub(super) fn new() -> Self {
        Self {
            events: VecDeque::with_capacity(32),
            withheld_losses: None,
            sounds: Vec::with_capacity(MAX_CUES),
            effects: Vec::with_capacity(MAX_CUES),
            journal: Journal::default(),
        }
    }

    pub fn sounds(&self) -> &[Sound] {
        &self.sounds
    }

    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    pub(super) fn raise(&mut self, event: GameEvent) {
        match &mut self.withheld_losses {
            Some(count) if event.is_a_loss() => *count += 1,
            _ => self.events.push_back(event),
        }
    }

    pub(super) fn next_event(&mut self) -> Option<GameEvent> {
        self.events.pop_front()
    }

    /// A sound that happens at `x`.
    pub(super) fn sound(&mut self, kind: SoundKind, x: i32) {
        let pan = ((x - MIDDLE) * 100 / (MIDDLE - LEFT)).clamp(-100, 100);
        self.add_sound(Sound { kind, pan });
    }

    pub fn effect(&mut self, kind: EffectKind, at: Point) {
        if self.effects.len() < MAX_CUES {
            self.effects.push(Effect { kind, at });
        }
    }

    pub fn add_sound(&mut self, sound: Sound) {
        if self.sounds.len() < MAX_CUES {
            self.sounds.push(sound);
        }
    }

    /// Forgets the last tick.
    pub fn clear(&mut self) {
        self.sounds.clear();
        self.effects.clear();
        self.journal.clear();
    }

    /// The journal belongs to whoever watches this game: it is emptied, and stays open or closed.
    pub(super) fn restore(&mut self, source: &Self) {
        let Self { events, withheld_losses: _, sounds, effects, journal: _ } = source;
        self.events.clone_from(events);
        self.sounds.clone_from(sounds);
        self.effects.clone_from(effects);
        self.journal.clear();
    }
}

impl Clone for Output {
    fn clone(&self) -> Self {
        let mut copy = Self::new();
        copy.restore(self);
        copy
    }
}

impl Hash for Output {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.events.hash(state);
    }
}
