//! Commands against plain code: edits that are undone, and timers that repeat.

use divan::{Bencher, black_box};
use mothloom::patterns::command::{Command, HasQueue, History, TimerManager, Undoable};
use mothloom::patterns::journal::{Journal, Journaled};

const CELLS: usize = 1000;
const EDITS: usize = 100;

type Cells = Vec<u32>;

struct Add(usize, u32);
struct Swap(usize, usize);

impl Command<Cells> for Add {
    fn execute(&self, cells: &mut Cells) {
        cells[self.0] += self.1;
    }
}

impl Undoable<Cells> for Add {
    fn undo(&self, cells: &mut Cells) {
        cells[self.0] -= self.1;
    }
}

impl Command<Cells> for Swap {
    fn execute(&self, cells: &mut Cells) {
        cells.swap(self.0, self.1);
    }
}

impl Undoable<Cells> for Swap {
    fn undo(&self, cells: &mut Cells) {
        self.execute(cells);
    }
}

#[derive(Clone, Copy)]
enum Edit {
    Add(usize, u32),
    Swap(usize, usize),
}

impl Edit {
    fn apply(self, cells: &mut Cells) {
        match self {
            Self::Add(cell, amount) => cells[cell] += amount,
            Self::Swap(one, other) => cells.swap(one, other),
        }
    }
}

/// Times `round`, which makes all the edits and then undoes them all.
fn edit_and_undo(bencher: Bencher, mut round: impl FnMut(&[Edit], &mut Cells)) {
    let edit = |n| if n % 3 == 0 { Edit::Swap(n, n * 7) } else { Edit::Add(n * 9, 5) };
    let edits: Vec<_> = (0..EDITS).map(edit).collect();
    let mut cells: Cells = (0..CELLS as u32).collect();
    bencher.bench_local(|| round(black_box(&edits), black_box(&mut cells)));
    assert!(cells.into_iter().eq(0..CELLS as u32));
}

#[divan::bench]
fn undo_with_history(bencher: Bencher) {
    let mut history = History::<Box<dyn Undoable<Cells>>>::default();
    edit_and_undo(bencher, |edits, cells| {
        for &edit in edits {
            match edit {
                Edit::Add(cell, amount) => history.execute(Box::new(Add(cell, amount)), cells),
                Edit::Swap(one, other) => history.execute(Box::new(Swap(one, other)), cells),
            }
        }
        while history.undo(black_box(&mut *cells)) {}
    });
}

#[divan::bench]
fn undo_with_an_enum(bencher: Bencher) {
    let (mut done, mut undone) = (vec![], vec![]);
    edit_and_undo(bencher, |edits, cells| {
        for &edit in edits {
            edit.apply(cells);
            done.push(edit);
            undone.clear();
        }
        while let Some(edit) = done.pop() {
            let cells = black_box(&mut *cells);
            match edit {
                Edit::Add(cell, amount) => cells[cell] -= amount,
                Edit::Swap(one, other) => cells.swap(one, other),
            }
            undone.push(edit);
        }
        black_box(&undone);
    });
}

#[divan::bench]
fn undo_with_copies(bencher: Bencher) {
    let (mut done, mut undone) = (vec![], vec![]);
    edit_and_undo(bencher, |edits, cells| {
        for &edit in edits {
            done.push(cells.clone());
            edit.apply(cells);
            undone.clear();
        }
        while let Some(copy) = done.pop() {
            undone.push(std::mem::replace(black_box(&mut *cells), copy));
        }
        black_box(&undone);
    });
}

/// The periods of eight repeating timers. Each divides `TICKS`.
const PERIODS: [u32; 8] = [20, 24, 30, 40, 60, 100, 120, 300];
const TICKS: u64 = 600;

struct World {
    runs: u64,
    timers: TimerManager<World>,
    journal: Journal,
}

impl HasQueue<TimerManager<World>> for World {
    fn queue(&mut self) -> &mut TimerManager<World> {
        &mut self.timers
    }
}

impl Journaled for World {
    fn journal(&mut self) -> &mut Journal {
        &mut self.journal
    }
}

struct Count;

impl Command<World> for Count {
    fn execute(&self, world: &mut World) {
        world.runs += 1;
    }
}

fn runs_in_a_round() -> u64 {
    PERIODS.iter().map(|&period| TICKS / u64::from(period)).sum()
}

#[divan::bench]
fn wait_with_timers(bencher: Bencher) {
    let timers = TimerManager::with_capacity(PERIODS.len());
    let (mut world, mut now) = (World { runs: 0, timers, journal: Journal::default() }, 0);
    for period in PERIODS {
        world.timers.every(period, &Count);
    }
    bencher.bench_local(|| {
        world.runs = 0;
        for _ in 0..TICKS {
            now += 1;
            TimerManager::execute_due(black_box(&mut world), now);
        }
    });
    assert_eq!(world.runs, runs_in_a_round());
}

#[divan::bench]
fn wait_with_counters(bencher: Bencher) {
    let (mut counters, mut runs) = (PERIODS, 0);
    bencher.bench_local(|| {
        runs = 0;
        for _ in 0..TICKS {
            for (left, period) in black_box(&mut counters).iter_mut().zip(PERIODS) {
                *left -= 1;
                if *left == 0 {
                    *left = period;
                    runs += 1;
                }
            }
        }
    });
    assert_eq!(runs, runs_in_a_round());
}
