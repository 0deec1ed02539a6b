//! A bot that tries to win: it looks, plans a throw, goes there, throws, runs, and dodges.

use super::dodge::Outlook;
use super::observation::Observation;
use super::plan::{Planner, Throw};
use super::{Bot, BotSetup, Skill, steer};
use crate::game::field::{LEFTMOST, MIDDLE, RIGHTMOST, SHIELD_TOP, fine};
use crate::game::ship::{Missile, ShipManager};
use crate::game::{Buttons, World};
use crate::game::{Choice, Offer};
use crate::patterns::geometry::Point;
use crate::patterns::strategy::Strategy;

/// Ticks from one look at the screen to the next.
const LOOK_EVERY: u32 = 3;
/// Ticks for which its attention, and its error of judgement, stay the same.
const ATTENTION_SPAN: u32 = 36;
/// Ticks after which a throw that it has not got to is thought through again.
const STALE: u32 = 30;

pub struct SkilledBot {
    setup: BotSetup,
    skill: Skill,
    /// Its latest looks, newest last. It acts on the oldest.
    observations: Vec<Observation>,
    /// Where a boss was at the last look.
    boss_was: Option<i32>,
    task: Task,
    is_distracted: bool,
    error: i32,
}

#[derive(Clone, Copy)]
enum Task {
    /// Doing nothing much until this tick.
    Dawdling(u32),
    /// On its way to `x`, which is as near to the throw's place as its aim allows.
    Aiming { throw: Throw, x: i32, since: u32 },
    /// Its missile is out, it is running this way, and it may tug on this tick.
    Running(i32, Option<u32>),
    /// It has made up its mind to take the choice at this place in an offer.
    Choosing(usize),
}

impl SkilledBot {
    pub fn new(setup: BotSetup, skill: Skill) -> Self {
        let observations = (0..=skill.reaction / LOOK_EVERY).map(|_| Observation::new()).collect();
        let task = Task::Dawdling(0);
        Self { setup, skill, observations, boss_was: None, task, is_distracted: false, error: 0 }
    }

    fn look(&mut self, world: &World) {
        if world.clock.now().is_multiple_of(LOOK_EVERY) {
            let boss = world.progress.level().boss.and_then(|_| world.board.grid().boss_body());
            let boss = boss.map(|body| body.centre().x);
            let before = std::mem::replace(&mut self.boss_was, boss);
            let drift = boss.zip(before).map_or(0, |(now, then)| (now - then) / LOOK_EVERY as i32);
            self.observations[0].look(world, drift);
            self.observations.rotate_left(1);
        }
        if world.clock.now().is_multiple_of(ATTENTION_SPAN) {
            let (dice, error) = (&mut self.setup.dice, self.skill.judgement_error);
            (self.is_distracted, self.error) =
                (dice.chance(self.skill.distracted), dice.between(-error, error));
        }
    }

    /// Goes to a choice and takes it. It picks keepsakes by chance, and ends the night at dawn
    /// unless its lives are endless too.
    fn choose(&mut self, world: &World, offer: &Offer) -> Buttons {
        let place = match self.task {
            Task::Choosing(place) if world.clock.now() > offer.began_at => place,
            _ => {
                let at_dawn = if world.setup.practice { Choice::PlayOn } else { Choice::End };
                let wanted = offer.choices().iter().position(|choice| *choice == at_dawn);
                wanted.unwrap_or_else(|| self.setup.dice.below(offer.choices().len()))
            }
        };
        self.task = Task::Choosing(place);
        let ship = &world.ships[self.setup.player].ship;
        let has_read_it =
            world.clock.now() > offer.began_at + Offer::GRACE + 4 * self.skill.reaction;
        let throw = has_read_it
            && offer.nearest(ship.centre().x) == place
            && world.clock.now().is_multiple_of(2);
        Buttons { throw, ..steer(ship.centre().x, offer.x_of(place), ship.item.speed) }
    }

