//! Packs as zips: as tools make them, and as an attacker might.

use std::io::{Cursor, Write};

use xxhash_rust::xxh3::xxh3_64;
use zip::CompressionMethod::{self, Bzip2, Deflated, Stored};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::packs::{CHART, LEVEL, TUNE, folder_of};
use super::*;
use crate::platform::desktop::Desktop;

const TIDY: [(&str, &str); 4] = [
    ("levels/é.toml", "name = 'B'\ntune = 'jig'\n[[cast]]\nmoths = 'T'"),
    ("kinds.toml", "[[kind]]\nletter = 'T'\nname = 'Tiger'"),
    ("charts/tiger.txt", CHART),
    ("tunes/jig.tune", TUNE),
];

/// Where a field is in an entry of the zip's index.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const SIZE: usize = 24;

fn zip_with(options: SimpleFileOptions, files: &[(impl AsRef<str>, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name.as_ref(), options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn by(method: CompressionMethod) -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(method)
}

fn zip_of(files: &[(impl AsRef<str>, &str)]) -> Vec<u8> {
    zip_with(by(Deflated), files)
}

/// `zip` with `value` in one field of its last entry.
fn claiming(mut zip: Vec<u8>, field: usize, value: &[u8]) -> Vec<u8> {
    let entry = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[entry + field..][..value.len()].copy_from_slice(value);
    zip
}

/// Reading it must leave nothing beside it.
fn read(zip: &[u8]) -> Result<Catalogue, Problems> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("p.zip"), zip).unwrap();
    let read = pack::read(&Desktop, &folder.path().join("p.zip"), &rulebook());
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    read
}

/// All that is played by, without where it was found.
fn contents(pack: &Catalogue) -> Vec<(String, String)> {
    let sources = &pack.rulebook.sources;
    let others = [&sources.kinds, &sources.charts, &sources.tunes].into_iter().flatten();
    let all = pack.levels.iter().map(|level| &level.source).chain(others);
    all.map(|source| (source.stem(), source.text.clone())).collect()
}

#[test]
fn however_it_was_zipped_it_reads_as_its_folder_does() {
    let tidy = contents(&pack::read(&Desktop, folder_of(&TIDY).path(), &rulebook()).unwrap());
    let renamed = |rename: &dyn Fn(&str) -> String| TIDY.map(|(name, text)| (rename(name), text));
    let litter = ["tidy/", "tidy/levels/", "tidy/.DS_Store", "__MACOSX/tidy/levels/._é.toml"];
    let from_a_mac =
        [&renamed(&|name| format!("tidy/{name}"))[..], &litter.map(|name| (name.into(), ""))]
            .concat();
    let mut streamed = ZipWriter::new_stream(Vec::new());
    for (name, text) in TIDY {
        streamed.start_file(name, by(Deflated)).unwrap();
        streamed.write_all(text.as_bytes()).unwrap();
    }
    for (how, zip) in [
        ("stored", zip_with(by(Stored), &TIDY)),
        ("deflated", zip_of(&TIDY)),
        ("bzip2", zip_with(by(Bzip2), &TIDY)),
        ("zip64", zip_with(by(Deflated).large_file(true), &TIDY)),
        ("streamed", streamed.finish().unwrap().into_inner()),
        ("from a Mac", zip_of(&from_a_mac)),
        ("twice wrapped", zip_of(&renamed(&|name| format!("a/b/{name}")))),
        ("from ./", zip_of(&renamed(&|name| format!("./{name}")))),
        ("backslashes", zip_of(&renamed(&|name| format!("tidy/{name}").replace('/', "\\")))),
    ] {
        assert_eq!(contents(&read(&zip).unwrap_or_else(|it| panic!("{how}: {it}"))), tidy, "{how}");
    }
}

/// The zip crate reads these two methods and cannot write them. 7-Zip made the samples.
#[test]
fn lzma_and_deflate64_are_read() {
    let threads = |zip: &[u8]| read(zip).map(|pack| pack.levels[0].waves[0].columns.len());
    assert_eq!(threads(include_bytes!("../../../tests/samples/pack-deflate64.zip")), Ok(9));
    let lzma = threads(include_bytes!("../../../tests/samples/pack-lzma.zip"));
    if cfg!(feature = "lzma") {
        assert_eq!(lzma, Ok(9));
    } else {
        assert_faults(lzma, &["zip it with the usual method"]);
    }
}

#[test]
fn a_fault_in_a_zip_names_the_zip_the_file_and_the_line() {
    let zip = zip_of(&[("p/levels/a.toml", "name = 'A'\n[[cast]]\nmoths = 'Q'")]);
    assert_faults(read(&zip), &["p.zip/p/levels/a.toml:3: 'Q' is no kind"]);
}

