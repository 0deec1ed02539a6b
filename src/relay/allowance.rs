//! A token bucket: what may still be spent of something that comes back at a steady rate.

use std::time::Instant;

#[derive(Clone, Copy, Debug)]
pub struct Rate {
    /// The most that can be saved up.
    pub burst: u32,
    pub per_second: f64,
}

pub struct Allowance {
    rate: Rate,
    left: f64,
    counted_at: Instant,
}

impl Allowance {
    pub fn new(rate: Rate) -> Self {
        Self { rate, left: rate.burst.into(), counted_at: Instant::now() }
    }

    pub fn has(&mut self, amount: usize) -> bool {
        let now = Instant::now();
        let earned = (now - self.counted_at).as_secs_f64() * self.rate.per_second;
        self.left = (self.left + earned).min(self.rate.burst.into());
        self.counted_at = now;
        self.left >= amount as f64
    }

    /// Spends `amount` if it is there, and says whether it was.
    pub fn spend(&mut self, amount: usize) -> bool {
        let is_there = self.has(amount);
        if is_there {
            self.left -= amount as f64;
        }
        is_there
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn an_allowance_comes_back_at_its_rate_and_no_further_than_its_burst() {
        let mut allowance = Allowance::new(Rate { burst: 5000, per_second: 100.0 });
        assert!(allowance.spend(5000) && !allowance.spend(1000));
        allowance.counted_at -= Duration::from_secs(10);
        assert!(allowance.spend(1000) && !allowance.spend(1000));
        allowance.left = 4900.0;
        allowance.counted_at -= Duration::from_secs(10);
        assert!(allowance.has(5000) && !allowance.has(5001));
    }
}
