//! A document that waits to be printed.

// ANCHOR: job
pub struct Job {
    pub owner: &'static str,
    pub pages: u32,
    /// The minute at which it was sent.
    pub sent_at: u32,
}
// ANCHOR_END: job
