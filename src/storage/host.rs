//! The [`Host`]: the one way from the game to the files, the clock and the chance of a machine.

use std::any::Any;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::Offset;

use crate::content::{FileSystem, Problem};

/// When a file was last written, counted from 1970, and its length.
pub type FileStamp = (Duration, u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    Browser,
}

/// The machine that the game runs on. A path need be no more to it than a key.
pub trait Host: FileSystem {
    /// For the few words and menu items that differ.
    fn platform(&self) -> Platform {
        Platform::Desktop
    }

    /// The time since 1970 began, in UTC.
    fn now(&self) -> Duration;

    /// A seed that nobody chose. It is short enough to be typed after `--seed`.
    fn fresh_seed(&self) -> u64;

    /// Makes `contents` the file at `path`, wholly or not at all.
    fn replace(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()>;

    /// As [`Self::replace`], with the contents of another file, however large.
    fn copy(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes the file at `path`. It is no fault if there is none.
    fn delete(&self, path: &Path) -> io::Result<()>;

    /// Makes `folder`, and keeps other copies of the game from saving there until the result is
    /// dropped.
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>>;

    /// `None` for anything but an ordinary file.
    fn stamp(&self, path: &Path) -> Option<FileStamp>;

    /// The seed of Today's Cloth.
    fn todays_seed(&self) -> u64 {
        seed_of_day(self.now())
    }
}

/// The digits of the UTC date, such as 20270131.
fn seed_of_day(since_1970: Duration) -> u64 {
    let moment = Timestamp::UNIX_EPOCH.checked_add(since_1970).unwrap_or(Timestamp::MAX);
    let date = Offset::UTC.to_datetime(moment);
    date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

/// `2027-01-31`, for the seed of that day.
pub fn date_of_seed(seed: u64) -> String {
    format!("{}-{:02}-{:02}", seed / 10_000, seed / 100 % 100, seed % 100)
}

/// The UTC date, written in the same way.
pub fn date_at(since_1970: Duration) -> String {
    date_of_seed(seed_of_day(since_1970))
}

/// Why a save failed. The system's own message could name a long path, or the unfinished file.
pub fn save_error(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::Other => error.to_string(),
        ErrorKind::NotFound => "there is no such folder".to_owned(),
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
            "a file is where its folder should be".to_owned()
        }
        kind => kind.to_string(),
    }
}

pub fn unwritable(path: &Path, error: &io::Error) -> Problem {
    let cause = format!("cannot be written: {}", save_error(error));
    Problem::at_path(path, cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn todays_seed_is_the_utc_date() {
        let moments = [0, 951_868_799, 951_868_800, 1_798_761_599, 4_107_542_400];
        let seeds = moments.map(|seconds| seed_of_day(Duration::from_secs(seconds)));
        assert_eq!(seeds, [19700101, 20000229, 20000301, 20261231, 21000301]);
    }

    /// Released replays and score tables hold these seeds.
    #[test]
    fn every_date_until_2500_has_its_own_digits_from_first_second_to_last() {
        let mut midnight = 0;
        for year in 1970_u64..2500 {
            let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
            let lengths = [31, 28 + u64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
            for (month, length) in (1..).zip(lengths) {
                for day in 1..=length {
                    let ends = [midnight, midnight + 86_399].map(Duration::from_secs);
                    assert_eq!(ends.map(seed_of_day), [year * 10_000 + month * 100 + day; 2]);
                    midnight += 86_400;
                }
            }
        }
    }
}
