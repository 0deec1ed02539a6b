//! The game's time, and the two spells that are measured in it.

#[derive(Clone, Copy, Default, Hash)]
pub struct Clock {
    now: u32,
    held_until: u32,
    safe_until: u32,
}

impl Clock {
    /// How many ticks have begun.
    pub fn now(&self) -> u32 {
        self.now
    }

    /// Whether only the timers run: the pause after a big cut or a lost life.
    pub fn is_held(&self) -> bool {
        self.now <= self.held_until
    }

    /// Whether nothing can cost a life.
    pub fn is_safe(&self) -> bool {
        self.now <= self.safe_until
    }

    /// Whether this is the pause after a lost life, in which nothing attacks.
    pub fn is_pausing(&self) -> bool {
        self.is_held() && self.is_safe()
    }

    /// The last tick of the hold, or now if there is none.
    pub(super) fn end_of_hold(&self) -> u32 {
        self.now.max(self.held_until)
    }

    pub(super) fn advance(&mut self) {
        self.now += 1;
    }

    /// Holds the game for at least `ticks`.
    pub(super) fn hold_for(&mut self, ticks: u32) {
        self.held_until = self.held_until.max(self.now + ticks);
    }

    pub fn make_safe_for(&mut self, ticks: u32) {
        self.safe_until = self.now + ticks;
    }

    /// Holds the game for `pause` ticks, and keeps it safe for `safety` more.
    pub(super) fn pause_after_loss(&mut self, pause: u32, safety: u32) {
        self.held_until = self.now + pause;
        self.make_safe_for(pause + safety);
    }
}
