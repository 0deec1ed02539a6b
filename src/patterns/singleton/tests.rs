//! Each test has a `static` of its own: tests run side by side, and would see each other's.

use std::sync::Barrier;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::{ptr, thread};

use super::*;

#[test]
fn the_value_is_not_made_until_it_is_wanted() {
    static MOTTO: Singleton<&str> = Singleton::new(|| "only one");
    assert!(!MOTTO.is_made());
    assert_eq!(*MOTTO.get(), "only one");
    assert!(MOTTO.is_made());
}

#[test]
fn everyone_gets_the_very_same_value() {
    static MOTTO: Singleton<String> = Singleton::new(|| "only one".to_owned());
    assert!(ptr::eq(MOTTO.get(), MOTTO.get()));
}

#[test]
fn threads_that_race_for_it_make_it_once() {
    static MADE: AtomicU32 = AtomicU32::new(0);
    static SERIAL: Singleton<u32> = Singleton::new(|| {
        thread::yield_now();
        MADE.fetch_add(1, Relaxed)
    });
    static START: Barrier = Barrier::new(8);
    let racers = [(); 8].map(|()| {
        thread::spawn(|| {
            START.wait();
            *SERIAL.get()
        })
    });
    assert_eq!(racers.map(|racer| racer.join().unwrap()), [0; 8]);
    assert_eq!(MADE.load(Relaxed), 1);
}

#[test]
fn two_singletons_of_one_type_are_two_values() {
    static WIDTH: Singleton<u32> = Singleton::new(|| 3);
    static AREA: Singleton<u32> = Singleton::new(|| WIDTH.get() * WIDTH.get());
    assert_eq!((*AREA.get(), *WIDTH.get()), (9, 3));
}

#[test]
fn a_failure_to_make_it_leaves_the_next_caller_free_to_try() {
    static TRIED: AtomicBool = AtomicBool::new(false);
    static FLAKY: Singleton<u32> =
        Singleton::new(|| if TRIED.swap(true, Relaxed) { 7 } else { panic!("not this time") });
    assert!(thread::spawn(|| FLAKY.get()).join().is_err());
    assert!(!FLAKY.is_made());
    assert_eq!(*FLAKY.get(), 7);
}
