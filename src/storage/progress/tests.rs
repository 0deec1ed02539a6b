use std::time::Duration;

use proptest::prelude::*;

use super::scores::DAYS_KEPT;
use super::*;
use crate::game::Difficulty;
use crate::storage::tests::{config, spoilt};

const SAMPLE: &str = include_str!("../../../tests/samples/progress-1.jsonl");
const SAMPLE_2: &str = include_str!("../../../tests/samples/progress-2.jsonl");
const STANDARD: Terms = Terms::ALL[1];

impl Score {
    pub fn new(
        initials: &str,
        score: u64,
        difficulty: Difficulty,
        players: u8,
        slowed: bool,
    ) -> Self {
        Self {
            initials: initials.to_owned(),
            score,
            difficulty,
            players,
            slowed,
            entered: 0,
            unfinished: false,
            resumable: false,
            helped: false,
        }
    }
}

fn entry(score: u64, entered: u64) -> Score {
    Score { entered, ..Score::new("ABC", score, Difficulty::Standard, 1, false) }
}

fn with(records: impl IntoIterator<Item = Record>) -> Progress {
    let mut progress = Progress::default();
    records.into_iter().for_each(|record| _ = progress.add(record));
    progress
}

#[test]
fn the_sample_of_format_1_still_reads_and_keeps_every_line_in_format_2() {
    let reading = file::read("progress.jsonl", SAMPLE.as_bytes()).unwrap();
    assert_eq!(reading.damage, []);
    let progress = reading.value;
    assert!(
        progress.is_cleared(&level_key(Some("meadow"), "first")) && !progress.is_cleared("first")
    );
    let category = ScoreCategory {
        level: "dusk-1".into(),
        difficulty: Difficulty::Standard,
        players: 1,
        edition: 1,
    };
    assert_eq!(
        progress.best(&category),
        Some(Best { score: 4810, ticks: 3120, ..Default::default() })
    );
    assert!(progress.scores(&ScoreTable::Today("2026-12-25".into()))[0].slowed);
    assert_eq!(progress.last_initials(), Some("ZOË"));
    let written = file::write(&progress);
    assert!(written.starts_with("{\"format\":2,"), "the last release must refuse it");
    assert!(SAMPLE.lines().skip(1).all(|old| written.lines().any(|new| new == old)), "{written}");
    assert_eq!(file::read("p", written.as_bytes()).unwrap().value, progress);
}

#[test]
fn format_1_gains_the_days_that_its_tables_show_and_the_charms_of_its_cleared_levels() {
    let christmas = Duration::from_secs(1_798_193_000);
    let level = crate::game::built_in().levels.iter().find(|it| !it.charms.is_empty()).unwrap();
    let (text, charm) = (SAMPLE.replace("dusk-1", &level.id), format!("charm/{}", level.charms[0]));
    let read = |text: &str| file::read("p", text.as_bytes()).unwrap().value;
    assert_eq!((read(&text).streak(christmas), read(&text).has_met(&charm)), (1, true));
    // That day's cloth, played by its seed on another day.
    assert_eq!(read(&text.replace("2026-12-25", "2026-12-24")).streak(christmas), 0);
    assert!(!read(&text.replace("\"format\":1", "\"format\":2")).has_met(&charm));
}

#[test]
fn the_sample_of_format_2_reads_and_is_written_the_same() {
    let reading = file::read("progress.jsonl", SAMPLE_2.as_bytes()).unwrap();
    let progress = reading.value;
    assert_eq!((reading.damage, file::write(&progress)), (vec![], SAMPLE_2.to_owned()));
    let remade = ScoreCategory {
        level: "dusk-1".into(),
        difficulty: Difficulty::Standard,
        players: 1,
        edition: 2,
    };
    assert!(progress.best(&remade).unwrap().helped);
    assert_eq!(Vec::from_iter(progress.earlier_bests(&remade).map(|it| it.score)), [4810]);
    assert_eq!(Medal::ALL.map(|it| progress.has_medal("dusk-1", it)), [true, false, true]);
    assert_eq!((progress.medal_count(), progress.fewest_throws("puzzle-1")), (2, Some(1)));
    assert_eq!(progress.streak(Duration::from_secs(1_798_193_000)), 2);
    assert!(progress.has_met("charm/twin") && !progress.has_met("charm/shears"));
}

#[test]
fn each_difficulty_and_count_of_players_has_ten_places_of_its_own() {
    let on = |Terms { difficulty, players }, n| Score { difficulty, players, ..entry(n, n) };
    let scores = Terms::ALL.into_iter().zip(0..).flat_map(|(terms, place)| {
        (1..=12).map(move |n| Record::Score(ScoreTable::Sampler, on(terms, 100 * place + n)))
    });
    let progress = with(scores);
    for (terms, place) in Terms::ALL.into_iter().zip(0..) {
        let scores = progress.scores_on(&ScoreTable::Sampler, terms);
        let ends = (scores.len(), scores[0].score, scores[9].score);
        assert_eq!(ends, (10, 100 * place + 12, 100 * place + 3));
        assert_eq!(
            progress.place_for(&ScoreTable::Sampler, terms, 100 * place + 13, None),
            Some(0)
        );
    }
}

#[test]
fn a_best_without_help_beats_any_with_it() {
    let (own, helped) = (
        Best { score: 10, ..Best::default() },
        Best { score: 99, helped: true, ..Best::default() },
    );
    assert!(own.beats(helped) && !helped.beats(own));
}

