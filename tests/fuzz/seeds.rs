//! Sound inputs for each target.

use super::promises::{TICKS, play_random_buttons};
use crate::content::{Source, assets};
use crate::game::{Game, Mode, Setup, built_in};
use crate::storage::ReplayRecorder;

type Seeds = Vec<Vec<u8>>;

macro_rules! samples {
    ($($name:literal),*) => {
        vec![$(include_bytes!(concat!("../samples/", $name)).to_vec()),*]
    };
}

fn with_assets(mut seeds: Seeds, assets: impl IntoIterator<Item = Source>) -> Seeds {
    seeds.extend(assets.into_iter().map(|source| source.text.into_bytes()));
    seeds
}

pub fn level() -> Seeds {
    with_assets(samples!["level-1.toml"], assets::folder("levels"))
}

pub fn kinds() -> Seeds {
    with_assets(Seeds::new(), [assets::file("kinds.toml")])
}

pub fn tuning() -> Seeds {
    with_assets(samples!["tuning-1.toml"], [assets::file("tuning.toml")])
}

pub fn inputs() -> Seeds {
    vec![b"# Away.\n240 right\n30 left throw\n1 tug\n120 none\n".to_vec()]
}

pub fn chart() -> Seeds {
    with_assets(samples!["charts-1.txt"], assets::folder("charts"))
}

pub fn tune() -> Seeds {
    with_assets(samples!["format-1.tune"], assets::folder("tunes"))
}

pub fn manifest() -> Seeds {
    samples!["pack-1.toml"]
}

pub fn settings() -> Seeds {
    samples!["settings-1.toml"]
}

pub fn progress() -> Seeds {
    samples![
        "progress-1.jsonl",
        "progress-1-packs.jsonl",
        "progress-1-unfinished.jsonl",
        "progress-2.jsonl"
    ]
}

pub fn saves() -> Seeds {
    samples!["saves-1.json"]
}

/// The bodies of replays, unpacked.
pub fn replay() -> Seeds {
    let levels = built_in().levels.iter().step_by(5);
    let setups = levels.map(|level| Setup::of_level(built_in(), level.clone()));
    let record = |setup: Setup| {
        let (mut game, mut recorder) = (Game::new(&setup), ReplayRecorder::default());
        play_random_buttons(setup.seed, |input| recorder.tick(&mut game, input));
        let replay = recorder.replay(&game);
        assert_eq!(replay.ticks(), TICKS);
        let file = replay.encode();
        miniz_oxide::inflate::decompress_to_vec(&file[28..file.len() - 8]).unwrap()
    };
    setups.chain([Setup::of_mode(built_in(), Mode::LongNight)]).map(record).collect()
}

/// The starter pack in each method that the zip crate can write, and a sample of the others.
pub fn zip() -> Seeds {
    use std::io::{Cursor, Write};

    use zip::CompressionMethod::{Bzip2, Deflated, Stored};
    use zip::write::{SimpleFileOptions, ZipWriter};

    let mut seeds = samples!["pack-deflate64.zip"];
    if cfg!(feature = "lzma") {
        seeds.extend(samples!["pack-lzma.zip"]);
    }
    for (method, is_zip64) in [(Stored, false), (Deflated, false), (Deflated, true), (Bzip2, false)]
    {
        let options = SimpleFileOptions::default().compression_method(method).large_file(is_zip64);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, contents) in assets::tree("starter-pack") {
            zip.start_file(format!("pack/{}", path.display()), options).unwrap();
            zip.write_all(contents).unwrap();
        }
        seeds.push(zip.finish().unwrap().into_inner());
    }
    seeds
}
