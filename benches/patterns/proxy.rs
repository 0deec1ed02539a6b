//! Both proxies against asking the subject itself: 1,000 requests, each a look-up in a table.

use divan::{Bencher, black_box};
use mothloom::patterns::proxy::{BackgroundProxy, Proxy, Reroute, Service};

const REQUESTS: usize = 1000;

struct Table(Vec<usize>);

impl Table {
    fn new() -> Self {
        Self((0..REQUESTS).collect())
    }
}

impl Service<usize> for Table {
    type Reply = usize;

    fn ask(&self, request: usize) -> usize {
        self.0[request]
    }
}

/// Refuses the requests below this number, and moves the others down by it.
struct Offset(usize);

impl Reroute<usize> for Offset {
    fn reroute(&self, request: usize) -> Option<usize> {
        request.checked_sub(self.0)
    }
}

/// `black_box` is inside the loop, so that no check can be made once for all the requests.
fn measure<T>(bencher: Bencher, target: T, ask: impl Fn(&T, usize) -> usize, answered: usize) {
    let ask_all = || (0..REQUESTS).map(|request| ask(black_box(&target), request)).sum::<usize>();
    assert_eq!(ask_all(), (0..answered).sum::<usize>());
    bencher.bench_local(ask_all);
}

#[divan::bench]
fn direct(bencher: Bencher) {
    measure(bencher, Table::new(), Table::ask, REQUESTS);
}

#[divan::bench]
fn background(bencher: Bencher) {
    let (proxy, job) = BackgroundProxy::new(Table::new);
    job();
    measure(bencher, proxy, BackgroundProxy::ask, REQUESTS);
}

#[divan::bench]
fn checked_by_the_caller(bencher: Bencher) {
    let ask = |&(table, offset): &(&Table, usize), request: usize| {
        if request >= offset { table.ask(request - offset) } else { 0 }
    };
    measure(bencher, (&Table::new(), 100), ask, REQUESTS - 100);
}

#[divan::bench]
fn rerouted(bencher: Bencher) {
    measure(bencher, Proxy::new(&Table::new(), Offset(100)), Proxy::ask, REQUESTS - 100);
}
