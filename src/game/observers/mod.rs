//! Who listens to events. Each observer minds one thing and knows nothing of the others.

mod effects;
mod feats;
mod grid;
mod lives;
mod missile;
mod removal;
mod rewards;
mod shield;
mod ship;
mod sound;
mod tutor;

use std::hash::{Hash, Hasher};

use super::World;
use super::event::GameEvent;
use crate::patterns::observer::{Observer, Subject, Subscription};

/// Observers have no data, so a game and its copies can point to the same ones.
type GameObserver = &'static (dyn Observer<GameEvent, World> + Sync);

pub struct Observers {
    pub subject: Subject<GameEvent, World, GameObserver>,
    tutor: Subscription,
}

impl Observers {
    pub(super) fn new() -> Self {
        let mut subject = Subject::<_, _, GameObserver>::empty();
        subject.attach_pointer(&missile::MissileObserver);
        subject.attach_pointer(&ship::ShipObserver);
        subject.attach_pointer(&lives::LivesObserver);
        subject.attach_pointer(&grid::GridObserver);
        subject.attach_pointer(&shield::ShieldObserver);
        subject.attach_pointer(&rewards::ScoreObserver);
        subject.attach_pointer(&rewards::ChainObserver);
        subject.attach_pointer(&rewards::CharmObserver);
        subject.attach_pointer(&feats::FeatObserver);
        subject.attach_pointer(&removal::RemovalObserver);
        let tutor = subject.attach_pointer(&tutor::TutorObserver);
        subject.attach_pointer(&sound::SoundObserver);
        subject.attach_pointer(&effects::EffectsObserver);
        Self { subject, tutor }
    }

    /// Announces each event once, and then any that the observers raised in answer.
    // ANCHOR: pending
    pub(super) fn announce_pending(&mut self, world: &mut World) {
        while let Some(event) = world.output.next_event() {
            self.subject.announce(&event, world);
            if world.progress.has_met_every_goal() {
                self.subject.detach(self.tutor); // It has nothing left to teach.
            }
        }
    }
    // ANCHOR_END: pending

    pub(super) fn restore(&mut self, source: &Self) {
        self.subject.clone_from(&source.subject);
    }
}

impl Hash for Observers {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.subject.observers().for_each(|observer| observer.name().hash(state));
    }
}
