//! Sixty ticks a second from a browser's frames, at whatever rate those come.

use std::time::Duration;

use crate::platform::clock::{Due, TICK, TickClock};

/// A browser blurs its times on purpose, by a millisecond or so.
const BLUR: Duration = Duration::from_millis(3);

#[derive(Default)]
pub struct FrameClock {
    /// With the time of the last frame. There is none while nothing moves.
    running: Option<(TickClock<Duration>, Duration)>,
}

impl FrameClock {
    /// What a frame at `now` calls for. The first after a stop is one tick, however long that was.
    pub fn due(&mut self, now: Duration, speed: u32) -> Due {
        // Ticks fall due between frames, where neither the blur nor a 120 Hz display can move one.
        let start = || (TickClock::start(now.saturating_sub(TICK / 4)), now);
        let (clock, last) = self.running.get_or_insert_with(start);
        // On a 60 Hz display the blur would give some frames two ticks and others none.
        *last = if now.abs_diff(*last + TICK) < BLUR { *last + TICK } else { now };
        clock.set_speed(speed);
        clock.due(*last)
    }

    pub fn stop(&mut self) {
        self.running = None;
    }
}
