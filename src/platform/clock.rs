//! Turns the passing of time into ticks: sixty a second, whatever the display does.
//!
//! The clock is told the time rather than reading it, so that tests can make time up. A time is an
//! `Instant` on the desktop; a browser has none, and gives the `Duration` since its page opened.

use std::ops::{Add, Sub};
use std::time::Duration;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// The most ticks run for one picture. A slower machine plays slower, rather than in leaps.
const MAX_AT_ONCE: u32 = 6;

/// A gap this long means that the process was held up, and that nobody was playing.
const STALL: Duration = Duration::from_secs(1);

/// What the time that has passed calls for.
#[derive(Debug, PartialEq, Eq)]
pub enum Due {
    Ticks(u32),
    Stalled,
}

pub struct TickClock<Time> {
    next: Time,
    period: Duration,
}

impl<Time: Copy + Ord + Add<Duration, Output = Time> + Sub<Output = Duration>> TickClock<Time> {
    /// A clock whose first tick is due at once.
    pub fn start(now: Time) -> Self {
        Self { next: now, period: TICK }
    }

    /// Slows the ticks down, evenly, to `percent` of sixty a second.
    pub fn set_speed(&mut self, percent: u32) {
        self.period = TICK * 100 / percent.max(1);
    }

    /// How long there is to sleep before the next tick.
    pub fn until_next(&self, now: Time) -> Duration {
        self.next.max(now) - now
    }

    pub fn due(&mut self, now: Time) -> Due {
        if now < self.next {
            return Due::Ticks(0);
        }
        let late = now - self.next;
        if late >= STALL {
            self.next = now + self.period;
            return Due::Stalled;
        }
        let ticks = 1 + (late.as_nanos() / self.period.as_nanos()) as u32;
        // Counted from when the tick was due, not from now, so that late wakings do not add up.
        self.next = self.next + self.period * ticks;
        Due::Ticks(ticks.min(MAX_AT_ONCE))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;

    /// The ticks run for each picture in ten seconds, by a loop that sleeps until a tick is due
    /// and is then kept until the time that `shown` gives.
    fn ticks_a_picture(speed: u32, shown: impl Fn(Duration) -> Duration) -> Vec<u32> {
        let start = Instant::now();
        let mut clock = TickClock::start(start);
        clock.set_speed(speed);
        let (mut time, mut pictures) = (Duration::ZERO, Vec::new());
        while time < Duration::from_secs(10) {
            let Due::Ticks(ticks) = clock.due(start + time) else { panic!("held up at {time:?}") };
            pictures.push(ticks);
            time = shown(time);
            time += clock.until_next(start + time);
        }
        pictures
    }

    #[test]
    fn every_refresh_rate_gets_sixty_even_ticks_a_second() {
        for hertz in [30_u32, 60, 75, 144, 240] {
            let refresh = Duration::from_secs(1) / hertz;
            let next_refresh =
                |time: Duration| refresh * (1 + time.div_duration_f64(refresh) as u32);
            let pictures = ticks_a_picture(100, next_refresh);
            assert!(pictures.iter().sum::<u32>().abs_diff(600) <= 2, "at {hertz} Hz");
            let even = 60_u32.div_ceil(hertz);
            assert!(pictures[1..].iter().all(|&ticks| ticks == even), "at {hertz} Hz");
        }
    }

    #[test]
    fn waking_late_loses_no_time() {
        let start = Instant::now();
        let mut clock = TickClock::start(start);
        assert_eq!(clock.due(start + TICK / 4), Due::Ticks(1));
        assert_eq!(clock.until_next(start), TICK);
        assert_eq!(clock.due(start + TICK / 2), Due::Ticks(0));
    }

    #[test]
    fn without_vsync_half_speed_is_thirty_ticks_a_second() {
        let pictures = ticks_a_picture(50, |time| time + Duration::from_millis(1));
        assert!(pictures.len().abs_diff(300) <= 1);
        assert!(pictures.iter().all(|&ticks| ticks == 1));
    }

    #[test]
    fn time_lost_to_a_hold_up_is_never_made_up() {
        let start = Instant::now();
        let mut clock = TickClock::start(start);
        let later = start + Duration::from_secs(5);
        assert_eq!(clock.due(later), Due::Stalled);
        assert_eq!(clock.due(later + TICK), Due::Ticks(1));
    }

    #[test]
    fn a_stutter_is_only_partly_made_up() {
        let start = Instant::now();
        let mut clock = TickClock::start(start);
        assert_eq!(clock.due(start + TICK * 30), Due::Ticks(MAX_AT_ONCE));
        assert_eq!(clock.due(start + TICK * 31), Due::Ticks(1));
    }
}
