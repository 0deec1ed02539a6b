//! The UTC days on which Today's Cloth was played, and how many of them run together.

use std::time::Duration;

use super::{Progress, Record, ScoreTable};
use crate::storage::host::date_at;

const DAY: Duration = Duration::from_hours(24);

impl Progress {
    /// Whether it was played on the day that is `days_ago` before `now`.
    pub fn has_played(&self, now: Duration, days_ago: u32) -> bool {
        now.checked_sub(DAY * days_ago).is_some_and(|then| self.days.contains(&date_at(then)))
    }

    /// The days in a row up to `now`. Today does not break it until it is over.
    pub fn streak(&self, now: Duration) -> u32 {
        let first = u32::from(!self.has_played(now, 0));
        (first..).take_while(|&ago| self.has_played(now, ago)).count() as u32
    }

    /// Format 1 kept no days, but a score that was entered on its table's own date shows one.
    pub(super) fn find_days_in_tables(&mut self) {
        for record in self.records() {
            if let Record::Score(ScoreTable::Today(date), score) = record
                && date_at(Duration::from_micros(score.entered)) == date
            {
                self.add(Record::Day(date));
            }
        }
    }
}
