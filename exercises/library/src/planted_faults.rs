//! Marks tests that a learner wrote, by running them on correct code and on code with a fault.

use crate::game::Dice;
use crate::harness::Panic;

/// One of an exercise's faults. Each breaks one rule of its contract.
pub trait PlantedFault: Copy {
    /// What is tested, as one word: "pool".
    const SUBJECT: &str;
    /// In the order of the rules that they break.
    const ALL: [Self; 8];

    fn rule(self) -> usize;

    /// What to think about if no test catches it.
    fn clue(self) -> &'static str;
}

/// There are two implementations. The second can be given a fault.
#[derive(Clone, Copy)]
pub enum Version<F> {
    First,
    Second(Option<F>),
}

/// Runs a test on a version, and returns its panic if it fails.
pub type Failure<T, F> = fn(&mut Dice, (&'static str, T), Version<F>) -> Option<Panic>;

/// Runs every test on both correct versions and on the one with `fault`. The order is random, so a
/// test cannot tell them apart by the clock.
#[track_caller] // The runner takes a panic from outside a marking file for the learner's own.
pub fn trial<T: Copy, F: PlantedFault>(
    dice: &mut Dice,
    tests: &[(&'static str, T)],
    failure: Failure<T, F>,
    fault: Option<F>,
) {
    let (subject, mut caught) = (F::SUBJECT, false);
    for &test in tests {
        let mut versions = vec![Version::First, Version::Second(None), Version::Second(fault)];
        while !versions.is_empty() {
            let version = versions.swap_remove(dice.below(versions.len()));
            let Some(Panic { location, message }) = failure(dice, test, version) else { continue };
            assert!(
                matches!(version, Version::Second(Some(_))),
                "Your test \"{}\" fails on a correct {subject}. Does it expect something that the \
                 contract does not promise? It said at {location}:\n{message}",
                test.0
            );
            caught = true;
        }
    }
    if let Some(fault) = fault {
        let (rule, clue) = (fault.rule(), fault.clue());
        assert!(
            caught,
            "A {subject} that breaks rule {rule} passes all your tests (`TESTS` lists {}). {clue}",
            tests.len()
        );
    }
}

/// Prints which test fails on which version.
pub fn show<T: Copy, F: PlantedFault>(tests: &[(&'static str, T)], failure: Failure<T, F>) {
    let (subject, mut dice) = (F::SUBJECT, Dice::new(0, 0));
    let capitalised = subject[..1].to_uppercase() + &subject[1..];
    println!(
        "An X is a test that fails. A and B are the correct {subject}s, and should have none."
    );
    println!(
        "{capitalised}s 1 to 8 each break the rule with that number, and should have at least one.\n"
    );
    println!("A B   1 2 3 4 5 6 7 8");
    for &test in tests {
        let mut mark =
            |version| if failure(&mut dice, test, version).is_some() { "X" } else { "." };
        let correct = [Version::First, Version::Second(None)].map(&mut mark).join(" ");
        let faulty = F::ALL.map(|fault| mark(Version::Second(Some(fault)))).join(" ");
        println!("{correct}   {faulty}   {}", test.0);
    }
}