#[test]
fn a_streak_runs_over_a_years_end_waits_for_today_and_is_broken_by_a_missed_day() {
    let days = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"];
    let progress = with(days.map(|date| Record::Day(date.to_owned())));
    let new_year = 1_798_761_600;
    let moments = [new_year - 1, new_year, new_year + 2 * 86_400 - 1, new_year + 2 * 86_400, 0];
    assert_eq!(moments.map(|it| progress.streak(Duration::from_secs(it))), [2, 3, 3, 0, 0]);
}

#[test]
fn a_cleared_level_counts_as_meeting_its_moths_and_devices_and_no_others() {
    let catalogue = crate::game::built_in();
    for level in &catalogue.levels {
        let progress =
            with([Record::Cleared(level.id.clone()), Record::Cleared("pack/dawn-6".into())]);
        let body = level.boss.and_then(|boss| catalogue.rulebook.body_of(boss)).map(|it| it.letter);
        let letters: Vec<char> =
            level.waves.iter().flat_map(|it| it.letters()).chain(body).collect();
        for kind in &catalogue.rulebook.kinds {
            let is_met = progress.has_met(&format!("moth/{}", kind.letter));
            assert_eq!(is_met, letters.contains(&kind.letter), "{} in {}", kind.name, level.id);
        }
        let devices: Vec<&str> = level.waves.iter().flat_map(|it| it.devices()).collect();
        for name in ["wire", "twine", "mobile", "garland", "pulley", "slide", "hoop", "pin"] {
            assert_eq!(progress.has_met(&format!("device/{name}")), devices.contains(&name));
        }
    }
}

#[test]
fn a_table_keeps_its_ten_highest_and_the_earlier_of_a_tie_first() {
    let scores = (1..=12).map(|n| entry(n * 10, n)).chain([entry(120, 0)]);
    let progress = with(scores.map(|score| Record::Score(ScoreTable::Sampler, score)));
    let order: Vec<u64> =
        progress.scores(&ScoreTable::Sampler).iter().map(|entry| entry.entered).collect();
    assert_eq!(order, [0, 12, 11, 10, 9, 8, 7, 6, 5, 4]);
    let places = [121, 120, 41, 40]
        .map(|score| progress.place_for(&ScoreTable::Sampler, STANDARD, score, None));
    assert_eq!(places, [Some(0), Some(2), Some(9), None]);
}

#[test]
fn only_the_latest_days_keep_their_tables() {
    let day = |n: usize| ScoreTable::Today(format!("{n:04}"));
    let tables = (0..=DAYS_KEPT).map(day).chain([ScoreTable::Sampler]);
    let progress = with(tables.map(|table| Record::Score(table, entry(1, 1))));
    assert_eq!(
        [day(0), day(1), ScoreTable::Sampler].map(|table| progress.scores(&table).len()),
        [0, 1, 1]
    );
}

#[test]
fn initials_from_a_file_stay_plain_and_short() {
    let text = SAMPLE.replace("ZOË", "\\u001bLONG");
    assert_eq!(file::read("p", text.as_bytes()).unwrap().value.last_initials(), Some("LON"));
}

#[test]
fn a_cut_anywhere_is_noticed_and_keeps_the_whole_lines() {
    for length in 0..SAMPLE.len() - 1 {
        let cut = &SAMPLE.as_bytes()[..length];
        let reading = file::read("p", cut).unwrap();
        let whole_lines = cut.iter().filter(|&&byte| byte == b'\n').count();
        assert!(!reading.damage.is_empty(), "cut at {length}");
        assert!(reading.value.records().len() + 1 >= whole_lines, "cut at {length}");
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_spoilt_file_is_mended_into_a_sound_one(bytes in spoilt(SAMPLE.into()).boxed().prop_union(spoilt(SAMPLE_2.into()).boxed())) {
        if let Ok(reading) = file::read("p", &bytes) {
            let mended = file::read("p", file::write(&reading.value).as_bytes()).unwrap();
            prop_assert_eq!(mended.damage, []);
            prop_assert_eq!(mended.value, reading.value);
        }
    }

    #[test]
    fn two_copies_agree_whoever_saves_first(scores in prop::collection::vec((0..9_u64, 0..9_u64), 30)) {
        let copy = |scores: &[(u64, u64)]| {
            with(scores.iter().flat_map(|&(score, at)| {
                let Terms { difficulty, players } = Terms::ALL[at as usize % 2];
                let line = Score { difficulty, players, resumable: at > 6, ..entry(score, at) };
                [
                    Record::Score(ScoreTable::LongNight, line),
                    Record::Medal(at.to_string(), Medal::ALL[score as usize % 3]),
                    Record::Solved(at.to_string(), score as u32),
                    Record::Day(score.to_string()),
                    Record::Met(at.to_string()),
                ]
            }))
        };
        let (mut first, mut second) = (copy(&scores[..15]), copy(&scores[15..]));
        first.merge(&second);
        second.merge(&first);
        prop_assert_eq!(&first, &copy(&scores));
        prop_assert_eq!(first, second);
    }
}

#[test]
fn an_unfinished_score_gives_way_to_its_own_games_last_in_whichever_order_they_meet() {
    let sample = include_str!("../../../tests/samples/progress-1-unfinished.jsonl");
    let saved = file::read("progress.jsonl", sample.as_bytes()).unwrap().value;
    assert_eq!(file::write(&saved), sample.replace("\"format\":1", "\"format\":2"));
    for last in [9120, 20_000] {
        let finished =
            with([Record::Score(ScoreTable::Sampler, entry(last, 1_798_190_000_000_000))]);
        for (mut one, other) in [(saved.clone(), &finished), (finished.clone(), &saved)] {
            one.merge(other);
            let lines = one.scores(&ScoreTable::Sampler).iter().map(|it| (it.score, it.unfinished));
            assert_eq!(Vec::from_iter(lines), [(last, false), (400, false)]);
        }
    }
}
