//! Marks `test_the_pool`. This file lists the faults, so reading it spoils the exercise.

use super::given::{Handle, Pool, Test};
use super::work;
use crate::game::Dice;
use crate::harness::{Check, Panic, catch_panic};
use crate::patterns::object_pool::{self, ObjectPool, Poolable};
use crate::planted_faults::{self, PlantedFault, Version};

pub const CHECKS: &[Check] = &[
    ("every test passes on both correct pools", |dice| trial(dice, None)),
    ("a fault against rule 1 is caught", |dice| trial(dice, Some(Fault::LendsOneMore))),
    ("a fault against rule 2 is caught", |dice| trial(dice, Some(Fault::LosesMissiles))),
    ("a fault against rule 3 is caught", |dice| trial(dice, Some(Fault::KeepsFuel))),
    ("a fault against rule 4 is caught", |dice| trial(dice, Some(Fault::StaleReads))),
    ("a fault against rule 5 is caught", |dice| trial(dice, Some(Fault::StaleWrites))),
    ("a fault against rule 6 is caught", |dice| trial(dice, Some(Fault::StaleReleases))),
    ("a fault against rule 7 is caught", |dice| trial(dice, Some(Fault::RevivesHandles))),
    ("a fault against rule 8 is caught", |dice| trial(dice, Some(Fault::ListsReleased))),
];

/// In the order of the rules that they break.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    LendsOneMore,
    LosesMissiles,
    KeepsFuel,
    StaleReads,
    StaleWrites,
    StaleReleases,
    RevivesHandles,
    ListsReleased,
}

impl PlantedFault for Fault {
    const SUBJECT: &str = "pool";
    const ALL: [Self; 8] = [
        Self::LendsOneMore,
        Self::LosesMissiles,
        Self::KeepsFuel,
        Self::StaleReads,
        Self::StaleWrites,
        Self::StaleReleases,
        Self::RevivesHandles,
        Self::ListsReleased,
    ];

    fn rule(self) -> usize {
        self as usize + 1
    }

    fn clue(self) -> &'static str {
        match self {
            Self::LendsOneMore => "The capacity is an exact limit.",
            Self::LosesMissiles => "The rule holds however many missiles have come back.",
            Self::KeepsFuel => "The rule is about every loan, not only a missile's first.",
            Self::StaleReads => "A handle is stale for ever, whatever the pool does later.",
            Self::StaleWrites => {
                "The rule promises two things, and the return value shows only one."
            }
            Self::StaleReleases => "What could a stale `release` change, and when?",
            Self::RevivesHandles => "Those handles are stale for ever, like any others.",
            Self::ListsReleased => {
                "Missiles can come back in any order, and a count is not a list."
            }
        }
    }
}

#[derive(Default)]
struct Missile {
    fuel: u32,
}

impl Poolable for Missile {
    fn reset(&mut self) {
        self.fuel = 0;
    }
}

/// The game's own pool. Its handles count up from 0, and it lists the oldest loan first.
struct GamePool {
    pool: object_pool::Pool<Missile>,
    loans: Vec<object_pool::Handle>,
}

impl GamePool {
    fn loan(&self, handle: Handle) -> Option<object_pool::Handle> {
        self.loans.get(handle.0 as usize).copied()
    }
}

impl Pool for GamePool {
    fn acquire(&mut self) -> Option<Handle> {
        self.loans.push(self.pool.acquire()?.0);
        Some(Handle(self.loans.len() as u64 - 1))
    }

    fn release(&mut self, handle: Handle) -> bool {
        self.loan(handle).is_some_and(|loan| self.pool.release(loan))
    }

    fn release_all(&mut self) {
        self.pool.release_all();
    }

    fn fuel(&self, handle: Handle) -> Option<u32> {
        Some(self.pool.get(self.loan(handle)?)?.fuel)
    }

    fn set_fuel(&mut self, handle: Handle, fuel: u32) -> bool {
        let missile = self.loan(handle).and_then(|loan| self.pool.get_mut(loan));
        missile.map(|missile| missile.fuel = fuel).is_some()
    }