#[test]
fn a_path_that_leads_out_is_refused_wherever_it_is() {
    for name in [
        "../b.toml",
        "levels/../../b",
        "..\\b",
        "/etc/b.toml",
        "\\b",
        "C:\\b.toml",
        "__MACOSX/../../b",
    ] {
        assert_faults(
            read(&zip_of(&[("a.toml", LEVEL), (name, LEVEL)])),
            &["leads outside the pack"],
        );
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("levels/a.toml", "/etc/passwd", by(Stored)).unwrap();
    assert_faults(read(&zip.finish().unwrap().into_inner()), &["a.toml: is a link"]);
}

#[test]
fn the_limits_hold_for_what_a_zip_expands_to_whatever_it_claims() {
    let (full, over) = (" ".repeat(1 << 20), " ".repeat(3 << 20));
    let numbered = |count: usize, folder: &str, text| {
        let files: Vec<_> = (0..count).map(|it| (format!("{folder}/{it}.toml"), text)).collect();
        zip_with(by(if count > 999 { Stored } else { Deflated }), &files)
    };
    let bomb = zip_of(&[("a.toml", &over)]);
    assert_faults(read(&bomb), &["a.toml: is over the limit of 1 MiB"]);
    assert!(read(&claiming(bomb, SIZE, &9000_u32.to_le_bytes())).is_err());
    assert_faults(read(&numbered(9, "levels", &full)), &["4.toml: ... limit of 4 MiB"]);
    assert_eq!(read(&numbered(256, "levels", LEVEL)).unwrap().levels.len(), 256);
    assert_faults(read(&numbered(257, "levels", LEVEL)), &["limit of 256 files"]);
    assert_faults(read(&numbered(257, "p/levels", LEVEL)), &["limit of 256 files"]);
    assert_faults(read(&numbered(10_001, ".git", "")), &["10001 entries ... limit of 10000"]);

    let with_a_film = || zip_of(&[("a.toml", LEVEL), ("film.mp4", &over)]);
    assert!(read(&with_a_film()).is_ok(), "what is never read may be large");
    let huge = claiming(with_a_film(), SIZE, &(1_u32 << 30).to_le_bytes());
    assert_faults(read(&huge), &["limit of 256 MiB ... film.mp4"]);
    assert_faults(read(&zip_of(&[("a/".repeat(999), "")])), &["limit of 1024 bytes"]);
}

#[test]
fn a_zip_that_cannot_be_read_says_why() {
    let zip = || zip_of(&[("a.toml", LEVEL)]);
    assert_faults(read(&claiming(zip(), FLAGS, &[1])), &["p.zip: is encrypted"]);
    assert_faults(
        read(&claiming(zip(), METHOD, &[93])),
        &["a.toml: cannot be expanded ... 93 ... Deflate"],
    );
    assert_faults(read(&zip_of(&[("a.toml", LEVEL), ("./a.toml", LEVEL)])), &["twice"]);
    assert_faults(read(b"Rar!\x1a\x07"), &["neither a folder nor a zip"]);
    assert_faults(read(&zip_of(&[] as &[(&str, &str)])), &["holds no level"]);
    for length in 4..zip().len() {
        assert_faults(read(&zip()[..length]), &["cut short"]);
    }
}

#[test]
fn a_file_of_empty_blocks_is_given_up_on() {
    // Four empty DEFLATE blocks, stored as they are and then said to be deflated.
    let padding = [0x02, 0x08, 0x20, 0x80, 0x00].repeat(4_000_000);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("a.toml", by(Stored)).unwrap();
    zip.write_all(&padding).unwrap();
    let zip = claiming(zip.finish().unwrap().into_inner(), METHOD, &[8]);
    assert_faults(read(&claiming(zip, SIZE, &[9, 0, 0, 0])), &["takes far longer to expand"]);
}

/// A file that says it is `size` bytes packed by `method`, and is `packed` as it stands.
fn zip_of_packed(packed: &[u8], method: u8, size: u32) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("a.toml", by(Stored)).unwrap();
    zip.write_all(packed).unwrap();
    let zip = claiming(zip.finish().unwrap().into_inner(), METHOD, &[method]);
    claiming(zip, SIZE, &size.to_le_bytes())
}

#[test]
fn empty_blocks_are_counted_even_if_a_file_claims_to_need_their_room() {
    let padding = [0x02, 0x08, 0x20, 0x80, 0x00].repeat(200_000);
    for method in [8, 9] {
        assert_faults(read(&zip_of_packed(&padding, method, 1 << 20)), &["takes far longer"]);
    }
}

#[test]
fn a_full_pack_that_hardly_compresses_is_not_too_much_work() {
    let noise = |index: u32| char::from(b'#' + xxh3_64(&index.to_le_bytes()) as u8 % 90);
    let comment: String = (0..(1 << 20) - 100).map(noise).collect();
    let level = format!("{LEVEL}\n#{comment}");
    let files = ["a.toml", "b.toml", "c.toml", "d.toml"].map(|name| (name, &*level));
    for options in [by(Stored), by(Deflated), by(Deflated).compression_level(Some(1))] {
        assert_eq!(read(&zip_with(options, &files)).unwrap().levels.len(), 4);
    }
}

#[test]
fn no_flipped_bit_makes_a_zip_panic_or_play_another_level() {
    let zip = zip_of(&[("levels/a.toml", LEVEL)]);
    for bit in 0..zip.len() * 8 {
        let mut spoilt = zip.clone();
        spoilt[bit / 8] ^= 1 << (bit % 8);
        assert!(read(&spoilt).ok().is_none_or(|pack| pack.levels[0].source.text == LEVEL), "{bit}");
    }
}
