//! Hands libFuzzer's inputs to the target that `MOTHLOOM_FUZZ_TARGET` names. The targets are in
//! `tests/fuzz`, and are compiled into the library because the parsers are private.

#![no_main]

use std::sync::LazyLock;
use std::{env, fs};

use mothloom::fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("MOTHLOOM_FUZZ_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).expect("no target has that name")
});

/// Runs before libFuzzer reads the corpus.
fn write_seeds() {
    let corpus = format!("{}/corpus/{}", env!("CARGO_MANIFEST_DIR"), TARGET.name);
    fs::create_dir_all(&corpus).expect("the corpus can be made");
    for (index, seed) in (TARGET.seeds)().iter().enumerate() {
        fs::write(format!("{corpus}/seed-{index}"), seed).expect("the corpus can be written");
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |bytes: &[u8]| {
    TARGET.accepts(bytes);
});
