//! `dyn` against `match`: one tick of 100 missiles, each somewhere in the same cycle of states.

use divan::{Bencher, black_box};
use mothloom::patterns::state::{Machine, State, Transition};

const MISSILES: i32 = 100;
const TOP: i32 = 24;

/// Each state moves a missile's height, and says whether it is time for the next.
fn fly(height: &mut i32) -> bool {
    *height += 1;
    *height >= TOP
}

fn snag(height: &mut i32) -> bool {
    *height += 1;
    *height >= TOP + 12
}

fn rewind(height: &mut i32) -> bool {
    *height -= 2;
    *height <= 0
}

trait MissileState: State<i32> {
    fn advance(&self, height: &mut i32) -> Transition<&'static dyn MissileState>;
}

macro_rules! states {
    ($($state:ident $work:ident $next:ident;)*) => {$(
        struct $state;
        impl State<i32> for $state {}
        impl MissileState for $state {
            fn advance(&self, height: &mut i32) -> Transition<&'static dyn MissileState> {
                if $work(height) { Transition::To(&$next) } else { Transition::Stay }
            }
        }
    )*};
}
states! { Flying fly Snagged; Snagged snag Rewinding; Rewinding rewind Flying; }

fn height_of(missile: i32) -> i32 {
    -(missile * 37 % 54)
}

#[divan::bench]
fn trait_objects(bencher: Bencher) {
    let start =
        |missile| (Machine::<&dyn MissileState>::start(&Flying, &mut 0), height_of(missile));
    let mut missiles: Vec<_> = (0..MISSILES).map(start).collect();
    bencher.bench_local(|| {
        for (machine, height) in black_box(&mut missiles) {
            machine.send(height, |state, height| state.advance(height));
        }
    });
}

#[derive(Clone, Copy)]
enum Mode {
    Flying,
    Snagged,
    Rewinding,
}

#[divan::bench]
fn enum_and_match(bencher: Bencher) {
    let mut missiles: Vec<_> = (0..MISSILES).map(|it| (Mode::Flying, height_of(it))).collect();
    bencher.bench_local(|| {
        for (mode, height) in black_box(&mut missiles) {
            match mode {
                Mode::Flying if fly(height) => *mode = Mode::Snagged,
                Mode::Snagged if snag(height) => *mode = Mode::Rewinding,
                Mode::Rewinding if rewind(height) => *mode = Mode::Flying,
                _ => {}
            }
        }
    });
}
