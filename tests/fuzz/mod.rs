//! What the fuzzer runs: one target for each parser, and sound files to start from.
//!
//! `scripts/fuzz` gives the targets to libFuzzer. The test here gives them a few spoilt files.

mod promises;
mod seeds;

use crate::content::Problems;
use crate::content::problem::is_control;

/// One parser, as the fuzzer sees it.
pub struct Target {
    /// What `scripts/fuzz` calls it.
    pub name: &'static str,
    /// Sound inputs, from the game's own assets and samples.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Panics if the parser breaks a promise.
    run: fn(&[u8]) -> Result<(), Problems>,
}

/// Every target. `scripts/fuzz` reads the names from these lines.
pub static TARGETS: [Target; 12] = [
    Target { name: "level", seeds: seeds::level, run: promises::level },
    Target { name: "kinds", seeds: seeds::kinds, run: promises::kinds },
    Target { name: "tuning", seeds: seeds::tuning, run: promises::tuning },
    Target { name: "inputs", seeds: seeds::inputs, run: promises::inputs },
    Target { name: "chart", seeds: seeds::chart, run: promises::chart },
    Target { name: "tune", seeds: seeds::tune, run: promises::tune },
    Target { name: "manifest", seeds: seeds::manifest, run: promises::manifest },
    Target { name: "settings", seeds: seeds::settings, run: promises::settings },
    Target { name: "progress", seeds: seeds::progress, run: promises::progress },
    Target { name: "replay", seeds: seeds::replay, run: promises::replay },
    Target { name: "saves", seeds: seeds::saves, run: promises::saves },
    Target { name: "zip", seeds: seeds::zip, run: promises::zip },
];

impl Target {
    /// Whether `bytes` are sound.
    ///
    /// # Panics
    /// If the parser breaks a promise, or refuses them without naming the file and a cause.
    pub fn accepts(&self, bytes: &[u8]) -> bool {
        let Err(Problems(problems)) = (self.run)(bytes) else { return true };
        assert!(!problems.is_empty(), "a refusal gives a reason");
        for problem in problems {
            let is_whole = !problem.file.is_empty() && !problem.cause.is_empty();
            let is_printable = !problem.to_string().contains(is_control);
            assert!(is_whole && is_printable && problem.line != Some(0), "{problem:?}");
        }
        false
    }
}

#[test]
fn every_parser_accepts_its_seeds_and_keeps_its_promises_when_they_are_spoilt() {
    let mut dice = crate::game::Dice::new(1, 0);
    for target in &TARGETS {
        let seeds = (target.seeds)();
        assert!(seeds.iter().all(|seed| target.accepts(seed)), "{}", target.name);
        let mut refused = 0;
        for mut bytes in seeds.iter().cycle().take(400).cloned() {
            // A few bytes give way to a few from elsewhere in the file, or to any one byte.
            let [at, from] = [(); 2].map(|()| dice.below(bytes.len()));
            let [old, new] = [at, from].map(|start| start..bytes.len().min(start + dice.below(9)));
            let new =
                if new.is_empty() { vec![dice.below(256) as u8] } else { bytes[new].to_vec() };
            bytes.splice(old, new);
            refused += u32::from(!target.accepts(&bytes));
        }
        assert!(refused > 0, "{}", target.name);
    }
}
