//! Proxy: a stand-in that has the same interface as the thing it stands in for.
//!
//! Roles: [`Service`] is the interface, shared by the real subject and its proxies. A [`Proxy`]
//! passes each request on after [rerouting](Reroute) it, and may turn it away. A
//! [`BackgroundProxy`] answers blankly until its subject has been made on another thread.
//!
//! Lesson: `design/patterns/proxy.md`.
//!
//! ```
//! use mothloom::patterns::proxy::{BackgroundProxy, Service};
//!
//! struct PriceList(Vec<u32>);
//! impl Service<usize> for PriceList {
//!     type Reply = Option<u32>;
//!     fn ask(&self, item: usize) -> Option<u32> { self.0.get(item).copied() }
//! }
//!
//! let (prices, job) = BackgroundProxy::new(|| PriceList(vec![5, 8]));
//! assert_eq!(prices.ask(1), None);
//! std::thread::spawn(job).join().unwrap();
//! assert_eq!(prices.ask(1), Some(8));
//! ```

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

/// Something that answers requests of type `Q`.
pub trait Service<Q> {
    /// The answer. Its default is what a proxy says when it cannot ask the subject.
    type Reply: Default;

    /// Answers one request.
    fn ask(&self, request: Q) -> Self::Reply;
}

/// What a [`Proxy`] does to a request on its way to the subject.
pub trait Reroute<Q> {
    /// The request that the subject should get, or `None` to keep it from the subject.
    fn reroute(&self, request: Q) -> Option<Q>;
}

/// Stands in front of a subject, which it reaches through the pointer `P`.
pub struct Proxy<P, R> {
    subject: P,
    route: R,
}

impl<P, R> Proxy<P, R> {
    /// A stand-in for `subject` that sends requests by way of `route`.
    pub fn new(subject: P, route: R) -> Self {
        Self { subject, route }
    }
}

// ANCHOR: proxy
impl<Q, P: Deref<Target: Service<Q>>, R: Reroute<Q>> Service<Q> for Proxy<P, R> {
    type Reply = <P::Target as Service<Q>>::Reply;

    fn ask(&self, request: Q) -> Self::Reply {
        self.route.reroute(request).map(|request| self.subject.ask(request)).unwrap_or_default()
    }
}
// ANCHOR_END: proxy

/// Stands in for a subject that is slow to make. Asking it never waits, locks or allocates.
pub struct BackgroundProxy<S> {
    subject: Arc<OnceLock<S>>,
}

impl<S: Send + Sync> BackgroundProxy<S> {
    /// A proxy, and the job that makes its subject. Run the job on any thread, at any time.
    pub fn new<F>(make: F) -> (Self, impl FnOnce() + Send)
    where
        F: FnOnce() -> S + Send,
    {
        let subject = Arc::new(OnceLock::new());
        let proxy = Self { subject: Arc::clone(&subject) };
        let job = move || {
            subject.get_or_init(make);
        };
        (proxy, job)
    }

    /// Whether the subject has been made.
    pub fn is_ready(&self) -> bool {
        self.subject.get().is_some()
    }
}

impl<S> Clone for BackgroundProxy<S> {
    fn clone(&self) -> Self {
        Self { subject: Arc::clone(&self.subject) }
    }
}

// ANCHOR: background
impl<Q, S: Service<Q>> Service<Q> for BackgroundProxy<S> {
    type Reply = S::Reply;

    fn ask(&self, request: Q) -> Self::Reply {
        self.subject.get().map(|subject| subject.ask(request)).unwrap_or_default()
    }
}
// ANCHOR_END: background

#[cfg(test)]
mod tests;
