//! Observers against direct calls: 100 events, each given to four reactions that keep a total.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::mpsc::channel;

use divan::{Bencher, black_box};
use mothloom::patterns::observer::{Observer, Subject};

type Totals = [u32; 4];

/// Reaction `N` cares about the events that have bit `N` set.
fn react<const N: usize>(event: u32, total: &mut u32) -> bool {
    let cares = event & (1 << N) != 0;
    if cares {
        *total += event;
    }
    cares
}

/// Times `announce`, which is called once for each event, and checks the totals.
fn announce_all(bencher: Bencher, mut announce: impl FnMut(u32, &mut Totals)) {
    let (events, mut totals) = (1..=100, [0; 4]);
    bencher.bench_local(|| {
        totals = [0; 4];
        events.clone().for_each(|event| announce(black_box(event), black_box(&mut totals)));
    });
    let expected = [1, 2, 4, 8].map(|bit| events.clone().filter(|it| it & bit != 0).sum::<u32>());
    assert_eq!(totals, expected);
}

#[divan::bench]
fn direct_calls(bencher: Bencher) {
    announce_all(bencher, |event, totals| {
        react::<0>(event, &mut totals[0]);
        react::<1>(event, &mut totals[1]);
        react::<2>(event, &mut totals[2]);
        react::<3>(event, &mut totals[3]);
    });
}

struct Reaction<const N: usize>;

impl<const N: usize> Observer<u32, Totals> for Reaction<N> {
    fn notify(&self, event: &u32, totals: &mut Totals) -> bool {
        react::<N>(*event, &mut totals[N])
    }
}

#[divan::bench]
fn a_subject(bencher: Bencher) {
    let mut subject = Subject::default();
    subject.attach(Reaction::<0>);
    subject.attach(Reaction::<1>);
    subject.attach(Reaction::<2>);
    subject.attach(Reaction::<3>);
    announce_all(bencher, |event, totals| black_box(&subject).notify_all(&event, totals));
}

#[divan::bench]
fn weak_pointers(bencher: Bencher) {
    let owners: [Rc<RefCell<dyn Observer<u32, Totals>>>; 4] = [
        Rc::new(RefCell::new(Reaction::<0>)),
        Rc::new(RefCell::new(Reaction::<1>)),
        Rc::new(RefCell::new(Reaction::<2>)),
        Rc::new(RefCell::new(Reaction::<3>)),
    ];
    let observers: Vec<_> = owners.iter().map(Rc::downgrade).collect();
    announce_all(bencher, |event, totals| {
        for observer in black_box(&observers).iter().filter_map(Weak::upgrade) {
            observer.borrow_mut().notify(&event, totals);
        }
    });
}

#[divan::bench]
fn channels(bencher: Bencher) {
    let [first, second, third, fourth] = [(); 4].map(|()| channel());
    announce_all(bencher, |event, totals| {
        for (sender, _) in [&first, &second, &third, &fourth] {
            sender.send(event).expect("the receiver is alive");
        }
        react::<0>(first.1.try_recv().expect("it was sent"), &mut totals[0]);
        react::<1>(second.1.try_recv().expect("it was sent"), &mut totals[1]);
        react::<2>(third.1.try_recv().expect("it was sent"), &mut totals[2]);
        react::<3>(fourth.1.try_recv().expect("it was sent"), &mut totals[3]);
    });
}
