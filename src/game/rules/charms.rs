//! How long a charm is worn.

use crate::game::World;
use crate::game::charm::{Charm, WornCharm};
use crate::game::cues::SoundKind;
use crate::game::field::MIDDLE;
use crate::patterns::command::Command;
use crate::patterns::strategy::Slot;

pub fn put_on(world: &mut World, charm: Slot<dyn Charm>) {
    let lasts = world.tuning().rewards.charm_lasts.0;
    let name = charm.consult(&mut world.output.journal).name();
    let timer = world.schedule.after(lasts, CharmEndCommand { charm: name });
    world.charms.put_on(WornCharm { charm, until: world.clock.now() + lasts, timer });
}

/// Takes off the charm whose type has this name.
pub fn take_off(world: &mut World, name: &str) {
    let rest_until = world.clock.now() + world.tuning().rewards.charm_rest.0;
    if let Some(worn) = world.charms.take_off(name, rest_until) {
        world.schedule.timers.cancel(worn.timer);
    }
}

#[derive(Clone, Hash)]
struct CharmEndCommand {
    charm: &'static str,
}

impl Command<World> for CharmEndCommand {
    fn execute(&self, world: &mut World) {
        take_off(world, self.charm);
        world.output.sound(SoundKind::CharmEnded, MIDDLE);
    }
}
