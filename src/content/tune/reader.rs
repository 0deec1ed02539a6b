//! A tune file, line by line: its format, its key, and each voice with its bars.

use strum::IntoEnumIterator;

use super::notation::{STEPS_PER_BAR, add_bar};
use super::{Instrument, MusicalKey, Track, Tune};
use crate::content::problem::{MAX_PROBLEMS, look_up, plain, quoted, suggest};
use crate::content::{Problem, Problems, Source};

const FORMAT: &str = "1";
const MAX_TRACKS: usize = 16;
const MAX_BARS: u32 = 256;

const KEYWORDS: [&str; 3] = ["format", "key", "voice"];

/// An option of a voice: the values that it may have, and where one goes.
type TrackOption = (i32, i32, fn(&mut Track, i32));
const OPTIONS: [(&str, TrackOption); 3] = [
    ("chain", (1, 8, |track, chain| track.chain = chain.unsigned_abs())),
    ("volume", (0, 100, |track, volume| track.volume = volume)),
    ("pan", (-100, 100, |track, pan| track.pan = pan)),
];

/// The tune in `source`, or all that is wrong with it.
pub fn parse(source: &Source) -> Result<Tune, Problems> {
    let mut reader = TuneReader { file: &source.file, ..TuneReader::default() };
    for text in source.text.lines() {
        reader.line += 1;
        if let Err(cause) = reader.read_line(without_comment(text)) {
            reader.report(cause);
            return Err(reader.problems);
        }
    }
    reader.finish(plain(&source.stem().to_lowercase()))
}

#[derive(Default)]
struct TuneReader<'a> {
    file: &'a str,
    line: usize,
    key: Option<MusicalKey>,
    /// Each with the line that it began on.
    tracks: Vec<(usize, Track)>,
    problems: Problems,
}

impl TuneReader<'_> {
    /// Most faults are reported, and the reading goes on. One that is returned ends it.
    fn read_line(&mut self, text: &str) -> Result<(), String> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let Some((first, rest)) = words.split_first() else { return Ok(()) };
        if self.problems.0.len() >= MAX_PROBLEMS {
            return Err(format!("reading stopped here, after {MAX_PROBLEMS} problems"));
        }
        match first.to_ascii_lowercase().as_str() {
            "format" if rest == [FORMAT] => {}
            "format" => {
                let format = quoted(&rest.join(" "));
                return Err(format!("this release reads tunes of format {FORMAT}, not {format}"));
            }
            "key" => self.read_key(rest),
            "voice" => self.read_track(rest)?,
            word if word.len() > 2 && word.chars().all(char::is_alphabetic) => {
                let advice = suggest(word, &KEYWORDS);
                self.report(format!("no line starts with {}; {advice}", quoted(first)));
            }
            _ => self.read_bars(text)?,
        }
        Ok(())
    }

    fn read_key(&mut self, words: &[&str]) {
        let key = self.check(MusicalKey::read(words)).unwrap_or_default();
        if self.key.replace(key).is_some() {
            self.report("a tune has only one key; remove one of the key lines");
        }
    }

    fn read_track(&mut self, words: &[&str]) -> Result<(), String> {
        if self.tracks.len() == MAX_TRACKS {
            return Err(format!("this voice is over the limit of {MAX_TRACKS} voices"));
        }
        let (name, options) = words.split_first().unwrap_or((&"", &[]));
        // A stand-in for an unknown instrument lets the voice's bars be checked all the same.
        let named = Instrument::iter().map(|instrument| (instrument.into(), instrument));
        let instrument = self.check(look_up("instrument", name, named));
        let instrument = instrument.unwrap_or(Instrument::Harp);
        let mut track = Track { instrument, chain: 1, volume: 70, pan: 0, steps: 0, notes: vec![] };
        for option in options.chunks(2).take(MAX_PROBLEMS) {
            self.check(set_option(&mut track, option[0], option.get(1).unwrap_or(&"")));
        }
        self.tracks.push((self.line, track));
        Ok(())
    }

    fn read_bars(&mut self, text: &str) -> Result<(), String> {
        for bar in text.split('|').filter(|bar| !bar.trim().is_empty()) {
            let Some((_, track)) = self.tracks.last_mut() else {
                self.report("bars belong to a voice; put a line such as \"voice harp\" first");
                break;
            };
            if track.steps == MAX_BARS * STEPS_PER_BAR {
                return Err(format!("this voice is over the limit of {MAX_BARS} bars"));
            }
            add_bar(track, bar).into_iter().for_each(|cause| self.report(cause));
        }
        Ok(())
    }

    fn finish(self, name: String) -> Result<Tune, Problems> {
        let Self { file, key, tracks, mut problems, .. } = self;
        for (line, _) in tracks.iter().filter(|(_, track)| track.steps == 0) {
            let cause = "this voice has no bars; add one such as: C4 - E4 G4 - -";
            problems.0.push(Problem::on_line(file, *line, cause));
        }
        if key.is_none() {
            problems.0.push(Problem::in_file(file, "has no key; add a line such as: key D dorian"));
        }
        if tracks.is_empty() {
            problems.0.push(Problem::in_file(file, "has no voice; add a line such as: voice harp"));
        }
        let tracks = tracks.into_iter().map(|(_, track)| track).collect();
        problems.or(Tune { name, key: key.unwrap_or_default(), tracks })
    }

    fn check<T>(&mut self, result: Result<T, String>) -> Option<T> {
        result.map_err(|cause| self.report(cause)).ok()
    }

    fn report(&mut self, cause: impl Into<String>) {
        self.problems.0.push(Problem::on_line(self.file, self.line, cause));
    }
}

fn set_option(track: &mut Track, name: &str, value: &str) -> Result<(), String> {
    let (least, most, set) = look_up("option", name, OPTIONS)?;
    let number = value.parse().ok().filter(|number| (least..=most).contains(number));
    number.map(|number| set(track, number)).ok_or_else(|| {
        format!("{name} is a whole number from {least} to {most}, not {}", quoted(value))
    })
}

/// A `#` starts a comment, unless it follows a letter: then it is a sharp.
fn without_comment(line: &str) -> &str {
    let mut marks = line.match_indices('#').map(|(at, _)| &line[..at]);
    marks.find(|before| !before.ends_with(char::is_alphabetic)).unwrap_or(line)
}
