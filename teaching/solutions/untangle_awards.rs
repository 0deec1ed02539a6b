//! A solution to exercises/starters/untangle_awards.rs.
//!
//! `Game` is the subject: its rules only say what has happened. Each award is an observer that
//! keeps its own data.

use std::collections::VecDeque;

use super::given::{Award, Event, Listener};

/// Names one subscription. It is not a place in the list, because places change.
#[derive(Clone, Copy, PartialEq)]
pub struct Subscription(usize);

pub struct Game {
    wave_size: u32,
    aliens_left: u32,
    score: u32,
    awards: Vec<Award>,
    listeners: Vec<(Subscription, Box<dyn Listener>)>,
    subscriptions_made: usize,
}

impl Game {
    /// A game with the three standard awards, and `wave_size` aliens in each wave.
    pub fn new(wave_size: u32) -> Self {
        let mut game = Self::without_awards(wave_size);
        for listener in standard_awards() {
            game.subscribe(listener);
        }
        game
    }

    /// A game with the same rules and no listeners, so it gives no awards of its own.
    pub fn without_awards(wave_size: u32) -> Self {
        Self {
            wave_size,
            aliens_left: wave_size,
            score: 0,
            awards: Vec::new(),
            listeners: Vec::new(),
            subscriptions_made: 0,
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
        if !hits {
            self.announce(Event::Miss);
            return;
        }
        self.score += 10;
        self.aliens_left -= 1;
        self.announce(Event::Hit);
        if self.aliens_left == 0 {
            self.score += 100;
            self.aliens_left = self.wave_size;
            self.announce(Event::WaveCleared);
        }
    }

    pub fn lose_ship(&mut self) {
        self.score = self.score.saturating_sub(25);
        self.announce(Event::ShipLost);
    }

    /// From now on, `listener` hears every event.
    pub fn subscribe(&mut self, listener: Box<dyn Listener>) -> Subscription {
        let subscription = Subscription(self.subscriptions_made);
        self.subscriptions_made += 1;
        self.listeners.push((subscription, listener));
        subscription
    }

    /// From now on, the listener of this subscription hears nothing.
    pub fn unsubscribe(&mut self, subscription: Subscription) {
        self.listeners.retain(|(own, _)| *own != subscription);
    }

    fn announce(&mut self, event: Event) {
        // New events wait in a queue, so that every listener hears all events in the same order.
        let mut waiting = VecDeque::from([event]);
        while let Some(event) = waiting.pop_front() {
            for (_, listener) in &mut self.listeners {
                let Some(award) = listener.notify(event) else { continue };
                if !self.awards.contains(&award) {
                    self.awards.push(award);
                    waiting.push_back(Event::AwardWon(award));
                }
            }
        }
    }
}

/// One new listener for each of the three awards, in any order.
pub fn standard_awards() -> Vec<Box<dyn Listener>> {
    vec![
        Box::new(Sharpshooter::default()),
        Box::new(Revenge::default()),
        Box::new(Untouched::default()),
    ]
}

/// Four hits with no miss and no lost ship between them.
#[derive(Default)]
struct Sharpshooter {
    streak: u32,
}

impl Listener for Sharpshooter {
    fn notify(&mut self, event: Event) -> Option<Award> {
        match event {
            Event::Hit => self.streak += 1,
            Event::Miss | Event::ShipLost => self.streak = 0,
            _ => return None,
        }
        (self.streak >= 4).then_some("Sharpshooter")
    }
}

/// A hit with the first missile after a lost ship.
#[derive(Default)]
struct Revenge {
    just_lost_ship: bool,
}

impl Listener for Revenge {
    fn notify(&mut self, event: Event) -> Option<Award> {
        let earned = event == Event::Hit && self.just_lost_ship;
        match event {
            Event::ShipLost => self.just_lost_ship = true,
            Event::Hit | Event::Miss => self.just_lost_ship = false,
            _ => {}
        }
        earned.then_some("Revenge")
    }
}

/// A whole wave with no lost ship.
#[derive(Default)]
struct Untouched {
    lost_ship_in_wave: bool,
}

impl Listener for Untouched {
    fn notify(&mut self, event: Event) -> Option<Award> {
        let earned = event == Event::WaveCleared && !self.lost_ship_in_wave;
        match event {
            Event::ShipLost => self.lost_ship_in_wave = true,
            Event::WaveCleared => self.lost_ship_in_wave = false,
            _ => {}
        }
        earned.then_some("Untouched")
    }
}
