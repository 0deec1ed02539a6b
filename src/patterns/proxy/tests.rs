//! The toy subject is a lift, which says where it has gone.

use std::cell::Cell;
use std::sync::mpsc;
use std::thread;

use super::*;

struct Lift;

impl Service<u32> for Lift {
    type Reply = Option<u32>;

    fn ask(&self, floor: u32) -> Option<u32> {
        Some(floor)
    }
}

/// Counts floors from a higher one.
struct Above(u32);

impl Reroute<u32> for Above {
    fn reroute(&self, floor: u32) -> Option<u32> {
        Some(floor + self.0)
    }
}

/// Turns away requests for floors past this one.
struct UpTo(u32);

impl Reroute<u32> for UpTo {
    fn reroute(&self, floor: u32) -> Option<u32> {
        (floor <= self.0).then_some(floor)
    }
}

#[test]
fn a_caller_uses_a_subject_and_its_proxies_alike() {
    let (background, make) = BackgroundProxy::new(|| Lift);
    make();
    let lifts: [&dyn Service<u32, Reply = _>; 3] =
        [&Lift, &Proxy::new(&Lift, UpTo(9)), &background];
    assert_eq!(lifts.map(|lift| lift.ask(4)), [Some(4); 3]);
}

#[test]
fn proxies_of_one_subject_each_reroute_in_their_own_way() {
    let lift = Arc::new(Lift);
    let proxies = [10, 20].map(|base| Proxy::new(Arc::clone(&lift), Above(base)));
    assert_eq!(proxies.map(|proxy| proxy.ask(1)), [Some(11), Some(21)]);
}

#[test]
fn a_request_that_is_turned_away_never_reaches_the_subject() {
    struct Counter(Cell<u32>);
    impl Service<u32> for Counter {
        type Reply = ();
        fn ask(&self, _: u32) {
            self.0.update(|calls| calls + 1);
        }
    }
    let counter = Counter(Cell::new(0));
    let guard = Proxy::new(&counter, UpTo(5));
    guard.ask(5);
    guard.ask(6);
    assert_eq!(counter.0.get(), 1);
}

#[test]
fn a_proxy_can_stand_in_for_another_and_the_outer_one_acts_first() {
    let guard = Proxy::new(&Lift, UpTo(12));
    let upper = Proxy::new(&guard, Above(10));
    assert_eq!([upper.ask(2), upper.ask(3)], [Some(12), None]);
}

#[test]
fn a_background_proxy_answers_blankly_while_its_subject_is_being_made() {
    let ((begin, begun), (finish, finished)) = (mpsc::channel(), mpsc::channel());
    let (proxy, job) = BackgroundProxy::new(move || {
        begin.send(()).unwrap();
        finished.recv().unwrap()
    });
    let maker = thread::spawn(job);
    begun.recv().unwrap();
    assert_eq!((proxy.is_ready(), proxy.ask(4)), (false, None));

    finish.send(Lift).unwrap();
    maker.join().unwrap();
    assert_eq!((proxy.is_ready(), proxy.ask(4)), (true, Some(4)));
}

#[test]
fn a_clone_made_early_gets_the_subject_too() {
    let (proxy, job) = BackgroundProxy::new(|| Lift);
    let clone = proxy.clone();
    drop(proxy);
    job();
    assert_eq!(clone.ask(4), Some(4));
}

#[test]
fn a_job_that_fails_leaves_the_proxy_blank_but_usable() {
    let (proxy, job) = BackgroundProxy::<Lift>::new(|| panic!("the cable snapped"));
    assert!(thread::spawn(job).join().is_err());
    assert_eq!(proxy.ask(4), None);
}
