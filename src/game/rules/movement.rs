//! What moves on every tick.

use super::removal::RemoveSpentCommand;
use super::{boss_fight, night};
use crate::game::ship::ThrowLimits;
use crate::game::{Input, World};

/// How many times as fast a puzzle's anchors go back as they went out.
const RETURN_PACE: u32 = 3;

pub fn steer_ships(world: &mut World, input: Input) {
    let is_choosing = world.progress.offer().is_some();
    if is_choosing {
        night::choose(world, input);
    }
    let (missiles, repeats) = (world.abilities().missiles(), !world.needs_fresh_throw());
    let mut throws_left = if is_choosing { 0 } else { world.throws_left().unwrap_or(u32::MAX) };
    let tuning = &world.keepsakes.tuning().missile;
    for (manager, buttons) in world.ships.managers_mut().iter_mut().zip(input.0) {
        let limits = ThrowLimits { missiles: if throws_left > 0 { missiles } else { 0 }, repeats };
        throws_left -=
            u32::from(manager.obey(buttons, limits, &world.clock, tuning, &mut world.output));
    }
}

/// Moves everything that moves by itself.
pub fn advance(world: &mut World) {
    boss_fight::advance(world);
    world.board.grid_mut().item.travelled = travelled(world);
    let World { keepsakes, board, ships, charms, schedule, output, .. } = world;
    let tuning = keepsakes.tuning();
    board.grid_mut().advance(&tuning.aliens);
    ships.managers_mut().iter_mut().for_each(|manager| manager.advance_missiles(output));
    board.shields_mut().drift(&mut output.journal);

    let abilities = charms.abilities(keepsakes);
    let bomb_is_spent = board.bombs_mut().advance();
    let yarn_is_spent = board.yarn_mut().advance(|at| abilities.yarn_step(at, ships.nearest(at.x)));
    if bomb_is_spent || yarn_is_spent {
        schedule.at_end_of_tick(RemoveSpentCommand);
    }
    charms.advance(tuning.rewards.yarn_speed.step);
}

/// The anchors' time after this tick. In a puzzle it runs only while a missile is out, and then
/// goes back, so that every throw finds them in the same place.
fn travelled(world: &World) -> u32 {
    let ticks = world.board.grid().item.travelled;
    if world.is_puzzle() && world.ships.missiles().all(|missile| missile.state().is_home()) {
        return ticks.saturating_sub(RETURN_PACE);
    }
    ticks + u32::from(world.abilities().aliens_are_awake())
}
