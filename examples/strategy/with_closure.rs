//! The rule is a closure, and its type is a part of the printer's type.

use crate::job::Job;

// ANCHOR: printer
pub struct Printer<F> {
    pub jobs: Vec<Job>,
    pub rank: F,
}

impl<F: Fn(&Job) -> u32> Printer<F> {
    pub fn next_job(&mut self) -> Option<Job> {
        let best = (0..self.jobs.len()).min_by_key(|&index| (self.rank)(&self.jobs[index]))?;
        Some(self.jobs.remove(best))
    }
}

pub fn shortest_first(jobs: Vec<Job>) -> Printer<impl Fn(&Job) -> u32> {
    Printer { jobs, rank: |job: &Job| job.pages }
}
// ANCHOR_END: printer
