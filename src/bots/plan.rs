//! Choosing a throw: where to stand, and which way to run while the missile is out.

use super::observation::{Observation, SeenAlien, SeenThread};
use crate::content::Tuning;
use crate::game::board::{Part, Release};
use crate::game::field::{FIELD_TOP, LEFTMOST, LOSS_LINE, RIGHTMOST, SHIELD_TOP, fine};
use crate::game::ship::missile_states::reel;
use crate::patterns::geometry::Point;
use std::ops::Range;

/// The worth of one ordinary alien.
const ALIEN: i32 = 100;
/// A throw that passes this near a wing tip could go either way, so it is not planned.
const DOUBT: i32 = fine(2);
/// Threads ease to a stop on every beat, so a drift is not trusted for longer than this.
const LONGEST_LEAD: i32 = 16;

/// The ticks after a throw at which a tug is considered.
const TUGS: [i32; 3] = [11, 15, 19];

#[derive(Clone, Copy, Debug)]
pub struct Throw {
    pub x: i32,
    /// -1 to run left, 1 to run right, 0 to stay.
    pub run: i32,
    /// The ticks after which to tug, if it is to be tugged.
    pub tug: Option<i32>,
    pub worth: i32,
    /// How long the missile will be out.
    ticks: i32,
}

pub struct Planner<'a> {
    pub observation: &'a Observation,
    pub tuning: &'a Tuning,
    /// Ticks since the observation.
    pub late: i32,
    /// Where the ship is.
    pub x: i32,
    /// The threads that one throw may cut.
    pub cuts_allowed: u32,
    pub tugs: bool,
}

