//! The printer lists its rules in an enum.

use crate::job::Job;

// ANCHOR: printer
pub enum Rule {
    OldestFirst,
    ShortestFirst,
}

pub struct Printer {
    pub jobs: Vec<Job>,
    pub rule: Rule,
}

impl Printer {
    pub fn next_job(&mut self) -> Option<Job> {
        let rank = |job: &Job| match self.rule {
            Rule::OldestFirst => job.sent_at,
            Rule::ShortestFirst => job.pages,
        };
        let best = (0..self.jobs.len()).min_by_key(|&index| rank(&self.jobs[index]))?;
        Some(self.jobs.remove(best))
    }
}
// ANCHOR_END: printer
