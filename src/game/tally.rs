//! The numbers that a player watches, each kept within its limits. Two ships share them.

use crate::content::Tuning;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Tally {
    score: u64,
    chain: Count,
    lives: Count,
    yarn: Count,
    throws: u32,
    cuts: u32,
    shares: [Share; 2],
}

/// What one player's throws have done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Share {
    pub score: u64,
    pub aliens: u32,
    pub cuts: u32,
}

#[derive(Clone, Copy, Debug, Hash)]
struct Count {
    now: u32,
    most: u32,
}

impl Count {
    fn add(&mut self, change: i32) {
        self.now = self.now.saturating_add_signed(change).min(self.most);
    }
}

impl Tally {
    pub(super) fn new(tuning: &Tuning) -> Self {
        let chain = Count { now: 1, most: tuning.rewards.longest_chain };
        let lives = Count { now: tuning.ship.lives, most: tuning.ship.lives };
        let yarn = Count { now: 0, most: tuning.ship.max_yarn };
        Self { score: 0, chain, lives, yarn, throws: 0, cuts: 0, shares: Default::default() }
    }

    /// Takes on new limits. Lives are gained or lost with theirs, but never the last.
    pub(super) fn retune(&mut self, tuning: &Tuning) {
        let gained = tuning.ship.lives as i32 - self.lives.most as i32;
        (self.lives.most, self.chain.most) = (tuning.ship.lives, tuning.rewards.longest_chain);
        self.lives.add(gained.max(1 - self.lives.now as i32));
        self.chain.add(0);
    }

    pub fn share(&self, player: usize) -> Share {
        self.shares[player]
    }

    /// Adds to the score, and to the share of the player who did it.
    pub(super) fn credit(&mut self, player: usize, done: Share) {
        self.add_score(done.score);
        let share = &mut self.shares[player];
        share.score = share.score.saturating_add(done.score);
        (share.aliens, share.cuts) = (share.aliens + done.aliens, share.cuts + done.cuts);
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    /// The score multiplier, from 1.
    pub fn chain(&self) -> u32 {
        self.chain.now
    }

    pub fn lives(&self) -> u32 {
        self.lives.now
    }

    /// The yarn that is in hand for mending shields.
    pub fn yarn(&self) -> u32 {
        self.yarn.now
    }

    pub fn throws(&self) -> u32 {
        self.throws
    }

    pub fn cuts(&self) -> u32 {
        self.cuts
    }

    pub(super) fn add_score(&mut self, points: u64) {
        self.score = self.score.saturating_add(points);
    }

    pub fn raise_chain(&mut self) {
        self.chain.add(1);
    }

    pub(super) fn break_chain(&mut self) {
        self.chain.now = 1;
    }

    pub(super) fn add_lives(&mut self, change: i32) {
        self.lives.add(change);
    }

    pub(super) fn add_yarn(&mut self, change: i32) {
        self.yarn.add(change);
    }

    pub(super) fn count_throw(&mut self) {
        self.throws += 1;
    }

    pub(super) fn count_cut(&mut self) {
        self.cuts += 1;
    }
}