impl Planner<'_> {
    /// The throw that is worth most for its time. Cuts are looked for only within `cut_range`,
    /// unless there is nothing else to do. Of two ships, each would rather keep near `home`.
    pub fn best(&self, cut_range: Option<i32>, home: Option<i32>) -> Option<Throw> {
        let step = self.tuning.ship.speed.step;
        let rate = |throw: &Throw| {
            let trespass = home.map_or(0, |home| (throw.x - home).abs() / step);
            throw.worth * 1000 / (throw.ticks + (throw.x - self.x).abs() / step + trespass)
        };
        let spears = self.observation.aliens.iter().filter(|alien| !alien.guarded);
        let spears = spears.filter_map(|alien| {
            self.try_throw(self.lead(alien).clamp(LEFTMOST, RIGHTMOST), 0, None)
        });
        let spear = spears.max_by_key(rate);

        let Some(range) =
            spear.map_or(Some(RIGHTMOST), |_| cut_range).filter(|_| self.cuts_allowed > 0)
        else {
            return spear;
        };
        let lanes = (LEFTMOST..=RIGHTMOST)
            .step_by(fine(4) as usize)
            .filter(|x| (x - self.x).abs() <= range);
        let tugs = if self.tugs && self.observation.has_devices { &TUGS[..] } else { &[] };
        let tugs = || tugs.iter().copied().map(Some).chain([None]);
        let ways = lanes.flat_map(|x| tugs().map(move |tug| (x, tug)));
        let cuts =
            ways.flat_map(|(x, tug)| [-1, 1].map(|run| self.try_throw(x, run, tug))).flatten();
        cuts.chain(spear).max_by_key(rate)
    }

    /// What a throw from `x` should come to, if it is sure to come to anything.
    pub fn try_throw(&self, x: i32, run: i32, tug: Option<i32>) -> Option<Throw> {
        let missile = &self.tuning.missile;
        let top = tug.map_or(FIELD_TOP, |ticks| LOSS_LINE - ticks * missile.throw_speed.step);
        // A tug may come a tick late.
        let reached = tug.map_or(i32::MIN, |_| top - missile.throw_speed.step);
        let half = |alien: &SeenAlien| (alien.rect.max.x - alien.rect.min.x) / 2;
        let overlap = |alien: &SeenAlien| half(alien) - (self.lead(alien) - x).abs();
        let is_in_the_way =
            |alien: &&SeenAlien| alien.rect.max.y >= reached && overlap(alien) > -DOUBT;
        let in_the_way = self.observation.aliens.iter().filter(is_in_the_way);
        let met = in_the_way.max_by_key(|alien| alien.rect.max.y);
        // Of an alien that is too narrow to be sure of, the middle is as good as it gets.
        let is_doubtful = |alien: &SeenAlien| overlap(alien) < DOUBT.min(half(alien) - DOUBT / 2);
        if met.is_some_and(|alien| tug.is_some() || is_doubtful(alien)) || top < FIELD_TOP {
            return None;
        }
        let snag = Point::new(x, met.map_or(top, |alien| alien.rect.max.y));
        let out = (LOSS_LINE - snag.y) / missile.throw_speed.step + missile.snag.0 as i32;
        let speared = met.map_or(0, |alien| match alien.hit_points {
            _ if alien.guarded => 0,
            _ if alien.is_boss => 8 * ALIEN,
            _ if alien.shields => 3 * worth(alien),
            left => worth(alien) / left as i32,
        });
        let worth = speared + if run == 0 { 0 } else { self.cut_by(snag, run, out) };
        let ticks = out + (LOSS_LINE - snag.y) / missile.rewind_speed.step + 4 * run.abs();
        (worth > 0).then_some(Throw { x, run, tug, worth, ticks })
    }

    /// Where an alien will be when a missile that is thrown now gets there.
    fn lead(&self, alien: &SeenAlien) -> i32 {
        let ticks =
            self.late + (LOSS_LINE - alien.rect.max.y) / self.tuning.missile.throw_speed.step;
        alien.rect.centre().x
            + alien.drift * if alien.is_boss { ticks } else { ticks.min(LONGEST_LEAD) }
            + alien.glide * ticks
    }

    /// The worth of what a missile cuts on its way home, when the ship has run for `ticks`.
    fn cut_by(&self, snag: Point, run: i32, mut ticks: i32) -> i32 {
        const STRIDE: i32 = 2;
        let (step, rewind) = (self.tuning.ship.speed.step, self.tuning.missile.rewind_speed.step);
        let lowest = self.observation.lowest_tip();
        let (mut at, mut cuts_allowed, mut total) = (snag, self.cuts_allowed, 0);
        let mut pin = self.pin_passed(snag.x, run * step * ticks);
        let (mut garland_cut, mut fallen) = (None, 0..0);
        while (pin.is_some() || at.y < lowest.min(LOSS_LINE)) && cuts_allowed > 0 {
            ticks += STRIDE;
            let home =
                Point::new((snag.x + run * step * ticks).clamp(LEFTMOST, RIGHTMOST), LOSS_LINE);
            let next = reel(at, &mut pin, home, STRIDE * rewind);
            for seen in
                self.observation.threads.iter().filter(|it| it.thread.tip.y > at.y.min(next.y))
            {
                // Moving the missile back is the same as moving the thread on.
                let back = Point::new(seen.glide * (self.late + ticks), 0);
                let Some(cut) = seen.thread.crossing(at - back, next - back) else { continue };
                let is_there = cut.y < seen.thread.tip.y && !fallen.contains(&seen.aliens.start);
                if is_there && cut.y > seen.shielded_to && cuts_allowed > 0 {
                    let release = match seen.release {
                        Release::Garland { cut_at } => {
                            let earlier = garland_cut.replace((seen.number, cut.x));
                            let own = earlier.filter(|(number, _)| *number == seen.number);
                            Release::Garland { cut_at: cut_at.or(own.map(|(_, x)| x)) }
                        }
                        other => other,
                    };
                    let (holder, part) = release.part(seen.number, cut + Point::new(0, DOUBT));
                    let aliens = self.aliens_of(holder, seen);
                    if part == Part::All && seen.cuts_needed == 1 {
                        fallen = aliens.clone();
                    }
                    total += self.worth_of_cut(aliens, part) / seen.cuts_needed as i32;
                    cuts_allowed -= 1;
                }
            }
            at = next;
        }
        total
    }

    /// The first pin that a ship passes under, if it runs `way` from `x`.
    fn pin_passed(&self, x: i32, way: i32) -> Option<Point> {
        let is_passed = |pin: &&Point| (pin.x < x) != (pin.x < x + way);
        self.observation.pins.iter().filter(is_passed).min_by_key(|pin| (pin.x - x).abs()).copied()
    }

    /// The aliens under the column `holder`, which is `cut` or the pulley that it runs over.
    fn aliens_of(&self, holder: usize, cut: &SeenThread) -> Range<usize> {
        let threads = &self.observation.threads;
        let pulley = || threads.iter().find(|seen| seen.number == holder);
        (holder != cut.number).then(pulley).flatten().unwrap_or(cut).aliens.clone()
    }

    fn worth_of_cut(&self, aliens: Range<usize>, part: Part) -> i32 {
        let aliens = &self.observation.aliens[aliens];
        let falling = || aliens.iter().filter(|alien| part.holds(alien.rect.centre()));
        let bonus = match (aliens.len(), part) {
            (0, _) => 4 * ALIEN,
            // A garland's first cut drops nothing, but leaves threads that are easy to cut.
            (all, Part::Between(left, right)) if left == right => all as i32 * ALIEN / 4,
            // A thread that is cleared needs no second visit.
            (all, _) if all > 1 && falling().count() == all => ALIEN / 2,
            _ => 0,
        };
        falling().map(worth).sum::<i32>() + bonus
    }
}

/// An alien is worth more as it nears the bottom.
fn worth(alien: &SeenAlien) -> i32 {
    ALIEN + (alien.rect.max.y - (SHIELD_TOP - fine(20))).max(0) * ALIEN / fine(10)
}
