//! Keeps a sound or an effect from being played again when its tick is.
//!
//! A cue is played as soon as any guess gives it. If its tick is then taken back, it is *undone*, and
//! the next cue like it is taken for the same one, which has only moved.

use std::mem::discriminant;

use ggrs::Frame;

use super::prediction::WINDOW;
use crate::game::Game;
use crate::game::cues::{Effect, Sound, SoundKind};
use crate::game::field::{distance, fine};

/// For so many ticks, what was undone may still turn out to happen.
const REMEMBERED: Frame = 2 * WINDOW as Frame;
/// An effect that is further than this from one that was undone is another.
const NEAR: i32 = fine(48);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cue {
    Sound(Sound),
    Effect(Effect),
}

impl Cue {
    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Sound(one), Self::Sound(other)) => match (one.kind, other.kind) {
                (SoundKind::Beat { number, .. }, SoundKind::Beat { number: same, .. }) => {
                    number == same
                }
                (one, other) => discriminant(&one) == discriminant(&other),
            },
            (Self::Effect(one), Self::Effect(other)) => {
                discriminant(&one.kind) == discriminant(&other.kind)
                    && distance(one.at, other.at) <= NEAR
            }
            _ => false,
        }
    }
}

type Entry = (Frame, Cue);

#[derive(Default)]
pub struct CueLedger {
    /// Given out by the ticks since the last picture.
    new: Vec<Entry>,
    played: Vec<Entry>,
    undone: Vec<Entry>,
}

impl CueLedger {
    /// Takes down the cues of the tick that `game` has just played.
    pub fn note(&mut self, frame: Frame, game: &Game) {
        let output = &game.world().output;
        self.new.extend(output.sounds().iter().map(|&it| (frame, Cue::Sound(it))));
        self.new.extend(output.effects().iter().map(|&it| (frame, Cue::Effect(it))));
    }

    /// The ticks from this frame on are taken back.
    pub fn undo_from(&mut self, first: Frame) {
        self.new.retain(|&(frame, _)| frame < first);
        self.undone.extend(self.played.iter().filter(|(frame, _)| *frame >= first));
        self.played.retain(|&(frame, _)| frame < first);
    }

    /// Makes the cues of `game`, which is at frame `now`, those that have not been played before.
    pub fn give_out(&mut self, now: Frame, game: &mut Game) {
        self.played.extend(&self.new);
        // Those that have not changed are paired first, so that no newcomer takes their place.
        self.pair_off(|one, other| one == other);
        self.pair_off(Cue::is_like);
        let output = &mut game.world_mut().output;
        output.clear();
        for (_, cue) in self.new.drain(..) {
            match cue {
                Cue::Sound(sound) => output.add_sound(sound),
                Cue::Effect(effect) => output.effect(effect.kind, effect.at),
            }
        }
        for list in [&mut self.played, &mut self.undone] {
            list.retain(|&(frame, _)| frame + REMEMBERED > now);
        }
    }

    fn pair_off(&mut self, is_same: fn(Cue, Cue) -> bool) {
        self.new.retain(|&(_, cue)| {
            let earlier = self.undone.iter().position(|&(_, undone)| is_same(cue, undone));
            earlier.map(|place| self.undone.remove(place)).is_none()
        });
    }
}
