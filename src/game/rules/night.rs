//! Between two levels of a Long Night: the offer of keepsakes, and the dawn.

use smallvec::SmallVec;

use super::flow::NextLevelCommand;
use crate::content::keepsake::{Changes, MAX_KEEPSAKES};
use crate::game::charm::lasting_charms;
use crate::game::cues::{EffectKind, SoundKind};
use crate::game::field::fine;
use crate::game::offer::{Choice, Offer};
use crate::game::{Dice, Input, Outcome, World, registry};
use crate::patterns::command::Command;
use crate::patterns::geometry::Point;

/// Ticks from a choice to what comes of it.
pub const AFTER_CHOICE: u32 = 30;
/// The offers' dice are far from the levels', which are numbered from 1.
const FIRST_STREAM: u64 = 1 << 40;

/// Offers the dawn if it has come, and otherwise keepsakes.
#[derive(Clone, Hash)]
pub struct OfferCommand {
    pub has_dawned: bool,
}

impl Command<World> for OfferCommand {
    fn execute(&self, world: &mut World) {
        let choices = match self.has_dawned {
            true => SmallVec::from([Choice::End, Choice::PlayOn]),
            false => keepsakes_to_offer(world),
        };
        if choices.is_empty() {
            return go_on(world, None);
        }
        let lasts = world.tuning().night.offer_lasts.0;
        world.progress.set_offer(Some(Offer::new(&choices, world.clock.now(), lasts)));
        world.output.sound(SoundKind::WaveStarted, fine(160));
    }
}

/// Up to three that are open to the players and not yet theirs. Play has no say in which.
fn keepsakes_to_offer(world: &World) -> SmallVec<Choice, 3> {
    let all = &world.setup.rulebook.keepsakes;
    let is_open = |&index: &usize| {
        all[index].medals <= world.setup.medals && world.keepsakes.held().all(|it| it != index)
    };
    let mut open: SmallVec<usize, MAX_KEEPSAKES> = (0..all.len()).filter(is_open).collect();
    let stream = FIRST_STREAM + u64::from(world.progress.levels_cleared());
    let mut dice = Dice::new(world.setup.seed, stream);
    (0..open.len().min(3)).map(|_| Choice::Keepsake(open.remove(dice.below(open.len())))).collect()
}

/// Takes the choice above a ship that throws, or above the first if the time is up.
pub fn choose(world: &mut World, input: Input) {
    let Some(offer) = world.progress.offer().filter(|offer| !offer.is_taken) else { return };
    let now = world.clock.now();
    let mut throwers = world.ships.iter().filter(|it| it.is_new_throw(input.0[it.player]));
    let thrower = throwers.next().filter(|_| now >= offer.began_at + Offer::GRACE);
    let Some(chooser) = thrower.or((now >= offer.ends_at).then(|| &world.ships[0])) else { return };
    let place = offer.nearest(chooser.nose().x);
    let (choice, at) = (offer.choices()[place], Point::new(offer.x_of(place), fine(56)));
    let taken = (choice != Choice::End).then(|| offer.taken());
    world.progress.set_offer(taken);
    world.output.sound(SoundKind::Charm, at.x);
    world.output.effect(EffectKind::Charm, at);
    match choice {
        Choice::Keepsake(index) => go_on(world, Some(index as u8)),
        Choice::PlayOn => {
            _ = world.schedule.after(AFTER_CHOICE, OfferCommand { has_dawned: false })
        }
        Choice::End => world.progress.end(Outcome::Cleared),
    }
}

fn go_on(world: &mut World, keepsake: Option<u8>) {
    let number = world.progress.levels_cleared();
    world.schedule.after(AFTER_CHOICE, NextLevelCommand { number, keepsake });
}

/// Gives the players the keepsake at `index` in the rulebook's list. It may allocate.
pub fn take_keepsake(world: &mut World, index: usize) {
    let keepsake = &world.setup.rulebook.keepsakes[index];
    let (charm, changes) = (keepsake.charm, keepsake.changes);
    world.keepsakes.add(index, charm.map(|name| registry::make(&lasting_charms(), name)));
    change_numbers(world, &changes);
}

pub fn change_numbers(world: &mut World, changes: &Changes) {
    world.keepsakes.change(changes);
    world.tally.retune(world.keepsakes.tuning());
    world.ships.retune(world.keepsakes.tuning());
}