    fn live(&self) -> Vec<Handle> {
        let handles = (0..self.loans.len() as u64).map(Handle);
        handles.filter(|&handle| self.fuel(handle).is_some()).collect()
    }
}

#[derive(Clone)]
struct Slot {
    generation: u32,
    lent: bool,
    fuel: u32,
}

/// The second correct pool, and with a fault each of the others. It lists the newest loan first.
/// No fault makes it panic, so only an assertion can catch one.
struct SlotPool {
    fault: Option<Fault>,
    slots: Vec<Slot>,
    free: Vec<usize>,
    listed: Vec<Handle>,
}

impl SlotPool {
    fn new(capacity: usize, generation: u32, fault: Option<Fault>) -> Self {
        let count = capacity + usize::from(fault == Some(Fault::LendsOneMore));
        let slots = vec![Slot { generation, lent: false, fuel: 0 }; count];
        Self { fault, slots, free: (0..count).collect(), listed: Vec::new() }
    }

    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn handle(&self, index: usize) -> Handle {
        Handle(u64::from(self.slots[index].generation) << 32 | index as u64)
    }

    /// The slot of a live handle. With the fault `careless`, any later loan of that slot will do.
    fn find(&self, handle: Handle, careless: Option<Fault>) -> Option<usize> {
        let index = handle.0 as u32 as usize;
        let careless = careless.is_some_and(|fault| self.has(fault));
        (self.slots.get(index)?.lent && (careless || self.handle(index) == handle)).then_some(index)
    }

    fn take_back(&mut self, index: usize) {
        if !self.has(Fault::KeepsFuel) {
            self.slots[index].fuel = 0;
        }
        self.slots[index].lent = false;
        self.free.push(index);
    }
}

impl Pool for SlotPool {
    fn acquire(&mut self) -> Option<Handle> {
        let index = self.free.pop()?;
        self.slots[index].lent = true;
        self.listed.push(self.handle(index));
        Some(self.handle(index))
    }

    fn release(&mut self, handle: Handle) -> bool {
        let was_live = self.find(handle, None).is_some();
        let Some(index) = self.find(handle, Some(Fault::StaleReleases)) else { return false };
        if self.has(Fault::ListsReleased) {
            self.listed.pop();
        } else {
            let ended = self.handle(index);
            self.listed.retain(|&listed| listed != ended);
        }
        if self.has(Fault::LosesMissiles) {
            self.free.clear();
        }
        self.slots[index].generation += 1;
        self.take_back(index);
        was_live
    }

    fn release_all(&mut self) {
        self.listed.clear();
        for index in 0..self.slots.len() {
            if self.slots[index].lent {
                self.slots[index].generation += u32::from(!self.has(Fault::RevivesHandles));
                self.take_back(index);
            }
        }
    }

    fn fuel(&self, handle: Handle) -> Option<u32> {
        Some(self.slots[self.find(handle, Some(Fault::StaleReads))?].fuel)
    }

    fn set_fuel(&mut self, handle: Handle, fuel: u32) -> bool {
        if let Some(index) = self.find(handle, Some(Fault::StaleWrites)) {
            self.slots[index].fuel = fuel;
        }
        self.find(handle, None).is_some()
    }

    fn live(&self) -> Vec<Handle> {
        self.listed.iter().rev().copied().collect()
    }
}

/// Runs a test on `version`, and returns its panic if it fails.
fn run_test(dice: &mut Dice, (_, test): Test, version: Version<Fault>) -> Option<Panic> {
    let generation = dice.between(1, 9999) as u32;
    catch_panic(move || {
        test(&|capacity| match version {
            Version::First => {
                Box::new(GamePool { pool: object_pool::Pool::new(capacity), loans: Vec::new() })
            }
            Version::Second(fault) => Box::new(SlotPool::new(capacity, generation, fault)),
        })
    })
}

fn trial(dice: &mut Dice, fault: Option<Fault>) {
    planted_faults::trial(dice, work::TESTS, run_test, fault);
}

pub fn show() {
    planted_faults::show(work::TESTS, run_test);
}
