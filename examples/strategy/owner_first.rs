//! The change request: a new rule, written without editing the printer.

use crate::job::Job;
use crate::with_pattern::QueueRule;

// ANCHOR: change
pub struct OwnerFirst {
    pub owner: &'static str,
}

impl QueueRule for OwnerFirst {
    fn rank(&self, job: &Job) -> u32 {
        if job.owner == self.owner { 0 } else { 1 }
    }
}
// ANCHOR_END: change
