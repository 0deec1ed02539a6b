//! A timeout that excludes the time for which this process is suspended, as by Ctrl-Z.

use std::pin::pin;
use std::time::Duration;

const MIN_INTERVAL_COUNT: u32 = 10;
/// The resolution of Tokio's timer.
const MIN_INTERVAL: Duration = Duration::from_millis(1);
const MAX_INTERVAL: Duration = Duration::from_millis(100);

/// Returns the output of `future`, or `None` once `timeout` has expired.
///
/// The monotonic clock runs during a suspension. So this waits in short intervals and counts each
/// at its nominal length: a suspension of any length costs at most one interval.
pub async fn run_with_timeout<T>(timeout: Duration, future: impl Future<Output = T>) -> Option<T> {
    let interval = (timeout / MIN_INTERVAL_COUNT).clamp(MIN_INTERVAL, MAX_INTERVAL);
    let mut future = pin!(future);
    let mut remaining = timeout;
    while !remaining.is_zero() {
        if let Ok(output) = tokio::time::timeout(interval.min(remaining), &mut future).await {
            return Some(output);
        }
        remaining = remaining.saturating_sub(interval);
    }
    None
}
