//! Command: a dyer with two hands and several vats writes each job down, and a timer calls it out.

use mothloom::patterns::command::{Command, DelayedManager, Receiver, TimerManager};
use mothloom::patterns::journal::{Journal, Journaled};

struct Dyehouse {
    minute: u64,
    diary: Vec<(u64, String)>,
    timers: TimerManager<Self>,
    delayed: DelayedManager<Self>,
    journal: Journal,
}

impl Receiver for Dyehouse {
    fn timers(&mut self) -> &mut TimerManager<Self> {
        &mut self.timers
    }

    fn delayed(&mut self) -> &mut DelayedManager<Self> {
        &mut self.delayed
    }
}

impl Journaled for Dyehouse {
    fn journal(&mut self) -> &mut Journal {
        &mut self.journal
    }
}

struct Stir;
struct Lift(&'static str);
struct Mop;

impl Command<Dyehouse> for Stir {
    fn execute(&self, house: &mut Dyehouse) {
        house.diary.push((house.minute, "stir the vats".into()));
    }
}

impl Command<Dyehouse> for Lift {
    fn execute(&self, house: &mut Dyehouse) {
        house.diary.push((house.minute, format!("lift the {} skein", self.0)));
        // More may be lifted this minute, so it is not yet safe to mop.
        house.delayed.push(&Mop);
    }
}

impl Command<Dyehouse> for Mop {
    fn execute(&self, house: &mut Dyehouse) {
        house.diary.push((house.minute, "mop up the drips".into()));
    }
}

fn with_commands(minutes: u64) -> Vec<(u64, String)> {
    let (timers, delayed) = (TimerManager::new(4), DelayedManager::new(4));
    let mut house =
        Dyehouse { minute: 0, diary: vec![], timers, delayed, journal: Journal::default() };
    house.timers.after(20, &Lift("yellow"));
    house.timers.after(35, &Lift("red"));
    house.timers.every(10, &Stir);
    for minute in 1..=minutes {
        house.minute = minute;
        TimerManager::execute_due(&mut house, minute);
        DelayedManager::execute_all(&mut house);
    }
    house.diary
}

// ANCHOR: other-way
/// As an enum, a job is plain data that can be compared or saved. But a new job is an edit to
/// this list and to the `match`, which no other module can make.
enum Job {
    Stir,
    Lift(&'static str),
}

fn with_an_enum(minutes: u64) -> Vec<(u64, String)> {
    let mut jobs = [(20, Job::Lift("yellow")), (35, Job::Lift("red")), (10, Job::Stir)];
    let mut diary = vec![];
    for minute in 1..=minutes {
        let mut afterwards = vec![];
        for (due, job) in jobs.iter_mut().filter(|(due, _)| *due == minute) {
            match job {
                Job::Stir => {
                    diary.push((minute, "stir the vats".into()));
                    *due += 10;
                }
                Job::Lift(colour) => {
                    diary.push((minute, format!("lift the {colour} skein")));
                    afterwards.push((minute, "mop up the drips".into()));
                }
            }
        }
        diary.append(&mut afterwards);
    }
    diary
}
// ANCHOR_END: other-way

fn main() {
    let diary = with_commands(40);
    for (minute, job) in &diary {
        println!("9:{minute:02}  {job}");
    }
    assert_eq!(diary, with_an_enum(40));
}

#[test]
fn both_ways_agree() {
    main();
}
