//! Flags what an event has used up, and leaves the removing to a delayed command.

use crate::game::World;
use crate::game::board::{Alien, Fate};
use crate::game::event::{Cut, GameEvent};
use crate::game::field::distance;
use crate::game::rules::removal::{RemoveAliensCommand, RemoveSpentCommand};
use crate::patterns::observer::Observer;

pub struct RemovalObserver;

impl Observer<GameEvent, World> for RemovalObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        let knot_radius = world.tuning().missile.knot_radius.fine;
        let World { board, schedule, .. } = world;
        match *event {
            // ANCHOR: flag
            GameEvent::Speared { alien, .. } => {
                board.grid_mut().change_alien(alien, |it| it.item.fate = Some(Fate::Speared));
                schedule.at_end_of_tick(RemoveAliensCommand);
            }
            // ANCHOR_END: flag
            GameEvent::Cut(Cut { column, part, .. }) => {
                let cut_down = |it: &mut Alien| it.fate = it.fate.or(Some(Fate::Cut));
                board.grid_mut().change_falling(column, part, cut_down);
                schedule.at_end_of_tick(RemoveAliensCommand);
            }
            GameEvent::Knocked { alien, .. } => {
                board.grid_mut().change_alien(alien, |it| it.item.fate = Some(Fate::Cut));
                schedule.at_end_of_tick(RemoveAliensCommand);
            }
            GameEvent::BombShot { bomb, .. }
            | GameEvent::Burnt { bomb, .. }
            | GameEvent::HitBlocked { bomb: Some(bomb), .. } => {
                board.bombs_mut().get_mut(bomb).into_iter().for_each(|it| it.item.spent = true);
                schedule.at_end_of_tick(RemoveSpentCommand);
            }
            GameEvent::Knotted { at, .. } => {
                let is_near = |bomb| distance(at, bomb) <= knot_radius;
                board.bombs_mut().for_each_mut(|it| it.item.spent |= is_near(it.centre()));
                schedule.at_end_of_tick(RemoveSpentCommand);
            }
            GameEvent::CaughtYarn { yarn, .. } => {
                board.yarn_mut().get_mut(yarn).into_iter().for_each(|it| it.item.spent = true);
                schedule.at_end_of_tick(RemoveSpentCommand);
            }
            _ => return false,
        }
        true
    }
}
