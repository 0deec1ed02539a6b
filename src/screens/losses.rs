//! How often each level has been lost since it was last cleared, in this run of the program.

/// Help is offered after this many losses, and after as many more each time that it is declined.
pub const LOSSES_FOR_HELP: u32 = 3;

#[derive(Default)]
pub struct Losses(Vec<Count>);

struct Count {
    level: String,
    losses: u32,
    /// The losses at which help was last declined.
    declined_at: u32,
}

impl Losses {
    pub fn add(&mut self, level: String) {
        match self.0.iter_mut().find(|it| it.level == level) {
            Some(count) => count.losses += 1,
            None => self.0.push(Count { level, losses: 1, declined_at: 0 }),
        }
    }

    pub fn forget(&mut self, level: &str) {
        self.0.retain(|it| it.level != level);
    }

    pub fn decline_help(&mut self, level: &str) {
        self.0.iter_mut().filter(|it| it.level == level).for_each(|it| it.declined_at = it.losses);
    }

    /// Whether the next try should begin with the offer.
    pub fn is_help_due(&self, level: &str) -> bool {
        self.0.iter().any(|it| it.level == level && it.losses >= it.declined_at + LOSSES_FOR_HELP)
    }

    /// Whether help can be asked for, even though it was declined.
    pub fn allows_help(&self, level: &str) -> bool {
        self.0.iter().any(|it| it.level == level && it.losses >= LOSSES_FOR_HELP)
    }
}