    /// Gets on with its task. Gives where it wants to be, and whether to throw.
    fn work(&mut self, world: &World, own: &ShipManager) -> (i32, bool) {
        let (now, x, observation) = (world.clock.now(), own.nose().x, &self.observations[0]);
        let cuts_allowed = if world.setup.forbid_cuts { 0 } else { world.abilities().most_cuts() };
        let late = (now - observation.tick) as i32;
        let planner = Planner {
            observation,
            tuning: world.tuning(),
            late,
            x,
            cuts_allowed,
            tugs: self.skill.tugs,
        };
        let mut usable = own.missiles.iter().take(world.abilities().missiles());
        let is_ready = usable.any(|missile| missile.state().is_home());

        match self.task {
            Task::Dawdling(until) if now >= until => {
                let side = fine(70) * (2 * self.setup.player as i32 - 1);
                let home = (world.ships.len() > 1).then_some(MIDDLE + side);
                self.task = match planner.best(self.skill.cut_range, home) {
                    Some(throw) => {
                        let error = self.skill.aim_error;
                        let x = throw.x + self.setup.dice.between(-error, error);
                        Task::Aiming { throw, x: x.clamp(LEFTMOST, RIGHTMOST), since: now }
                    }
                    None => Task::Dawdling(now + 2 * LOOK_EVERY),
                };
            }
            Task::Aiming { throw, x: place, since } => {
                let has_arrived = (place - x).abs() <= own.ship.item.speed / 2;
                let is_good = |now: Throw| 2 * now.worth >= throw.worth;
                let still_good =
                    || planner.try_throw(throw.x, throw.run, throw.tug).is_some_and(is_good);
                if has_arrived && is_ready && still_good() {
                    let late = |ticks| now + (ticks + self.setup.dice.between(-1, 1)) as u32;
                    self.task = Task::Running(throw.run, throw.tug.map(late));
                    return (x, true);
                } else if (has_arrived && is_ready) || now > since + STALE {
                    self.task = Task::Dawdling(now);
                }
                return (place, false);
            }
            Task::Running(run, _) => {
                let is_high = |missile: &Missile| match missile.state().can_cut() {
                    true if missile.flight.pin.is_some() => true,
                    true => run != 0 && missile.flight.at.y < observation.lowest_tip(),
                    false => !missile.state().is_home(),
                };
                if own.missiles.iter().any(is_high) && !(run == 0 && is_ready) {
                    return ((x + run * fine(40)).clamp(LEFTMOST, RIGHTMOST), false);
                }
                let seen = now + self.skill.reaction;
                self.task =
                    Task::Dawdling(seen + self.setup.dice.between(0, self.skill.dawdle) as u32);
            }
            Task::Choosing(_) => self.task = Task::Dawdling(now),
            Task::Dawdling(_) => {}
        }
        // With nothing to throw at, it gathers yarn.
        (observation.yarn.filter(|_| observation.aliens.is_empty()).map_or(x, |yarn| yarn.x), false)
    }
}

impl Clone for SkilledBot {
    fn clone(&self) -> Self {
        Self { setup: self.setup.clone(), observations: self.observations.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let mut observations = std::mem::take(&mut self.observations);
        observations.clone_from(&source.observations);
        *self = Self { setup: source.setup.clone(), observations, ..*source };
    }
}

impl Strategy for SkilledBot {}

impl Bot for SkilledBot {
    fn press(&mut self, world: &World) -> Buttons {
        self.look(world);
        if world.clock.is_held() {
            return Buttons::NONE;
        } else if let Some(offer) = world.offer() {
            return self.choose(world, offer);
        }
        let own = &world.ships[self.setup.player];
        let (x, step) = (own.nose().x, own.ship.item.speed);
        let is_near = |charm: &Point| {
            charm.y > SHIELD_TOP - fine(20) && (charm.x - x).abs() < self.skill.charm_range
        };
        let charm = self.observations[0].charm.filter(is_near);
        let (wanted, throw) = match (charm, self.task) {
            (Some(charm), Task::Dawdling(_) | Task::Aiming { .. }) => (charm.x, false),
            _ => self.work(world, own),
        };
        let observation = &self.observations[0];
        let outlook = Outlook {
            observation,
            late: (world.clock.now() - observation.tick) as i32,
            foresight: self.skill.foresight,
            error: self.error,
            hurt_width: world.tuning().ship.hurt_width.fine,
            x,
            step,
        };
        let goal =
            if self.is_distracted { wanted } else { outlook.refuge(wanted, self.skill.has_nerve) };
        let tug = matches!(self.task, Task::Running(_, Some(due)) if due == world.clock.now());
        Buttons { throw, tug, ..steer(x, goal, step) }
    }
}
