//! Changes the sway every four seconds, as the forecast says.

use super::work;
use crate::game::World;
use crate::game::observers::Observers;
use crate::hooks::Wiring;
use crate::patterns::command::Command;

pub const PERIOD: u32 = 240;

pub struct Exercise;

impl Wiring for Exercise {
    fn join(&self, world: &mut World, _observers: &mut Observers) {
        WeatherCommand.execute(world);
        world.schedule.every(PERIOD, WeatherCommand);
    }
}

#[derive(Clone, Hash)]
struct WeatherCommand;

impl Command<World> for WeatherCommand {
    fn execute(&self, world: &mut World) {
        let sways = work::forecast(work::TODAY).unwrap_or_else(|error| panic!("TODAY: {error}"));
        if let Some(sway) = sways.into_iter().cycle().nth((world.clock.now() / PERIOD) as usize) {
            world.board.grid_mut().item.sway.swap(sway, &mut world.output.journal);
        }
    }
}
