//! Snags missiles, and keeps count of what each throw does.

use crate::game::World;
use crate::game::event::{Cut, GameEvent};
use crate::game::rules::puzzle;
use crate::patterns::observer::Observer;

pub struct MissileObserver;

impl Observer<GameEvent, World> for MissileObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        let is_puzzle = world.is_puzzle();
        let World { keepsakes, tally, ships, charms, output, .. } = world;
        match *event {
            GameEvent::Thrown { .. } => tally.count_throw(),
            GameEvent::CameHome { .. } if is_puzzle => puzzle::after_throw(world),
            GameEvent::Hooked { missile, at } => {
                let flight = &mut ships.missile_mut(missile).flight;
                (flight.pin, flight.result.was_hooked) = (Some(at), true);
            }
            GameEvent::Snagged { missile, at, tugged } => {
                ships.missile_mut(missile).flight.result.was_tugged |= tugged;
                ships.missile_mut(missile).snag(at, &mut output.journal);
            }
            GameEvent::Glanced { missile, at } => {
                ships.missile_mut(missile).snag(at, &mut output.journal);
            }
            GameEvent::Speared { missile, at, .. } => {
                let missile = ships.missile_mut(missile);
                missile.flight.result.was_of_use = true;
                charms.abilities(keepsakes).after_spear(missile, at, &mut output.journal);
            }
            GameEvent::Wounded { missile, at, .. } => {
                ships.missile_mut(missile).flight.result.was_of_use = true;
                ships.missile_mut(missile).snag(at, &mut output.journal);
            }
            GameEvent::BombShot { missile, .. } | GameEvent::Mended { missile, .. } => {
                ships.missile_mut(missile).flight.result.was_of_use = true;
            }
            GameEvent::Frayed { missile, .. } => {
                let result = &mut ships.missile_mut(missile).flight.result;
                (result.strokes, result.was_of_use) = (result.strokes + 1, true);
            }
            GameEvent::Cut(Cut { missile, after, .. }) => {
                ships.missile_mut(missile).flight.result = after;
                tally.count_cut();
            }
            GameEvent::Knotted { missiles, .. } => {
                for missile in missiles {
                    let result = &mut ships.missile_mut(missile).flight.result;
                    (result.knotted, result.was_of_use) = (true, true);
                }
            }
            _ => return false,
        }
        true
    }
}
