//! Level files.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::content::units::{Percent, Ticks};

fn with_waves(count: usize, threads: usize, rows: usize) -> String {
    let picture = format!("{}\n", "D".repeat(threads)).repeat(rows);
    format!("name = 'A'\n{}", format!("[[cast]]\nmoths = '''\n{picture}'''\n").repeat(count))
}

#[test]
fn a_column_is_a_thread_and_a_dot_is_a_gap() {
    let level = level("name = 'A'\n[[cast]]\nmoths = '''\nD P .\n. D D\n'''").unwrap();
    let (d, p) = (Some('D'), Some('P'));
    assert_eq!(level.waves[0].columns, [[d, None], [p, d], [None, d]]);
}

#[test]
fn the_format_1_sample_reads_and_a_wave_takes_what_it_does_not_say_from_the_level() {
    let more = ["E", "H", "C", "L"].map(|it| format!("[[kind]]\nletter='{it}'\nname='Plume'\n"));
    let source = Source::new("a", include_str!("../../../tests/samples/level-1.toml"));
    let level = Level::parse("a", &source, &rulebook_with(&[&more.concat()]).unwrap()).unwrap();
    let [first, second] = [0, 1].map(|wave| &level.waves[wave].settings);
    assert_eq!((first.sway, first.beat, first.aim), ("gust", Ticks(30), Percent(60)));
    assert_eq!((second.sway, second.beat, second.reach.fine), ("scissors", Ticks(30), 1560));
    assert_eq!((&level.waves[0].wires, &level.waves[0].twines), (&vec![1], &vec![3, 4]));
    assert_eq!(
        (level.theme.name(), &*level.tune, level.hints[0].until),
        ("midnight", "dawn", "tug")
    );
}

#[test]
fn every_fault_is_listed_at_once_with_its_line_and_what_would_be_right() {
    let text = "nmae = 'A'\nquilts = 9\ntune = 'dwan'\n[[cast]]\nsway = 'riple'\nwires = [0, 2]\n\
                moths = '''\nD D\n\nD X\nD\n'''\n[[cast]]\naim = 1.5\nAIM = 2";
    let wanted = [
        "a.toml:1: name is missing",
        "a.toml:1: unknown key \"nmae\"; did you mean name?",
        "a.toml:2: quilts must be a whole number from 0 to 5",
        "a.toml:3: ... did you mean dawn?",
        "a.toml:5: ... did you mean ripple?",
        "a.toml:6: wires must be a whole number from 1 to 2",
        "a.toml:10: 'X' is no kind of moth; use one of: D, P, or . for a gap",
        "a.toml:11: this row has 1 places and the first has 2",
        "a.toml:13: moths is missing",
        "a.toml:14: aim must be a whole percentage",
        "a.toml:15: aim is given twice",
    ];
    assert_faults(level(text), &wanted);
}

#[test]
fn a_slip_in_the_toml_is_explained_and_hides_no_other_fault() {
    let text = "name = “A”\n[[cast]]\nsway = ripple\nreach = 1,5\nbeat =\u{a0}1\nmoths = 'X'";
    let wanted =
        [":1: ... straight", ":3: ... in quotes", ":4: ... point", ":5: ... no-break", ":6: 'X'"];
    assert_faults(level(text), &wanted);
    assert_faults(level("name = 'A'\n[[cast]]\nmoths = \"\"\"\nD D\n"), &["must close with"]);
}

#[test]
fn what_could_mean_two_things_or_nothing_is_refused() {
    for (text, cause) in [
        ("cast = []", "there is no cast"),
        ("quilts = '3'\n[[cast]]\nmoths = 'D'", "from 0 to 5, without quotes"),
        ("```toml", "remove the ``` lines"),
        ("cast = 3", "cast must be a table"),
        ("[[cast]]\nmoths = '. .'", "no moth in it"),
        ("[[cast]]\nmoths = '1'", "'1' is no kind"),
        ("[[cast]]\nmoths = 'D'\nwires = [1]\ntwines = [1]", "in both"),
        ("[[cast]]\nmoths = 'D'\nreach = nan", "reach must be"),
        ("[[cast]]\nmoths = 'D'\nboss_attacks = []", "is empty"),
        ("[[cast]]\nmoths = 'D'\nquilts = 1", "unknown key \"quilts\""),
        ("boss = 'dowager'\n[[cast]]\nmoths = 'D'", "needs 3 casts"),
        ("boss = 'tangle'\ncast = [{moths='D'}, {moths='D'}, {moths='D'}]", "no kind is its body"),
        ("idea = \"\\u001b[2J\"\n[[cast]]\nmoths = 'D'", "control character"),
        ("format = 2\nwhatever = 1", "format 2 needs a newer Mothloom"),
    ] {
        assert_faults(level(&format!("name = 'A'\n{text}")), &[cause]);
    }
}

#[test]
fn each_limit_can_be_reached_and_is_named_when_passed() {
    assert_eq!(level(&with_waves(64, 24, 12)).unwrap().waves.len(), 64);
    assert_faults(level(&with_waves(65, 1, 1)), &["limit of 64 casts"]);
    assert_faults(level(&with_waves(1, 25, 1)), &["limit of 24 threads"]);
    assert_faults(level(&with_waves(1, 1, 13)), &["a.toml:16: ... limit of 12 moths a thread"]);
    assert_faults(level(&format!("{}b = 1\n", "a.".repeat(60)).repeat(1000)), &["dots in keys"]);
    let wires = format!("{}wires = [{}]", with_waves(1, 1, 1), "1,".repeat(65));
    assert_faults(level(&wires), &["limit of 64 items"]);
}

#[test]
fn a_list_of_faults_that_is_cut_short_says_so() {
    let keys: String = (0..500).map(|number| format!("key{number} = 1\n")).collect();
    let problems = level(&(with_waves(1, 1, 1) + &keys)).unwrap_err().0;
    assert_eq!(problems.len(), 101);
    assert!(problems[100].cause.starts_with("there are more faults"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..Default::default() })]

    #[test]
    fn spacing_blank_rows_and_letter_case_change_nothing(
        rows in prop::collection::vec("[DP][DP.]{4}", 1..=12),
        [indent, gap, trail] in ["[ \t]{0,3}", "[ \t]{0,2}", "[ \t]{0,2}\n{0,2}"],
        shouts: bool,
    ) {
        let picture = rows.join("\n");
        let clean = format!("name = '7'\n[[cast]]\nsway = 'ripple'\nmoths = '''\n{picture}\n'''");
        let spaced = clean.replace('D', &format!("D{gap}"));
        let spaced: String = spaced.lines().map(|line| format!("{indent}{line}{trail}\n")).collect();
        let typed = if shouts { spaced.to_uppercase() } else { spaced.to_lowercase() };
        prop_assert_eq!(level(&typed).unwrap().waves, level(&clean).unwrap().waves);
    }
}
