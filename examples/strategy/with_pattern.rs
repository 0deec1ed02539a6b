//! The printer holds one rule, and does not know which.

use crate::job::Job;

// ANCHOR: rules
pub trait QueueRule {
    /// The job with the lowest rank is printed first.
    fn rank(&self, job: &Job) -> u32;
}

pub struct OldestFirst;

impl QueueRule for OldestFirst {
    fn rank(&self, job: &Job) -> u32 {
        job.sent_at
    }
}

pub struct ShortestFirst;

impl QueueRule for ShortestFirst {
    fn rank(&self, job: &Job) -> u32 {
        job.pages
    }
}
// ANCHOR_END: rules

// ANCHOR: printer
pub struct Printer {
    pub jobs: Vec<Job>,
    pub rule: Box<dyn QueueRule>,
}

impl Printer {
    pub fn next_job(&mut self) -> Option<Job> {
        let best = (0..self.jobs.len()).min_by_key(|&index| self.rule.rank(&self.jobs[index]))?;
        Some(self.jobs.remove(best))
    }
}
// ANCHOR_END: printer
