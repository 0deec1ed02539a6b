//! What the shuttle does in a scene. A script presses the same buttons as a player.

use crate::bots::{self, Bot};
use crate::game::field::fine;
use crate::game::{Buttons, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    /// So many ticks.
    Wait(u32),
    /// Run to this many stitches from the left.
    Go(i32),
    /// Press throw for one tick.
    Throw,
    /// Keep throw down for so many ticks.
    Hold(u32),
    /// Wait until every needle is back.
    Home,
    /// Run under the charm that is falling, until it has gone.
    Catch,
    /// Let the master bot play the first wave, for so many ticks at most.
    Bot(u32),
}

pub struct Script {
    steps: Vec<Step>,
    at: usize,
    /// The ticks that the present step has had.
    ticks: u32,
    bot: Box<dyn Bot>,
}

impl Script {
    /// Reads steps such as `go 140, throw, go 200, wait 60`.
    ///
    /// # Panics
    /// At any other word. Scripts are built in, and a test plays them all.
    pub fn new(text: &str) -> Self {
        let step = |text: &str| {
            let (word, number) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
            match (word, number.parse::<u32>()) {
                ("wait", Ok(ticks)) => Step::Wait(ticks),
                ("go", Ok(x)) => Step::Go(x as i32),
                ("hold", Ok(ticks)) => Step::Hold(ticks),
                ("bot", Ok(ticks)) => Step::Bot(ticks),
                ("throw", _) => Step::Throw,
                ("home", _) => Step::Home,
                ("catch", _) => Step::Catch,
                _ => panic!("{text} is not a step of a script"),
            }
        };
        let bot = bots::make("master", 0, 0).expect("there is a master bot");
        Self { steps: text.split(',').map(step).collect(), at: 0, ticks: 0, bot }
    }

    /// The buttons for the next tick, until the script is over.
    pub fn press(&mut self, world: &World) -> Option<Buttons> {
        loop {
            let step = *self.steps.get(self.at)?;
            if let Some(buttons) = self.follow(step, world) {
                self.ticks += 1;
                return Some(buttons);
            }
            (self.at, self.ticks) = (self.at + 1, 0);
        }
    }

    /// The buttons that `step` needs, unless it is done.
    fn follow(&mut self, step: Step, world: &World) -> Option<Buttons> {
        let (ship, ticks) = (&world.ships[0], self.ticks);
        let steer = |goal: i32| {
            let (way, near) = (goal - ship.nose().x, fine(2));
            Buttons { left: way < -near, right: way > near, ..Buttons::NONE }
        };
        let mut out = ship.missiles.iter().filter(|it| !it.state().is_home());
        match step {
            Step::Wait(length) => (ticks < length).then_some(Buttons::NONE),
            Step::Hold(length) => {
                (ticks < length).then_some(Buttons { throw: true, ..Buttons::NONE })
            }
            Step::Bot(length) => {
                (ticks < length && world.progress.wave_number() == 0).then(|| self.bot.press(world))
            }
            // Nothing moves once the game is over, so no other step would ever end.
            _ if world.progress.outcome().is_some() => None,
            Step::Go(x) => Some(steer(fine(x))).filter(|it| *it != Buttons::NONE),
            Step::Throw => (ticks == 0).then_some(Buttons { throw: true, ..Buttons::NONE }),
            Step::Home => out.next().map(|_| Buttons::NONE),
            Step::Catch => world.charms.falling().map(|charm| steer(charm.centre().x)),
        }
    }
}
