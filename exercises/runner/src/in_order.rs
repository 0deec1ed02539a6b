//! Work on every core, with its results in the order of the jobs.

use std::collections::BTreeMap;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::Result;

/// Gives each result to `take` as soon as those before it have been taken.
pub fn for_each<J: Sync, R: Send>(
    jobs: &[J],
    work: impl Fn(&J) -> R + Sync,
    mut take: impl FnMut(&J, R) -> Result<()>,
) -> Result<()> {
    let queue = Mutex::new(jobs.iter().enumerate());
    let next_job = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..thread::available_parallelism()?.get() {
            let (sender, work, next_job) = (sender.clone(), &work, &next_job);
            scope.spawn(move || {
                std::iter::from_fn(next_job)
                    .all(|(number, job)| sender.send((number, work(job))).is_ok())
            });
        }
        drop(sender);
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (number, result) in results {
            early.insert(number, result);
            while let Some(result) = early.remove(&next) {
                take(&jobs[next], result)?;
                next += 1;
            }
        }
        Ok(())
    })
}
