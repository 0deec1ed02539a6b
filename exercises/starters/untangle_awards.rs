//! Untangle the awards from the rules of the game
//!
//! `Game` works. But the code of three awards is mixed into its rules, and each new award would
//! add more fields and more `if`s.
//!
//! The change: other code wants to follow the game too, such as sounds, statistics and the awards
//! of a level. You will never see that code. The replay viewer has no `Game`, and wants to use the
//! three awards alone.
//!
//! - The game announces each `Event` to every listener, in the order in which they subscribed.
//! - When a listener returns an award that the player does not have, the game adds it to `awards`
//!   and announces `AwardWon`. A listener may answer that with another award.
//! - All listeners hear one event before any hears the next. Awards are announced in the order in
//!   which they were won, and before the game's own next event.
//!
//! Use Observer. Move each award into a type that implements `Listener`, until `fire` and
//! `lose_ship` know nothing about any award. `Game::new` must behave as it does now.
//!
//! Keep the names `Game` and `Subscription`, and the name and signature of every `pub fn`.
//! `Listener` and `Event` are in `exercises/given/untangle_awards.rs`.

use super::given::{Award, Event, Listener};

/// Names one subscription, so that it can be ended. Give it any fields that you need.
pub struct Subscription;

pub struct Game {
    wave_size: u32,
    aliens_left: u32,
    score: u32,
    awards: Vec<Award>,
    count: u32,
    damaged: bool,
    angry: bool,
}

impl Game {
    /// A game with the three standard awards, and `wave_size` aliens in each wave.
    pub fn new(wave_size: u32) -> Self {
        Self {
            wave_size,
            aliens_left: wave_size,
            score: 0,
            awards: Vec::new(),
            count: 0,
            damaged: false,
            angry: false,
        }
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// The awards that the player has, oldest first.
    pub fn awards(&self) -> &[Award] {
        &self.awards
    }

    /// The player fires a missile, which hits an alien or misses.
    pub fn fire(&mut self, hits: bool) {
        if hits {
            self.count += 1;
            self.score += 10;
            if self.angry && !self.awards.contains(&"Revenge") {
                self.awards.push("Revenge");
            }
            self.aliens_left -= 1;
            if self.count >= 4 && !self.awards.contains(&"Sharpshooter") {
                self.awards.push("Sharpshooter");
            }
            if self.aliens_left == 0 {
                self.score += 100;
                if !self.damaged && !self.awards.contains(&"Untouched") {
                    self.awards.push("Untouched");
                }
                self.aliens_left = self.wave_size;
                self.damaged = false;
            }
        } else {
            self.count = 0;
        }
        self.angry = false;
    }

    pub fn lose_ship(&mut self) {
        self.damaged = true;
        self.score = self.score.saturating_sub(25);
        self.count = 0;
        self.angry = true;
    }

    /// A game with the same rules and no listeners, so it gives no awards of its own.
    pub fn without_awards(wave_size: u32) -> Self {
        todo!("write `Game::without_awards`")
    }

    /// From now on, `listener` hears every event.
    pub fn subscribe(&mut self, listener: Box<dyn Listener>) -> Subscription {
        todo!("write `Game::subscribe`")
    }

    /// From now on, the listener of this subscription hears nothing.
    pub fn unsubscribe(&mut self, subscription: Subscription) {
        todo!("write `Game::unsubscribe`")
    }
}

/// One new listener for each of the three awards, in any order.
pub fn standard_awards() -> Vec<Box<dyn Listener>> {
    todo!("write `standard_awards`")
}
