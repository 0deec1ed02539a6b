//! What each parser promises, whatever it is given. Each function panics if a promise is broken.

use std::fs;
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use crate::content::problem::is_control;
use crate::content::rulebook::RulebookSources;
use crate::content::{Catalogue, Level, Problems, Rulebook, Source, chart, inputs, pack, tune};
use crate::game::{Dice, Game, Input, Mode, RULES_VERSION, Setup, built_in};
use crate::platform::desktop::Desktop;
use crate::storage::{Replay, SavesFile, Settings, progress, settings};

/// Long enough for a wave to be let down, attack and be cut.
pub const TICKS: u32 = 400;
const FILE: &str = "file";

/// `result`, whose every problem must name `file`, or something inside it.
fn naming<T>(file: &str, result: Result<T, impl Into<Problems>>) -> Result<T, Problems> {
    result.map_err(Into::into).inspect_err(|problems| {
        assert!(problems.0.iter().all(|problem| problem.file.starts_with(file)), "{problems}");
    })
}

/// What `parse` makes of `bytes`, whose text must come through being saved again by Notepad.
fn read<T>(bytes: &[u8], parse: impl Fn(&Source) -> Result<T, Problems>) -> Result<T, Problems> {
    let source = naming(FILE, Source::decode(FILE, bytes))?;
    let value = naming(FILE, parse(&source))?;
    let resaved = format!("\u{feff}{}", source.text.replace('\n', "\r\n"));
    let resaved: Vec<u8> = resaved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Source::decode(FILE, &resaved).as_ref(), Ok(&source));
    Ok(value)
}

/// Gives `tick` random buttons, each held for a while.
pub fn play_random_buttons(seed: u64, mut tick: impl FnMut(Input)) {
    let mut dice = Dice::new(seed, 1);
    for _ in 0..TICKS / 10 {
        let input = Input::from_byte(dice.below(256) as u8);
        (0..10).for_each(|_| tick(input));
    }
}

fn play(setup: Setup, seed: usize) {
    let mut game = Game::new(&Setup { seed: seed as u64, players: 1 + seed / 7 % 2, ..setup });
    play_random_buttons(seed as u64, |input| game.tick(input));
}

fn rulebook_of(sources: RulebookSources) -> Result<Rulebook, Problems> {
    Rulebook::read(sources, built_in().rulebook.vocabulary.clone())
}

/// Plays a built-in level, or a Long Night, by another rulebook.
fn play_by(rulebook: Rulebook, seed: usize) {
    let catalogue = built_in();
    let level = &catalogue.levels[seed % catalogue.levels.len()];
    let setup = match Level::parse("level", &level.source, &rulebook) {
        Ok(level) if !seed.is_multiple_of(5) => Setup::of_level(catalogue, Arc::new(level)),
        _ => Setup { levels: Vec::new(), ..Setup::of_mode(catalogue, Mode::LongNight) },
    };
    play(Setup { rulebook: Arc::new(rulebook), ..setup }, seed);
}

/// A level that is accepted can be played.
pub fn level(bytes: &[u8]) -> Result<(), Problems> {
    let level = read(bytes, |source| Level::parse("level", source, &built_in().rulebook))?;
    play(Setup::of_level(built_in(), Arc::new(level)), bytes.len());
    Ok(())
}

/// So can any kinds.
pub fn kinds(bytes: &[u8]) -> Result<(), Problems> {
    let parse = |it: &Source| {
        rulebook_of(RulebookSources { kinds: vec![it.clone()], ..RulebookSources::built_in() })
    };
    read(bytes, parse).map(|rulebook| play_by(rulebook, bytes.len()))
}

/// So can any tuning.
pub fn tuning(bytes: &[u8]) -> Result<(), Problems> {
    let parse = |it: &Source| {
        rulebook_of(RulebookSources { tuning: it.clone(), ..RulebookSources::built_in() })
    };
    read(bytes, parse).map(|rulebook| play_by(rulebook, bytes.len()))
}

/// Inputs fit in a day.
pub fn inputs(bytes: &[u8]) -> Result<(), Problems> {
    let ticks: u64 = read(bytes, inputs::parse)?.iter().map(|it| u64::from(it.ticks)).sum();
    assert!(ticks <= inputs::MAX_TICKS.into());
    Ok(())
}

/// A chart's frames are whole, and of one height.
pub fn chart(bytes: &[u8]) -> Result<(), Problems> {
    for chart in read(bytes, chart::parse)? {
        let height = chart.frames[0].height();
        assert!(height > 0);
        assert!(chart.frames.iter().all(|it| it.stitches.len() == it.width * height));
    }
    Ok(())
}

/// Each note of a tune is in exactly one beat.
pub fn tune(bytes: &[u8]) -> Result<(), Problems> {
    for track in read(bytes, tune::parse)?.tracks {
        let beats = 0..track.steps / tune::STEPS_PER_BEAT;
        assert_eq!(beats.flat_map(|beat| track.notes_in_beat(beat)).count(), track.notes.len());
    }
    Ok(())
}

/// A pack has an id and a title, and what it is called can be shown.
pub fn manifest(bytes: &[u8]) -> Result<(), Problems> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.toml");
    fs::write(&path, bytes).unwrap();
    let info = naming(&path.display().to_string(), pack::read_info(&Desktop, folder.path()))?;
    let mut names = [info.id, info.title].into_iter().chain(info.author);
    assert!(names.all(|name| !name.is_empty() && !name.contains(is_control)));
    Ok(())
}

/// Any settings are mended by a save, and take a change.
pub fn settings(bytes: &[u8]) -> Result<(), Problems> {
    let first = naming(FILE, settings::file::read(FILE, bytes))?;
    let before = first.value.settings;
    let after = Settings { mute: !before.mute, shake: !before.shake, ..before };
    let text = settings::file::write(Some(&first.value), &before, &after);
    let second = settings::file::read(FILE, text.as_bytes()).unwrap();
    assert_eq!((second.value.settings, second.damage), (after, Vec::new()));
    naming(FILE, Problems([first.damage, first.warnings].concat()).or(()))
}

/// Any progress is mended by a save, without loss.
pub fn progress(bytes: &[u8]) -> Result<(), Problems> {
    let first = naming(FILE, progress::file::read(FILE, bytes))?;
    let text = progress::file::write(&first.value);
    let second = progress::file::read(FILE, text.as_bytes()).unwrap();
    assert_eq!((progress::file::write(&second.value), second.damage), (text, Vec::new()));
    // Only the name of a pack that has no table is meant to be dropped.
    let names_packs = Source::decode_lossy(FILE, bytes).0.text.contains("packs");
    assert!(names_packs || second.value == first.value);
    naming(FILE, Problems(first.damage).or(()))
}

/// Exported saves that are accepted can be exported again, with the same settings and replays.
pub fn saves(bytes: &[u8]) -> Result<(), Problems> {
    let first = naming(FILE, SavesFile::decode(FILE, bytes))?;
    let second = SavesFile::decode(FILE, first.encode(FILE)?.as_bytes()).unwrap();
    assert!((first.settings, first.replays) == (second.settings, second.replays));
    Ok(())
}

/// A replay that is accepted can be written again, and played. The input is tried as a whole file,
/// and then as the body of one, since a wrong hash would stop all else.
pub fn replay(body: &[u8]) -> Result<(), Problems> {
    drop(naming(FILE, Replay::decode(FILE, body)));
    let numbers = [1, RULES_VERSION, TICKS].map(u32::to_le_bytes);
    let packed = miniz_oxide::deflate::compress_to_vec(body, 0);
    let mut file = [b"Mothloom replay\n", numbers.as_flattened(), &packed].concat();
    file.extend(xxh3_64(&file).to_le_bytes());
    let replay = naming(FILE, Replay::decode(FILE, &file))?;
    assert_eq!(Replay::decode(FILE, &replay.encode()).unwrap().summary, replay.summary);
    if let Err(mismatch) = replay.verify() {
        assert!(mismatch.tick <= TICKS);
    }
    Ok(())
}

/// Reading a zip leaves nothing beside it, and one that is accepted has a level.
pub fn zip(bytes: &[u8]) -> Result<(), Problems> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.zip");
    fs::write(&path, bytes).unwrap();
    let read = pack::read(&Desktop, &path, &built_in().rulebook);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    read.map(|Catalogue { levels, .. }| assert!(!levels.is_empty()))
}
